"""Disks that are slow, full or damaged, and databases from other versions."""

import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from companion.api import Lamp
from companion.reading.mistakes import BadInput
from companion.storage import database, tables, writer
from tests.party import TOWERS, Party

FORMAT_1 = Path(__file__).parents[1] / "format1/games.db"


@pytest.fixture
def old_games(tmp_path):
    (tmp_path / "data").mkdir()
    return Path(shutil.copy(FORMAT_1, tmp_path / "data"))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def test_the_database_is_wal_fully_synced_and_versioned(tmp_path):
    with closing(database.open_to_write(tmp_path / "games.db")) as db:
        pragmas = [
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "user_version")
        ]
    assert pragmas == ["wal", 2, 2]


def test_a_database_of_format_1_opens_whole_and_its_games_go_on(old_games, switch_on):
    party = switch_on()
    party.tap(1, "b")
    assert (party.view.title, party.view.clock.digits) == ("Battle 1, Hour 1 of 10", "0:21")
    assert party.state.hour.cards["human-general"] == "treachery-of-steel"
    party = switch_on()
    party.choose("Play something else")
    party.choose("Resume game 2")
    party.tap(1, "b")
    assert (party.flow.step, party.state.name(4), party.view.notice) == ("won", "Zoë", "")
    party.bots_play("dwarves-and-trolls")
    assert party.state.finished


def test_a_lamp_lights_while_the_disk_stalls_but_a_result_waits_for_it(party, monkeypatch):
    party.to_war().wait(0.6)
    disk, write = threading.Event(), tables.write
    monkeypatch.setattr(tables, "write", lambda *row: disk.wait() and write(*row))
    monkeypatch.setattr(party.loop.archive, "settle", lambda: None)
    party.tap(1, "a")
    party.wait(1.3)
    assert party.lamp_is_lit(1)
    assert (party.station(1).lamp, party.view.clock.digits) == (Lamp.TURN, "0:28")
    party.wait(2)
    assert party.view.notice == "Not saving: the disk has stalled."
    disk.set()
    monkeypatch.undo()
    party.wait(0.1)
    assert (party.station(1).lamp, party.view.notice) == (Lamp.GOT_IT, "")


@pytest.mark.sweep
def test_on_a_full_disk_play_goes_on_and_the_writer_catches_up(switch_on, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    party, open_to_write = switch_on().to_war(), database.open_to_write

    def full(path):
        db = open_to_write(path)
        db.execute("PRAGMA max_page_count = 1")  # which SQLite reads as "no more than now"
        return db

    monkeypatch.setattr(database, "open_to_write", full)
    party.loop.archive._writer._file.close()
    party.bots_play(TOWERS, until=lambda: party.state.battle.number == 2)
    assert party.view.notice == "Not saving: database or disk is full."
    monkeypatch.setattr(database, "open_to_write", open_to_write)
    played = party.state
    party = switch_on()
    party.tap(1, "b")
    assert party.state == played


def test_with_nowhere_to_write_a_game_is_still_played_parked_and_resumed(switch_on, tmp_path):
    (tmp_path / "a file").touch()
    party = switch_on(folder=tmp_path / "a file/data").to_war()
    assert party.view.notice.startswith("Not saving")
    party.wait(800)
    party.tap(1, "b")
    party.choose("Resume game 1")
    assert party.state.battles


def test_a_file_that_is_no_database_is_set_aside_and_the_box_starts(old_games, switch_on):
    old_games.write_bytes(b"rubbish" * 999)
    party = switch_on()
    assert (
        party.view.notice
        == "The saved games were damaged: 0 recovered, and the file kept as damaged-1.db."
    )
    assert old_games.with_name("damaged-1.db").read_bytes() == b"rubbish" * 999
    party.start(TOWERS, (1,))
    assert sql(old_games, "SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize(
    "harm", [lambda data: data[:-8192], lambda data: data[:20480] + b"\xff" * 4096 + data[24576:]]
)
def test_what_can_be_read_of_a_damaged_database_is_recovered(old_games, switch_on, harm):
    old_games.write_bytes(damaged := harm(old_games.read_bytes()))
    assert "were damaged" in switch_on().view.notice
    assert old_games.with_name("damaged-1.db").read_bytes() == damaged
    assert sql(old_games, "PRAGMA integrity_check") == [("ok",)]
    assert sql(old_games, "SELECT count(*) FROM games")[0][0] >= 2


def test_one_damaged_game_hides_no_other_and_resumes_at_its_last_good_step(old_games, switch_on):
    sql(old_games, "UPDATE games SET clock = 'soon' WHERE id = 3")
    sql(old_games, "UPDATE entries SET body = '{\"at\"' WHERE game = 2 AND n = 5")
    party = switch_on()
    party.choose("Resume game 2")
    assert (len(party.journal.entries), party.view.title) == (5, "Character creation")
    assert "was damaged" in party.view.notice
    ((status, steps),) = sql(old_games, "SELECT status, steps FROM games WHERE id = 2")
    kept = sql(old_games, "SELECT n FROM entries WHERE game = 2")
    assert (status, len(kept)) == ("damaged", steps)


def test_a_game_that_lost_its_end_does_not_play_itself_forward(switch_on):
    party = switch_on().to_war()
    steps = len(party.journal.entries)
    party.bots_play(TOWERS, until=lambda: len(party.state.battle.clashes) == 2)
    party.close()
    sql(party.folder / "games.db", f"DELETE FROM entries WHERE n = {steps}")
    party = switch_on()
    party.tap(1, "bb")
    assert (party.view.title, party.view.clock.digits) == ("Battle 1, Hour 1 of 10", "0:30")


def test_a_database_deleted_under_the_box_is_made_again_with_the_game_in_play(switch_on):
    party = switch_on().to_war()
    for file in party.folder.iterdir():
        file.unlink()
    party.tap(1, "a")
    party = switch_on()
    party.tap(1, "b")
    assert (party.flow.picked, party.view.notice) == ((1,), "")


def test_a_database_from_a_newer_version_is_left_untouched(old_games, switch_on):
    sql(old_games, f"PRAGMA user_version = {database.VERSION + 1}")
    before = old_games.read_bytes()
    party = switch_on().to_war()
    assert party.view.notice == "Not saving: games.db is from a newer Table Companion."
    party.close()
    assert old_games.read_bytes() == before


def test_a_second_box_on_the_same_folder_is_refused(party):
    with pytest.raises(BadInput, match="another box is running"):
        Party(party.folder)
