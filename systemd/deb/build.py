"""Builds the Debian packages, on any machine that has dpkg-deb. `make deb` runs this."""

import argparse
import gzip
import shutil
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SYSTEMD = HERE.parent
ROOT = SYSTEMD.parent
NAME = "table-companion"
RELEASE = f"usr/lib/{NAME}"


class Suite(NamedTuple):
    name: str
    number: int
    python: str
    next_python: str


SUITES = {
    "bookworm": Suite("bookworm", 12, "3.11", "3.12"),
    "trixie": Suite("trixie", 13, "3.13", "3.14"),
}
PLATFORMS = {"arm64": "aarch64-manylinux_2_36", "amd64": "x86_64-manylinux_2_36"}

# The units are found by their names. All of these are the files that install.sh copies too.
DESTINATIONS = {
    "companion.sh": "usr/bin/companion",
    "70-table-companion.rules": "usr/lib/udev/rules.d/70-table-companion.rules",
    "60-table-companion.conf": "usr/lib/systemd/journald.conf.d/60-table-companion.conf",
    "modules.conf": f"usr/lib/modules-load.d/{NAME}.conf",
    "hotspot.nft": f"{RELEASE}/systemd/hotspot.nft",
    "hotspot-dnsmasq.conf": f"{RELEASE}/systemd/hotspot-dnsmasq.conf",
    "i2c.sh": f"{RELEASE}/systemd/i2c.sh",
    "note.sh": f"{RELEASE}/systemd/note.sh",
    "spare.sh": f"{RELEASE}/systemd/spare.sh",
    "upgrade.sh": f"{RELEASE}/systemd/upgrade.sh",
    "setup.sh": f"{RELEASE}/systemd/setup.sh",
    "deb/companion": f"{RELEASE}/bin/companion",
    "deb/companion-add": "usr/sbin/companion-add",
    "deb/lintian-overrides": f"usr/share/lintian/overrides/{NAME}",
    "deb/postinst": "DEBIAN/postinst",
    "deb/prerm": "DEBIAN/prerm",
    "deb/postrm": "DEBIAN/postrm",
}
UNUSED = ["bin", "include", ".lock", "*.dist-info/direct_url.json", "*.dist-info/uv_*"]
UNUSED += ["pygame/docs", "pygame/examples", "pygame/tests", "reportlab/fonts"]


def build(suite: Suite, architecture: str, folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        add_libraries(site_packages(tree, suite), suite, architecture)
        lay_out(tree, suite, architecture)
        package = folder / f"{NAME}_{own_version(tree, suite)}_{suite.name}_{architecture}.deb"
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["dpkg-deb", "--root-owner-group", "--build", tree, package], check=True)
    return package


def site_packages(tree: Path, suite: Suite) -> Path:
    return tree / RELEASE / "lib" / f"python{suite.python}" / "site-packages"


def add_libraries(site: Path, suite: Suite, architecture: str) -> None:
    """pip would choose the dependencies for the Python that runs it, and not for the box's."""
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode=copy"]
    command += [f"--python={sys.executable}", f"--python-version={suite.python}"]
    command += [f"--python-platform={PLATFORMS[architecture]}", f"--target={site}"]
    command += ["--only-binary=:all:", f"--no-binary={NAME}", f"--reinstall-package={NAME}"]
    subprocess.run([*command, str(ROOT)], check=True)
    for path in [path for pattern in UNUSED for path in site.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def lay_out(tree: Path, suite: Suite, architecture: str) -> None:
    """Puts all else round the libraries."""
    units = {unit.name: f"usr/lib/systemd/system/{unit.name}" for unit in SYSTEMD.glob(f"{NAME}*")}
    for source, destination in (DESTINATIONS | units).items():
        write(tree / destination, (SYSTEMD / source).read_bytes())
    make_venv(tree, suite)
    now = datetime.now(UTC)
    # With the time in it, apt takes any later build for an upgrade.
    version = f"{own_version(tree, suite)}+{now:%Y%m%d.%H%M%S}+deb{suite.number}"
    control = (
        (HERE / "control")
        .read_text()
        .format(
            version=version,
            architecture=architecture,
            kilobytes=sum(path.lstat().st_size // 1024 + 1 for path in tree.rglob("*")),
            python=suite.python,
            next_python=suite.next_python,
            suite=suite.name.title(),
            depends=", ".join(listed_in("packages.txt")),
            recommends=", ".join(listed_in("pi-packages.txt")),
        )
    )
    write(tree / "DEBIAN/control", control.encode())
    add_documents(tree, suite, version, now)
    set_modes(tree)
    add_checksums(tree)


def make_venv(tree: Path, suite: Suite) -> None:
    """It sees apt's lgpio and spidev, and what `companion-add` installs, after its own."""
    write(tree / RELEASE / "pyvenv.cfg", b"home = /usr/bin\ninclude-system-site-packages = true\n")
    (tree / RELEASE / "bin/python").symlink_to(f"../../../bin/python{suite.python}")
    extras = f"/opt/{NAME}/extras/lib/python{suite.python}/site-packages\n"
    write(site_packages(tree, suite) / "extras.pth", extras.encode())


def add_documents(tree: Path, suite: Suite, version: str, now: datetime) -> None:
    documents = tree / "usr/share/doc" / NAME
    libraries = [each for each in installed(tree, suite) if each.name != NAME]
    lines = sorted(f"{each.name} {each.version}: {licence(each)}\n" for each in libraries)
    write(documents / "copyright", ((HERE / "copyright").read_text() + "".join(lines)).encode())
    maintainer = (HERE / "control").read_text().split("Maintainer: ")[1].splitlines()[0]
    changelog = (
        f"{NAME} ({version}) {suite.name}; urgency=medium\n\n"
        "  * The project's commits record each change.\n\n"
        f" -- {maintainer}  {format_datetime(now)}\n"
    )
    write(documents / "changelog.gz", gzip.compress(changelog.encode(), mtime=0))
    for page in (ROOT / "docs").glob("*.md"):
        write(documents / page.name, page.read_bytes())


def licence(library: Distribution) -> str:
    """Wheels name it in one of three places."""
    fields = library.metadata
    classifiers = [each for each in fields.get_all("Classifier", []) if each.startswith("License")]
    names = fields.get_all("License-Expression", [])
    names += [each.rpartition(" :: ")[2] for each in classifiers]
    names += [text.splitlines()[0] for text in fields.get_all("License", []) if text]
    return str(names[0]) if names else "see its own files"


def set_modes(tree: Path) -> None:
    """A wheel's modes, and the builder's umask, can be anything."""
    for path in [tree, *tree.rglob("*")]:
        if path.is_symlink():
            continue
        runs = path.is_dir() or path.read_bytes().startswith(b"#!")
        is_library = path.is_file() and "site-packages" in path.parts
        path.chmod(0o755 if runs and not is_library else 0o644)


def add_checksums(tree: Path) -> None:
    sums = "find usr -type f -print0 | sort -z | xargs -0 md5sum"
    write(tree / "DEBIAN/md5sums", subprocess.check_output(sums, shell=True, cwd=tree))
    (tree / "DEBIAN/md5sums").chmod(0o644)


def installed(tree: Path, suite: Suite) -> list[Distribution]:
    return list(distributions(path=[str(site_packages(tree, suite))]))


def own_version(tree: Path, suite: Suite) -> str:
    (own,) = (each for each in installed(tree, suite) if each.name == NAME)
    return own.version


def listed_in(name: str) -> list[str]:
    lines = (SYSTEMD / name).read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", choices=SUITES, action="append", help="all, unless given")
    parser.add_argument("--architecture", choices=PLATFORMS, action="append", help="likewise")
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    options = parser.parse_args()
    for suite in options.suite or SUITES:
        for architecture in options.architecture or PLATFORMS:
            build(SUITES[suite], architecture, options.output)


if __name__ == "__main__":
    main()
