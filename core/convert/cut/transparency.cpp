#include "core/convert/cut/transparency.h"

#include "core/model/bounds.h"
#include "core/model/ordered_pattern.h"
#include "core/model/settings.h"

#include <algorithm>

namespace wolf {

void keyOut(Picture& picture, Rgb colour) {
    for (Rgba& pixel : picture.pixels) {
        if (pixel.rgb() == colour)
            pixel = {};
    }
}

void settleAlpha(Picture& picture, int alpha) {
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            Rgba& pixel = picture.at({x, y});
            const bool drawn =
                alpha == ditheredAlpha ? (pixel.a * 16 + 127) / 255 > orderedPattern[y % 4][x % 4] : pixel.a >= alpha;
            pixel.a = drawn ? 255 : 0;
        }
    }
}

std::optional<Artwork> exportedArtwork(const Artwork& artwork, int alpha) {
    const std::vector<bool> exported = whichAreExported(artwork);
    bool differs = alpha != defaultAlpha; // The usual threshold is that of Rgba::visible().
    for (std::size_t number = 0; number < exported.size(); ++number)
        differs = differs || (!exported[number] && artwork.frames[number].isLoaded());
    if (!differs)
        return std::nullopt;
    std::optional<Artwork> kept = artwork;
    for (std::size_t number = 0; number < exported.size(); ++number) {
        Picture& picture = kept->frames[number].picture;
        if (!exported[number])
            picture = {};
        else if (alpha != defaultAlpha)
            settleAlpha(picture, alpha);
    }
    return kept;
}

Rect trimmedBounds(std::span<const Frame> frames, Point anchor) {
    Rect bounds;
    for (const Frame& frame : frames)
        bounds = joinedAreas(bounds, visibleBounds(frame.picture));
    return grownToHold(bounds, anchor);
}

Rect evenBounds(Rect bounds, Size frame) {
    const int x = std::min(bounds.x, frame.width - bounds.x - bounds.width);
    const int y = std::min(bounds.y, frame.height - bounds.y - bounds.height);
    return {x, y, frame.width - 2 * x, frame.height - 2 * y};
}

} // namespace wolf
