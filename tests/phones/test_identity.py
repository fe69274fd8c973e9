"""No game is taken for another, whatever becomes of its ID."""

import pytest

from companion.app.cli import main
from companion.storage.saved_games import list_games
from tests.party import DWARVES
from tests.phones.artist import Artist
from tests.phones.phone_party import PhoneParty
from tests.phones.seating import phones
from tests.storage.shelf import fill


@pytest.fixture(autouse=True)
def _artist(monkeypatch):
    Artist(monkeypatch)


def companion(folder, *words):
    assert main([*words, "--data-dir", str(folder)]) == 0


def play_and_leave(table):
    first, second = table.sit_down(DWARVES, phones(table, 2))
    for phone, label in ((first, "Pause"), (first, "End the game"), (second, "Yes")):
        phone.tap(label)
    for phone in (first, second):
        phone.tap("Leave the table")
    return first


def story_of(phone):
    answer = phone.request("GET", "/chronicle.html")
    return int(answer.body) if answer.status == 200 else None


def pair_and_park(table):
    phone = table.phone()
    table.to_war()
    phone.tap("Pair with: Human General")
    table.menu()
    table.tap(1, "bc")
    table.choose("Park the game")
    return phone


@pytest.mark.sweep
def test_yesterdays_phone_is_not_paired_into_the_game_that_gets_its_games_id(tmp_path):
    with PhoneParty(tmp_path) as table:
        phone, port = pair_and_park(table), table.port
    companion(tmp_path, "delete", "1", "--yes")
    with PhoneParty(tmp_path, port=port, phones=[phone]) as table:
        table.to_war().tap(1, "a")
        assert table.match.number == 1
        assert (phone.open_stream().page["isWatching"], phone.page["picked"]) == (True, [])


def test_a_deleted_story_is_served_no_more_and_nor_is_the_next_tables(tmp_path):
    with PhoneParty(tmp_path, seed=11) as table:
        phone, port = play_and_leave(table), table.port
        assert story_of(phone) == 11
        companion(tmp_path, "delete", "1", "--yes")
        assert story_of(phone) is None
    with PhoneParty(tmp_path, port=port, seed=22) as table:
        assert story_of(play_and_leave(table)) == 22
        assert story_of(phone) is None


def test_a_game_begun_just_after_a_restore_has_its_own_chronicle_and_id(tmp_path):
    other = fill(tmp_path / "other", [77])
    with PhoneParty(tmp_path / "box", seed=11) as table:
        companion(table.folder, "restore", str(other))
        assert story_of(play_and_leave(table)) == 11
        assert {row.id: row.seed for row in list_games(table.folder)} == {1: 77, 2: 11}


def test_a_parked_tables_phones_keep_their_seats_while_another_table_comes_and_goes(tmp_path):
    with PhoneParty(tmp_path, seed=11) as table:
        first, second = table.sit_down(DWARVES, phones(table, 2))
        seat = first.page["seat"]
        first.tap("Pause")
        first.tap("Park the game")
        table.box.services.machine._seed = 22
        visitor = play_and_leave(table)
        assert (story_of(visitor), story_of(first)) == (22, None)
        first.tap("Resume game 1")
        assert first.page["seat"] == seat
        for phone, label in ((first, "End the game"), (second, "Yes"), (first, "Leave the table")):
            phone.tap(label)
        assert (story_of(visitor), story_of(first), story_of(second)) == (22, 11, 11)
        assert "Thank you for playing" in first.text
