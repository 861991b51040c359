// Writes the first inputs of each fuzzer into <folder>/<fuzzer>/.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/swatches/swatches.h"
#include "tests/core/layers/layered_files.h"
#include "tests/support/apng_writer.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/bmp_writer.h"
#include "tests/support/font_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/jpeg_samples.h"
#include "tests/support/little_endian.h"
#include "tests/support/map_writer.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_writer.h"

#include <cstdio>

using namespace wolf;
using namespace wolf::test;

namespace {

using Seeds = std::vector<QByteArray>;

const std::vector<Tag> tags = {{"walk", 0, 1, Direction::PingPong, 2}};

Seeds asepriteSeeds() {
    const Picture art = drawing({"rg", "b."});
    Seeds seeds = {asepriteFile({{art}, {art}}, tags)};
    for (const int depth : {8, 16, 32}) {
        // Raw cels, because a changed byte in a compressed one only fails its checksum.
        const QByteArray pixels = octets({1, 0, 2, 255, 200, 90, 30, 128}).repeated(2).left(depth / 2);
        AsepriteWriter file(4, 4, {.depth = depth, .flags = depth == 16 ? 1 : 3});
        file.oldPalette(art.pixels).palette(art.pixels).tileset({2, 2}, 2, pixels + pixels).tags(tags);
        file.layer({.flags = AseLayer::Visible | AseLayer::Background})
            .layer({.type = AseLayer::Group, .opacity = 200});
        file.layer({.level = 1, .blendMode = 12}).layer({.type = AseLayer::Tilemap, .level = 1, .blendMode = 6});
        file.cel({2, 2}, pixels, {}, false).cel({2, 2}, pixels, {2, {1, -1}, 128, 1}, false);
        file.tilemap({2, 1}, {1, 1 | AsepriteWriter::flipDiagonal}, {3}).frame().link(0, {2}).link(0, {3});
        seeds.push_back(file.slice({"s", {{0, {0, 0, 2, 2}, Point{1, 1}}}}).bytes());
    }
    return seeds;
}

Seeds animatedPngSeeds() {
    const Picture art = drawing({"rg", "b."});
    const std::vector<ApngImage> images = {
        {art}, {drawing({"y"}), ApngImage::Restore, true, {1, 1}}, {art, ApngImage::Clear}};
    return {joinPng(apngChunks(images)), joinPng(apngChunks(images, 1, true))};
}

Seeds atlasSeeds() {
    return {
        "<?xml version='1.0'?>\n<TextureAtlas imagePath='a.png'><!-- a -->\n<SubTexture name='a' x='1' y='2' "
        "width='3' height='4' "
        "frameX='-1' frameY='0' frameWidth='8' frameHeight='8' rotated='true' pivotX='1.5' "
        "pivotY='2'/>\n</TextureAtlas>",
        "<TextureAtlas><sprite n='a' x='0' y='0' w='2' h='3' oX='1' oY='1' oW='5' oH='5' r='y' pX='.5' "
        "pY='1'/></TextureAtlas>",
        R"({"textures": [{"image": "a.png", "frames": [{"filename": "a1", "frame": {"x": 0, "y": 0, "w": 1, "h": 2}}]}], "animations": {"a": ["a1"]}})",
        sheetJson({"a.png", {4, 4}, {{{0, 0, 2, 1}, {1, 1}}}})
            .replace("false", R"(true, "pivot": {"x": 0.5, "y": 1})")};
}

Seeds gdxAtlasSeeds() {
    return {
        "\na.png\nsize: 8,8\nrun\n  rotate: true\n  xy: 1, 2\n  size: 3, 4\n  orig: 5, 6\n  offset: 1, 0\n  index: 0\n",
        "a.png\npma:true\nrun\nbounds:0,0,2,1\nindex:1\n\nb.png\nrun\nbounds:1,1,2,3\noffsets:1,1,4,4\nrotate:"
        "180\nindex:2"};
}

Seeds bmpSeeds() {
    return {bmpFile(drawing({"rg", "b."})), bmpFile({{3, 2}, 4, 0, 12}, QByteArray::fromHex("12300000 32100000")),
            bmpFile({{5, 2}, 8, 1}, QByteArray::fromHex("0201 000303020100 0000 00020200 0903 0001")),
            bmpFile({{8, 1}, 4, 2}, QByteArray::fromHex("0312 000532103000 0001")),
            bmpFile({{2, 1}, 16, 3, 108, dwords({0xF00, 0xF0, 0xF, 0xF000})}, "abcd")};
}

Seeds indexJsonSeeds() {
    const QString marked =
        R"({"adventure": "a", "assets": [{"type": "image", "dir": "d", "name": "n", "task": true}, {},
 {"type": "animation", "dir": "d", "name": "m", "frames": 2, "size": "8x8", "description": "x", "description": "y"}]})";
    return {readFile(sourcePath("tests/adventure/assets/index.json")), marked.toUtf8(),
            encodeText({marked, TextEncoding::Utf16LeWithMark})};
}

Seeds gifSeeds() {
    const Picture art = drawing({"rg", "b.", "yw"});
    return {gifFile({2, 3}, {{art}}, false),
            gifFile({4, 4}, {{art, 5, GifImage::Keep}, {art, 0, GifImage::Restore, {1, 1}, true, true}, {art}})};
}

/// Each colour type at each depth, plain and interlaced, as png_update_fuzzer.cpp reads them.
Seeds pngUpdateSeeds() {
    Seeds seeds;
    for (int kind = 0; kind < 30; ++kind)
        seeds.push_back(octets({kind, 3, 2, kind % 8, 4, 1, 1}) + QByteArray("\0\xff\x55wolf\0\0\0", 10).repeated(24));
    return seeds;
}

Seeds sheetSeeds() {
    const auto named = [](const QByteArray& first, const QByteArray& rest) {
        return sheetJson(stripSheet("a.png", {2, 2}, 3, {tags[0], {"hit", 0, 0}}))
            .replace("hero 2", first)
            .replace("hero", rest)
            .replace(
                R"("image")",
                R"("layers": [{"name": "b", "blendMode": "screen"}, {"name": "c"}], "slices": [{"name": "s", "keys": [
{"frame": 1, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}, "pivot": {"x": 0, "y": 0}}]}], "image")");
    };
    return {sheetJson(stripSheet("a.png", {2, 2}, 2, tags)),
            named("a (c) 0", "a (b)"),
            named("a #hit", "a #walk"),
            named("dog", "cat"),
            sheetJson({"a.png", {1, 1}, {{{0, 0, 1, 1}}, {{1, 0, 1, 1}, {1, 0}}}}).replace("hero 1", "hero 0"),
            sheetJson({"a.png", {4, 4}, {{{0, 0, 2, 2}, {1, 1}}}}, SheetForm::Array),
            R"([{"é\"": [-1.5e3, true, null, "\ud83d\udc3a"]}, {}])"};
}

Seeds swatchSeeds() {
    Seeds seeds = {"JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n4 5 6\r\n",
                   "; paint.net\nFF102030\n80405060\n",
                   "GIMP Palette\nChannels: RGBA\n1 2 3 4 Ink\n",
                   QByteArray(768, 'a') + octets({0, 2, 0, 1}),
                   "RIFF" + dwords({24}) + "PAL data" + dwords({12}) + words({0x300, 2}) + "rgb0RGB0",
                   "ASEF" + QByteArray::fromHex("00010000 00000001 0001 00000018 0002 00410000 52474220"
                                                "3f800000 3f000000 00000000 0002")};
    for (const char* name : {"a.gpl", "a.hex", "a.png"}) {
        if (const auto format = writableFormatOf(name))
            seeds.push_back(writeSwatches({*format, "Title", {{{1, 2, 3, 255}, "Ink"}, {{200, 9, 0, 255}}}}));
    }
    return seeds;
}

/// The files of one seed have a form feed between them.
Seeds mapSeeds() {
    const QByteArray tileset =
        tilesetXml("a.png", "<tile id='1' type='wall'><animation><frame tileid='0' duration='90'/><frame tileid='2' "
                            "duration='90'/></animation></tile>")
            .toUtf8();
    const QString layers =
        "<group offsetx='1' opacity='0.5'>" + layerXml(2, "2,2684354561", "parallaxx='0.5'") +
        "</group><imagelayer repeatx='1'><image source='a.png' trans='ff00ff'/></imagelayer><objectgroup><object "
        "template='a.tx'>" +
        propertyXml("a", "color", "#ff102030") + "<polygon points='0,0 1,2'/></object></objectgroup>";
    const QString chunk = "<layer><data encoding='base64' compression='zlib'><chunk x='-1' width='1' height='1'>" +
                          qCompress(QByteArray("\1\0\0\0", 4)).mid(4).toBase64() + "</chunk></data></layer>";
    return {mapXml(2, 1, layers) + '\f' + tileset +
                "\f<template><tileset source='b.tsx'/><object gid='2'/></template>\f"
                R"({"propertyTypes": [{"type": "class", "name": "wall", "members": [{"name": "b", "value": 1}]}]})",
            mapXml(1, 1, chunk, "infinite='1'") + '\f' + tileset, smallTiledJson + '\f' + tileset, smallLdtk()};
}

Seeds tileGridSeeds() {
    return {
        "<map><tileset tilewidth='8' tileheight='8' margin='1' spacing='2'><image source='a.png' trans='ff00ff' "
        "width='32' height='16'/><tile id='0'><image source='b.png'/></tile></tileset></map>",
        R"({"tilesets": [{"image": "a.png", "tilewidth": 8, "tileheight": 8, "transparentcolor": "#ff00ff"}]})",
        R"({"defs": {"tilesets": [{"relPath": "a.png", "tileGridSize": 8, "padding": 1, "pxWid": 9, "pxHei": 9}]}})"};
}

Seeds tomlSeeds() {
    return {
        readFile(sourcePath("tools/palettes/gameboyData.toml")),
        "# top\r\n[hero] # why\r\npalette = 'A'\r\nanchor = [1, 2]\r\n\r\n[\"a/b\".c]\r\nsize = \"8x8\"",
        "a.b = 1\na.c = { d = \"\"\"x\n\"\"\", e.f = [ {g = 1}, # h\n 2 ] }\n[[i]]\nj = 1979-05-27 07:32:00\n[i.k]\n",
        encodeText({"[a]\nb = true\n", TextEncoding::Utf16LeWithMark})};
}

} // namespace

int main(int count, char** arguments) {
    if (count != 2) {
        std::fputs("usage: write_seeds FOLDER\n", stderr);
        return 2;
    }
    const std::map<QString, Seeds> seeds = {
        {"anim", {"0,0,8,8\n8,0,8,8\n", encodeText({" 0, 0, 4, 4\r\n\r\n", TextEncoding::Utf16LeWithMark})}},
        {"animated_png", animatedPngSeeds()},
        {"aseprite", asepriteSeeds()},
        {"aseprite_write", {richAsepriteFile(8), richAsepriteFile(16), richAsepriteFile(32)}},
        {"atlas", atlasSeeds()},
        {"bmfont", {writeBmFont(sampleFont()).text, writeBmFont(sampleFont()).xml}},
        {"bmp", bmpSeeds()},
        {"font_file", {writeTtf(sampleFont()), writeBdf(sampleFont())}},
        {"gdx_atlas", gdxAtlasSeeds()},
        {"gif", gifSeeds()},
        {"index_json", indexJsonSeeds()},
        {"jpeg",
         {withOrientation(blocksJpeg(), 6), withOrientation(progressiveJpeg(), 3, true), greyJpeg(), cmykJpeg()}},
        {"map", mapSeeds()},
        {"map_paths", {smallLdtk(), smallTiledJson, mapXml(1, 1, tilesetXml("a.png"))}},
        {"tiled_text",
         {smallTiledJson, mapXml(2, 1, layerXml(2, "1,2")), tilesetXml("a.png", "<tile id='1'/>").toUtf8()}},
        {"png_update", pngUpdateSeeds()},
        {"sheet", sheetSeeds()},
        {"swatches", swatchSeeds()},
        {"tile_grids", tileGridSeeds()},
        {"toml_edit", tomlSeeds()},
    };
    for (const auto& [fuzzer, inputs] : seeds) {
        for (std::size_t number = 0; number < inputs.size(); ++number)
            writeFile(QString::fromLocal8Bit(arguments[1]) + '/' + fuzzer + "/seed" + QString::number(number),
                      inputs[number]);
    }
}
