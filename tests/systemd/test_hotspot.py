"""The request for a hotspot, and its profile. `make vm-test` raises one for real."""

import configparser
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from companion.io.devices import Unavailable
from companion.phones.network import hotspot, radio
from companion.phones.network.addresses import HOTSPOT_ADDRESS
from companion.phones.network.client import HOTSPOT_SOCKET
from companion.phones.network.hotspot import Login
from companion.phones.network.privileged_helper import hotspot as root
from companion.phones.network.privileged_helper.profile import profile
from companion.phones.network.requests import Lower, Raise

SYSTEMD = Path(__file__).resolve().parents[2] / "systemd"
LOGIN = Login("Table-1234", "kazumeradusave")


@pytest.fixture
def granted(activated):
    """The requests that have passed root's check."""
    requests = []
    activated(HOTSPOT_SOCKET, Raise | Lower, requests.append)
    return requests


@pytest.mark.parametrize("is_open", [False, True])
def test_a_new_login_fits_the_oleds_code_and_root_accepts_it(granted, is_open):
    logins = [hotspot.new_login(is_open) for _ in range(50)]
    for login in logins:
        assert len(login.name + login.password) <= 35
        assert re.fullmatch(r"[\w-]+", login.name + login.password)
        assert bool(login.password) != is_open
        hotspot.raise_hotspot(login, " gb")
    hotspot.lower_hotspot()
    assert granted == [*(Raise(login, "GB", 80) for login in logins), Lower()]
    assert len(set(logins)) > 40


@pytest.mark.parametrize(
    ("name", "password", "country"),
    [
        ("", "", ""),
        ("x" * 33, "", ""),
        ("Table\n", "", ""),
        ("Table\n[ipv4]", "", ""),
        ("1;2;3", "", ""),
        ("--help", "", ""),
        ("Tåble", "", ""),
        ("Table", "short", ""),
        ("Table", "x" * 64, ""),
        ("Table", "password\npmf=3", ""),
        ("Table", "x" * 5000, ""),
        ("Table", "", "GBR"),
        ("Table", "", "00"),
    ],
)
def test_root_refuses_any_other_login_or_country(granted, name, password, country):
    with pytest.raises(Unavailable, match="not valid"):
        hotspot.raise_hotspot(Login(name, password), country)
    assert granted == []


@pytest.mark.parametrize(
    "request_",
    [b"", b"\xff", b"[]", b'{"type":"Listen"}', b'{"type":"Lower","more":1}', b'{"type":"\xff"}'],
)
def test_root_refuses_what_is_no_request(activated, request_):
    path = activated(HOTSPOT_SOCKET, Raise | Lower, pytest.fail)
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as line:
        line.connect(path)
        line.send(request_)
        assert line.recv(100) == b"bad-request"


@pytest.mark.parametrize(
    ("file", "text", "country", "port", "cause"),
    [
        ("devices", "", "GB", 80, "needs NetworkManager"),
        ("devices", "eth0:ethernet:connected", "GB", 80, "no Wi-Fi"),
        ("devices", "wlan0:wifi:unmanaged\nwlan9:wifi:connected", "GB", 80, "no Wi-Fi"),
        ("rules", "global\ncountry 00: DFS-UNSET", "", 80, "until it has a country"),
        ("regdom", "GB", "UK", 80, "no such country"),
        ("regdom", "GB", "GB", 22, "may not use that port"),
    ],
)
def test_root_says_what_is_in_the_way_before_it_changes_anything(
    pi, activated, monkeypatch, file, text, country, port, cause
):
    (pi / file).write_text(text)
    monkeypatch.setattr(root, "FOLDER", pi)
    monkeypatch.setattr(root, "_run", pytest.fail)
    activated(HOTSPOT_SOCKET, Raise | Lower, root.grant)
    with pytest.raises(Unavailable, match=cause):
        hotspot.raise_hotspot(LOGIN, country, port)


def test_a_laptop_has_no_hotspot():
    assert not hotspot.can_raise()
    hotspot.lower_hotspot()
    with pytest.raises(Unavailable, match="Only the installed service"):
        hotspot.raise_hotspot(LOGIN, "GB")


def sections(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    return {name: dict(parser[name]) for name in parser.sections()}


@pytest.mark.skipif(not shutil.which("nmcli"), reason="needs nmcli, from network-manager")
@pytest.mark.parametrize("login", [LOGIN, Login("Table-1234", "")])
def test_network_manager_keeps_every_line_of_the_profile(login):
    ours = profile(login, "wlan0")
    command = ["nmcli", "--offline", "connection", "modify", "connection.id", "table-companion"]
    kept = sections(subprocess.check_output(command, input=ours, text=True))
    for name, values in sections(ours).items():  # it drops what it does not know, silently
        assert values.items() <= kept[name].items()
    assert ("wifi-security" in kept) == bool(login.password)


def test_a_halls_boxes_spread_over_the_channels_that_do_not_overlap():
    profiles = (sections(profile(Login(f"Table-{n}", ""), "wlan0")) for n in range(1000, 1020))
    assert {each["wifi"]["channel"] for each in profiles} == {"1", "6", "11"}


@pytest.mark.parametrize("file", ["hotspot.nft", "hotspot-dnsmasq.conf"])
def test_the_firewall_and_dns_have_the_hotspots_address(file):
    assert HOTSPOT_ADDRESS in (SYSTEMD / file).read_text()


def test_the_country_is_the_one_in_force_or_else_the_one_given_at_boot(pi):
    assert radio.wifi_country() == "GB"
    (pi / "rules").write_text("global\ncountry 98: DFS-UNSET\n\nphy#0\ncountry US: DFS-FCC\n")
    assert radio.wifi_country() == ""
    (pi / "regdom").write_text("DE\n")
    assert radio.wifi_country() == "DE"


@pytest.mark.parametrize(
    ("model", "standard", "minimal"),
    [
        ("Raspberry Pi 5 Model B Rev 1.0", 4, 19),
        ("Raspberry Pi 400 Rev 1.0", None, None),
        ("Raspberry Pi 4 Model B Rev 1.5", 4, 19),
        ("Raspberry Pi 3 Model B Plus Rev 1.3", 4, 19),
        ("Raspberry Pi 3 Model B Rev 1.2", 10, 10),
        ("Raspberry Pi Zero 2 W Rev 1.0", None, None),
        ("", None, None),
    ],
)
def test_the_number_of_phones_follows_the_chip_and_its_firmware(pi, model, standard, minimal):
    (pi / "model").write_text(model)
    assert radio.most_phones() == standard
    (pi / "firmware").unlink()
    (pi / "firmware").symlink_to("cyfmac43455-sdio-minimal.bin")
    assert radio.most_phones() == minimal
