#include "tests/app/random_use/whole_game.h"

#include "core/layers/cel_ops.h"
#include "core/layers/frame_ops.h"
#include "core/layers/layer_ops.h"
#include "tests/support/aseprite_writer.h"

namespace wolf::test {
namespace {

const QByteArray wholeGameAssets = R"(# Every feature at once.
["foes/*"]
palette = "PALETTE_CAVE"
size = "4x4"
anchor = "bottom"
variants = ["ice"]
clips.walk.frames = [0, 1, 2]
clips.rest.frames = [3]
boxes.body = [0, 1, 3, 2]
effects.ice = { slots = ["#FF0000"], hue = 180 }

[foes_rat]
mirror = true

[gem] # Its own colours, named by number and by colour.
variants = ["pale"]
effects.pale = { slots = [1, 2], lightness = 60 }
effects.glint = { slots = ["#FF0000", "#00FF00", "#0000FF"], cycle = true }
effects.out = { tint = "#000000", steps = 3 }
effects.dim = { over = "pale", lightness = -30 }

[hero]
frames = 4
ms_per_frame = [100, 200, 100, 300]
boxes.body = "auto"
boxes.sword = { 1 = [2, 0, 2, 1], 2 = [2, 1, 2, 1] }

[flag]
palette = "PALETTE_CAVE"
map = { "#00FF00" = 3 }
variants = ["night"]

[tiles]
kind = "tileset"
size = "4x4"
anchor = "top-left"
effects.water = { slots = ["#0000FF", "#FFFFFF"], cycle = true }

[sheet]
frames = 2

[icon]
source = "sheet.png"
rect = [4, 0, 4, 4]

[badge]
source = "sheet.png"
rect = [0, 0, 2, 2]

[run]
source = "run_*.png"

[items]
kind = "atlas"

[sky]
kind = "background"
anchor = "top-left"

[mage_bare]
source = "mage.aseprite"
layers = ["Body"]

[mage]
boxes.staff = "slice"

[cave]
kind = "map"

[owl]
task = true
size = "6x6"
)";

const QByteArray wholeGameScenes = R"([scenes.cave]
effect = "night"
items = [
    { sprite = "TILES", at = [8, 8], effect = "water", tiles = ["0 1 2", "3 2 1"] },
    { sprite = "FOES_BAT_WALK", at = [30, 30] },
    { sprite = "FOES_RAT_REST_ICE_MIRRORED", at = [40, 30] },
    { sprite = "GEM_PALE", at = [50, 50], repeat = [3, 1], effect = "out" },
    { sprite = "HERO", at = [60, 70] },
    { sprite = "FLAG", at = [20, 90], rotation = 90 },
]

[scenes.shop]
map = "CAVE"
camera = [-70, -40]
items = [
    { sprite = "ICON", at = [20, 20] },
    { sprite = "ITEMS_KEY", at = [30, 20] },
    { sprite = "RUN", at = [40, 20] },
    { sprite = "MAGE_CAST", at = [70, 20] },
    { sprite = "BLINK_SHUT", at = [50, 20] },
    { sprite = "TILES", at = [60, 20], tile = 3 },
]
)";

const QByteArray cavePalette = R"([meta]
name = "PALETTE_CAVE"
enum = "Cave"
header = "WE_Palette_Cave.hpp"
managed = true

[[color]]
index = 1
name = "Red"
rgb = [255, 0, 0]

[[color]]
index = 2
name = "Green"
rgb = [0, 255, 0]

[[color]]
index = 3
name = "Blue"
rgb = [0, 0, 255]

[[color]]
index = 4
name = "White"
rgb = [255, 255, 255]

[effects.night]
slots = [1, 2]
tint = "#102060"
amount = 50
)";

const QByteArray itemsAtlas = R"({"frames": {
    "coin": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}},
    "key": {"frame": {"x": 3, "y": 0, "w": 3, "h": 3}}},
  "meta": {"image": "items.png"}})";

/// A body, a linked hat in a group, a reference, two tags and a slice.
QByteArray layeredMage() {
    aseprite::Sprite sprite = aseprite::spriteOfFrames({{drawing({"....", ".rr.", ".rr.", "r..r"})},
                                                        {drawing({"....", ".gg.", "ggg.", ".gg."})},
                                                        {drawing({"....", ".bb.", ".bbb", "b.b."})}});
    renameLayer(sprite, 0, "Body");
    const int hat = groupLayer(sprite, addLayer(sprite, 0, "Hat"), "Gear") + 1;
    paintCel(sprite, hat, 0, drawing({".yy."}));
    linkCels(sprite, hat, {0, 1, 2});
    addReferenceLayer(sprite, 0, "Sketch", blankPicture({8, 8}, opaque({9, 9, 9})));
    putTag(sprite, {"idle", 0, 0});
    putTag(sprite, {"cast", 1, 2});
    sprite.slices.push_back({"staff", {{{0, {3, 0, 1, 4}}}}});
    return write(sprite);
}

const QByteArray caveTmx = R"(<map orientation="orthogonal" width="4" height="2" tilewidth="4" tileheight="4">
 <tileset firstgid="1" name="tiles" tilewidth="4" tileheight="4"><image source="tiles.png"/><tile id="2" type="wall"/></tileset>
 <layer id="1" name="Ground" width="4" height="2"><data encoding="csv">1,2,0,0,3,3,2147483650,0</data></layer>
 <objectgroup id="2" name="Things"><object id="1" type="Spawn" x="4" y="0" width="4" height="4"/></objectgroup>
</map>
)";

} // namespace

void writeWholeGame(const Scratch& project) {
    project.write("Images/assets.toml", wholeGameAssets);
    project.write("wolfasset.toml", wholeGameScenes);
    project.write("tools/palettes/cave.toml", cavePalette);
    project.addBuiltinPalettes();
    project.write("Images/foes/bat.png",
                  drawing({"r..r.gg.b...wwww", "rrrrggggbb..w..w", ".gg.r..rbbr.wrrw", "....r..rbbrgwwww"}));
    project.write("Images/foes/rat.png",
                  drawing({"................", "rw..gw..bw..ww..", "rrr.ggr.bbr.wwr.", "r.r.g.g.b.b.w.w."}));
    project.write("Images/gem.png", drawing({"......", ".rg...", ".gbw..", "..yb..", "......", "......"}));
    project.write("Images/hero.png",
                  drawing({".y...y...y...y..", "rrr.ggggbbb.www.", ".r...g...bbb.w..", "r.r.g.g.b.b.w.w."}));
    project.write("Images/flag.png", drawing({"wrrg.", "wrgg.", "wb...", "w...."}));
    project.write("Images/tiles.png", drawing({"gggg.bwb", "gygg.wbw", "gggg.bwb", "gggg.wbw", "rrrryyyy", "r..ry..y",
                                               "r..ry.by", "rrrryyyy"}));
    project.write("Images/sheet.png", drawing({"rg..bbbb", "yw..b.yb", "..r.b..b", "...rbbbb"}));
    project.write("Images/run_1.png", drawing({"r..", "rr.", "r.r"}));
    project.write("Images/run_2.png", drawing({".g.", "gg.", ".gg"}));
    project.write("Images/run_3.png", drawing({"..b", ".bb", "bb."}));
    project.write("Images/items.png", drawing({".y.ww.", "yyyw..", ".y.wwb"}));
    project.write("Images/cave.tmx", caveTmx);
    project.write("Images/items.json", itemsAtlas);
    project.write("Images/sky.png", blankPicture({100, 6}, opaque({90, 160, 255})));
    project.write("Images/mage.aseprite", layeredMage());
    project.write("Images/blink.aseprite", asepriteFile({{drawing({"rk"})}, {drawing({"kg"})}, {drawing({"bb"})}},
                                                        {{"open", 0, 1}, {"shut", 1, 2}}));
}

} // namespace wolf::test
