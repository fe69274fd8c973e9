"""An upgrade that fails puts the games back, so nobody may change one until it is over."""

import pytest

from companion.io.systemd import UPGRADING_FILE
from companion.storage.saved_games import list_games
from tests.owner.volunteer import band_with, park
from tests.phones.phone_party import PhoneParty


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.setenv(UPGRADING_FILE, str(tmp_path / "upgrading"))
    return tmp_path / "upgrading"


def test_no_press_and_no_wait_gets_past_it_and_the_parked_game_is_there_afterwards(switch_on, mark):
    park(band_with(switch_on(), "Brokk"))
    mark.touch()
    party = switch_on()
    parked = list_games(party.folder)
    party.choose_first_screen()
    party.loop.refresh()
    for _round in range(2):
        party.tap(1, "abc")
        party.hold(2, "c")
        party.menu()
        party.switch("joy:new:288")
        party.switch("pod:e661:a")
        party.wait(3600)
        assert "Upgrading" in party.text
    assert list_games(party.folder) == parked

    mark.unlink()
    party = switch_on()
    party.choose_first_screen()
    party.tap(1, "b")
    assert "Upgrading" not in party.text
    assert [game.status for game in list_games(party.folder)] == ["open"]


def test_phones_can_join_but_do_nothing_and_the_owner_s_page_is_shut(tmp_path, mark):
    mark.touch()
    with PhoneParty(tmp_path / "data") as party:
        party.choose_first_screen()
        party.loop.refresh()
        phone = party.phone()
        assert "Upgrading" in phone.text
        assert phone.labels == []
        assert phone.request("GET", "/owner/words").status == 404
