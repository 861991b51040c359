"""Measures maps: the instructions to draw one, their flash, and how an export grows with a map's size."""

import csv
import json
import random
import re
import shutil
from pathlib import Path

from drawing import XTENSA, Row
from harness import ROOT, Job, Programs, peak_megabytes, print_table, race, run, verdict

# A frame of 16x16 tiles as WolfEngine's own draw commands, less an empty frame. It was counted once, with callgrind
# on x86-64 and GCC 12 at -Os, on the engine's commit 6c9826c.
ENGINE_INSTRUCTIONS = 683_000
FRAMES = 64
# The corpus's levels that are one layer of 16x16 tiles once they are flattened, and that leave no cell empty.
SCROLLED = ["tiled/orthogonal-outside/orthogonal-outside.tmx", "kenney-tiny-dungeon/Tiled/sampleMap.tmx",
            "butano-fighter/stage_2/map.tmx", "butano-tiled/overworld.tmx",
            "excalibur/example/formats/example-city-zstd.tmx"]


def project_of(project: Path, folder: Path, maps: list[str]) -> Path:
    """The maps of a folder become MAP_0, MAP_1 and so on. Its pictures are exported only as their tiles."""
    shutil.copytree(folder, project / "Images", ignore=shutil.ignore_patterns("assets.toml"))
    tables = [f'[map_{number}]\nkind = "map"\nruntime = true\nsource = "{name}"\n' for number, name in enumerate(maps)]
    (project / "Images" / "assets.toml").write_text('["**"]\nruntime = false\n' + "".join(tables), encoding="utf-8")
    return project


def export(programs: Programs, project: Path) -> tuple[Path, int]:
    """The output folder, and the flash that the exporter reports."""
    report = json.loads(run([programs.exporter, "--project", project, "--json"]).stdout)
    return project / "src" / "GeneratedAssets", report["flash_bytes"]


def instruction_row(programs: Programs, folder: Path, maps: list[str], work: Path) -> Row:
    output, _ = export(programs, project_of(work / "scrolled", folder, maps))
    levels = ",".join(f"&Assets::MAP_{number}" for number in range(len(maps)))
    run(["c++", "-std=c++20", "-Os", f"-DLEVELS={levels}", f"-I{output.parent}", f"-I{ROOT / 'tests' / 'engine'}",
         ROOT / "bench" / "map_programs" / "scroll_map.cpp", *output.rglob("*.cpp"), "-o", work / "scroll"])
    counts = []
    for number in range(len(maps)):
        counted = run(["valgrind", "--tool=callgrind", f"--callgrind-out-file={work / 'scroll.out'}",
                       "--toggle-collect=wa::MapView::draw(*", work / "scroll", str(number)])
        counts.append(int(re.findall(r"Collected : (\d+)", counted.stderr)[0]) // FRAMES)
    mean = sum(counts) // len(counts)
    return [f"instructions for a 128x160 frame of 16x16 tiles, at -Os; mean of {len(maps)}",
            f"{mean:,} ({min(counts):,} to {max(counts):,})", f"the engine's commands: {ENGINE_INSTRUCTIONS:,}",
            verdict(f"3.5 times fewer; it is {ENGINE_INSTRUCTIONS / mean:.1f}", mean * 3.5 <= ENGINE_INSTRUCTIONS)]


def flash_row(programs: Programs, corpus: Path, work: Path) -> Row:
    with (corpus / "cases.tsv").open(encoding="utf-8") as table:
        levels = [row["map"] for row in csv.DictReader(table, delimiter="\t")]
    project = project_of(work / "all_maps", corpus, sorted(set(levels)))
    (project / "wolfasset.toml").write_text('[engine]\ntarget = "c"\n', encoding="utf-8")
    output, reported = export(programs, project)
    run([XTENSA + "gcc", "-std=c99", "-Os", "-ffreestanding", "-c", output / "assets.c", "-o", work / "maps.o"])
    compiled = int(run([XTENSA + "size", work / "maps.o"]).stdout.splitlines()[1].split()[3])
    return [f"flash for the corpus's {len(levels)} levels, on Xtensa", f"{compiled:,} (reported: {reported:,})", "",
            verdict("at most 700,000", compiled <= 700_000)]


def large_map(project: Path, side: int) -> Path:
    """Two layers of the sample's tiles, chosen at random."""
    (project / "Images").mkdir(parents=True)
    for name in ("tiles.png", "tiles.tsx"):
        shutil.copy(ROOT / "Images" / "world" / name, project / "Images")
    chance = random.Random(565)
    layers = "".join(f'<layer width="{side}" height="{side}"><data encoding="csv">'
                     + ",".join(str(max(0, chance.randint(least, 24))) for _ in range(side * side)) + "</data></layer>"
                     for least in (1, -200))
    (project / "Images" / "large.tmx").write_text(
        f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" source="tiles.tsx"/>{layers}</map>', encoding="utf-8")
    (project / "Images" / "assets.toml").write_text('[large]\nkind = "map"\n', encoding="utf-8")
    return project


def growth_rows(programs: Programs, work: Path) -> list[Row]:
    commands = [[*programs.export(large_map(work / f"side{side}", side)), "--no-cache"] for side in (1000, 316)]
    large, small = race(*(Job(command, runs=3) for command in commands))
    most, least = map(peak_megabytes, commands)
    return [["export of 1,000x1,000 cells: time (CPU)", large, f"a tenth of the cells: {small}",
             verdict("at most 11 times", large.cpu <= 11 * small.cpu)],
            ["the same: peak memory", f"{most:.0f} MB", f"{least:.0f} MB",
             verdict("at most 11 times", most <= 11 * least)]]


def report(programs: Programs, corpus: Path | None, work: Path) -> None:
    """Without a corpus, the sample's level is drawn. Rows whose tool is missing are left out."""
    rows = []
    if shutil.which("valgrind"):
        folder, maps = (corpus / "maps", SCROLLED) if corpus else (ROOT / "Images", ["levels/meadow.tmx"])
        rows.append(instruction_row(programs, folder, maps, work))
    if corpus is not None and shutil.which(XTENSA + "gcc"):
        rows.append(flash_row(programs, corpus / "maps", work))
    print_table("Maps", ["work", "WolfAsset", "beside", "target"], rows + growth_rows(programs, work))
