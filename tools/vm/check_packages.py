"""Checks built packages, for any processor: `python -m tools.vm.check_packages FILE...`, as root.

Needs lintian, mmdebstrap and qemu-user-static. An arm64 package runs on Debian's arm64 Python.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.vm.image import BUILD

ELF_MACHINES = {"arm64": 183, "amd64": 62}
IMPORT_ALL = Path(__file__).parent / "inside" / "import_all.py"
RELEASE = "usr/lib/table-companion"


def check(package: Path) -> None:
    print(package.name, flush=True)
    _name, _version, suite, architecture = package.stem.split("_")
    subprocess.run(["lintian", "--fail-on=error,warning", package], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "root")
        if architecture == "arm64":
            subprocess.run(["cp", "--archive", arm_python(suite), root], check=True)
        with subprocess.Popen(
            ["dpkg-deb", "--fsys-tarfile", package], stdout=subprocess.PIPE
        ) as contents:
            root.mkdir(exist_ok=True)
            subprocess.run(["tar", "-xC", root], stdin=contents.stdout, check=True)
        check_machines(root / RELEASE, architecture)
        if architecture == "arm64":
            run_emulated(root)


def check_machines(release: Path, architecture: str) -> None:
    files = (path for path in release.rglob("*") if path.is_file() and not path.is_symlink())
    programs = [header for path in files if (header := path.read_bytes()[:20])[:4] == b"\x7fELF"]
    machines = {int.from_bytes(header[18:], "little") for header in programs}
    assert machines == {ELF_MACHINES[architecture]}, machines
    print(f"all {len(programs)} shared objects are for {architecture}", flush=True)


def arm_python(suite: str) -> Path:
    """Unpacked and never configured, so no arm64 program has to run."""
    folder = BUILD / f"{suite}-arm64"
    if not folder.exists():
        BUILD.mkdir(parents=True, exist_ok=True)
        part = folder.with_suffix(".part")
        shutil.rmtree(part, ignore_errors=True)
        options = ["--variant=extract", "--arch=arm64", "--include=python3,libstdc++6,base-files"]
        subprocess.run(["mmdebstrap", "--quiet", *options, suite, part], check=True)
        shutil.rmtree(part / "dev")  # no copy of the folder should meet a device
        part.rename(folder)
    return folder


def run_emulated(root: Path) -> None:
    shutil.copy(shutil.which("qemu-aarch64-static"), root / "qemu")
    (root / "dev").mkdir()
    (root / "dev" / "null").touch()
    python = ["chroot", root, "/qemu", f"/{RELEASE}/bin/python"]
    companion = [*python, f"/{RELEASE}/bin/companion"]
    environment = {"PATH": "/usr/sbin:/usr/bin", "SDL_VIDEODRIVER": "dummy", "HOME": "/root"}
    for command in (
        [*python, "-c", IMPORT_ALL.read_text()],
        [
            *companion,
            "demo",
            "dwarves-and-trolls",
            "--speed=max",
            "--display=none",
            "--data-dir=/d",
        ],
        [*companion, "chronicle", "last", "--data-dir=/d", "-o", "/tale.pdf"],
        [*companion, "chronicle", "last", "--data-dir=/d", "-o", "/tale.png"],
    ):
        subprocess.run(command, env=environment, check=True)
    print("a game was played, and its chronicle drawn", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        check(Path(name))
