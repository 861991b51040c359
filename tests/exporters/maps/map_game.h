#pragma once

#include "tests/support/map_writer.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace wolf::test {

/// A project with set.tsx, whose three tiles are red with a hole at the top right, green, and blue.
struct MapProject : Scratch {
    static constexpr Rgb565 ground = 0x0841;

    QString target;

    MapProject(const QString& targetName, const QByteArray& tables) : target(targetName) {
        write("wolfasset.toml", "[engine]\ntarget = '" + target.toUtf8() + "'\n");
        write("Images/assets.toml", tables);
        write("Images/set.tsx", tilesetXml("set.png").toUtf8());
        write("Images/set.png", drawing({"r.ggbb", "rrggbb"}));
    }

    /// Exports, and returns what a `main` with these statements prints, or else why there is none. `show` prints 6x2
    /// pixels as letters. `dump` adds pixels to the file "pixels", and prints the count of layers.
    QString played(const QString& statements) const {
        const bool isC = target == u"c";
        if (const Outcome exported = exporter({"--out", "GeneratedAssets"}); exported.status != 0)
            return exported.err;
        const QString start =
            isC ? "#include \"GeneratedAssets/assets.h\"\n#define ASSET(x) ASSET_##x\n#define EFFECT(x) EFFECT_##x\n"
                : "#include \"GeneratedAssets/WE_Assets.hpp\"\n#define ASSET(x) Assets::x\n"
                  "#define EFFECT(x) Assets::Effects::x\n";
        const QString helpers = R"(#include <stdio.h>
#include <stdlib.h>
void show(const wa_map* map, uint32_t ms, unsigned sides, const uint16_t* colours) {
    uint16_t pixels[12] = {0};
    const wa_canvas canvas = {pixels, 0, 0, 6, 2, false};
    wa_draw_map_layers(&canvas, map, 0, 0, ms, sides, colours);
    for (int at = 0; at < 12; ++at) {
        const uint16_t is = pixels[at];
        printf("%c%s", is == 0xF800 ? 'r' : is == 0x07E0 ? 'g' : is == 0x001F ? 'b' : is ? '?' : '.',
               at == 5 ? "/" : at == 11 ? " " : "");
    }
}
void dump(const wa_map* map, int x, int y, int width, int height) {
    const wa_point rest = map->resting_camera;
    const size_t count = (size_t)(width * height);
    const wa_canvas canvas = {(uint16_t*)calloc(count, 2), x - rest.x, y - rest.y, width, height, false};
    FILE* file = fopen("pixels", "ab");
    wa_fill(&canvas, 0x0841);
    wa_draw_map(&canvas, map, rest.x, rest.y, 0);
    fwrite(canvas.pixels, 2, count, file);
    fclose(file);
    free(canvas.pixels);
    printf("%d ", map->layer_count);
}
)";
        const QString source = isC ? "game.c" : "game.cpp";
        QString text = start + helpers + "int main(void) {\n" + statements + "\nreturn 0;\n}\n";
        // One unit compiles sooner, and shows that the files' own names do not meet.
        for (const auto& [name, bytes] : contents("GeneratedAssets")) {
            if (name.endsWith(isC ? ".c" : ".cpp"))
                text += "#include \"GeneratedAssets/" + name + "\"\n";
        }
        write(source, text.toUtf8());
        const Outcome compiled = run(isC ? cCompiler() : cxxCompiler(),
                                     {isC ? "-std=c99" : "-std=c++20", "-Wall", "-Wextra", "-Wconversion", "-pedantic",
                                      "-I.", "-I" + sourcePath("tests/engine"), source, "-o", "game"},
                                     root());
        return compiled.status != 0 || !compiled.err.isEmpty() ? compiled.err : run(path("game"), {}, root()).out;
    }
};

} // namespace wolf::test
