"""An owner copies a package on to the boot partition, and switches on."""

import shutil
import subprocess
from itertools import count

import pytest

from tests.systemd.card import DATA, GAMES, NAME, PREFIX, Card, package

SPARE_SCRIPT = f"usr/lib/{NAME}/systemd/spare.sh"
FLAWS = {
    "does not start": {"flaw": "exit 1"},
    "crashes later": {"flaw": "echo 'echo 1 >/run/restarts' >/run/meanwhile"},
    "spoils the games": {"flaw": "echo rubbish >$games; exit 1"},
    "loses a game": {"flaw": "sed -i 2d $games"},
    "needs another package": {"depends": "no-such-thing"},
    "cannot be set up": {"spoilt": "DEBIAN/postinst"},
    "cannot be unpacked": {"spoilt": "DEBIAN/preinst"},
    "cannot be removed": {"flaw": "exit 1", "spoilt": "DEBIAN/postrm"},
    "cannot upgrade": {"spoilt": SPARE_SCRIPT},
    "has lost its scripts": {"spoilt": f"usr/lib/{NAME}/systemd/setup.sh"},
}
FILL_THE_PARTITION = """
    mv /boot/firmware/* /tmp; mount -t tmpfs -o size=1m none /boot/firmware
    cp /tmp/box.deb /tmp/config.txt /boot/firmware; cat /dev/zero >/boot/firmware/more || true
"""
FROM_THE_SOURCE = f"""
    dpkg-deb --extract /first.deb /tmp/first
    mkdir -p /{PREFIX}; mv /tmp/first/usr/lib/{NAME} /{PREFIX}/release-1; cd /{PREFIX}/release-1
    cp /tmp/first/usr/lib/systemd/system/* /tmp/first/usr/lib/udev/rules.d/* systemd
    cp /tmp/first/usr/bin/companion systemd/companion.sh
    mkdir lib/python3.11/site-packages/piper
    source systemd/setup.sh; switch_to $PWD; bash systemd/i2c.sh add $BOOT/config.txt
"""


@pytest.fixture(scope="module", params=["the package", "install.sh"])
def installed(request, tmp_path_factory):
    may_chroot = subprocess.run(["sh", "-c", "dpkg --version && unshare -rm true"]).returncode == 0
    if not may_chroot:
        pytest.skip("needs dpkg and user namespaces")
    folder = tmp_path_factory.mktemp("installed")
    card = Card.blank(folder / "card")
    shutil.copy(package(folder, 1), card.root / "first.deb")
    card.ask("dpkg --install /first.deb" if request.param == "the package" else FROM_THE_SOURCE)
    return card


@pytest.fixture
def card(installed, tmp_path):
    return installed.copy(tmp_path / "card")


def state_of(card):
    """All that an upgrade may change, but for the boot partition."""
    return card.ask(f"""
        dpkg-query -Wf '${{Status}} ${{Version}}\n'; dpkg --audit; dpkg --verify
        readlink /{PREFIX}/current; ls /{PREFIX}; cat /{DATA}/* /run/running
        find /etc /usr /{PREFIX} -type f ! -name config.toml -exec md5sum {{}} + | sort
    """)


def on_the_boot_partition(card):
    return sorted(path.name for path in card.boot_partition.iterdir() if path.stem != "config")


def test_with_no_package_the_box_is_not_disturbed(card):
    card.switch_on()
    assert card.read("run/history") == "playing\n"


def test_a_good_package_is_installed_while_the_table_waits(card, tmp_path):
    had_a_voice = "piper" in card.ask(f"find /{PREFIX}")
    shutil.copy(package(tmp_path, 2), card.boot_partition / "MY BOX.DEB")
    card.switch_on()
    assert state_of(card).startswith("install ok installed 2+")
    assert card.read(f"{DATA}/games.db") == f"2\n{GAMES}"
    assert card.read("run/history").split() == ["playing", "waiting", "waiting", "playing"]
    assert card.ask(f"ls /{PREFIX}").split() == ["current", "extras"][: 1 + had_a_voice]
    assert on_the_boot_partition(card) == []


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_package_that_fails_leaves_no_trace_but_its_reason(card, tmp_path, flaw):
    card.switch_on()
    before = state_of(card)
    shutil.copy(package(tmp_path, 2, **FLAWS[flaw]), card.boot_partition)
    card.switch_on()
    assert state_of(card) == before
    assert "playing" not in card.read("run/history").split()[1:-1]
    assert on_the_boot_partition(card) == ["box.deb.failed", "box.deb.failed.txt"]
    assert "goes on with the release that it had" in card.read("boot/firmware/box.deb.failed.txt")


def test_a_package_mends_a_box_that_no_longer_starts(card, tmp_path):
    card.ask(f"echo 'exit 1' >/{PREFIX}/current/bin/companion")
    shutil.copy(package(tmp_path, 2), card.boot_partition)
    card.switch_on()
    assert (card.read(f"{DATA}/games.db"), card.read("run/running")) == (f"2\n{GAMES}", "playing\n")


def test_an_older_package_and_half_of_one_are_set_aside(card, tmp_path):
    shutil.copy(package(tmp_path / "new", 3), card.boot_partition)
    card.switch_on()
    before, older = state_of(card), package(tmp_path / "old", 2).read_bytes()
    (card.boot_partition / "older.deb").write_bytes(older)
    (card.boot_partition / "half.deb").write_bytes(older[: len(older) // 2])
    card.switch_on()
    assert state_of(card) == before
    assert "has a newer release" in card.read("boot/firmware/older.deb.unused.txt")
    assert "cut short" in card.read("boot/firmware/half.deb.unused.txt")


def test_a_release_that_cannot_upgrade_is_not_asked_to_go_back(card, tmp_path):
    card.switch_on()
    before = state_of(card)
    shutil.copy(package(tmp_path, 2, "kill -9 0", spoilt=SPARE_SCRIPT), card.boot_partition)
    assert not card.switch_on()
    (card.boot_partition / "box.deb").unlink()
    card.switch_on(first=f"echo 'exit 1' >/usr/lib/{NAME}/bin/companion")
    assert state_of(card) == before


@pytest.mark.parametrize(("flaw", "release"), [("", 2), ("exit 1", 1)])
def test_a_package_may_fill_the_boot_partition(card, tmp_path, flaw, release):
    shutil.copy(package(tmp_path, 2, flaw), card.boot_partition)
    card.switch_on(first=FILL_THE_PARTITION)
    assert card.read(f"{DATA}/games.db") == f"{release}\n{GAMES}"
    assert card.ask("dpkg --audit; cat /run/running") == "playing"


def test_a_package_that_could_not_be_deleted_is_left_alone(card, tmp_path):
    shutil.copy(package(tmp_path, 2), card.boot_partition)
    card.switch_on(first="mount --bind -o ro /boot/firmware /boot/firmware")
    assert card.read("run/history") == "playing\n"


def test_a_disk_that_fails_in_going_back_still_has_the_games(card, tmp_path):
    breaks_cp = "cp /stand-ins/runuser /stand-ins/cp; echo 'exit 1' >>/stand-ins/cp; exit 1"
    shutil.copy(package(tmp_path, 2, breaks_cp), card.boot_partition)
    card.switch_on()
    assert card.read(f"{DATA}/games.db").endswith(GAMES)
    assert not (card.root / PREFIX / "games-before").exists()  # which a later start would put back


@pytest.mark.sweep
@pytest.mark.parametrize("flaw", ["none", "spoils the games", "cannot be unpacked"])
def test_wherever_the_plug_is_pulled_the_next_start_ends_the_same(card, tmp_path, flaw):
    shutil.copy(package(tmp_path, 2, **FLAWS.get(flaw, {})), card.boot_partition)
    (undisturbed := card.copy(tmp_path / "undisturbed")).switch_on()
    wanted = state_of(undisturbed), on_the_boot_partition(undisturbed)
    for moment in count(1):
        unlucky = card.copy(tmp_path / f"unlucky-{moment}")
        if unlucky.switch_on(pull_the_plug_at=moment):
            break
        unlucky.switch_on()
        assert (state_of(unlucky), on_the_boot_partition(unlucky)) == wanted, moment
    assert moment > 5
