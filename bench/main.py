"""Measures WolfAsset's colours and speed beside its peers, and prints Markdown tables."""

import argparse
import os
import platform
import re
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import cutting
import drawing
import editor
import fonts
import maps
import palettes
import quality
import releases
import speed
from harness import ROOT, Programs, run
from inputs import SAMPLE_SCENE, pictures_in, variations

PARTS = ["quality", "palettes", "speed", "cutting", "drawing", "fonts", "maps", "editor"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    add = parser.add_argument
    add("--converter", metavar="COMMAND", default="",
        help="WolfEngine's Python converter, such as 'python3 ENGINE/tools/asset_converter.py'")
    add("--pngquant", metavar="COMMAND", default=shutil.which("pngquant") or "", help="default: the installed one")
    add("--tiledpalettequant", metavar="FILE", type=Path, help="its worker.js, which is run in node")
    add("--corpus", metavar="DIR", default=os.environ.get("WOLFASSET_CORPUS"),
        help="PNGs in sprites/ and manycolour/ (default: WOLFASSET_CORPUS, or else variations of the sample art)")
    add("--art", metavar="DIR", type=Path, action="append", default=[], help="more PNGs for the quality table")
    add("--only", choices=PARTS, action="append", help="run this part alone; may be repeated")
    add("--picture", metavar="FILE", type=Path, help="also draw the sample scene as each converter leaves it")
    add("--bin", metavar="DIR", type=Path, help="measure the programs in this folder, and build nothing")
    add("--baseline", metavar="COMMIT",
        help="measure the editor beside this release, or the programs in this folder; a commit and HEAD are both "
             "built from nothing, and that is timed too")
    add("--work", metavar="DIR", type=Path, help="where files are written (default: the temporary folder)")
    arguments = parser.parse_args()
    corpus = [Path(arguments.corpus, name) for name in ("sprites", "manycolour")] if arguments.corpus else []
    for folder in corpus + arguments.art:
        if len(pictures_in(folder)) < (4 if folder in corpus else 1):
            parser.error(f"{folder} has too few PNGs of at most 96x96")
    return arguments


def build(with_editor: bool) -> Path:
    print("Building...", file=sys.stderr)
    folder = ROOT / "build" / "release"
    run(["cmake", "--preset", "release", "-S", ROOT])
    run(["cmake", "--build", folder, "--target", "wolfasset-export",
         *(["wolfasset", "editor_bench"] if with_editor else [])])
    return folder / "bin"


def machine() -> str:
    info = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", info.read_text(encoding="utf-8")) if info.exists() else []
    return (f"{models[0] if models else platform.processor()} ({platform.machine()}), {os.cpu_count()} cores, "
            f"{platform.system()}, load average {os.getloadavg()[0]:.1f} at the start")


def main() -> None:
    arguments = parse_arguments()
    parts = arguments.only or PARTS
    folder = arguments.bin.resolve() if arguments.bin else build("editor" in parts)
    programs = Programs(folder / "wolfasset-export", shlex.split(arguments.converter), shlex.split(arguments.pngquant))
    print(f"{machine()}.\n")
    with tempfile.TemporaryDirectory(prefix="wolfasset-bench-", dir=arguments.work) as temporary:
        work = Path(temporary).resolve()
        os.environ["XDG_CACHE_HOME"] = str(work / "cache")
        if arguments.corpus:
            sprites, many_coloured = (pictures_in(Path(arguments.corpus, name)) for name in ("sprites", "manycolour"))
        else:
            print("The inputs are variations of the sample art; the targets are meant for a corpus.\n")
            sprites = variations(pictures_in(ROOT / "Images"), 270, work / "sprites")
            many_coloured = variations([SAMPLE_SCENE], 58, work / "manycolour")
        if "quality" in parts:
            sets = {"many-coloured": many_coloured, "sprites": sprites}
            quality.report(programs, sets | {art.resolve().name: pictures_in(art) for art in arguments.art}, work)
        if arguments.picture:
            quality.draw_comparison(programs, [SAMPLE_SCENE], work, arguments.picture)
        if "palettes" in parts:
            palettes.report(programs, sprites, arguments.tiledpalettequant, work)
        if "speed" in parts:
            speed.report(programs, sprites, many_coloured, work)
        if "cutting" in parts:
            cutting.report(programs, work)
        if "drawing" in parts:
            drawing.report(programs, sprites, work)
        if "fonts" in parts and arguments.corpus:
            fonts.report(programs, Path(arguments.corpus), work)
        if "maps" in parts:
            maps.report(programs, Path(arguments.corpus) if arguments.corpus else None, work)
        if "editor" in parts:
            folders = {"this build": folder}
            if arguments.baseline and Path(arguments.baseline).is_dir():
                folders["baseline"] = Path(arguments.baseline).resolve()
            elif arguments.baseline:
                built = [releases.build_release(commit, work / f"release{number}")
                         for number, commit in enumerate(["HEAD", arguments.baseline])]
                releases.report(built)
                folders = {release.name: release.programs for release in built}
            editor.report(list(folders.values()), list(folders), sprites, work)


if __name__ == "__main__":
    try:
        main()
    except OSError as fault:
        sys.exit(f"tools/bench: {fault}")
