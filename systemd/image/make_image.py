"""Puts the box into an image of Raspberry Pi OS Lite. `make image BASE=FILE` runs this."""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from datetime import date
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
NAME = "table-companion"
MORE_BYTES = 1500 * 2**20  # for the package, the fonts, Mesa and apt's downloads
PROGRAMS = {
    "xz": "xz-utils",
    "sfdisk": "fdisk",
    "mcopy": "mtools",
    "debugfs": "e2fsprogs",
    "systemd-nspawn": "systemd-container",
    "dpkg-deb": "dpkg",
}
# How each OS takes the settings that Imager offers.
SUITES = {"12": ("bookworm", "systemd"), "13": ("trixie", "cloudinit-rpi")}
DEVICES = {
    "Raspberry Pi 5": "pi5-64bit",
    "Raspberry Pi 4": "pi4-64bit",
    "Raspberry Pi 3 or Zero 2 W": "pi3-64bit",
}
NOT_AN_IMAGE = "this is no image of Raspberry Pi OS. Give the .img.xz that you downloaded"


class BadBase(Exception):
    pass


def make_image(base: Path, image: Path, package: Path | None) -> None:
    image.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=image.parent) as scratch:
        draft = Path(scratch, "draft.img")
        unpack(base, draft)
        suite, init_format = inspect(draft)
        package = package or build_package(suite, Path(scratch))
        os.truncate(draft, draft.stat().st_size + MORE_BYTES)
        grow = ["sfdisk", "--quiet", "--no-reread", "--no-tell-kernel", "-N", "2", str(draft)]
        subprocess.run(grow, input=b", +", check=True)
        places = [str(each["start"] * 512) for each in partitions(draft)]
        as_root = ["sudo"] if os.geteuid() else []
        install = ["unshare", "--mount", "bash", str(HERE / "install_into.sh")]
        subprocess.run([*as_root, *install, draft, package.resolve(), *places], check=True)
        draft.replace(image)
    manifest = image.with_suffix(".rpi-imager-manifest")
    manifest.write_text(json.dumps(manifest_of(image, init_format), indent=2))
    print(f"Made {image}. To write it with Imager's settings on offer, open {manifest}.")


def unpack(base: Path, draft: Path) -> None:
    if not base.is_file():
        raise BadBase("there is no such file")
    with draft.open("wb") as output:  # xz passes on a file that is not compressed
        command = ["xz", "--decompress", "--stdout", "--force", "--", str(base)]
        if subprocess.run(command, stdout=output, stderr=subprocess.DEVNULL).returncode:
            raise BadBase("it is damaged or cut short. Download it again")


def partitions(image: Path) -> list[dict[str, Any]]:
    said = subprocess.run(["sfdisk", "--json", image], capture_output=True)
    found = json.loads(said.stdout)["partitiontable"].get("partitions", []) if said.stdout else []
    if [each["type"] for each in found] != ["c", "83"]:
        raise BadBase(NOT_AN_IMAGE)
    if (found[1]["start"] + found[1]["size"]) * 512 > image.stat().st_size:
        raise BadBase("it is cut short. Download it again")
    return list(found)


def inspect(image: Path) -> tuple[str, str]:
    """Returns its suite, and how it takes Imager's settings."""
    root = f"{image.name}?offset={partitions(image)[1]['start'] * 512}"

    def ask(request: str) -> str:
        command = ["debugfs", "-R", request, root]
        return subprocess.run(command, cwd=image.parent, capture_output=True, text=True).stdout

    if not ask("cat /etc/rpi-issue"):
        raise BadBase(NOT_AN_IMAGE)
    if not ask("stat /usr/lib/aarch64-linux-gnu"):
        raise BadBase("this is the 32-bit OS. Download the 64-bit one")
    if ask("stat /usr/sbin/lightdm"):
        raise BadBase("this has a desktop, which would take the screen. Download the Lite one")
    if ":$" in ask("cat /etc/shadow") or ask("stat /var/lib/table-companion"):
        raise BadBase("this has been set up, and every card would share its secrets. Use a new one")
    release = ask("cat /etc/debian_version").partition(".")[0].strip()
    if release not in SUITES:
        raise BadBase(f"this is Debian {release}, and the box is made for Bookworm or Trixie")
    return SUITES[release]


def build_package(suite: str, folder: Path) -> Path:
    command = [sys.executable, str(HERE.parent / "deb" / "build.py"), f"--output={folder}"]
    subprocess.run([*command, f"--suite={suite}", "--architecture=arm64"], check=True)
    (package,) = folder.glob("*.deb")
    return package


def manifest_of(image: Path, init_format: str) -> dict[str, Any]:
    """Imager 2 offers its settings only for an image that a manifest describes."""
    with image.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    devices = [
        {"name": name, "description": "", "tags": [tag], "matching_type": "inclusive"}
        for name, tag in DEVICES.items()
    ]
    system = {
        "name": "Table Companion",
        "description": "Story games for a convention table. Every setting here may be skipped.",
        "icon": "",
        "url": image.resolve().as_uri(),
        "extract_size": image.stat().st_size,
        "extract_sha256": digest,
        "image_download_size": image.stat().st_size,
        "release_date": date.today().isoformat(),
        "init_format": init_format,
        "devices": list(DEVICES.values()),
    }
    return {"imager": {"devices": devices}, "os_list": [system]}


def missing_packages() -> list[str]:
    missing = [package for program, package in PROGRAMS.items() if not shutil.which(program)]
    runs_arm64 = Path("/proc/sys/fs/binfmt_misc/qemu-aarch64").exists()
    return missing + ([] if runs_arm64 or os.uname().machine == "aarch64" else ["qemu-user-static"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path, help="Raspberry Pi OS Lite (64-bit), as .img.xz or .img")
    parser.add_argument("--output", type=Path, default=HERE.parents[1] / "dist" / f"{NAME}.img")
    parser.add_argument("--package", type=Path, help="a .deb to use, in place of building one")
    options = parser.parse_args()
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    if missing := missing_packages():
        sys.exit(f"make image: first run: sudo apt install {' '.join(missing)}")
    try:
        make_image(options.base.expanduser(), options.output, options.package)
    except BadBase as fault:
        sys.exit(f"make image: {options.base}: {fault}.")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"make image: no image was made: {error}")


if __name__ == "__main__":
    main()
