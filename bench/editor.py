"""Times the window, and the work of a large project's day, beside an earlier release."""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from harness import Command, Job, print_table, race, run
from inputs import make_project

OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}
SETTLING_SECONDS = 8
IDLE_SECONDS = 30


def window_rows(folders: Sequence[Path]) -> list[list[object]]:
    runs = [{measure: rest for measure, *rest in
             (line.split("\t") for line in run([folder / "editor_bench"], OFFSCREEN).stdout.splitlines())}
            for folder in folders]
    return [[measure, *(f"{own[measure][0]} ms ({own[measure][1]})" if measure in own else "" for own in runs), target]
            for measure, (_, _, target) in runs[0].items()]


def idle_share(command: Command, settling: float = SETTLING_SECONDS) -> str:
    """Of one core. Only Linux tells the processor time of a process that is still running."""
    with subprocess.Popen(command, env=os.environ | OFFSCREEN, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        def seconds() -> float:
            fields = Path(f"/proc/{process.pid}/stat").read_text(encoding="utf-8").rsplit(")", 1)[1].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

        try:
            time.sleep(settling)
            before = seconds()
            time.sleep(IDLE_SECONDS)
            return f"{(seconds() - before) / IDLE_SECONDS:.1%}" if process.poll() is None else "it ended"
        finally:
            process.kill()


def instructions_when_unchanged(export: Command, work: Path) -> str:
    run(export)
    counted = run(["valgrind", "--tool=callgrind", f"--callgrind-out-file={work / 'callgrind.out'}", *export])
    return f"{int(re.findall(r'Collected : ([0-9]+)', counted.stderr)[0]) / 1e6:.0f} million"


def make_manifest(root: Path, picture: Path, count: int) -> Path:
    entries = [{"group": f"Room {number // 50}", "type": "image", "dir": f"common/room{number // 50}",
                "name": f"thing{number}", "description": "A thing."} for number in range(count)]
    for entry in entries[::2]:
        folder = root / "assets" / entry["dir"]
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{entry['name']}.png").write_bytes(picture.read_bytes())
    path = root / "assets" / "index.json"
    path.write_text(json.dumps({"adventure": "large", "assets_root": "assets", "tasks": entries}, indent=2), "utf-8")
    return path


def editing_a_line(project: Path, tables: str) -> Callable[[], None]:
    """Each call gives the first sprite another duration, and moves every other table down."""
    edits = iter(range(1, 1000))

    def edit() -> None:
        number = next(edits)
        (project / "Images" / "assets.toml").write_text(
            f"[set0_art0]\nms_per_frame = {number}\n" + "\n" * number + tables, encoding="utf-8")

    return edit


def report(folders: Sequence[Path], names: Sequence[str], sprites: Sequence[Path], work: Path) -> None:
    """`folders` hold the programs of each release, with that release's own editor_bench."""
    os.environ |= {"XDG_CONFIG_HOME": str(work / "config"), "XDG_DATA_HOME": str(work / "data")}
    rows = window_rows(folders)

    project = make_project(work / "large", sprites, 5000)
    tables = "".join(f'[set{number // len(sprites)}_art{number % len(sprites)}]\ndither = "ordered"\n'
                     for number in range(1, 5000))
    edit = editing_a_line(project, tables)
    exports: list[Command] = [[folder / "wolfasset-export", "--project", project] for folder in folders]
    rows.append(["Exporting 5,000 sprites after one line of assets.toml is edited",
                 *(race(Job(export, edit, runs=5))[0] for export in exports), "as the next row"])
    rows.append(["The same, with nothing edited", *(race(Job(export, runs=5))[0] for export in exports), ""])

    if shutil.which("valgrind"):
        plain = make_project(work / "plain", sprites, 4 * len(sprites))
        rows.append([f"Instructions for an export of {4 * len(sprites):,} sprites, nothing changed",
                     *(instructions_when_unchanged([folder / "wolfasset-export", "--project", plain], work)
                       for folder in folders), "150 million"])

    manifest = make_manifest(work / "adventure", sprites[0], 10_000)
    os.environ |= OFFSCREEN
    opening = [race(Job([folder / "wolfasset", manifest, "--screenshot", work / "shot.png"], runs=1))[0]
               for folder in folders]
    rows.append(["Opening an index.json of 10,000 entries", *opening, ""])
    if Path("/proc/self/stat").exists():
        rows.append(["Idle with it, of one core", *(idle_share([folder / "wolfasset", manifest], took.wall + 5)
                                                    for folder, took in zip(folders, opening)), ""])
        rows.append(["Idle with 5,000 sprites: the editor",
                     *(idle_share([folder / "wolfasset", project]) for folder in folders), "under 1%"])
        rows.append(["The same: `--watch`", *(idle_share([*export, "--watch"]) for export in exports), "under 1%"])
    print_table("Editor", ["work", *(f"{name} (CPU)" for name in names), "target"], rows)
