#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/model/artwork.h"
#include "core/model/grid.h"
#include "core/sources/asset.h"

namespace wolf {
namespace {

void settleSprite(Artwork& artwork, const Asset& asset) {
    if (artwork.frames.size() > 1) {
        throw Failure(error(Code::InvalidValue, asset.table.locationOf("kind"),
                            asset.path + " has " + counted(std::ssize(artwork.frames), "frame") + ", and a " +
                                asset.kind().name + " has one; remove \"kind\""));
    }
    artwork.kind = AssetKind::Sprite;
}

/// The source has said whether it is a sprite or an animation, but clips make any source an animation.
void settleAutomatic(Artwork& artwork, const Asset& asset) {
    if (hasClips(asset.settings()))
        artwork.kind = AssetKind::Animation;
}

} // namespace

extern const Kind automaticKind{.label = "Automatic", .plays = true, .settle = settleAutomatic};

extern const Kind spriteKind{
    .id = AssetKind::Sprite, .name = "sprite", .label = "Sprite", .hasOneFrame = true, .settle = settleSprite};

extern const Kind backgroundKind{.id = AssetKind::Background,
                                 .name = "background",
                                 .label = "Background",
                                 .hasOneFrame = true,
                                 .fillsScreen = true,
                                 .settle = settleSprite};

} // namespace wolf
