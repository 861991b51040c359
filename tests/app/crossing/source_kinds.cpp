#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "tests/app/crossing/crossing.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/bmp_writer.h"
#include "tests/support/disk_state.h"
#include "tests/support/gif_writer.h"
#include "tests/support/sheet_writer.h"

namespace wolf::test {
namespace {

const QString heroStem = "game/" + subjectFolder + "/hero";

void writePlainHero(const Scratch& scratch, const Picture& picture) {
    scratch.write(heroStem + ".png", picture);
}

void writeIndexedHero(const Scratch& scratch, const Picture& picture) {
    Picture indexed = picture;
    for (const Rgba pixel : picture.pixels)
        indexed.indices.push_back(pixel.r > 0 ? 1 : pixel.g > 0 ? 2 : 3);
    scratch.write(heroStem + ".png", writeIndexedPng(indexed));
}

void writeDeepHero(const Scratch& scratch, const Picture& picture) {
    const QByteArray onePixel = QByteArray::fromHex(
        "89504e470d0a1a0a0000000d4948445200000001000000011002000000c0e78f9d0000000f49444154789c63f82fc460"
        "c2100600074d019c7dd7eca90000000049454e44ae426082");
    scratch.write(heroStem + ".png", updatePng(onePixel, picture).bytes);
}

void writeLargeHero(const Scratch& scratch, const Picture& picture) {
    scratch.write(heroStem + ".png", writePng(picture).append(4 << 20, 'x'));
}

void writeCutHero(const Scratch& scratch, const Picture& picture) {
    writePlainHero(scratch, picture);
    scratch.write(heroStem + ".anim", "2,0,2,2\n1,0,2,2\n2,0,2,2\n");
}

/// Two cells of 2x2 on magenta, with a margin and a spacing of 1. The second has a hole.
void writeSpacedHero(const Scratch& scratch, const Picture& picture) {
    Picture sheet = blankPicture({7, 4}, opaque({255, 0, 255}));
    overwrite(sheet, cropped(picture, {0, 0, 2, 2}), {1, 1});
    overwrite(sheet, cropped(picture, {2, 0, 2, 1}), {4, 1});
    writePlainHero(scratch, sheet);
}

void writeAtlasHero(const Scratch& scratch, const Picture& picture) {
    writePlainHero(scratch, picture);
    scratch.write(heroStem + ".xml", "<TextureAtlas><SubTexture name='a' x='0' y='0' width='2' height='2'/>"
                                     "<SubTexture name='b' x='2' y='0' width='2' height='2'/></TextureAtlas>");
}

void writeNumberedHero(const Scratch& scratch, const Picture& picture) {
    scratch.write(heroStem + "_run2.png", cropped(picture, {0, 0, 2, 2}));
    scratch.write(heroStem + "_run10.png", cropped(picture, {2, 0, 2, 2}));
}

auto sheetHero(const QString& picturePath, const QString& named) {
    return [=](const Scratch& scratch, const Picture& picture) {
        scratch.write(picturePath, picture);
        scratch.write(heroStem + ".json", sheetJson(stripSheet(named, {2, 2}, 2)));
    };
}

} // namespace

const std::vector<SourceKind>& sourceKinds() {
    static const std::vector<SourceKind> kinds{
        {"plain", "hero.png", AllTraits, writePlainHero},
        {"indexed", "hero.png", AllTraits, writeIndexedHero},
        {"16-bit", "hero.png", AllTraits, writeDeepHero},
        {"large", "hero.png", AllTraits, writeLargeHero},
        {"strip", "hero.png", AllTraits, writePlainHero, "frames = 2\ndither = 'ordered'\n"},
        {"anim", "hero.png", AllTraits, writeCutHero, "dither = 'ordered'\n"},
        {"sheet", "hero.json", Detachable, sheetHero(heroStem + ".png", "hero.png")},
        {"sheet of a far picture", "hero.json", Detachable, sheetHero("game/art/far.png", "../../art/far.png")},
        {"gif", "hero.gif", Detachable,
         [](const Scratch& scratch, const Picture& picture) {
             scratch.write(heroStem + ".gif", gifFile(picture.size, {{picture}, {picture}}));
         }},
        {"aseprite", "hero.aseprite", AllTraits,
         [](const Scratch& scratch, const Picture& picture) {
             scratch.write(heroStem + ".aseprite", asepriteFile({{picture}, {picture}}));
         }},
        {"grid with clips", "hero.png", Drawable | Detachable, writeSpacedHero,
         "size = '2x2'\nmargin = 1\nspacing = 1\ntransparent = '#FF00FF'\n[cast_hero.clips.walk]\nframes = [1, 0]\n"},
        {"tileset", "hero.png", AllTraits, writePlainHero, "kind = 'tileset'\nsize = '2x1'\n"},
        {"atlas entry", "hero.png/cast_hero_b", Drawable | Detachable, writeAtlasHero, "kind = 'atlas'\n"},
        {"rect of a shared file", "hero_sheet.png/cast_hero", Drawable | Detachable,
         [](const Scratch& scratch, const Picture& picture) { scratch.write(heroStem + "_sheet.png", picture); },
         "source = 'cast/hero_sheet.png'\nrect = [2, 0, 2, 2]\n"
         "[neighbour]\nsource = 'cast/hero_sheet.png'\nrect = [0, 0, 2, 2]\n"},
        {"numbered frames", "hero_run2.png/cast_hero", Drawable | Detachable, writeNumberedHero,
         "source = 'cast/hero_run*.png'\n"},
        {"shrunk", "hero.png", Detachable, writePlainHero, "shrink = 2\n"},
        {"bmp", "hero.bmp", Detachable,
         [](const Scratch& scratch, const Picture& picture) { scratch.write(heroStem + ".bmp", bmpFile(picture)); }},
        {"pattern", "hero.png", AllTraits, writePlainHero, "['cast/hero*']\nanchor = 'bottom'\ntrim = true\n"},
#ifdef Q_OS_UNIX
        {"linked file", "hero.png", AllTraits,
         [](const Scratch& scratch, const Picture& picture) {
             scratch.write("shared/hero.png", picture);
             makeLink("../../../shared/hero.png", scratch.path(heroStem + ".png"));
         }},
        {"linked sheet", "hero.json", Detachable,
         [](const Scratch& scratch, const Picture& picture) {
             scratch.write(heroStem + ".png", picture);
             scratch.write("shared/hero.json", sheetJson(stripSheet("hero.png", {2, 2}, 2)));
             makeLink(scratch.path("shared/hero.json"), scratch.path(heroStem + ".json"));
         }},
        {"hard link", "hero.png", AllTraits,
         [](const Scratch& scratch, const Picture& picture) {
             writePlainHero(scratch, picture);
             makeHardLink(scratch.path(heroStem + ".png"), scratch.path("shared/hero.png"));
         }},
        {"linked folder", "hero.png", Drawable | Reframable,
         [](const Scratch& scratch, const Picture& picture) {
             makeLink("../../shared", scratch.path("game/" + subjectFolder));
             writePlainHero(scratch, picture);
         }},
#endif
    };
    return kinds;
}

} // namespace wolf::test
