#pragma once

namespace wolf {

/// Names a row of core/kinds/kind.h. The source decides, unless the setting `kind` does. Artwork and converted assets
/// are only ever one of the first three: a background is a large Sprite, and so is each entry of an atlas.
enum class AssetKind { Sprite, Animation, Tileset, Background, Atlas, Map, Font };

} // namespace wolf
