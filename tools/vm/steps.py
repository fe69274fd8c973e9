"""What the rig does to the box, in order. Each step starts where the last one stopped."""

import time

from tools.vm.guest import Guest

UNIT = "table-companion"
LOG = f"journalctl --boot --unit {UNIT} --output cat"
INSTALL = "/srv/source/systemd/install.sh"
CONFIG = f"/etc/{UNIT}/config.toml"
DATA = f"/var/lib/{UNIT}"
CURRENT = f"/opt/{UNIT}/current"
OWNS_SCREEN = "grep -q 'allocated by = companion' /sys/kernel/debug/dri/0/state"
UNTIL_QUIET = (
    f"used() {{ sed -n 's/^usage_usec //p' /sys/fs/cgroup/system.slice/{UNIT}.service/cpu.stat; }};"
    " for _ in $(seq 20); do was=$(used); sleep 2; (($(used) - was > 1000000)) || break; done"
)
APT = "sudo DEBIAN_FRONTEND=noninteractive apt-get --yes --no-install-recommends"
CONNECTOR = "/sys/class/drm/card0-Virtual-1/status"


def show(guest: Guest, name: str) -> str:
    return guest.run(f"systemctl show --value --property {name} {UNIT}")


def as_owner(guest: Guest, command: str) -> str:
    return guest.run(f"su - owner -c '{command}'")


def see_drawing(guest: Guest, name: str) -> None:
    """The service owns the screen and has drawn on it. A text console has only 16 colours."""
    guest.wait_for(OWNS_SCREEN)
    for _ in range(60):
        if guest.screenshot(name).getcolors(64) is None:
            return
        time.sleep(2)
    raise AssertionError(f"nothing was drawn: see {name}.png")


def play(guest: Guest, *keys: str, seconds: float = 0.3) -> None:
    """Press each key once the box has stopped drawing, which takes seconds under emulation."""
    for key in keys:
        guest.run(UNTIL_QUIET)
        guest.press(key, seconds)
    guest.run(UNTIL_QUIET)


def installs_and_reaches_ready(guest: Guest) -> None:
    guest.run("tar -xf /dev/vdb -C /srv")
    as_owner(guest, f"sudo {INSTALL}")
    assert (show(guest, "SubState"), show(guest, "NRestarts")) == ("running", "0")
    guest.run(f"rm {DATA}/first-boot; systemctl restart {UNIT}")  # the package's story has this
    guest.run("grep -x dtparam=i2c_arm=on,i2c_arm_baudrate=400000 /boot/firmware/config.txt")
    guest.run(f"command -v espeak-ng; systemd-analyze security --threshold=40 {UNIT} | tail -1")


def draws_on_kmsdrm(guest: Guest) -> None:
    see_drawing(guest, "idle")
    guest.run("! systemctl is-active getty@tty1")


def watchdog_restarts_a_frozen_box(guest: Guest) -> None:
    guest.run(f"sleep 35; ! {LOG} | grep 'Watchdog timeout'")  # a healthy box is left alone
    guest.run(f"kill -STOP {show(guest, 'MainPID')}")
    guest.wait_for(f"{LOG} | grep -q 'Watchdog timeout'")
    guest.wait_for(f"systemctl is-active --quiet {UNIT}")
    assert show(guest, "NRestarts") == "1"
    see_drawing(guest, "restarted")


def draws_on_a_screen_plugged_in_late(guest: Guest) -> None:
    guest.run(f"sed -i 's/^# animation = true/animation = false/' {CONFIG}")  # slow to emulate
    guest.run(f"systemctl stop {UNIT}; echo off > {CONNECTOR}; systemctl start {UNIT}")
    guest.run(f"sleep 5; ! {OWNS_SCREEN}")
    process = show(guest, "MainPID")
    guest.run(f"echo detect > {CONNECTOR}")
    see_drawing(guest, "plugged-in")
    assert show(guest, "MainPID") == process


def offers_the_game_again_after_a_power_cut(guest: Guest) -> None:
    guest.run("sync")  # all but the game, which the box must make safe by itself
    play(guest, "q", "w", "q", "r")  # wake, choose Glass Towers, seat two players
    play(guest, "w", seconds=4)  # hold to begin
    play(guest, *"wwwww")  # the first rules, length and pace, no topic ruled out, and a page
    shown = guest.screenshot("playing")
    guest.cut_power()
    guest.boot()
    guest.wait_for(f"{LOG} | grep -q 'offering to resume'")
    guest.run(f"journalctl --boot -1 --unit {UNIT} | grep -q 'Drawing with'")  # the log is kept
    see_drawing(guest, "offer")
    play(guest, "w", "w")  # take the offer, and leave the Menu
    assert guest.screenshot("resumed") == shown, "resumed.png differs from playing.png"


def the_owner_reaches_the_games(guest: Guest) -> None:
    assert "glass-towers" in as_owner(guest, "companion games")
    as_owner(guest, "companion chronicle last -o tale.html && test -O tale.html")
    guest.run(f"systemctl stop {UNIT}")
    assert DATA in as_owner(guest, "companion doctor || true")  # a guest has faults to find
    assert "glass-towers" in as_owner(guest, "companion export last")
    assert "glass-towers" in as_owner(guest, "sudo companion games")
    assert guest.run(f"find {DATA} ! -user {UNIT}") == ""
    guest.run(f"systemctl start {UNIT}")


def an_upgrade_keeps_the_config_and_games(guest: Guest) -> None:
    kept = f"cat {CONFIG} /boot/firmware/config.txt; companion export last"
    before, old = guest.run(kept), guest.run(f"readlink {CURRENT}")
    guest.run(f"ln -sf /usr/bin/python3.0 {CURRENT}/bin/python3")  # as an OS upgrade leaves it
    guest.run(INSTALL)
    assert guest.run(kept) == before
    guest.run(f"test ! -e {old}; systemctl is-active {UNIT}")


def failed_upgrades_leave_it_running(guest: Guest) -> None:
    before = guest.run(f"readlink {CURRENT}")
    # One release that cannot be built, and one that builds but does not start.
    for damage in (
        "echo nonsense >> pyproject.toml",
        f"sed -i 's/companion run/companion nonsense/' systemd/{UNIT}.service",
    ):
        guest.run(f"cd /srv/source; {damage}; ! {INSTALL}")
        guest.run("tar -xf /dev/vdb -C /srv")
        assert guest.run(f"ls -d /opt/{UNIT}/release-*") == before
        assert (show(guest, "SubState"), show(guest, "UnitFileState")) == ("running", "enabled")


def switches_off_from_the_menu(guest: Guest) -> None:
    see_drawing(guest, "upgraded")
    play(guest, "esc")
    play(guest, "q", "w", "q", "q")  # More, and up past Go back
    play(guest, "w", "e")  # choose it, yes
    guest.screenshot("switch-off")
    guest.press("e", 0.3)  # sure
    assert guest.process.wait(timeout=180) == 0
    guest.boot()
    guest.run(f"journalctl --boot -1 --unit {UNIT} | tail -4 | grep 'Deactivated successfully'")


def uninstalling_keeps_the_config_and_games(guest: Guest) -> None:
    guest.run(f"{INSTALL} --uninstall")
    left = guest.run("find /etc /opt /usr/local /var/lib -iname '*companion*' | sort").split()
    assert left == [f"/etc/{UNIT}", DATA]
    guest.run(f"test -s {CONFIG}; ls {DATA}/*; systemctl is-active getty@tty1")
    guest.run("! grep baudrate /boot/firmware/config.txt")


STEPS = [
    installs_and_reaches_ready,
    draws_on_kmsdrm,
    watchdog_restarts_a_frozen_box,
    draws_on_a_screen_plugged_in_late,
    offers_the_game_again_after_a_power_cut,
    the_owner_reaches_the_games,
    an_upgrade_keeps_the_config_and_games,
    failed_upgrades_leave_it_running,
    switches_off_from_the_menu,
    uninstalling_keeps_the_config_and_games,
]
