#include "core/edit/pixel_ops.h"

#include "core/model/bounds.h"

#include <algorithm>

namespace wolf {
namespace {

Ink inkAt(const Picture& picture, Point point) {
    return {picture.at(point), picture.indexed() ? picture.indices[picture.size.offsetOf(point)] : std::uint8_t{0}};
}

void put(Picture& picture, Point point, Ink ink) {
    picture.at(point) = ink.colour;
    if (picture.indexed())
        picture.indices[picture.size.offsetOf(point)] = ink.index;
}

template <class Visit>
void forEachPoint(Size size, Visit visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            visit(Point{x, y});
    }
}

} // namespace

Picture painted(Picture picture, const Points& points, Ink ink) {
    for (const Point point : points) {
        if (picture.size.contains(point) && (ink.colour.a != 0 || picture.at(point).a != 0))
            put(picture, point, ink);
    }
    return picture;
}

Picture flipped(const Picture& picture, Flip flip) {
    Picture result = picture;
    forEachPoint(picture.size, [&](Point point) {
        const Point to = flip == Flip::LeftRight ? Point{picture.size.width - 1 - point.x, point.y}
                                                 : Point{point.x, picture.size.height - 1 - point.y};
        put(result, to, inkAt(picture, point));
    });
    return result;
}

Point rotated(Point point, Size size, Turn turn) {
    return turn == Turn::Clockwise ? Point{size.height - 1 - point.y, point.x}
                                   : Point{point.y, size.width - 1 - point.x};
}

Picture rotated(const Picture& picture, Turn turn) {
    Picture result = picture;
    std::swap(result.size.width, result.size.height);
    forEachPoint(picture.size,
                 [&](Point point) { put(result, rotated(point, picture.size, turn), inkAt(picture, point)); });
    return result;
}

Picture scaled(const Picture& picture, Size size) {
    if (size == picture.size)
        return picture;
    Picture result = blankPicture(size);
    result.indices.resize(picture.indexed() ? size.area() : 0);
    const auto from = [](int at, int before, int after) {
        return static_cast<int>((2 * std::int64_t{at} + 1) * before / (2 * std::int64_t{after}));
    };
    forEachPoint(size, [&](Point point) {
        const Point source{from(point.x, picture.size.width, size.width),
                           from(point.y, picture.size.height, size.height)};
        put(result, point, inkAt(picture, source));
    });
    return result;
}

Picture overlaid(Picture picture, const Picture& part, Point corner) {
    forEachPoint(part.size, [&](Point point) {
        const Point to{corner.x + point.x, corner.y + point.y};
        if (part.at(point).a != 0 && picture.size.contains(to))
            put(picture, to, inkAt(part, point));
    });
    return picture;
}

Rect contentBounds(const Picture& picture) {
    Rect bounds;
    forEachPoint(picture.size, [&](Point point) {
        if (picture.at(point).a != 0)
            bounds = grownToHold(bounds, point);
    });
    return bounds;
}

} // namespace wolf
