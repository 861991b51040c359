"""Times the export of sheets and tilesets."""

import random
from pathlib import Path

from PIL import Image

from harness import Job, Programs, Time, peak_megabytes, print_table, race, verdict
from speed import forgetting, times_as_long

CELL = 16


def sheet_project(root: Path, cells_a_side: int, settings: str) -> Path:
    """One sheet of cells that all differ, in 24 colours."""
    side = cells_a_side * CELL
    chance = random.Random(565)
    sheet = Image.frombytes("P", (side, side), bytes(chance.choices(range(24), k=side * side)))
    sheet.putpalette(chance.randbytes(72))
    (root / "Images").mkdir(parents=True)
    sheet.convert("RGBA").save(root / "Images" / "sheet.png")
    (root / "Images" / "assets.toml").write_text(settings, encoding="utf-8")
    return root


def parts(count: int) -> str:
    return "".join(f'[part{number}]\nsource = "sheet.png"\nrect = [{number * CELL}, 0, {CELL}, {CELL}]\n'
                   for number in range(count))


def characters(by_clips: bool) -> str:
    """100 tasks that each show four cells of 32x32, picked from the whole sheet's grid or cut out with `rect`."""
    tables = ""
    for number in range(100):
        tables += f'[hero{number}]\nsource = "sheet.png"\nsize = "32x32"\ntask = true\n'
        first = number * 4 if by_clips else 0
        if not by_clips:
            tables += f"rect = [{number % 16 * 128}, {number // 16 * 32}, 128, 32]\n"
        tables += f"clips.walk.frames = {list(range(first, first + 4))}\n"
    return tables


def report_clips(programs: Programs, work: Path) -> None:
    projects = [sheet_project(work / f"characters{by_clips}", 128, characters(by_clips)) for by_clips in (True, False)]
    commands: dict[str, list[str | Path]] = {
        "export": [],
        "report": ["report"],
        "palette build": ["palette", "build", "Images", "--name", "PALETTE_ALL", "--dry-run"],
        "preview": ["preview", "--out", work / "characters.png"],
        "todo": ["todo", "--out", work / "characters.html"],
        "suggest": ["suggest"]}
    rows = []
    for name, words in commands.items():
        jobs = [Job(programs.export(project) if name == "export" else [programs.exporter, *words, "--project", project],
                    forgetting(project), runs=3) for project in projects]
        times = race(*jobs)
        peaks = []
        for job in jobs:
            job.prepare()
            peaks.append(peak_megabytes(job.command))
        rows.append([name, f"{times[0]}, {peaks[0]:.0f} MB", f"{times[1]}, {peaks[1]:.0f} MB", times_as_long(*times),
                     verdict("at most 1.5, in time and memory",
                             times[0].wall <= 1.5 * times[1].wall and peaks[0] <= 1.5 * peaks[1])])
    print_table("100 characters from one 2048x2048 sheet",
                ["command", "by `clips` (CPU)", "by `rect` (CPU)", "result", "target"], rows)


def report(programs: Programs, work: Path) -> None:
    def first_export(project: Path) -> Job:
        return Job(programs.export(project), forgetting(project), runs=5)

    def row(measure: str, peer: str, times: list[Time], most: int) -> list[object]:
        return [measure, times[0], f"{peer}: {times[1]}", times_as_long(*times),
                verdict(f"at most {most}", times[0].wall <= most * times[1].wall)]

    tileset = f'[sheet]\nkind = "tileset"\nsize = "{CELL}x{CELL}"\n'
    print_table("Cutting", ["work", "WolfAsset (CPU)", "beside (CPU)", "result", "target"], [
        row("100 assets from one 2048x2048 sheet", "one from it",
            race(*(first_export(sheet_project(work / f"parts{count}", 128, parts(count))) for count in (100, 1))), 2),
        row("a tileset of 4,096 cells", "400 cells",
            race(*(first_export(sheet_project(work / f"tiles{side}", side, tileset)) for side in (64, 20))), 11)])
    report_clips(programs, work)
