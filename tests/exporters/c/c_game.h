#pragma once

#include "core/pipeline/build.h"
#include "core/project/scan.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QDir>

/// Projects for the C target. It is a header because moc stumbles over long raw strings.
namespace wolf::test {

inline const QString cFolder = QStringLiteral("src/GeneratedAssets");
inline const QStringList allWarnings = {"-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wundef"};

inline void chooseC(const Scratch& game, const QByteArray& more = {}) {
    game.write("wolfasset.toml", "[engine]\ntarget = \"c\"\n" + more);
}

inline void addSampleArt(const Scratch& game) {
    game.copy(sourcePath("Images"), "Images");
    game.copy(sourcePath("tools/palettes"), "tools/palettes");
}

inline Project projectOf(const Scratch& game) {
    return resolveProject(scanProject(projectAt(game.root()), ScanDepth::Full));
}

inline QStringList cSources(const Scratch& game) {
    QStringList sources;
    for (const QString& name : QDir(game.path(cFolder)).entryList({"*.c"}))
        sources << cFolder + '/' + name;
    return sources;
}

/// digest() draws on a canvas of its own, so that a sanitizer sees a write past it.
inline const QString cPreamble = R"(#include "assets.h"
#include <stdio.h>
#include <stdlib.h>
void digest(const wa_image* image, int x, int y, int width, int height, unsigned flags, const uint16_t* palette) {
    const wa_canvas canvas = {(uint16_t*)malloc((size_t)(width * height) * 2), x, y, width, height, false};
    uint32_t sum = 0;
    wa_fill(&canvas, 0x1234);
    wa_draw_image(&canvas, image, 0, 0, flags, palette);
    for (int at = 0; at < width * height; ++at)
        sum = sum * 31 + canvas.pixels[at];
    printf("%lu\n", (unsigned long)sum);
    free(canvas.pixels);
}
unsigned pixel(const wa_image* image, const uint16_t* palette) {
    uint16_t colour = 0x1234;
    const wa_canvas canvas = {&colour, 0, 0, 1, 1, false};
    wa_draw_image(&canvas, image, 0, 0, 0, palette);
    return colour;
}
void box(wa_box b) { printf("[%d %d %d %d]", b.x, b.y, b.w, b.h); }
)";

/// Exports the project, and returns what a main() with this body prints; or else why there is none.
inline QString runC(const Scratch& game, const QString& body, const QStringList& options = {}) {
    if (const Outcome exported = game.exporter(); exported.status != 0)
        return exported.err;
    game.write("main.c", QString(cPreamble + "int main(void) {\n" + body + "\nreturn 0;\n}\n").toUtf8());
    const Outcome compiled =
        run(cCompiler(),
            QStringList{"-std=c99", "-I" + cFolder, "main.c", "-o", "game"} + allWarnings + options + cSources(game),
            game.root());
    if (compiled.status != 0 || !compiled.err.isEmpty())
        return compiled.err;
    const Outcome ran = run(game.path("game"), {});
    return ran.out + ran.err;
}

/// It prints a digest of the screen after each of three ways to draw.
inline const QByteArray cSketch = R"(#include "src/GeneratedAssets/assets.h"
#include "stand_in_displays.h"
#include <avr/sleep.h>

uint16_t pixels[20 * 20];

void printPixels() {
    uint32_t digest = 0;
    for (uint16_t pixel : pixels)
        digest = digest * 31 + pixel;
    Serial.print('<');
    Serial.print(digest);
    Serial.println('>');
}

void setup() {
    Serial.begin(2000000);
    stand_in::TftEspi tft(pixels, 20, 20);
    wa::drawScreen<80>(tft, [](const wa_canvas* band) {
        wa_draw_image(band, &ASSET_WORLD_TILES[9], -2, 6, 0, wa_effect_palette(&EFFECT_WORLD_TILES_WATER, 450));
    });
    printPixels();
    wa::drawImage<80>(tft, wa_clip_image(&ASSET_WOLF_CUB_WALK_SIDE, 300), 12, 18, WA_FLIP_X);
    printPixels();
    wa::drawImage<80>(tft, &ASSET_ENEMIES_SLIME_RED, 3, 4);
    printPixels();
    Serial.flush();
    cli();
    sleep_enable();
    sleep_cpu();
}

void loop() {}
)";

/// The same three as a scene.
inline const QByteArray cSketchScenes = R"(screen = "20x20"
[scenes.a]
items = [{ sprite = "WORLD_TILES", tile = 9, at = [-2, 6], effect = "water" },
    { sprite = "WOLF_CUB_WALK_SIDE_MIRRORED", at = [12, 18] }, { sprite = "ASSET_ENEMIES_SLIME_RED", at = [3, 4] }]
)";

} // namespace wolf::test
