"""The Debian package, built round a stand-in for its wheels. tools/vm installs the real one."""

import re
import runpy
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.io.systemd import UPGRADING_FILE

SYSTEMD = Path(__file__).resolve().parents[2] / "systemd"
build = SimpleNamespace(**runpy.run_path(str(SYSTEMD / "deb" / "build.py")))

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")


def laid_out(tree, suite):
    site = build.site_packages(tree, build.SUITES[suite])
    for name, more in (("table-companion", ""), ("segno", "License-Expression: BSD-3-Clause\n")):
        metadata = f"Name: {name}\nVersion: 1.6\n{more}"
        build.write(site / f"{name.replace('-', '_')}-1.6.dist-info/METADATA", metadata.encode())
    build.lay_out(tree, build.SUITES[suite], "arm64")
    return tree


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    return laid_out(tmp_path_factory.mktemp("tree"), "bookworm")


def field(tree, name):
    return re.search(rf"^{name}: (.*)", (tree / "DEBIAN/control").read_text(), re.MULTILINE)[1]


def test_dpkg_accepts_it(tree, tmp_path):
    subprocess.run(["dpkg-deb", "--root-owner-group", "--build", tree, tmp_path], check=True)
    (package,) = tmp_path.iterdir()
    assert re.fullmatch(r"table-companion_1\.6\+[\d.]+\+deb12_arm64\.deb", package.name)


def test_its_units_are_the_installers(tree):
    packaged = {unit.name: unit.read_text() for unit in (tree / "usr/lib/systemd/system").iterdir()}
    assert packaged == {unit.name: unit.read_text() for unit in SYSTEMD.glob("table-companion*")}


def test_it_holds_every_file_that_a_unit_or_a_script_names(tree):
    texts = [path.read_text() for path in SYSTEMD.iterdir() if path.is_file()]
    named = {
        path
        for text in texts
        for path in re.findall(r"(?:/opt/table-companion/current)/([\w./-]+)", text)
    }
    assert {"bin/python", "bin/companion", "systemd/hotspot.nft"} <= named
    for path in named:
        assert (tree / build.RELEASE / path).lstat()


def test_it_depends_on_its_own_python_and_on_all_that_the_installer_adds(tree):
    depends = field(tree, "Depends").split(", ")
    assert {"python3 (>= 3.11~)", "python3 (<< 3.12)", "espeak-ng", "nftables"} <= set(depends)
    assert "network-manager" not in depends  # it could take over the network in use
    assert "python3-lgpio" in field(tree, "Recommends")  # Debian itself has none


def test_the_build_for_the_next_os_is_an_upgrade(tree, tmp_path):
    later = field(laid_out(tmp_path, "trixie"), "Version")
    subprocess.run(["dpkg", "--compare-versions", field(tree, "Version"), "lt", later], check=True)


def test_it_owns_no_config_and_no_game_so_dpkg_cannot_remove_one(tree):
    assert sorted(path.name for path in tree.iterdir()) == ["DEBIAN", "usr"]


@pytest.mark.parametrize("credit", ["segno 1.6: BSD-3-Clause", "Shutterstock, Inc.", "CC BY 4.0"])
def test_the_libraries_and_the_word_lists_are_credited(tree, credit):
    assert credit in (tree / "usr/share/doc/table-companion/copyright").read_text()


@pytest.mark.parametrize("line", ["[ -e $PAUSED ]", f"{UPGRADING_FILE}=$UPGRADING"])
def test_the_service_and_the_scripts_agree_on_the_marks_of_an_upgrade(line):
    show = ["bash", "-c", f'source "$0"; echo "{line}"', SYSTEMD / "setup.sh"]
    line = subprocess.check_output(show, text=True).strip()
    assert line in (SYSTEMD / "table-companion.service").read_text()
