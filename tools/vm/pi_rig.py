"""Makes an image from a stand-in base, and boots it on qemu's Pis: `make image-test`, as root.

It needs what `make image` does, mmdebstrap, device-tree-compiler, tesseract-ocr, and
qemu-system-arm 9 or later. The images, the logs and the OLED's frames are kept in build/pi.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.vm.pi import Pi

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "pi"
UNIT, DATA = "table-companion", "/var/lib/table-companion"
NOTE = f"{UNIT}-note.txt"
VERSION = f"dpkg-query -Wf '${{Status}} ${{Version}}' {UNIT}"
PATIENCE = 3000


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def make_image() -> Path:
    base, image = BUILD / "stand-in.img", BUILD / "box.img"
    if not base.exists():
        wanted = "--python-version=3.13 --platform=manylinux2014_aarch64 --only-binary=:all:"
        run(sys.executable, "-m", "pip", "download", *wanted.split(), "-d", BUILD, "adafruit-lgpio")
        run("bash", "tools/vm/stand_in.sh", base, *BUILD.glob("adafruit_lgpio-*.whl"))
    if not image.exists():
        run("make", "image", f"BASE={base}", f"ARGS=--output={image}")
    return image


def later_package(folder: Path) -> Path:
    wanted = ["--suite=trixie", "--architecture=arm64", f"--output={folder}"]
    run(sys.executable, "systemd/deb/build.py", *wanted)
    return next(folder.glob("*_arm64.deb"))


def broken_package(folder: Path) -> Path:
    """It has lost its libraries, and it spoils the games before it fails."""
    with tempfile.TemporaryDirectory() as tree:
        run("dpkg-deb", "--raw-extract", later_package(folder), tree)
        release = Path(tree, "usr/lib", UNIT)
        shutil.rmtree(next(release.glob("lib/python3*")))
        (release / "bin/companion").write_text(f"#!/bin/sh\necho spoilt >{DATA}/games.db\nexit 1\n")
        run("dpkg-deb", "--build", tree, folder / "broken.deb")
    return folder / "broken.deb"


def wait_for_the_card(pi: Pi) -> None:
    """Until any upgrade is over, and the note has been seen to."""
    pi.wait_for(f"systemctl show -P SubState {UNIT}-card | grep -qE 'exited|failed'", PATIENCE)


def see_on_the_oled(pi: Pi, words: str, name: str) -> None:
    """They take turns with the notice that qemu's buttons are stuck."""
    for _look in range(30):
        if words in pi.read_oled(name):
            return
        time.sleep(5)
    raise AssertionError(f"{words} never came: see {name}.png")


def switch_off(pi: Pi) -> None:
    pi.run("umount /boot/firmware; sync")
    pi.cut_power()


def it_boots_with_no_network_and_lgpio_holds_the_lines(pi: Pi) -> None:
    pi.boot()
    has_crashed = f"systemctl show -P NRestarts {UNIT} | grep -qvx 0"
    pi.wait_for(f"test -S {DATA}/doctor.socket || {has_crashed}", PATIENCE)
    said = pi.run("companion doctor || true")
    assert "The running box reports" in said
    assert "lgpio" in pi.run(f"journalctl -u {UNIT} | grep 'pin back end'")
    lines = pi.run("grep -c '|lg' /sys/kernel/debug/gpio")
    print(f"   lgpio holds {lines} lines")
    assert int(lines) >= 21
    assert pi.run(f"systemctl show -P NRestarts {UNIT}; systemctl list-jobs --no-legend") == "0"
    pi.run(f"test -e {DATA}/first-boot; ls {DATA}/sounds/*.sound")


def the_oled_shows_the_greeting(pi: Pi) -> None:
    wait_for_the_card(pi)
    see_on_the_oled(pi, "Skip it all", "greeting")
    pi.run(f"test ! -e /boot/firmware/{NOTE}")


def it_fills_the_card_and_has_no_way_in(pi: Pi) -> None:
    assert int(pi.run("df --output=size -BG / | tr -dc 0-9")) >= 7
    pi.run("! grep ':[$]' /etc/shadow")
    assert pi.run("systemctl is-active ssh userconfig || true").split() == ["inactive"] * 2
    print(f"   its machine id is {pi.run('cat /etc/machine-id')}")


def setting_up_an_account_does_not_take_its_console(pi: Pi) -> None:
    pi.run("systemctl enable --now getty@tty1")  # as the system's own script does
    pi.wait_for(f"systemctl is-active {UNIT} && ! systemctl is-active getty@tty1", PATIENCE)


def with_no_display_it_leaves_a_note(pi: Pi) -> None:
    wait_for_the_card(pi)
    switch_off(pi)
    assert "no monitor and no OLED" in pi.on_the_card("mtype", f"::{NOTE}")


def it_is_given_the_last_releases_games(pi: Pi) -> None:
    switch_off(pi)
    pi.on_the_card("mcopy", "-s", ROOT / "tests/format1_extended/data", "::old")
    pi.boot()
    pi.run(f"systemctl stop {UNIT}-card {UNIT}; rm -rf {DATA}/*")
    pi.run(f"install -o {UNIT} -g {UNIT} -m 644 /boot/firmware/old/* {DATA}")
    pi.run("companion games > /srv/games; companion export last > /srv/parked")
    assert " open " in pi.run("cat /srv/games")


def has_its_games(pi: Pi) -> None:
    assert pi.run(f"systemctl is-active {UNIT}") == "active"
    pi.run("companion games | cmp - /srv/games; companion export last | cmp - /srv/parked")
    see_on_the_oled(pi, "Resume", "offer")


def is_tidy(pi: Pi) -> None:
    assert pi.run(f"ls /opt/{UNIT}; dpkg --audit; dpkg --verify {UNIT}") == "current"
    pi.run(f"test /opt/{UNIT}/current -ef /usr/lib/{UNIT}")


def a_broken_upgrade_leaves_the_old_release_running(pi: Pi) -> None:
    before = pi.run(VERSION)
    switch_off(pi)
    broken = broken_package(pi.work)
    (pi.work / "cut short.deb").write_bytes(broken.read_bytes()[:20_000])
    pi.on_the_card("mcopy", broken, pi.work / "cut short.deb", "::")
    pi.boot()
    pi.wait_for(f"pgrep -x dpkg && test -S {DATA}/doctor.socket", PATIENCE)
    see_on_the_oled(pi, "Upgrading", "upgrading")
    wait_for_the_card(pi)
    has_its_games(pi)
    assert pi.run(VERSION) == before
    is_tidy(pi)
    assert "did not install" in pi.run("cat /boot/firmware/broken.deb.failed.txt")
    assert "damaged" in pi.run("cat '/boot/firmware/cut short.deb.unused.txt'")


def an_upgrade_survives_two_pulled_plugs(pi: Pi) -> None:
    switch_off(pi)
    pi.on_the_card("mcopy", package := later_package(pi.work), "::")
    while_unpacking = f"find /usr/lib/{UNIT} -name '*.so.dpkg-new' | grep -q ."
    while_on_trial = f"pgrep -x dpkg && test /opt/{UNIT}/current -ef /usr/lib/{UNIT}"
    for moment in (while_unpacking, while_on_trial):
        pi.boot()
        pi.wait_for(moment, PATIENCE)
        pi.run("sync")
        pi.cut_power()
    pi.boot()
    wait_for_the_card(pi)
    has_its_games(pi)
    version = subprocess.check_output(["dpkg-deb", "--field", package, "Version"], text=True)
    assert pi.run(VERSION) == f"install ok installed {version.strip()}"
    is_tidy(pi)
    pi.run(f"test ! -e /boot/firmware/{package.name}")


STORIES = {
    "raspi3b": [
        it_boots_with_no_network_and_lgpio_holds_the_lines,
        the_oled_shows_the_greeting,
        it_fills_the_card_and_has_no_way_in,
        setting_up_an_account_does_not_take_its_console,
        it_is_given_the_last_releases_games,
        a_broken_upgrade_leaves_the_old_release_running,
        an_upgrade_survives_two_pulled_plugs,
    ],
    "raspi4b": [
        it_boots_with_no_network_and_lgpio_holds_the_lines,
        it_fills_the_card_and_has_no_way_in,
        with_no_display_it_leaves_a_note,
    ],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=STORIES, action="append", help="both, unless given")
    boards, image = parser.parse_args().board or STORIES, make_image()
    for board in boards:
        shutil.rmtree(work := BUILD / board, ignore_errors=True)
        work.mkdir()
        pi = Pi(image, work, board, has_oled=the_oled_shows_the_greeting in STORIES[board])
        try:
            for step in STORIES[board]:
                start = time.monotonic()
                step(pi)
                print(f"ok {time.monotonic() - start:4.0f} s  {board} {step.__name__}", flush=True)
        finally:
            pi.cut_power()


if __name__ == "__main__":
    main()
