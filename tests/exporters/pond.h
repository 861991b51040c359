#pragma once

#include "core/project/project.h"
#include "core/project/scan.h"
#include "tests/support/scratch.h"

/// A project with effects, variants, mirrors and boxes. It is a header because moc stumbles over long raw strings.
namespace wolf::test {

inline const QByteArray pondPalette =
    "[meta]\nname = \"PALETTE_POND\"\n"
    "[[color]]\nindex = 1\nrgb = [255, 0, 0]\n[[color]]\nindex = 2\nrgb = [0, 255, 0]\n"
    "[[color]]\nindex = 5\nrgb = [0, 0, 255]\n"
    "[effects.gold] # mine\nslots = [1]\ntint = \"#FFFF00\"\n"
    "[effects.flow]\nslots = [1, 2, 5]\ncycle = true\nms_per_frame = 200\n";

inline const QByteArray pondSettings = R"(["**".effects.hit]
tint = "#FFFFFF"

[slime]
variants = ["red"]
mirror = true
[slime.effects.red]
set = { "#00FF00" = "#FF0000" }
[slime.effects.out]
tint = "#000000"
steps = 3
[slime.boxes]
body = "auto"

[frog]
palette = "PALETTE_POND"
frames = 2
anchor = [0, 0]
ms_per_frame = [33, 67]
variants = ["gold"]
mirror = true
[frog.boxes]
tongue = { 1 = [1, 0, 3, 1] }

[rock]
palette = "PALETTE_WARM"
)";

inline const QByteArray pondWithNamedSlots = R"([frog]
palette = "PALETTE_POND"
effects.a = { slots = [2, "#F00000"], hue = 90 }
["r*"]
palette = "PALETTE_POND"
effects.b.set = { 2 = "#FFFFFF", 5 = "#808080" }
[slime.effects.c]
slots = [1, "#000000"]
tint = "#FF00FF"
)";

struct Pond : Scratch {
    explicit Pond(const QByteArray& settings = pondSettings, const QByteArray& palette = pondPalette) {
        addBuiltinPalettes();
        write("tools/palettes/pond.toml", palette);
        write("Images/assets.toml", settings);
        write("Images/slime.png", drawing({"gk.", "..."}));
        write("Images/frog.png", drawing({"rgb."}));
        write("Images/rock.png", drawing({"y"}));
    }

    Project project() const { return resolveProject(scanProject(projectAt(root()), ScanDepth::Full)); }
};

constexpr auto pondGame = R"(
using namespace Assets;
static void colours(const uint16_t* palette) { for (int i = 0; i < 32; ++i) printf("0x%04X ", palette[i]); puts(""); }
static void sprite(const Sprite& s) {
    for (int x = 0; x < s.width; ++x) printf("%04X ", s.pixels[x] ? s.palette[s.pixels[x]] : 0);
    printf("at %d\n", s.anchorX);
}
static void box(const Box& b) { printf("%d,%d,%d,%d ", b.x, b.y, b.w, b.h); }
static void play(const WE_Animation& a) { for (int i = 0; a.raw->sequence[i] != 0xFF; ++i) sprite(*a.raw->sprites[a.raw->sequence[i]]); }
int main() {
    sprite(SLIME); sprite(SLIME_RED); sprite(SLIME_RED_MIRRORED);
    printf("%d %d\n", SLIME.pixels == SLIME_RED.pixels, SLIME_MIRRORED.pixels == SLIME_RED_MIRRORED.pixels);
    play(Timed::FROG_GOLD_MIRRORED);
    box(Boxes::SLIME_BODY); box(Boxes::SLIME_BODY_MIRRORED);
    for (const Box& b : Boxes::FROG_TONGUE) box(b);
    box(Boxes::FROG_TONGUE_MIRRORED[2]); box(Boxes::FROG_TONGUE_MIRRORED[0]);
    printf("\n%u\n", Effects::POND_FLOW_TICKS);
    for (const auto& step : Effects::POND_FLOW) colours(step);
    for (const auto& step : Effects::SLIME_OUT) colours(step);
    colours(Effects::ROCK_HIT);
}
)";

} // namespace wolf::test
