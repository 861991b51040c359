"""Exports a project's art before PlatformIO builds it.

Copy this file to the project's tools/ folder and name it in platformio.ini, as `wolfasset-export switch` does:

    extra_scripts = pre:tools/wolfasset_hook.py
    custom_wolfasset_flags = --strict --budget 200000    ; optional

wolfasset-export must be on the PATH, or be named by the variable WOLFASSET_EXPORT.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from SCons.Script import Import


def split_flags(text: str) -> "list[str]":
    """Quotes keep words together. A backslash is part of a path."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split = True
    words.commenters = words.escape = ""
    return list(words)


def export(environment: Any, project: Path) -> str:
    """Returns what went wrong, if anything."""
    exporter = shutil.which(os.environ.get("WOLFASSET_EXPORT") or "wolfasset-export")
    if exporter is None:
        return "wolfasset-export was not found; install WolfAsset, or set WOLFASSET_EXPORT to its path"
    try:
        flags = split_flags(environment.GetProjectOption("custom_wolfasset_flags", ""))
    except ValueError:
        return "custom_wolfasset_flags in platformio.ini opens a quote that it does not close"
    status = subprocess.run([exporter, "--project", str(project), *flags], cwd=project, check=False).returncode
    return "the assets have the problems above" if status != 0 else ""


def reconfigure_if_sources_changed(project: Path, build: Path) -> None:
    """ESP-IDF lists the sources only when it configures, which it does when its cache is missing."""
    sources = "\n".join(sorted(path.as_posix() for end in ("c", "cpp") for path in project.glob(f"src/**/*.{end}")))
    listing = build / "wolfasset-sources.txt"
    if not listing.exists() or listing.read_text(encoding="utf-8") != sources:
        (build / "CMakeCache.txt").unlink(missing_ok=True)
        build.mkdir(parents=True, exist_ok=True)
        listing.write_text(sources, encoding="utf-8")


def project_checksum(environment: Any) -> str:
    """PlatformIO empties its build folder when this changes, as it does with the names of the sources."""
    try:
        from platformio.project.helpers import compute_project_checksum
    except ImportError:  # It is no public interface, and without it only time is lost.
        return ""
    return str(compute_project_checksum(environment.GetProjectConfig()))


def run(environment: Any) -> None:
    # The game's CMakeLists.txt, which PlatformIO reads next, leaves the export to us when it sees this.
    os.environ["WOLFASSET_HOOK"] = "1"
    if environment.IsCleanTarget():
        return
    project = Path(environment.subst("$PROJECT_DIR"))
    stored = Path(environment.subst("$PROJECT_BUILD_DIR")) / "project.checksum"
    was_current = stored.exists() and stored.read_text(encoding="utf-8") == project_checksum(environment)
    problem = export(environment, project)
    if was_current:
        # This build takes in the files that came and went, so the next need not start afresh.
        stored.write_text(project_checksum(environment), encoding="utf-8")
    reconfigure_if_sources_changed(project, Path(environment.subst("$BUILD_DIR")))
    # An IDE that asks for the include paths still gets them, and the header with every sound asset.
    if problem and environment.IsIntegrationDump():
        print(f"warning: {problem}", file=sys.stderr)
    elif problem:
        sys.exit(f"error: {problem}")


Import("env")
run(globals()["env"])
