"""What `companion doctor` says of the port, the country and the hotspot."""

import pytest

from companion.app.cli import main
from companion.owner.health import network
from companion.phones.network.client import HOTSPOT_SOCKET
from companion.phones.network.listener import open_listener
from companion.settings.sections import PhoneSettings

HOTSPOT = PhoneSettings(enabled=True, network="hotspot")


@pytest.fixture
def box(pi, monkeypatch):
    """An installed Pi. Nothing listens for requests, since the doctor must make none."""
    monkeypatch.setenv(HOTSPOT_SOCKET, str(pi / "nobody"))
    monkeypatch.setattr(network, "HOTSPOT_PROGRAMS", {pi / "iw": "nftables"})
    return pi


def check_hotspot(phones):
    return [(verdict, str(text)) for verdict, text in network.check_hotspot(phones)]


def faults(findings):
    return [text for verdict, text in findings if verdict == "FAULT"]


def test_a_sound_pi_is_told_its_country_and_how_many_phones_it_holds(box):
    (box / "joined").write_text("Hall\n")
    findings = check_hotspot(HOTSPOT)
    assert not faults(findings)
    said = " ".join(text for _, text in findings)
    for words in ("would leave Hall", "country is GB", "holds 4 phones", "For 19, choose minimal"):
        assert words in said


def test_a_hotspot_that_is_up_is_seen(box):
    (box / "joined").write_text("table-companion\n")
    assert ("ok", "The hotspot is up on wlan0.") in check_hotspot(HOTSPOT)


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("rules", "global\ncountry 00: DFS-UNSET\n", "until it has a country"),
        ("devices", "eth0:ethernet:connected\n", "no Wi-Fi"),
        ("devices", "", "NetworkManager"),
    ],
)
def test_what_stops_a_hotspot_is_a_fault_only_if_one_is_wanted(box, file, text, cause):
    (box / file).write_text(text)
    (fault,) = faults(check_hotspot(HOTSPOT))
    assert cause in fault
    assert ("--", fault) in check_hotspot(PhoneSettings())


def test_the_configs_country_comes_before_the_systems(box):
    def with_country(country):
        return list(check_hotspot(PhoneSettings(network="hotspot", country=country)))

    assert ("ok", "The Wi-Fi country is DE.") in with_country("de")
    assert "no such country" in faults(with_country("UK"))[0]


def test_a_missing_program_is_named_by_its_package(box, monkeypatch):
    monkeypatch.setattr(network, "HOTSPOT_PROGRAMS", {box / "absent": "dnsmasq-base"})
    assert "apt install dnsmasq-base" in faults(check_hotspot(HOTSPOT))[0]


def test_no_figure_is_made_up_for_a_zero_2_w(box):
    (box / "model").write_text("Raspberry Pi Zero 2 W Rev 1.0\0")
    assert "Nobody has reported" in check_hotspot(HOTSPOT)[-1][1]


def test_a_laptop_that_is_asked_for_a_hotspot_is_told_why_not():
    assert "installed service" in faults(check_hotspot(HOTSPOT))[0]


def test_a_port_in_use_is_a_fault_unless_the_box_may_have_it():
    with open_listener("127.0.0.1", 0) as other:
        port = other.getsockname()[1]
        phones = PhoneSettings(enabled=True, address=f"127.0.0.1:{port}", network="hotspot")
        assert "Another program" in faults(network.check_port(phones, box_is_running=False))[0]
        assert not faults(network.check_port(phones, box_is_running=True))
    assert list(network.check_port(phones, False)) == [("ok", f"Port {port} is free for phones.")]


def test_phones_with_no_network_to_join_are_a_fault(monkeypatch):
    monkeypatch.setattr(network, "phones_address", lambda: "")
    phones = PhoneSettings(enabled=True, address="127.0.0.1:0")
    assert "join a network" in faults(network.check_port(phones, False))[0]


def test_the_command_reports_both(tmp_path, capsys):
    (config := tmp_path / "config.toml").write_text('[phones]\nnetwork = "hotspot"\n')
    assert main(["doctor", "--config", str(config), "--data-dir", str(tmp_path)]) == 1
    said = capsys.readouterr().out
    assert "ok    phones   Port " in said
    assert "FAULT hotspot  Only the installed" in said
