#include "core/changes/layers/layered_file.h"

#include "core/base/failure.h"
#include "core/changes/toml_file_edit.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {

bool isLayered(const Asset& asset) {
    return asset.hasFile() && asset.format->openLayers && asset.sequence.size() <= 1 && !asset.givesProduct();
}

aseprite::Sprite openLayers(const Project& project, const Asset& asset) {
    if (!isLayered(asset))
        refuseEdit(asset.path, "this sprite has no layers; add one first", Code::NotDrawable);
    if (!project.snapshot.paths.isUnderImages(asset.path))
        refuseEdit(asset.path, "this file lies outside the project's art; open it in its editor", Code::NotDrawable);
    return inFile(asset.path, [&] { return asset.format->openLayers(project.snapshot.read(asset.path)); });
}

std::optional<aseprite::Sprite> openLayersIfEditable(const Project& project, const Asset& asset) {
    try {
        return isLayered(asset) ? std::optional(openLayers(project, asset)) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

FileChanges saveLayers(const Asset& asset, const aseprite::Sprite& sprite) {
    return {{asset.path, inFile(asset.path, [&] { return asset.format->saveLayers(sprite); })}};
}

Edit editLayers(const Project& project, const Asset& asset, const SpriteChange& change) {
    aseprite::Sprite sprite = openLayers(project, asset);
    inFile(asset.path, [&] { change(sprite); });
    Edit edit(saveLayers(asset, sprite));
    std::vector<int>& origins = edit.pictures.layerOrigins[asset.id];
    origins.resize(sprite.layers.size());
    std::ranges::transform(sprite.layers, origins.begin(), &aseprite::Layer::origin);
    return edit;
}

bool showsFramesOfFile(const Asset& asset, const aseprite::Sprite& sprite) {
    return asset.origin != Asset::Origin::Entry && asset.givesSprites() &&
           !hasGrid(bareArtworkOf(sprite), asset.settings(), Framing::OwnFrames);
}

bool showsCanvasOfFile(const Asset& asset, const aseprite::Sprite& sprite) {
    const AssetSettings& settings = asset.settings();
    return showsFramesOfFile(asset, sprite) && !settings.rect && settings.shrink == 1 && !settings.resize;
}

Artwork bareArtworkOf(const aseprite::Sprite& sprite) {
    Artwork artwork{.frames = std::vector<Frame>(sprite.frames.size()),
                    .tags = tagsOf(sprite),
                    .kind = AssetKind::Animation,
                    .slices = slicesOf(sprite)};
    std::ranges::transform(sprite.frames, artwork.frames.begin(), [](const aseprite::SpriteFrame& frame) {
        return Frame{{}, frame.milliseconds};
    });
    artwork.frames.front().picture = blankPicture(sprite.size);
    return artwork;
}

} // namespace wolf
