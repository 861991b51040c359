#pragma once

#include "tests/support/aseprite_writer.h"
#include "tests/support/little_endian.h"
#include "tests/support/scratch.h"

namespace wolf::test {

constexpr int editableLayer = AseLayer::Visible | AseLayer::Editable;
constexpr int userDataChunk = 0x2020;

inline QByteArray noteData(const QByteArray& text) {
    return dwords({1}) + words({text.size()}) + text;
}

/// Three frames with a background, a group, a tilemap, links, pixels beyond the canvas, user data on every kind of
/// part, and chunks that nobody knows.
inline QByteArray richAsepriteFile(int depth) {
    const QByteArray pixels = octets({1, 0, 2, 255, 2, 1, 3, 255}).repeated(2).left(depth / 2);
    AsepriteWriter file(4, 4, {.depth = depth, .flags = depth == 16 ? 1 : 3});
    const auto note = [&](const QByteArray& text) { file.chunk(userDataChunk, noteData(text)); };
    file.chunk(0x2007, words({1, 0}) + QByteArray(12, '\0')).palette(drawing({"krgb"}).pixels);
    note("sprite");
    file.chunk(0x7777, "unknown").tileset({2, 2}, 2, pixels + pixels);
    note("tileset");
    file.tags({{"walk", 0, 1, Direction::PingPong, 2}, {"rest", 2, 2}});
    note("walk");
    note("rest");
    file.layer({.flags = editableLayer | AseLayer::Background});
    file.layer({.flags = editableLayer, .type = AseLayer::Group, .opacity = 200});
    file.layer({.flags = editableLayer, .level = 1, .blendMode = 1});
    note("layer");
    file.layer({.flags = editableLayer, .level = 1});
    if (depth != 16)
        file.layer({.flags = editableLayer, .type = AseLayer::Tilemap});
    file.slice({"hit", {{0, {0, 0, 2, 2}, Point{1, 1}}, {2, {1, 1, 2, 3}, Point{0, 1}}}});
    note("slice");
    file.cel({4, 4}, pixels.repeated(4)).cel({2, 2}, pixels, {2, {3, -1}, 128}, false);
    note("cel");
    if (depth != 16)
        file.tilemap({2, 1}, {1, 1 | AsepriteWriter::flipDiagonal}, {4});
    file.frame(50).link(0).link(0, {2, {3, -1}, 128}).cel({2, 2}, pixels, {3}).chunk(0x7778, "later");
    return file.frame(70).link(1).bytes();
}

} // namespace wolf::test
