"""The real box serves a phone from inside its sandbox. The phone is curl, on a virtual cable.

These steps are part of the package's story, at a time when the box holds game 1, parked.
"""

import json

import zxingcpp

from tools.vm.guest import Guest
from tools.vm.hotspot_steps import listening
from tools.vm.steps import CONFIG, CURRENT, DATA, LOG, UNIT, play, see_drawing

BOX = "http://192.168.9.2"
CURL = f"ip netns exec phone curl --silent -b /srv/cookies -c /srv/cookies -H 'Origin: {BOX}'"
CABLE = """
ip netns add phone
ip link add wire type veth peer name wire netns phone
ip address add 192.168.9.2/24 dev wire
ip link set wire up
ip -n phone address add 192.168.9.1/24 dev wire
ip -n phone link set wire up
"""


def status_of(guest: Guest, path: str, options: str = "") -> int:
    """What was fetched is left in /srv/fetched."""
    return int(guest.run(f"{CURL} -o /srv/fetched -w '%{{http_code}}' {options} {BOX}{path}"))


def restart(guest: Guest) -> None:
    guest.run(f"systemctl restart {UNIT}")
    see_drawing(guest, "phones-on")
    guest.wait_for(f"{CURL} --fail {BOX} >/dev/null")


def with_phones_on_it_serves_the_join_page(guest: Guest) -> None:
    guest.run("; ".join(CABLE.strip().splitlines()))
    guest.run(f"cp {CONFIG} /srv/config.toml; sed -i '/^\\[phones\\]/d' {CONFIG}")
    guest.run(f"printf '%s\\n' [phones] 'enabled = true' >> {CONFIG}")
    restart(guest)
    assert "<title>Table Companion</title>" in guest.run(f"{CURL} {BOX}")
    assert status_of(guest, "/static/main.js") == 200


def a_phone_scans_the_screen_and_joins(guest: Guest) -> None:
    play(guest, "e", "w", "w")  # play something else: the first game, whose seats are empty
    (scanned,) = zxingcpp.read_barcodes(guest.screenshot("seating"))
    address, code = scanned.text.split("/#")
    assert address == BOX
    assert status_of(guest, "/stream") == 403
    assert status_of(guest, "/join", """--json '{"code": "wrong"}'""") == 403
    assert status_of(guest, "/join", f"--json '{json.dumps({'code': code})}'") == 204
    stream = guest.run(f"{CURL} --no-buffer --max-time 15 {BOX}/stream || true")
    assert stream.startswith("data: {")
    assert "Glass Towers" in stream
    assert "event: beat" in stream
    assert guest.run(f"{LOG} | grep -c {code} || true") == "0"


def the_phone_takes_a_chronicle_home(guest: Guest) -> None:
    guest.run(f"systemctl stop {UNIT}")
    guest.run(f"cd {DATA}; sudo -u {UNIT} {CURRENT}/bin/python /srv/inside/see_off.py")
    restart(guest)
    for kind, mark in (("pdf", "%PDF"), ("png", "PNG"), ("html", "html")):
        assert status_of(guest, f"/chronicle.{kind}") == 200
        guest.run(f"head -c 30 /srv/fetched | grep -q {mark}")
    assert guest.run(f"{LOG} | grep -c Traceback || true") == "0"


def with_phones_off_nothing_listens(guest: Guest) -> None:
    guest.run(f"cp /srv/config.toml {CONFIG}; systemctl restart {UNIT}; ip netns delete phone")
    see_drawing(guest, "phones-off")
    assert listening(guest) == ""


STEPS = [
    with_phones_on_it_serves_the_join_page,
    a_phone_scans_the_screen_and_joins,
    the_phone_takes_a_chronicle_home,
    with_phones_off_nothing_listens,
]
