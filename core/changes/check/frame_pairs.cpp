#include "core/changes/check/frame_pairs.h"

#include <QHashFunctions>

#include <algorithm>

namespace wolf {
namespace {

constexpr std::size_t longestFilm = 8;
constexpr Rgba outlineColour{255, 0, 255, 255};

void drawOutline(Picture& picture, Rect area) {
    for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, picture.size.height); ++y) {
        for (int x = std::max(area.x, 0); x < std::min(area.x + area.width, picture.size.width); ++x) {
            if (x == area.x || y == area.y || x == area.x + area.width - 1 || y == area.y + area.height - 1)
                picture.at({x, y}) = outlineColour;
        }
    }
}

} // namespace

FrameOverlay overlayOf(const ConvertedAsset& before, const ConvertedAsset& after, FramePair frames) {
    const SlotMap& old = before.frame(frames.before);
    const SlotMap& now = after.frame(frames.after);
    const Point shift{after.anchor.x - before.anchor.x, after.anchor.y - before.anchor.y};
    FrameOverlay overlay;
    std::ptrdiff_t drawnInBoth = 0;
    for (int y = 0; y < before.size.height; ++y) {
        for (int x = 0; x < before.size.width; ++x) {
            const int slot = old[before.size.offsetOf({x, y})];
            if (slot == 0)
                continue;
            const Point place{x + shift.x, y + shift.y};
            if (const int next = after.size.contains(place) ? now[after.size.offsetOf(place)] : 0; next != 0) {
                overlay.slotsAfter[slot][next] = true;
                ++drawnInBoth;
            } else {
                overlay.sameShape = false;
            }
        }
    }
    overlay.sameShape = overlay.sameShape && drawnInBoth == std::ssize(now) - std::count(now.begin(), now.end(), 0);
    return overlay;
}

std::size_t fingerprintOf(const ConvertedAsset& art, int frame) {
    const SlotMap& image = art.frame(frame);
    const DeviceColours& colours = art.coloursOf(frame);
    std::size_t print = 0;
    for (int y = 0; y < art.size.height; ++y) {
        for (int x = 0; x < art.size.width; ++x) {
            if (const int slot = image[art.size.offsetOf({x, y})]; slot != 0)
                print = qHashMulti(print, x - art.anchor.x, y - art.anchor.y, colours[slot]);
        }
    }
    return print;
}

Picture filmOf(const ConvertedAsset& art, const std::vector<int>& frames, const ConvertedAsset& other,
               const std::vector<DeviceColours>& colours, const std::vector<Rect>& outlines) {
    const Point anchor{std::max(art.anchor.x, other.anchor.x), std::max(art.anchor.y, other.anchor.y)};
    const Size cell{anchor.x + std::max(art.size.width - art.anchor.x, other.size.width - other.anchor.x),
                    anchor.y + std::max(art.size.height - art.anchor.y, other.size.height - other.anchor.y)};
    const int count = static_cast<int>(std::min(frames.size(), longestFilm));
    if (count == 0)
        return {};
    Picture film = blankPicture({count * (cell.width + 1) - 1, cell.height});
    for (int at = 0; at < count; ++at) {
        Picture picture = blankPicture(cell);
        overwrite(picture,
                  colours.empty() ? devicePicture(art, frames[at]) : devicePicture(art, frames[at], colours[at]),
                  {anchor.x - art.anchor.x, anchor.y - art.anchor.y});
        if (!outlines.empty())
            drawOutline(picture, {outlines[at].x + anchor.x, outlines[at].y + anchor.y, outlines[at].width,
                                  outlines[at].height});
        overwrite(film, picture, {at * (cell.width + 1), 0});
    }
    return film;
}

} // namespace wolf
