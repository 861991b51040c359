"""Runs programs, times them and prints tables."""

import os
import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Programs:
    """An empty command is a peer that was not given."""

    exporter: Path
    converter: list[str]
    pngquant: list[str]

    def export(self, project: Path) -> Command:
        return [self.exporter, "--project", project, "--out", project / "ours"]

    def convert(self, project: Path) -> Command:
        return [*self.converter, project / "Images", project / "theirs", ROOT / "tools" / "palettes"]

    def quantize(self, files: Sequence[Path]) -> Command:
        return [*self.pngquant, "--nofs", "--speed", "1", "--force", "--ext", ".quantized", "31", *files]


@dataclass(frozen=True, order=True)
class Time:
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall * 1000:,.0f} ms ({self.cpu * 1000:,.0f})"


@dataclass(frozen=True)
class Job:
    command: Command
    prepare: Callable[[], None] = lambda: None
    one_core: bool = False
    runs: int = 9


def run(command: Command, environment: dict[str, str] | None = None) -> "subprocess.CompletedProcess[str]":
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ | (environment or {}), check=False)
    if result.returncode != 0:
        words = shlex.join(map(str, command))[:300]
        sys.exit(f"{words} ended with status {result.returncode}:\n{result.stdout[-2000:]}{result.stderr[-2000:]}")
    return result


def time_once(job: Job) -> Time:
    job.prepare()
    cores = os.sched_getaffinity(0) if job.one_core and sys.platform == "linux" else set()
    if cores:
        os.sched_setaffinity(0, {min(cores)})
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    start = time.perf_counter()
    run(job.command, {"OMP_NUM_THREADS": "1"} if job.one_core else None)
    wall = time.perf_counter() - start
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if cores:
        os.sched_setaffinity(0, cores)
    return Time(wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def race(*jobs: Job) -> list[Time]:
    """Each job's fastest run. They take turns, so that a busy moment does not fall on one alone."""
    times: list[list[Time]] = [[] for _ in jobs]
    for turn in range(max(job.runs for job in jobs)):
        for job, own in zip(jobs, times):
            if turn < job.runs:
                own.append(time_once(job))
    return [min(own) for own in times]


def peak_megabytes(command: Command) -> float:
    # A child inherits its parent's peak, so a small process starts it.
    script = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True, check=True);"
              "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
    peak = int(run([sys.executable, "-S", "-c", script, *command]).stdout)
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else '**missed**'}"


def print_table(title: str, head: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"### {title}\n")
    for row in [head, ["---"] * len(head), *rows]:
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
