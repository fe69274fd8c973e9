"""What the box asks of root, and what it shows while it has a network of its own."""

import pytest

from companion.api.text import _
from companion.io.devices import Unavailable
from companion.phones.network import hotspot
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
