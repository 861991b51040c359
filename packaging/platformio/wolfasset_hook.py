"""Exports a WolfEngine project's art before PlatformIO builds it.

Copy this file to the project's tools/ folder, and name it in platformio.ini:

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


def reconfigure_if_sources_changed(project: Path, build: Path) -> None:
    """ESP-IDF lists the sources only when it configures, which it does when its cache is missing."""
    sources = "\n".join(sorted(path.name for path in project.glob("src/GeneratedAssets/sprites/*.cpp")))
    listing = build / "wolfasset-sources.txt"
    if not listing.exists() or listing.read_text(encoding="utf-8") != sources:
        (build / "CMakeCache.txt").unlink(missing_ok=True)
        build.mkdir(parents=True, exist_ok=True)
        listing.write_text(sources, encoding="utf-8")


def export(environment: Any) -> None:
    exporter = shutil.which(os.environ.get("WOLFASSET_EXPORT") or "wolfasset-export")
    if exporter is None:
        sys.exit("error: wolfasset-export was not found; install WolfAsset, or set WOLFASSET_EXPORT to its path")
    project = Path(environment.subst("$PROJECT_DIR"))
    flags = shlex.split(environment.GetProjectOption("custom_wolfasset_flags", ""))
    status = subprocess.run([exporter, "--project", str(project), *flags], check=False).returncode
    if status != 0:
        sys.exit(status)
    reconfigure_if_sources_changed(project, Path(environment.subst("$BUILD_DIR")))


Import("env")
export(globals()["env"])
