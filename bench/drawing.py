"""Measures the drawing code: its flash, its instructions, its size and what it sends to a panel."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from harness import ROOT, Job, Programs, print_table, run, time_once, verdict
from inputs import make_project

PROGRAMS = ROOT / "bench" / "drawing_programs"
XTENSA = "xtensa-lx106-elf-"
Row = list[object]


def c_export(programs: Programs, project: Path) -> Path:
    (project / "wolfasset.toml").write_text('[engine]\ntarget = "c"\n', encoding="utf-8")
    run(programs.export(project))
    return project / "ours"


def compile_row(programs: Programs, sprites: Sequence[Path], work: Path) -> Row:
    """Both exports are compiled as a game's build would, a process for each file."""
    def seconds(compiler: list[str], folder: Path, pattern: str) -> float:
        return sum(time_once(Job([*compiler, "-Os", "-c", source, "-o", work / "compiled.o"])).cpu
                   for source in folder.glob(pattern))

    project = make_project(work / "thousand", sprites, 1000)
    run(programs.export(project))
    theirs = seconds(["c++", "-std=c++20", f"-I{ROOT / 'tests' / 'engine'}"], project / "ours", "sprites/*.cpp")
    ours = seconds(["cc", "-std=c99"], c_export(programs, project), "*.c")
    return ["CPU seconds to compile 1,000 sprites", f"{ours:.2f}", f"the export for WolfEngine: {theirs:.1f}",
            f"{ours / theirs:.3f}", verdict("at most 0.1", ours <= 0.1 * theirs)]


def xtensa_bytes(sources: Sequence[Path], work: Path) -> int:
    """Code and constants, with their padding."""
    run([XTENSA + "gcc", "-std=c99", "-Os", "-ffreestanding", "-nostdlib", "-r", *sources, "-o", work / "xtensa.o"])
    return int(run([XTENSA + "size", work / "xtensa.o"]).stdout.splitlines()[1].split()[3])


def build_drawer(export: Path, work: Path, level: str) -> Path:
    names = re.findall(r"extern const wa_image (\w+)[^[;]*;", (export / "assets.h").read_text(encoding="utf-8"))
    listing = work / "all_images.c"
    listing.write_text('#include "assets.h"\nconst wa_image* const all_images[] = {'
                       + "".join(f"&{name}, " for name in names) + "NULL};\n", encoding="utf-8")
    run(["cc", "-std=c99", level, f"-I{export}", PROGRAMS / "draw_images.c", listing, *export.glob("*.c"),
         "-o", work / f"draw{level}"])
    return work / f"draw{level}"


def instructions(drawer: Path, function: str, *arguments: str) -> int:
    counted = run(["valgrind", "--tool=callgrind", f"--callgrind-out-file={drawer}.out", f"--toggle-collect={function}",
                   drawer, *arguments])
    return int(re.findall(r"Collected : (\d+)", counted.stderr)[0])


def ratio_row(work: str, ours: int, peer: str, theirs: int, most: float | None) -> Row:
    return [work, f"{ours:,}", f"{peer}: {theirs:,}", f"{ours / theirs:.3f}",
            verdict(f"at most {most}", ours <= most * theirs) if most else ""]


def rows_for(export: Path, work: Path) -> list[Row]:
    """The folder has assets.h, the art's C files and the drawing code. Rows whose tool is missing are left out."""
    drawers = {level: build_drawer(export, work, level) for level in ("-O2", "-Os")}
    rows = []
    if shutil.which(XTENSA + "gcc"):
        art = [source for source in export.glob("*.c") if not source.name.startswith("wa_")]
        rows.append(ratio_row("flash for the sprites, all tables counted", xtensa_bytes(art, work), "plain RGB565",
                              2 * int(run([drawers["-O2"]]).stdout), 0.18))
        code = xtensa_bytes([export / "wa_image.c"], work)
        rows.append(["code for images, on Xtensa at -Os", f"{code:,}", "", "", verdict("at most 1,536", code <= 1536)])
    if shutil.which("valgrind"):
        for level, flags, most in [("-O2", 0, 1), ("-Os", 0, 1), ("-O2", 1, None)]:
            rows.append(ratio_row(f"instructions to draw the sprites{' flipped' if flags else ''}, at {level}",
                                  instructions(drawers[level], "draw_packed", str(flags)), "a keyed RGB565 loop",
                                  instructions(drawers[level], "draw_keyed", str(flags)), most))
    run(["c++", f"-I{ROOT}", f"-I{export}", PROGRAMS / "send_screen.cpp", "-xc++", export / "wa_canvas.c",
         "-o", work / "send_screen"])
    banded, whole = map(int, run([work / "send_screen"]).stdout.split())
    return [*rows, ratio_row("bytes sent for a 320x240 screen, with 4 KB of RAM", banded, "one push", whole, 1.05)]


def report(programs: Programs, sprites: Sequence[Path], work: Path) -> None:
    print_table("The drawing code", ["work", "WolfAsset", "beside", "ratio", "target"],
                [*rows_for(c_export(programs, make_project(work / "drawing", sprites)), work),
                 compile_row(programs, sprites, work)])
