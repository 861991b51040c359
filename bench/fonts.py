"""Measures fonts: their flash beside Adafruit's GFXfont, and their instructions beside the same glyphs as sprites."""

import json
import shutil
from pathlib import Path

from drawing import PROGRAMS, Row, instructions, ratio_row
from harness import Programs, print_table, run

ASCII = "".join(map(chr, range(32, 127)))
KANA = "".join(map(chr, [*range(0x3041, 0x3094), *range(0x30A1, 0x30F4)]))
# Each is a file of the corpus, the characters, and whether the instructions are counted too.
FONTS = [("pixel-operator/PixelOperator8.ttf", ASCII, True),
         ("press-start-2p/PressStart2P.ttf", ASCII, True),
         ("misc-fixed/5x7.bdf", ASCII, True),
         ("liberation/LiberationSans-Regular.ttf", ASCII, False),
         ("ark-pixel/ark-pixel-10px-proportional-ja.ttf", KANA[::2] + ASCII[1:35:2], False)]


def rows_for(exporter: Path, font: Path, characters: str, timed: bool, project: Path) -> list[Row]:
    (project / "Images").mkdir(parents=True)
    shutil.copyfile(font, project / "Images" / f"font{font.suffix}")
    for name, text in [("wolfasset.toml", '[engine]\ntarget = "c"\n'), ("characters.txt", "\n".join(characters)),
                       ("Images/assets.toml",
                        '[font]\nkind = "font"\ncharacters = ""\ncharacters_from = ["characters.txt"]\n')]:
        (project / name).write_text(text, encoding="utf-8")
    flash = json.loads(run([exporter, "--project", project, "--json"]).stdout)["assets"][0]["flash_bytes"]
    export = project / "src" / "GeneratedAssets"
    drawer = project / "draw_text"
    run(["cc", "-std=c99", "-Os", f"-I{export}", PROGRAMS / "draw_text.c", *export.glob("*.c"), "-o", drawer])
    rows = [ratio_row(f"flash for {len(characters)} characters of {font.name}", flash, "GFXfont",
                      int(run([drawer, project / "characters.txt"]).stdout), 1)]
    if timed and shutil.which("valgrind"):
        rows.append(ratio_row(f"instructions for a line of {font.name}, at -Os", instructions(drawer, "draw_line"),
                              "sprites", instructions(drawer, "draw_sprites"), 0.5))
    return rows


def report(programs: Programs, corpus: Path, work: Path) -> None:
    print_table("Fonts", ["work", "WolfAsset", "beside", "ratio", "target"],
                [row for number, (name, characters, timed) in enumerate(FONTS)
                 for row in rows_for(programs.exporter, corpus / "fonts" / name, characters, timed,
                                     work / f"font{number}")])
