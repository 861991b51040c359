#include "core/suggest/pixels/plane.h"

#include "core/model/bounds.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace wolf {

Plane planeOf(const Picture& picture, std::optional<Rgb> transparent, int shrink) {
    // Less than the device draws: the faint frames of a fade are frames too.
    constexpr int faintest = 32;
    constexpr std::uint32_t drawn = 0xFF000000;
    const std::uint32_t key = transparent ? drawn | hexOf(*transparent) : 0;
    Plane plane{{picture.size.width / shrink, picture.size.height / shrink}};
    plane.values.resize(plane.size.area());
    std::uint32_t* value = plane.values.data();
    for (int y = 0; y < plane.size.height; ++y) {
        const Rgba* pixel = picture.pixels.data() + picture.size.offsetOf({shrink / 2, y * shrink + shrink / 2});
        for (int x = 0; x < plane.size.width; ++x, ++value) {
            const Rgba here = pixel[std::ptrdiff_t{x} * shrink];
            const std::uint32_t colour = drawn | hexOf(here.rgb());
            *value = here.a < faintest || colour == key ? 0 : colour;
        }
    }
    return plane;
}

int colourGap(std::uint32_t one, std::uint32_t other) {
    if (one == other)
        return 0;
    if (one == 0 || other == 0)
        return unlikeColours;
    const Rgb a = rgbFromHex(one);
    const Rgb b = rgbFromHex(other);
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

Rect drawnBounds(const Plane& plane, Rect area) {
    Rect bounds;
    for (int y = 0; y < area.height; ++y) {
        const std::uint32_t* row = plane.row(area.y + y) + area.x;
        int first = 0;
        int end = area.width;
        while (first < end && row[first] == 0)
            ++first;
        while (end > first && row[end - 1] == 0)
            --end;
        bounds = joinedAreas(bounds, {first, y, end - first, 1});
    }
    return bounds;
}

ColourShares colourShares(const Plane& plane, Rect area) {
    std::array<int, 512> counts{};
    ColourShares shares;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const std::uint32_t* row = plane.row(y);
        for (int x = area.x; x < area.x + area.width; ++x) {
            if (const std::uint32_t value = row[x]; value != 0) {
                ++counts[(value >> 15 & 0x1C0) | (value >> 10 & 0x38) | (value >> 5 & 0x7)];
                ++shares.pixels;
            }
        }
    }
    for (int group = 0; shares.pixels > 0 && group < std::ssize(counts); ++group)
        if (counts[group] > 0)
            shares.groups.emplace_back(group, static_cast<double>(counts[group]) / shares.pixels);
    return shares;
}

double sharedColours(const ColourShares& one, const ColourShares& other) {
    double shared = 0;
    auto match = other.groups.begin();
    for (const auto& [group, share] : one.groups) {
        while (match != other.groups.end() && match->first < group)
            ++match;
        if (match != other.groups.end() && match->first == group)
            shared += std::min(share, match->second);
    }
    return shared;
}

Overlay overlay(const Plane& one, Rect area, const Plane& other, Point corner) {
    constexpr std::size_t enoughPixels = 16'000;
    constexpr int nearlyOneColour = 20;
    // Odd, so that it meets every row of a cell whose height is a power of two.
    const int stride = static_cast<int>(area.size().area() / enoughPixels) | 1;
    int either = 0;
    int both = 0;
    int same = 0;
    for (int y = 0; y < area.height; ++y) {
        const std::uint32_t* a = one.row(area.y + y) + area.x;
        const std::uint32_t* b = other.row(corner.y + y) + corner.x;
        for (int x = y % stride; x < area.width; x += stride) {
            if ((a[x] | b[x]) == 0)
                continue;
            ++either;
            if (a[x] != 0 && b[x] != 0) {
                ++both;
                same += a[x] == b[x] || colourGap(a[x], b[x]) <= nearlyOneColour;
            }
        }
    }
    return either == 0 ? Overlay{} : Overlay{static_cast<double>(both) / either, static_cast<double>(same) / either};
}

} // namespace wolf
