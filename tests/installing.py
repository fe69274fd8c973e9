"""Does to a folder on the path what pip would, as far as the box can tell."""

import importlib
import shutil
import tomllib
from pathlib import Path

from companion.engine.games import ENTRY_POINT, find_installed

EXAMPLE = Path(__file__).parents[1] / "examples/pearl-divers"
METADATA = "game-1.0.dist-info"


def install(folder, entry_points=None):
    """With no entry points, the example's own."""
    if entry_points is None:
        project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
        entry_points = project["entry-points"][ENTRY_POINT]
    (metadata := folder / METADATA).mkdir()
    (metadata / "METADATA").write_text("Name: game\nVersion: 1.0\n")
    lines = [f"[{ENTRY_POINT}]", *(f"{name} = {value}" for name, value in entry_points.items())]
    (metadata / "entry_points.txt").write_text("\n".join(lines))
    forget_what_is_installed()


def uninstall(folder):
    shutil.rmtree(folder / METADATA)
    forget_what_is_installed()


def forget_what_is_installed():
    importlib.invalidate_caches()
    find_installed.cache_clear()
