"""Deleting, rewording and summing up, with the box stopped and with it running."""

import io
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from companion.api import Message, Refused
from companion.app.cli import main
from companion.engine.games import Games
from companion.engine.journal import Journal
from companion.games.dwarves_and_trolls.views import widgets
from companion.owner.summary import summarize
from companion.reading.mistakes import BadInput
from companion.storage import edits, writer
from companion.storage.backups import back_up, list_backups
from companion.storage.saved_games import (
    change_word,
    delete_game,
    find_game,
    list_games,
    words_in_game,
)
from tests.party import DWARVES, TOWERS
from tests.storage.shelf import ROOT, eventually, fill, journals, uid_of
from tests.storage.stories import band_with, end, files_with, park

FORMAT_1 = ROOT / "tests/format1"


@pytest.fixture(autouse=True)
def _a_box_that_looks_often(monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)


def test_after_a_delete_the_words_are_in_no_file_and_the_running_box_does_not_bring_them_back(
    party,
):
    folder = party.folder
    park(party.start(TOWERS, (1, 2)))
    park(band_with(party))
    for _ in range(2):
        back_up(folder / "games.db")
    for copy in ("backup.new", "games.new"):
        shutil.copyfile(folder / "backup-1.db", folder / copy)
    shutil.copyfile(FORMAT_1 / "games.db", folder / "damaged-2.db")
    (folder / "voice/said").mkdir(parents=True)
    (folder / "voice/said/0123.sound").write_text("Zugzwang, aloud")
    war = journals(folder / "games.db")[1]

    delete_game(folder, uid_of(folder, 2))

    assert files_with("Zugzwang", folder) == files_with("quokka", folder) == []
    eventually(lambda: [row.id for row in party.box.services.archive.unfinished()] == [1])
    party.start(TOWERS, (1, 2)).wait(5)
    party.close()
    assert [row.id for row in list_games(folder)] == [1, 3]
    assert files_with("Zugzwang", folder) == []
    assert [journals(backup) for backup in list_backups(folder)] == [{1: war}] * 2
    assert (folder / "damaged-2.db").exists()


def test_a_word_that_was_undone_goes_too(party):
    party.start(DWARVES, (1, 2, 3)).turn_pages()
    party.type("Zugzwang\n")
    party.undo()
    party.choose("Park the game")
    party.agree()
    assert files_with("Zugzwang", party.folder)
    delete_game(party.folder, uid_of(party.folder, 1))
    assert files_with("Zugzwang", party.folder) == []


def test_the_game_in_play_is_left_alone_and_goes_on_being_saved(party, monkeypatch):
    monkeypatch.setattr(edits, "PARKING_SECONDS", 0.1)
    park(party.start(TOWERS, (1, 2)))
    band_with(party)
    with pytest.raises(BadInput, match="game 2 is on the box now"):
        delete_game(party.folder, uid_of(party.folder, 2))
    with pytest.raises(BadInput, match="game 2 is on the box now"):
        change_word(party.folder, uid_of(party.folder, 2), "quokka", "wombat", Games())
    delete_game(party.folder, uid_of(party.folder, 1))
    party.press("Oppose")
    steps = len(party.journal.entries)
    party.close()
    assert {n: len(each) for n, each in journals(party.folder / "games.db").items()} == {2: steps}


def test_a_game_that_is_deleted_while_on_offer_leaves_the_screen(switch_on):
    switch_on().start(TOWERS, (1, 2))
    party = switch_on()
    delete_game(party.folder, uid_of(party.folder, 1))
    eventually(lambda: party.wait(0) or "Resume" not in party.text)


def test_a_mark_left_by_a_pulled_plug_stops_nothing(tmp_path):
    fill(tmp_path, seeds=[1, 2])
    (tmp_path / f"playing-{uid_of(tmp_path, 1)}.lock").touch()
    delete_game(tmp_path, uid_of(tmp_path, 1))
    assert list(journals(tmp_path / "games.db")) == [2]


def test_a_game_that_began_alike_stays_and_a_damaged_copy_goes(tmp_path):
    path = fill(tmp_path, seeds=[7, 7, 7])
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE games SET status = 'damaged' WHERE id = 1")
    back_up(path)
    delete_game(tmp_path, uid_of(tmp_path, 2))
    assert list(journals(path)) == list(journals(tmp_path / "backup-1.db")) == [3]


def test_a_backup_that_cannot_be_cleaned_is_set_aside_until_the_owner_deletes_it(tmp_path, capsys):
    back_up(fill(tmp_path, seeds=[1, 2]))
    backup = tmp_path / "backup-1.db"
    backup.write_bytes(b"\0" * 100 + backup.read_bytes()[100:])
    assert main(["delete", "1", "--yes", "--data-dir", str(tmp_path)]) == 0
    assert "`companion delete damaged-1.db`" in capsys.readouterr().out
    assert files_with('"seed": 1', tmp_path) == ["./damaged-1.db"]
    assert main(["delete", "Damaged-1.db", "--yes", "--data-dir", str(tmp_path)]) == 0
    assert files_with('"seed": 1', tmp_path) == []


@pytest.mark.parametrize(
    ("answer", "kept"), [(b"y\n", [2]), (b" YES\r\n", [2]), (b"no\n", [1, 2]), (b"", [1, 2])]
)
def test_the_command_asks_first(tmp_path, monkeypatch, capsys, answer, kept):
    path = fill(tmp_path, seeds=[1, 2])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(answer)))
    status = main(["delete", "1", "--data-dir", str(tmp_path)])
    assert "Delete game 1 (glass-towers, 2025-01-01 10:00) for good?" in capsys.readouterr().out
    assert (status == 0) == (kept == [2])
    assert list(journals(path)) == kept


@pytest.mark.parametrize("which", ["3", "last", "one", "9" * 30])
def test_the_command_refuses_what_is_no_games_id(tmp_path, capsys, which):
    path = fill(tmp_path, seeds=[1, 2])
    assert main(["delete", which, "--yes", "--data-dir", str(tmp_path)]) == 1
    assert "`companion games` lists them" in capsys.readouterr().err
    assert list(journals(path)) == [1, 2]


def test_a_name_changed_in_play_leaves_the_roll_of_honour_the_undo_labels_and_every_file(party):
    end(band_with(party))
    assert "Zugzwang" in party.text
    assert "./backup-1.db" in files_with("Zugzwang", party.folder)
    assert [(word.text, word.kind) for word in party.match.words()[:2]] == [
        ("Zugzwang", "name"),
        ("quokka", "word"),
    ]
    party.match.change_word("zugzwang", " Hildy ")
    party.menu()
    party.menu()
    party.wait(10)
    assert "Hildy" in party.text and "Hildy" in party.chronicle
    assert "the name Hildy" in [str(entry.undo) for entry in party.journal.entries]
    assert files_with("Zugzwang", party.folder) == []
    assert journals(party.folder / "backup-1.db") == journals(party.folder / "games.db")
    assert len(list_games(party.folder)) == 1


def test_a_name_in_a_screen_s_title_is_changed_too(party, monkeypatch):
    band_with(party)
    title = Message("The tale of {name}", (("name", "Zugzwang"),))
    monkeypatch.setattr(widgets, "title", lambda table: title)
    party.press("Oppose")
    park(party)
    change_word(party.folder, uid_of(party.folder, 1), "Zugzwang", "Hildy", Games())
    party.loop.archive.catch_up()
    party.tap(1, "b")
    assert "Resume game 1: The tale of Hildy" in party.view.widgets[0].items
    party.close()
    assert files_with("Zugzwang", party.folder) == []


def test_a_parked_game_is_resumed_with_its_new_word(party):
    park(band_with(party))
    change_word(party.folder, uid_of(party.folder, 1), "quokka", "wombat", Games())
    party.tap(1, "b")
    party.choose("Resume")
    assert "wombat" in party.state.traits
    party.close()
    assert files_with("quokka", party.folder) == []
    assert len(list_games(party.folder)) == 1


@pytest.mark.sweep
def test_a_change_of_name_changes_no_die(switch_on, tmp_path):
    def rolls(folder, rename):
        party = band_with(switch_on(folder=tmp_path / folder))
        if rename:
            party.match.change_word("Zugzwang", "Hildy")
        party.press("Oppose")
        while not party.state.scene.rolls:
            party.tap(party.flow.seat, "b")
            party.wait(3)
        return [move for move in party.journal.moves if hasattr(move, "die")]

    assert rolls("renamed", rename=True) == rolls("plain", rename=False) != []


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("wombat", "quoll", "not in this game"),
        ("quokka", "ZUGZWANG", "in this game already"),
        ("quokka", " ", "cannot be blank"),
        ("quokka", "x" * 25, "over 24 characters"),
    ],
)
def test_a_change_that_will_not_do_changes_nothing(party, old, new, reason):
    before = list(band_with(party).journal.entries)
    with pytest.raises(Refused, match=reason):
        party.match.change_word(old, new)
    assert party.journal.entries == before


def test_a_name_is_changed_inside_a_line_but_not_inside_a_longer_word(party):
    party.start(DWARVES, (1, 2, 3)).turn_pages()
    party.type("Ash\nashen\n")
    party.tap(1, "a")
    party.type("A vow to ASH's mother.\n")
    party.match.change_word("Ash", "Elm")
    assert party.state.characters[1].bond == "A vow to Elm's mother."
    assert "ashen" in party.state.traits


def test_every_word_of_every_format_1_save_can_be_changed_with_the_same_result(tmp_path):
    shutil.copyfile(FORMAT_1 / "games.db", tmp_path / "games.db")
    games, changed = Games(), 0

    def result(uid):
        row, entries = find_game(tmp_path, uid)
        return repr(games[row.game].result(Journal(games[row.game], row.header, entries).state))

    for row in list_games(tmp_path):
        for word in words_in_game(tmp_path, row.uid, games)[:4]:
            before, new = result(row.uid), f"zz{changed}zz"
            change_word(tmp_path, row.uid, word.text, new, games)
            assert result(row.uid) == before.replace(repr(word.text), repr(new))
            assert f'"{word.text}"'.encode() not in b"".join(find_game(tmp_path, row.uid)[1])
            changed += 1
    assert changed >= 4


def test_a_leader_of_the_war_can_be_renamed(party):
    party.start(TOWERS, (1, 2, 3, 4, 5)).turn_pages()
    party.match.change_word(party.state.names["human-general"], "Boudica")
    assert party.state.names["human-general"] == "Boudica"


def test_the_summary_counts_games_players_and_outcomes(switch_on):
    end(switch_on().to_war((1, 2, 3)))
    party = switch_on()
    park(party.start(TOWERS, (1, 2)))
    end(band_with(party))
    war, band = summarize(party.folder, Games())
    assert (war.games, war.finished, war.players) == (2, 1, 5)
    assert {str(text): n for text, n in war.outcomes.items()} == {"History records a tragedy": 1}
    assert (band.games, band.players, *map(str, band.outcomes)) == (1, 3, "Everyone came home")
