"""Builds the guest's disks: a cached Debian system, and a parcel of the source and its wheels."""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.vm.wheels import ROOT, download

BUILD = ROOT / "build" / "vm"
FIRST = "aff3cf6"
PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}
SYSTEM = ["linux-image-amd64", "initramfs-tools", "systemd-sysv", "udev", "dbus", "sudo", "login"]
SYSTEM += ["network-manager", "wpasupplicant", "wireless-regdb", "openssh-server"]  # as on a Pi
SYSTEM += ["iproute2", "busybox", "curl", "bind9-host", "procps"]  # for the phones and the rig

# Unpacking Mesa under emulation is slow, so the installer's apt is left only this, from its cache.
LEFT_TO_INSTALL = "espeak-ng"

# What the installer expects of Raspberry Pi OS, and what stands in for a network.
CUSTOMIZE = rf"""
chroot "$1" apt-get install --yes --download-only --no-install-recommends {LEFT_TO_INSTALL}
chroot "$1" useradd --create-home --groups sudo owner
chmod 700 "$1/home/owner"
echo 'owner ALL=(ALL) NOPASSWD: ALL' > "$1/etc/sudoers.d/owner"
mkdir -p "$1/boot/firmware"
printf '#dtparam=i2c_arm=on\n[cm4]\notg_mode=1\n' > "$1/boot/firmware/config.txt"
printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' > "$1/etc/pip.conf"
echo 'Acquire::Retries "0";' > "$1/etc/apt/apt.conf.d/offline"
echo '/dev/vda / ext4 defaults,noatime 0 0' > "$1/etc/fstab"
echo box > "$1/etc/hostname"
printf '127.0.0.1 localhost box\n' > "$1/etc/hosts"
: > "$1/etc/resolv.conf"
"""


def system(suite: str) -> Path:
    """A folder with `disk`, `vmlinuz` and `initrd.img`, built again only if its recipe changes."""
    lines = (ROOT / "systemd" / "packages.txt").read_text().splitlines()
    wanted = [line for line in lines if line and line[0] != "#" and line != LEFT_TO_INSTALL]
    packages = ",".join(SYSTEM + wanted)
    folder = BUILD / f"{suite}-{hashlib.sha256((packages + CUSTOMIZE).encode()).hexdigest()[:8]}"
    if (folder / "disk").exists():
        return folder

    tree = folder / "tree"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    options = ["--variant=minbase", "--skip=cleanup/apt", f"--include={packages}"]
    options.append(f"--customize-hook=set -e{CUSTOMIZE}")
    subprocess.run(["mmdebstrap", *options, suite, tree], check=True)
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(tree / name, folder / name)
    subprocess.run(["mke2fs", "-q", "-t", "ext4", "-d", tree, folder / "part", "4G"], check=True)
    shutil.rmtree(tree)
    (folder / "part").rename(folder / "disk")
    return folder


def parcel(suite: str, target: Path, more: list[Path]) -> None:
    """Write a tar of `source/` and `wheels/`, which the guest reads as its second disk."""
    wheels = BUILD / f"wheels-{suite}"
    download("x86_64", PYTHONS[suite], wheels)
    with tarfile.open(target, "w") as tar:
        tar.add(wheels, "wheels")
        tar.add(Path(__file__).with_name("inside"), "inside")
        for name in ("companion", "systemd", "pyproject.toml", "README.md"):
            tar.add(ROOT / name, f"source/{name}")
        tar.add(ROOT / "examples" / "pearl-divers", "pearl-divers")
        tar.add(ROOT / "tests" / "format1_extended" / "data", "data")
        for path in more:
            tar.add(path, path.name)


def first_release(folder: Path) -> Path:
    """A tar of the oldest release that a box may have."""
    subprocess.run(["git", "archive", "-o", folder / "first.tar", FIRST], cwd=ROOT, check=True)
    return folder / "first.tar"


@functools.cache
def packages(suite: str) -> list[Path]:
    """Two builds, of which the second has the later version."""
    folder = BUILD / f"packages-{suite}"
    command = [sys.executable, ROOT / "systemd/deb/build.py", f"--suite={suite}"]
    command += ["--architecture=amd64", f"--output={folder}"]
    uncompressed = os.environ | {"DPKG_DEB_COMPRESSOR_TYPE": "none"}  # xz is slow to emulate
    names = []
    for name in ("box.deb", "later.deb"):
        subprocess.run(command, env=uncompressed, check=True)
        (built,) = folder.glob("table-companion_*.deb")
        names.append(built.replace(folder / name))
    return names
