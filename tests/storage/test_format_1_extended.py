"""What commit f9cbb9d stored opens whole. That commit made these files, so never make them again.

`data` is an owner's whole folder: one table has finished and left, and a War is parked with two
face-down cards, one phone seated and one paired.
"""

import gzip
import json
import shutil

import pytest

from companion.storage.restore import restore_backup
from companion.storage.saved_games import delete_game, list_games
from tests.engine.old_saves import as_json, assert_is_at, mostly_swept, only
from tests.owner.volunteer import PIN, open_owners_menu
from tests.party import DWARVES, TOWERS
from tests.phones.artist import Artist
from tests.phones.phone_party import Phone, PhoneParty
from tests.storage.shelf import ROOT, journals, uid_of
from tests.storage.stories import files_with

FIXTURES = ROOT / "tests/format1_extended"
FILES = {TOWERS: "towers-steps", DWARVES: "dwarves-steps"}
SAVES = [
    pytest.param(game, save, id=save["stopped at"])
    for game, name in FILES.items()
    for save in map(json.loads, (FIXTURES / f"{name}.expected.jsonl").read_bytes().splitlines())
    if save["status"] == "open"
]


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(FIXTURES / "data", tmp_path / "data")


@pytest.mark.parametrize(("game", "save"), mostly_swept(SAVES))
def test_a_save_at_each_step_resumes_there_and_can_be_played_on(switch_on, tmp_path, game, save):
    (tmp_path / "data").mkdir()
    packed = (FIXTURES / f"{FILES[game]}.db.gz").read_bytes()
    (tmp_path / "data/games.db").write_bytes(gzip.decompress(packed))
    party = switch_on(record=False)
    party.choose("Play something else")
    party.choose(f"Resume game {save['id']}:")
    assert_is_at(party.flow, save["flow"])
    assert only(save["result"], as_json(party.match.game.result(party.state))) == save["result"]
    assert (as_json(party.match.seats), str(party.match.undo_label())) == (
        save["seats"],
        save["undo"],
    )
    enough = len(party.journal.entries) + 6
    party.menu()
    party.bots_play(game, until=lambda: len(party.journal.entries) >= enough)
    assert not party.box.has_met_a_bug


def test_the_owners_settings_pin_button_map_and_texts_still_hold(data, switch_on):
    party = switch_on()
    party.add_extras()
    settings = party.box.services.settings.now
    assert (party.view.title, party.view.notice) == ("Table Nine", "")
    assert (settings.sound.volume, settings.screen.text_size) == (50, "large")
    assert (settings.table.family, settings.table.refused_words) == (True, ("quokka",))
    assert party.box.services.button_map.find("pod:e661:b") == (6, "b")
    assert "ropeway" in repr(party.config.games[DWARVES].settings)
    assert "Our own opening." in party.start(TOWERS, (1,)).text
    open_owners_menu(party, PIN)


def test_each_phone_comes_back_to_its_seat_its_pairing_or_its_chronicle(data, monkeypatch):
    Artist(monkeypatch)
    with PhoneParty(data) as table:
        phones = {}
        for name, token in json.loads((FIXTURES / "tokens.json").read_text()).items():
            phones[name] = Phone(table)
            phones[name].token = token
            phones[name].open_stream()
        table.choose("Resume game 2")
        table.menu()
        seated, paired = phones["seated"], phones["paired"]
        assert seated.page["picked"] == [seated.key("Uncanny Strength")]
        assert paired.page["picked"] == [paired.key("Treachery of Steel")]
        assert phones["left"].request("GET", "/chronicle.html").body == b"11"


def test_its_backup_restores_whole_and_is_known_again_after_the_upgrade(data, tmp_path, switch_on):
    assert restore_backup(tmp_path / "new", FIXTURES / "saturday.backup") == ([1, 2], 0)
    assert journals(tmp_path / "new/games.db") == journals(data / "games.db")
    assert list_games(tmp_path / "new") == list_games(data)
    switch_on().close()
    assert restore_backup(data, FIXTURES / "saturday.backup") == ([], 2)


def test_a_deleted_game_leaves_the_backups_that_it_made(data):
    assert files_with("Zugzwang", data) == ["./backup-1.db", "./games.db"]
    delete_game(data, uid_of(data, 1))
    assert files_with("Zugzwang", data) == []
