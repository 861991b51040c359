#include "tests/support/sample_art.h"

#include <random>

namespace wolf::test {

Picture walker(Size size, int pose, int kind) {
    Picture picture = blankPicture(size);
    const auto box = [&](int x, int y, int width, int height, Rgb colour) {
        overwrite(picture, blankPicture({width, height}, {20, 12, 28, 255}), {x, y});
        overwrite(picture, blankPicture({width - 2, height - 2}, opaque(colour)), {x + 1, y + 1});
    };
    const auto [width, height] = size;
    const int bob = pose % 2;
    const Rgb coat = rgbOf((40 + kind * 97) % 256, (90 + kind * 61) % 256, (200 + kind * 139) % 256);
    const Rgb skin = rgbOf((240 + kind * 73) % 256, (190 + kind * 151) % 256, (150 + kind * 43) % 256);
    box(width / 4 + pose % 3 - 1, height * 2 / 3, 4, height / 3, coat);
    box(width / 2 + 1 - pose % 3, height * 2 / 3, 4, height / 3 - pose / 3 % 2, coat);
    box(width / 4, height / 3 + bob, width / 2, height / 2 - 1, coat);
    box(width / 3, 1 + bob, width * 2 / 5 + 1, height * 2 / 5, skin);
    box(width / 2, height / 2 + pose % 4 - 1, width / 3, 3, skin);
    picture.at({width / 2 + 1, 3 + bob}) = {255, 255, 255, 255};
    return picture;
}

std::vector<Picture> walkerPoses(Size size, int count, int kind) {
    std::vector<Picture> poses(count);
    for (int pose = 0; pose < count; ++pose)
        poses[pose] = walker(size, pose, kind);
    return poses;
}

Picture groundTile(int side, int seed) {
    std::mt19937 random(seed);
    const auto channel = [&] { return static_cast<int>(random() % 6 * 40); };
    const int red = channel();
    const int green = channel();
    const int blue = channel();
    Picture tile = blankPicture({side, side}, opaque(rgbOf(red, green, blue)));
    for (Rgba& pixel : tile.pixels)
        if (random() % 5 == 0)
            pixel = opaque(rgbOf(red + 24, green + 24, blue + 24));
    return tile;
}

Picture painting(Size size) {
    Picture picture = blankPicture(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            picture.at({x, y}) = opaque(rgbOf(x * 255 / size.width, y * 255 / size.height, 90));
    return picture;
}

Picture sheetOf(const std::vector<Picture>& cells, int columns, int margin, int spacing) {
    const int count = static_cast<int>(cells.size());
    const Size pitch{cells.front().size.width + spacing, cells.front().size.height + spacing};
    Picture sheet = blankPicture({columns * pitch.width - spacing + 2 * margin,
                                  (count + columns - 1) / columns * pitch.height - spacing + 2 * margin});
    for (int at = 0; at < count; ++at)
        overwrite(sheet, cells[at], {margin + at % columns * pitch.width, margin + at / columns * pitch.height});
    return sheet;
}

Picture enlargedBy(const Picture& picture, int factor) {
    Picture large = blankPicture({picture.size.width * factor, picture.size.height * factor});
    for (int y = 0; y < large.size.height; ++y)
        for (int x = 0; x < large.size.width; ++x)
            large.at({x, y}) = picture.at({x / factor, y / factor});
    return large;
}

Picture onBackdrop(Picture picture, Rgb colour) {
    for (Rgba& pixel : picture.pixels)
        pixel = pixel.visible() ? pixel : opaque(colour);
    return picture;
}

} // namespace wolf::test
