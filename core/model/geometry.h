#pragma once

#include <cstddef>

namespace wolf {

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
    /// Where a pixel lies in row-by-row storage.
    constexpr std::size_t offsetOf(Point p) const { return Size{width, p.y}.area() + static_cast<std::size_t>(p.x); }
    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr Size size() const { return {width, height}; }
    constexpr bool contains(Point p) const { return size().contains({p.x - x, p.y - y}); }
    constexpr bool fitsIn(Size outer) const {
        return x >= 0 && y >= 0 && width > 0 && height > 0 && width <= outer.width - x && height <= outer.height - y;
    }
    bool operator==(const Rect&) const = default;
};

} // namespace wolf
