"""What the box asks of root, and what it shows while it has a network of its own."""

import pytest

from companion.api.text import _
from companion.io.devices import Unavailable
from companion.phones import connection
from companion.phones.network import addresses, hotspot
from companion.phones.network.client import SENTENCES
from companion.phones.network.requests import Answer
from tests.owner.volunteer import close_menus, go_to, open_owners_menu
from tests.phones.phone_party import ON, PhoneParty


def refuse(*request):
    raise Unavailable(_("This box has no Wi-Fi."))


def show_code(party):
    party.menu()
    party.choose("Phones")
    return party.view.widgets[0].content


def test_the_wifi_code_comes_first_and_the_login_outlives_a_restart(tmp_path, hotspot_requests):
    config = ON + 'network = "hotspot"\ncountry = "gb"\n'
    PhoneParty(tmp_path, config).close()
    with PhoneParty(tmp_path, config) as party:
        first_code = show_code(party)
        party.press("Next code")
        assert party.view.widgets[0].content == party.link
        party.press("Turn phones off")

    (login, country, _port), again, last = hotspot_requests
    assert first_code == f"WIFI:T:WPA;S:{login.name};P:{login.password};;"
    assert (country.upper(), again[:2], last) == ("GB", (login, country), "lower")


def test_the_owner_raises_and_lowers_it_with_the_buttons_alone(tmp_path, hotspot_requests):
    with PhoneParty(tmp_path, '[phones]\naddress = "127.0.0.1:0"\n') as party:
        open_owners_menu(party)
        go_to(party, "Phones and hotspot", "Wi-Fi country")
        party.spell(1, "de")
        go_to(party, "Network", "its own hotspot", "Phones: off")
        ((login, country, _port),) = hotspot_requests
        close_menus(party)
        assert country.upper() == "DE" and f"S:{login.name};" in show_code(party)

        party.press("Done")
        open_owners_menu(party)
        go_to(party, "Phones and hotspot", "Network", "the one it has joined")
        assert hotspot_requests[1:] == ["lower"]


def test_an_open_hotspot_has_no_password(tmp_path, hotspot_requests):
    with PhoneParty(tmp_path, ON + 'network = "open-hotspot"\n') as party:
        assert show_code(party).startswith("WIFI:T:nopass;S:Table-")


@pytest.mark.parametrize("port", ["{port}", "0"])
def test_guests_are_let_through_to_the_port_that_the_page_is_on(tmp_path, hotspot_requests, port):
    with PhoneParty(tmp_path, ON.format(port=port) + 'network = "hotspot"\n') as party:
        ((_login, _country, opened),) = hotspot_requests
        assert f":{opened}/" in party.link


def test_with_phones_off_no_hotspot_is_raised(tmp_path, hotspot_requests):
    PhoneParty(tmp_path, '[phones]\nnetwork = "hotspot"\n').close()

    assert hotspot_requests == []


def test_phones_off_lowers_a_hotspot_left_up_by_a_refusal(tmp_path, hotspot_requests, monkeypatch):
    monkeypatch.setattr(hotspot, "raise_hotspot", refuse)
    with PhoneParty(tmp_path, ON + 'network = "hotspot"\n') as party:
        show_code(party)
        party.press("Turn phones off")

    assert hotspot_requests == ["lower"]


def test_a_hotspot_that_fails_is_a_notice_and_phones_can_use_the_boxs_network(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(hotspot, "raise_hotspot", refuse)
    with PhoneParty(tmp_path, ON + 'network = "hotspot"\n') as party:
        assert party.view.notice == "This box has no Wi-Fi."
        assert show_code(party) == party.link


@pytest.fixture
def hall(monkeypatch, hotspot_requests):
    """An installed box, with no network but its own."""
    monkeypatch.setattr(hotspot, "can_raise", lambda: True)
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["169.254.7.7", "127.0.0.1"])
    monkeypatch.setattr(connection, "EVERY_ADDRESS", ("127.0.0.1",))


def open_phones(party):
    party.menu()
    party.choose("Phones")


def test_with_no_network_there_is_no_code_and_a_hotspot_is_one_press_away(tmp_path, hall):
    with PhoneParty(tmp_path) as party:
        found = party.owner.check_health().job()
        assert [each.verdict for each in found if each.part == "phones"] == ["FAULT"]
        assert party.phone_service.seating_widgets() == []
        open_phones(party)
        assert party.view.instruction == "Phones cannot join"
        party.press("Start a hotspot")
        assert (party.view.widgets[0].content[:5], party.view.notice) == ("WIFI:", "")
        assert party.link.startswith("http://10.42.0.1:")


def test_a_hotspot_that_lacks_a_country_asks_for_it_there(tmp_path, hall, monkeypatch):
    def raise_hotspot(login, country, port):
        if not country:
            raise Unavailable(SENTENCES[Answer.NO_COUNTRY])

    monkeypatch.setattr(hotspot, "raise_hotspot", raise_hotspot)
    with PhoneParty(tmp_path) as party:
        open_phones(party)
        party.press("Start a hotspot")
        party.press("Wi-Fi country")
        party.spell(1, "de")
        party.wait(1)
        assert party.view.widgets[0].content.startswith("WIFI:")


def test_a_pin_keeps_players_from_starting_the_hotspot(tmp_path, hall):
    with PhoneParty(tmp_path) as party:
        party.owner.pin.set("abcabc")
        open_phones(party)
        assert [offer.label for offer in party.view.stations[0].offers] == ["Done"]
