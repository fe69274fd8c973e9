"""Fetches wheels for another machine. `python -m tools.vm.wheels` checks a 64-bit Pi's."""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOOKWORM_GLIBC = 36


def download(machine: str, python: str, folder: Path) -> None:
    """Fetch all that installing the project needs, or fail if any of it would need a compiler."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needs = project["project"]["dependencies"] + project["build-system"]["requires"]
    # pip takes each tag literally, so name every one that the older OS can load.
    tags = ["manylinux2014", *(f"manylinux_2_{n}" for n in range(17, BOOKWORM_GLIBC + 1))]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    command += [f"--platform={tag}_{machine}" for tag in tags]
    subprocess.run([*command, f"--python-version={python}", f"--dest={folder}", *needs], check=True)


def main() -> None:
    for python in ("3.11", "3.13"):
        with tempfile.TemporaryDirectory() as folder:
            download("aarch64", python, Path(folder))
            wheels = sorted(wheel.name for wheel in Path(folder).iterdir())
        print(f"aarch64, Python {python}: {len(wheels)} wheels, of which these are compiled")
        print(*(f"  {name}" for name in wheels if "aarch64" in name), sep="\n")


if __name__ == "__main__":
    main()
