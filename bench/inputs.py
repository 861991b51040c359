"""The benchmark's art: given, or made from the sample project's."""

import itertools
import random
import shutil
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from harness import ROOT

SAMPLE_SCENE = ROOT / "Images" / "scenes" / "moonrise.png"


def fits(path: Path) -> bool:
    with Image.open(path) as picture:
        return bool(max(picture.size) <= 96)


def pictures_in(folder: Path) -> list[Path]:
    """Those that the engine can take."""
    return [path for path in sorted(folder.rglob("*.png")) if fits(path)]


def variations(sources: Sequence[Path], count: int, folder: Path) -> list[Path]:
    """Copies with their channels shuffled and dimmed, the same on every run."""
    folder.mkdir(parents=True)
    chance = random.Random(565)
    for number, source in zip(range(count), itertools.cycle(sources)):
        *channels, alpha = Image.open(source).convert("RGBA").split()
        chance.shuffle(channels)
        gains = [chance.uniform(0.6, 1) for _ in channels]
        channels = [channel.point([int(level * gain) for level in range(256)])
                    for channel, gain in zip(channels, gains)]
        Image.merge("RGBA", [*channels, alpha]).save(folder / f"{number:03}.png")
    return pictures_in(folder)


def make_project(root: Path, pictures: Sequence[Path], count: int | None = None) -> Path:
    """A project of `count` sprites, which goes round the pictures; each round has a folder."""
    for number in range(count or len(pictures)):
        folder = root / "Images" / f"set{number // len(pictures)}"
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(pictures[number % len(pictures)], folder / f"art{number % len(pictures)}.png")
    return root
