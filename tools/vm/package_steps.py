"""The package's life on a box that began with install.sh. Each step starts where the last ended."""

from tools.vm import phone_steps
from tools.vm.guest import Guest
from tools.vm.hotspot_steps import listening
from tools.vm.steps import (
    APT,
    CONFIG,
    CURRENT,
    DATA,
    INSTALL,
    UNIT,
    as_owner,
    play,
    see_drawing,
    show,
)

PACKAGED = f"/usr/lib/{UNIT}"
DROP_INS = f"/etc/systemd/system/{UNIT}.service.d"
REFUSE_THE_PACKAGE = (
    f"mkdir {DROP_INS}; printf '%s\\n' > {DROP_INS}/own.conf"
    f" [Service] 'ExecStartPre=/usr/bin/test ! {CURRENT} -ef {PACKAGED}'"
)
KEPT = f"cat {CONFIG} /boot/firmware/config.txt; companion games"
TRACES = "find /etc /opt /usr /var/lib -iname '*companion*' -prune ! -path '/var/lib/dpkg/*'"


def is_running(guest: Guest, release: str) -> bool:
    state = (show(guest, "SubState"), show(guest, "UnitFileState"))
    return state == ("running", "enabled") and guest.run(f"readlink {CURRENT}").startswith(release)


def be_patient(guest: Guest) -> None:
    """On a busy host, one frame can outlast the watchdog. The script's story tries the real one."""
    folder = f"/run/systemd/system/{UNIT}.service.d"
    limits = "[Service] WatchdogSec=10min TimeoutSec=10min"
    guest.run(f"mkdir -p {folder}; printf '%s\\n' {limits} > {folder}/patient.conf")
    guest.run("systemctl daemon-reload")


def the_first_release_parks_a_game(guest: Guest) -> None:
    be_patient(guest)
    guest.run("cd /srv; tar -xf /dev/vdb; mkdir first; tar -xf first.tar -C first")
    as_owner(guest, "sudo /srv/first/systemd/install.sh")
    guest.run(f"systemctl stop {UNIT}; {CURRENT}/bin/pip install --quiet /srv/pearl-divers")
    guest.run(
        f"cd {DATA}; sudo -u {UNIT} PYTHONPATH=/srv/first SDL_VIDEODRIVER=dummy"
        f" {CURRENT}/bin/python /srv/inside/park.py {DATA}"
    )
    guest.run(f"sed -i 's/^# animation = true/animation = false/' {CONFIG}")  # slow to emulate
    guest.run(f"systemctl start {UNIT}; companion export last > /srv/parked.jsonl")
    assert "glass-towers" in guest.run("companion games")


def a_takeover_that_fails_goes_back(guest: Guest) -> None:
    guest.run(REFUSE_THE_PACKAGE)
    assert "going back" in as_owner(guest, f"! {APT} install /srv/box.deb")
    assert is_running(guest, f"/opt/{UNIT}/release-")
    guest.run(f"printf '%s\\n' [Service] Environment=OWNERS=own > {DROP_INS}/own.conf")


def the_package_takes_over(guest: Guest) -> None:
    before = guest.run(f"cat {CONFIG} /boot/firmware/config.txt")
    as_owner(guest, f"{APT} install /srv/box.deb")
    assert is_running(guest, PACKAGED)
    assert show(guest, "FragmentPath").endswith(f"/lib/systemd/system/{UNIT}.service")
    assert "OWNERS=own" in show(guest, "Environment")
    assert guest.run(f"cat {CONFIG} /boot/firmware/config.txt") == before
    assert guest.run(f"ls /opt/{UNIT}").split() == ["current", "extras"]
    assert guest.run("find /etc /usr/local -type f -iname '*companion*'") == ""
    assert guest.run(f"dpkg --verify {UNIT}") == ""
    guest.run(f"test ! -e {DATA}/first-boot")
    assert listening(guest) == ""
    assert "pearl-divers" in as_owner(guest, "companion doctor || true")  # a guest has faults
    assert "has the package" in guest.run(f"! {INSTALL}")


def the_parked_game_is_resumed(guest: Guest) -> None:
    see_drawing(guest, "offer")
    play(guest, "w")  # take the offer
    guest.screenshot("paused")
    play(guest, "w", "q", "r", "u", "a")  # leave the Menu, and press for each player
    guest.screenshot("resumed")
    parked = guest.run("cat /srv/parked.jsonl").splitlines()
    guest.wait_for(f"(($(companion export 1 | wc -l) > {len(parked)}))")
    guest.run("companion export 1 > /srv/resumed.jsonl; companion replay /srv/resumed.jsonl")
    moves = guest.run("cat /srv/resumed.jsonl").splitlines()[1 : len(parked)]
    assert moves == parked[1:]
    guest.run(f"systemctl restart {UNIT}")  # so that the clock stops


def an_upgrade_keeps_the_config_and_games(guest: Guest) -> None:
    before, process = guest.run(KEPT), show(guest, "MainPID")
    assert " over (" in as_owner(guest, f"{APT} install /srv/later.deb")
    assert is_running(guest, PACKAGED)
    assert show(guest, "MainPID") != process
    assert guest.run(KEPT) == before
    guest.run(f"test ! -e {DATA}/first-boot")
    assert listening(guest) == ""


def the_doctor_asks_the_running_box(guest: Guest) -> None:
    guest.wait_for(f"test -S {DATA}/doctor.socket")
    said = as_owner(guest, "companion doctor || true")  # a guest has faults to find
    assert "The running box reports" in said
    assert "pearl-divers" in said


def the_owner_backs_up_deletes_and_restores(guest: Guest) -> None:
    as_owner(guest, "companion backup saved && companion delete 1 --yes")
    assert "glass-towers" not in as_owner(guest, "companion games")
    as_owner(guest, "companion restore saved")
    assert "glass-towers" in as_owner(guest, "companion games")
    assert guest.run(f"find {DATA} ! -user {UNIT}") == ""


def removal_keeps_them_too(guest: Guest) -> None:
    files = f"cat {CONFIG} {DATA}/games.db | sha256sum"
    guest.run(f"systemctl stop {UNIT}; rm -r {DROP_INS}")
    before = guest.run(files)
    guest.run(f"systemctl start {UNIT}")
    as_owner(guest, f"{APT} remove {UNIT}")
    assert guest.run(files) == before
    assert sorted(guest.run(TRACES).split()) == [f"/etc/{UNIT}", f"/opt/{UNIT}", DATA]
    assert guest.run(f"ls /opt/{UNIT}") == "extras"
    guest.wait_for("systemctl is-active getty@tty1", 30)
    guest.run(f"! grep baudrate /boot/firmware/config.txt; ! pgrep -u {UNIT}")


def a_purge_keeps_only_the_games(guest: Guest) -> None:
    as_owner(guest, f"{APT} purge {UNIT}")
    assert guest.run(TRACES) == DATA
    guest.run(f"test -s {DATA}/games.db; rm -r {DATA}; userdel {UNIT}")


def a_new_box_is_marked_for_its_greeting(guest: Guest) -> None:
    guest.run(
        "cp /boot/firmware/config.txt /srv; truncate -s 40M /srv/boot; busybox mkdosfs /srv/boot"
    )
    guest.run("echo /srv/boot /boot/firmware vfat loop 0 0 >> /etc/fstab; mount /boot/firmware")
    guest.run("cp /srv/config.txt /boot/firmware")
    as_owner(guest, f"{APT} install /srv/later.deb")
    assert is_running(guest, PACKAGED)
    assert guest.run(f"stat --format '%U %s' {DATA}/first-boot") == f"{UNIT} 0"
    guest.run(f"grep baudrate /boot/firmware/config.txt; test -s {CONFIG}")
    assert listening(guest) == ""
    see_drawing(guest, "first-boot")


def another_game_can_be_added(guest: Guest) -> None:
    as_owner(guest, "sudo companion-add /srv/pearl-divers")
    as_owner(guest, f"sudo systemctl restart {UNIT}")  # the doctor asks the running box
    guest.wait_for("companion doctor | grep -q '^ok .*pearl-divers'")
    assert guest.run(f"ls /opt/{UNIT}/extras/lib/*/site-packages | grep -c msgspec || true") == "0"


def a_file_on_the_boot_partition_turns_phones_on(guest: Guest) -> None:
    guest.run(f"printf '[phones]\\r\\nenabled = true\\r\\n' > /boot/firmware/{UNIT}.toml")
    guest.run("umount /boot/firmware; sync")  # it is a file here, so one sync would not be enough
    guest.cut_power()
    guest.boot()
    guest.wait_for("curl --silent --fail http://127.0.0.1 >/dev/null", 600)
    assert is_running(guest, PACKAGED)


STEPS = [
    the_first_release_parks_a_game,
    a_takeover_that_fails_goes_back,
    the_package_takes_over,
    the_parked_game_is_resumed,
    an_upgrade_keeps_the_config_and_games,
    the_owner_backs_up_deletes_and_restores,
    the_doctor_asks_the_running_box,
    *phone_steps.STEPS,
    removal_keeps_them_too,
    a_purge_keeps_only_the_games,
    a_new_box_is_marked_for_its_greeting,
    another_game_can_be_added,
    a_file_on_the_boot_partition_turns_phones_on,
]
