#include "core/model/placement.h"

namespace wolf {

Size rotatedSize(Size size, Rotation rotation) {
    return rotation == Rotation::R90 || rotation == Rotation::R270 ? Size{size.height, size.width} : size;
}

Point drawnPixel(Point source, Size size, Rotation rotation) {
    const Point mirrored{size.width - 1 - source.x, size.height - 1 - source.y};
    switch (rotation) {
    case Rotation::R90:
        return {mirrored.y, source.x};
    case Rotation::R180:
        return mirrored;
    case Rotation::R270:
        return {source.y, mirrored.x};
    case Rotation::R0:
        break;
    }
    return source;
}

Rotation opposite(Rotation rotation) {
    return static_cast<Rotation>((4 - static_cast<int>(rotation)) % 4);
}

Point sourcePixel(Point drawn, Size size, Rotation rotation) {
    return drawnPixel(drawn, rotatedSize(size, rotation), opposite(rotation));
}

Picture rotatedAsDrawn(const Picture& sprite, Rotation rotation) {
    Picture drawn = blankPicture(rotatedSize(sprite.size, rotation));
    for (int y = 0; y < drawn.size.height; ++y)
        for (int x = 0; x < drawn.size.width; ++x)
            drawn.at({x, y}) = sprite.at(sourcePixel({x, y}, sprite.size, rotation));
    return drawn;
}

} // namespace wolf
