"""The port and the hotspot, with simulated radios. Each step starts where the last one stopped."""

import json
import shlex

from tools.vm.guest import Guest
from tools.vm.steps import APT, CONFIG, DATA, INSTALL, UNIT, as_owner

HALL = "/srv/inside/hall.sh"
BOX = "10.42.0.1"
LOGIN = "Login('Table-1234', 'kazumeradusave')"
DROP_IN = f"/run/systemd/system/{UNIT}.service.d"
JOINED = "nmcli --get-values GENERAL.CONNECTION device show wlan0"
CURL = "curl --silent --max-time 5"


def call(guest: Guest, expression: str) -> str:
    """What the expression gives inside the service's sandbox."""
    return guest.run(
        f"cd /run/{UNIT}; rm -f result; until [ -p calls ]; do sleep 0.2; done;"
        f" echo {shlex.quote(expression)} > calls; until [ -s result ]; do sleep 0.2; done;"
        " cat result"
    )


def reaches(guest: Guest, namespace: str, address: str, port: int) -> bool:
    connect = f"ip netns exec {namespace} timeout 5 bash -c ': </dev/tcp/{address}/{port}'"
    return guest.run(f"{connect} 2>/dev/null && echo yes || true") == "yes"


def listening(guest: Guest) -> str:
    """The network sockets that are open, but for SSH's and the DHCP client's."""
    return guest.run("ss -Hltunp | grep -v -e sshd -e NetworkManager || true")


def is_back_on_the_hall(guest: Guest) -> None:
    guest.wait_for("ip address show wlan0 | grep -q 192.168.7.2", 90)
    guest.wait_for("! nft list tables | grep -q .", 30)
    assert guest.run("nmcli --get-values NAME connection | grep companion || true") == ""
    assert reaches(guest, "router", "192.168.7.2", 22)


def installing_leaves_the_network_alone(guest: Guest) -> None:
    guest.run(f"tar -xf /dev/vdb -C /srv; {HALL} build")
    since = "nmcli --get-values GENERAL.DBUS-PATH connection show hall"  # new for each joining
    before = guest.run(since)
    as_owner(guest, f"sudo {INSTALL}")
    assert guest.run(since) == before
    assert reaches(guest, "router", "192.168.7.2", 22)
    assert listening(guest) == ""


def the_sandbox_is_handed_port_80(guest: Guest) -> None:
    program = f"ExecStart=/opt/{UNIT}/current/bin/python /srv/inside/probe.py"
    guest.run(
        f"mkdir -p {DROP_IN}; printf '%s\\n' [Service] WatchdogSec=0 ExecStart= '{program}'"
        f" > {DROP_IN}/probe.conf; systemctl daemon-reload; systemctl restart {UNIT}"
    )
    assert "not supported" in call(guest, "socket.socket()")
    assert call(guest, "own_addresses()") == "['192.168.7.2', '192.168.8.2', '127.0.0.1']"
    assert "may not use that port" in call(guest, "serve(443)")
    assert call(guest, "serve()") == "None"
    assert "Another program" in call(guest, "serve()")
    guest.wait_for(f"! systemctl list-units '{UNIT}-port@*' | grep -q running")
    assert guest.run(f"ip netns exec router {CURL} 192.168.7.2") == "192.168.7.1"
    call(guest, "stop_serving()")
    assert listening(guest) == ""


def the_sandbox_can_make_a_unix_socket_among_its_games(guest: Guest) -> None:
    call(guest, f"socket.create_server('{DATA}/trial', family=socket.AF_UNIX)")
    guest.run(f"test -S {DATA}/trial; rm {DATA}/trial")


def a_refused_hotspot_changes_nothing(guest: Guest) -> None:
    assert "until it has a country" in call(guest, f"raise_hotspot({LOGIN}, '')")
    assert "no such country" in call(guest, f"raise_hotspot({LOGIN}, 'UK')")
    assert "not valid" in call(guest, "raise_hotspot(Login('Table-1', 'short'), 'GB')")
    assert "may not use that port" in call(guest, f"raise_hotspot({LOGIN}, 'GB', 22)")
    assert guest.run(JOINED) == "hall"


def a_phone_joins_and_reaches_the_page(guest: Guest) -> None:
    assert call(guest, f"serve(), raise_hotspot({LOGIN}, 'gb')") == "(None, None)"
    assert call(guest, "wifi_country(), own_addresses()[0]") == f"('GB', '{BOX}')"
    address, dns = guest.run(f"{HALL} join phone Table-1234 kazumeradusave").split()
    assert dns == BOX
    look_up = f"ip netns exec phone host -t %s box.test {BOX}"
    assert f"has address {BOX}" in guest.run(look_up % "A")
    assert "has no AAAA record" in guest.run(look_up % "AAAA")
    assert guest.run(f"ip netns exec phone {CURL} {BOX}") == address
    assert guest.run("journalctl --boot | grep -c kazumeradusave || true") == "0"


def a_guest_reaches_nothing_else(guest: Guest) -> None:
    assert not reaches(guest, "phone", BOX, 22)
    assert not reaches(guest, "phone", "192.168.8.2", 22)
    assert not reaches(guest, "phone", "192.168.8.1", 80)
    assert reaches(guest, "uplink", "192.168.8.2", 22)  # the owner's cable still works
    assert not reaches(guest, "uplink", "192.168.8.2", 53)
    other, _dns = guest.run(f"{HALL} join other Table-1234 kazumeradusave").split()
    guest.run(f"! ip netns exec phone busybox ping -c 1 -W 3 {other}")
    # It is the firewall that stops them.
    guest.run(f"nft flush table inet {UNIT}")
    assert reaches(guest, "phone", BOX, 22)
    assert reaches(guest, "phone", "192.168.8.1", 80)


def phones_keep_the_hotspot_through_a_crash(guest: Guest) -> None:
    started = f"systemctl show --value --property InvocationID {UNIT}-hotspot"
    before = guest.run(started)
    guest.run(f"systemctl kill --signal KILL {UNIT}; sleep 4")
    assert call(guest, f"serve(), raise_hotspot({LOGIN}, '')") == "(None, None)"
    assert guest.run(started) == before
    assert reaches(guest, "phone", BOX, 80)


def and_through_a_takeover_and_an_upgrade(guest: Guest) -> None:
    started = f"systemctl show --value --property InvocationID {UNIT}-hotspot"
    before = guest.run(started)
    for package in ("box.deb", "later.deb"):
        assert "Installed and running" in as_owner(guest, f"{APT} install /srv/{package}")
        assert call(guest, f"serve(), raise_hotspot({LOGIN}, '')") == "(None, None)"
        assert guest.run(started) == before
        assert reaches(guest, "phone", BOX, 80)


def the_doctor_sees_it(guest: Guest) -> None:
    said = as_owner(guest, "companion doctor || true")  # a guest has faults to find
    assert "The hotspot is up on wlan0." in said
    assert "The Wi-Fi country is GB." in said


def the_hotspot_outlives_its_radios_crash(guest: Guest) -> None:
    guest.run("systemctl kill --signal KILL wpa_supplicant; sleep 3")
    guest.wait_for(f"ip address show wlan0 | grep -q {BOX}", 90)
    guest.run(f"{HALL} join phone Table-1234 kazumeradusave")
    assert reaches(guest, "phone", BOX, 80)


def an_open_hotspot_can_follow_on_another_port(guest: Guest) -> None:
    request = "raise_hotspot(Login('Table-5678', ''), '', 8000)"
    assert call(guest, f"serve(8000), {request}") == "(None, None)"
    guest.run(f"{HALL} join phone Table-5678")
    assert [port for port in (22, 80, 8000) if reaches(guest, "phone", BOX, port)] == [8000]


def lowering_gives_the_old_network_back(guest: Guest) -> None:
    assert call(guest, "lower_hotspot(), lower_hotspot()") == "(None, None)"
    is_back_on_the_hall(guest)


def a_failed_start_gives_it_back_too(guest: Guest) -> None:
    guest.run("chmod -x /usr/sbin/dnsmasq")
    assert "did not start" in call(guest, f"raise_hotspot({LOGIN}, '')")
    guest.run("chmod +x /usr/sbin/dnsmasq")
    is_back_on_the_hall(guest)


def so_does_stopping_the_box(guest: Guest) -> None:
    assert call(guest, f"raise_hotspot({LOGIN}, '')") == "None"
    guest.run(f"systemctl stop {UNIT}")
    is_back_on_the_hall(guest)
    assert listening(guest) == ""


def an_upgrade_starts_no_box_that_could_take_the_radio(guest: Guest) -> None:
    assert "Reboot to start it" in guest.run(f"dpkg-reconfigure {UNIT}")
    guest.run(f"! systemctl is-active {UNIT}")
    assert guest.run(JOINED) == "hall"


def a_radio_that_was_off_is_switched_on(guest: Guest) -> None:
    guest.run(f"nmcli radio wifi off; systemctl start {UNIT}")  # as on a new card
    assert call(guest, f"raise_hotspot({LOGIN}, 'DE')") == "None"
    guest.run(f"{HALL} join phone Table-1234 kazumeradusave")


def the_real_box_raises_it_for_its_own_port(guest: Guest) -> None:
    guest.run(f"systemctl stop {UNIT}; rm {DATA}/first-boot; sed -i /ExecStart/d {DROP_IN}/*")
    phones = 'phones = { enabled = true, network = "hotspot", address = ":8000" }'
    guest.run(f"echo '{phones}' > {CONFIG}; systemctl daemon-reload; systemctl start {UNIT}")
    guest.wait_for(f"{CURL} --fail {BOX}:8000 >/dev/null")
    login = json.loads(guest.run(f"cat {DATA}/phones.json"))["login"]
    guest.run(f"{HALL} join phone {login['name']} {login['password']}")
    page = guest.run(f"ip netns exec phone {CURL} --max-time 60 {BOX}:8000")
    assert "<title>Table Companion</title>" in page


STEPS = [
    installing_leaves_the_network_alone,
    the_sandbox_is_handed_port_80,
    the_sandbox_can_make_a_unix_socket_among_its_games,
    a_refused_hotspot_changes_nothing,
    a_phone_joins_and_reaches_the_page,
    a_guest_reaches_nothing_else,
    phones_keep_the_hotspot_through_a_crash,
    and_through_a_takeover_and_an_upgrade,
    the_doctor_sees_it,
    the_hotspot_outlives_its_radios_crash,
    an_open_hotspot_can_follow_on_another_port,
    lowering_gives_the_old_network_back,
    a_failed_start_gives_it_back_too,
    so_does_stopping_the_box,
    an_upgrade_starts_no_box_that_could_take_the_radio,
    a_radio_that_was_off_is_switched_on,
    the_real_box_raises_it_for_its_own_port,
]
