"""A box that install.sh made is given the package on its boot partition."""

from tools.vm.guest import Guest
from tools.vm.package_steps import DROP_INS, PACKAGED, REFUSE_THE_PACKAGE, be_patient, is_running
from tools.vm.steps import (
    CONFIG,
    CURRENT,
    DATA,
    UNIT,
    installs_and_reaches_ready,
    play,
    see_drawing,
)

GAMES = "companion games; companion export last"


def switch_on_with_the_package(guest: Guest) -> None:
    guest.run("cp /srv/box.deb /boot/firmware; sync")
    guest.cut_power()
    guest.boot()
    be_patient(guest)


def wait_for_the_card(guest: Guest) -> None:
    guest.wait_for(f"systemctl show -P SubState {UNIT}-card | grep -qE 'exited|failed'", 3000)


def it_has_a_parked_game_and_a_game_of_its_owner_s(guest: Guest) -> None:
    guest.run(f"systemctl stop {UNIT}; {CURRENT}/bin/pip install --quiet /srv/pearl-divers")
    guest.run(
        f"rm -r {DATA}/*; cp /srv/data/* {DATA}; chown -R {UNIT}: {DATA}; ({GAMES}) >/srv/games"
    )
    guest.run(f"sed -i 's/^# animation = true/animation = false/' {CONFIG}")  # slow to emulate
    assert " open " in guest.run("cat /srv/games")


def a_package_that_fails_is_purged(guest: Guest) -> None:
    guest.run(REFUSE_THE_PACKAGE)
    switch_on_with_the_package(guest)
    wait_for_the_card(guest)
    assert is_running(guest, f"/opt/{UNIT}/release-")
    assert "did not install" in guest.run("cat /boot/firmware/box.deb.failed.txt")
    guest.run(f"({GAMES}) | cmp - /srv/games; ! dpkg --status {UNIT}; apt-get check")
    guest.run(f"rm -r {DROP_INS}; test ! -e {PACKAGED}")


def a_good_one_takes_over_while_the_table_waits(guest: Guest) -> None:
    switch_on_with_the_package(guest)
    guest.wait_for(f"test {CURRENT} -ef {PACKAGED} -a -S {DATA}/doctor.socket", 3000)
    see_drawing(guest, "upgrading")
    play(guest, "w", "w")  # which would have taken up the parked game
    guest.screenshot("upgrading")
    wait_for_the_card(guest)
    see_drawing(guest, "upgraded")
    assert is_running(guest, PACKAGED)
    assert guest.run(f"ls /opt/{UNIT}").split() == ["current", "extras"]
    guest.run(f"({GAMES}) | cmp - /srv/games; companion doctor | grep '^ok .*pearl-divers'")


STEPS = [
    installs_and_reaches_ready,
    it_has_a_parked_game_and_a_game_of_its_owner_s,
    a_package_that_fails_is_purged,
    a_good_one_takes_over_while_the_table_waits,
]
