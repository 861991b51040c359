"""Builds a commit of this repository from nothing, and times that."""

import sys
from dataclasses import dataclass
from pathlib import Path

from harness import ROOT, Job, Time, print_table, run, time_once


@dataclass(frozen=True)
class Release:
    name: str
    programs: Path
    programs_took: Time
    tests_took: Time


def build_release(commit: str, folder: Path) -> Release:
    print(f"Building {commit} with nothing cached...", file=sys.stderr)
    run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder])
    run(["git", "-C", folder, "checkout", "--quiet", run(["git", "-C", ROOT, "rev-parse", commit]).stdout.strip()])
    build = folder / "build" / "release"
    run(["cmake", "--preset", "release", "-S", folder, "-DWOLFASSET_CCACHE=OFF"])
    programs = time_once(Job(["cmake", "--build", build, "--target", "wolfasset", "wolfasset-export"]))
    return Release(commit, build / "bin", programs, time_once(Job(["cmake", "--build", build])))


def report(releases: list[Release]) -> None:
    print_table("Building with nothing cached, in CPU minutes", ["work", *(release.name for release in releases)],
                [["both programs", *(f"{release.programs_took.cpu / 60:.1f}" for release in releases)],
                 ["then the tests", *(f"{release.tests_took.cpu / 60:.1f}" for release in releases)]])
