"""The backup after each game, and what it adds to a damaged database."""

import os
import sqlite3
import threading
from contextlib import closing

import pytest

from companion.owner.health.disk import check_storage
from companion.storage import backups, database, tables
from tests.storage.shelf import Shelf, fill, journals, row, steps

PAGE = 4096
SIX_GAMES = {seed: steps(seed, 40) for seed in range(1, 7)}


@pytest.fixture
def six_games(tmp_path):
    """Five are unfinished, and the last has just ended."""
    path = fill(tmp_path, range(1, 6), count=40)
    with Shelf(tmp_path) as box:
        box.begin(seed=6, count=39).play(status="ended")
    return path


def names(folder):
    return sorted(path.name for path in folder.glob("backup[-.]*"))


def zero_page(number):
    return lambda data: data[: number * PAGE] + bytes(PAGE) + data[(number + 1) * PAGE :]


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def cut_short(path):
    """Damage that costs no game: the file claims a page that it does not have."""
    data = bytearray(path.read_bytes())
    data[28:32] = (len(data) // PAGE + 1).to_bytes(4)
    path.write_bytes(data)


def test_each_game_that_ends_leaves_a_backup_and_the_last_three_are_kept(tmp_path):
    with Shelf(tmp_path) as box:
        box.begin(seed=1)
        assert names(tmp_path) == []
        for seed in range(2, 6):
            box.begin(seed).play(status="finished").play(0, status="finished")
    assert names(tmp_path) == ["backup-2.db", "backup-3.db", "backup-4.db"]
    assert journals(tmp_path / "backup-4.db") == journals(tmp_path / "games.db")


def test_a_backup_is_capped_and_holds_the_newest_games(six_games, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", 40_000)
    backups.back_up(six_games)
    assert list(journals(six_games.with_name("backup-2.db"))) == [5, 6]


def test_saving_goes_on_while_a_backup_hangs_and_a_half_made_one_replaces_nothing(
    six_games, monkeypatch
):
    disk = threading.Event()

    def fail_to_sync(handle):
        disk.wait()
        raise OSError("the plug was pulled")

    monkeypatch.setattr(os, "fsync", fail_to_sync)
    monkeypatch.setattr(backups.BackupMaker, "wait", lambda *_: None)
    with Shelf(six_games.parent) as box:
        box.begin(seed=7).play(status="ended").begin(seed=8)
        assert journals(six_games)[8] == steps(8, 3)
        monkeypatch.undo()
        assert [path.name for path in backups.list_backups(six_games.parent)] == ["backup-1.db"]
        disk.set()


@pytest.mark.parametrize(
    "harm",
    [lambda data: data[: len(data) // 2], lambda data: b"", *map(zero_page, [0, 1, 3, 5])],
    ids=["halved", "emptied", "page 1", "page 2", "page 4", "page 6"],
)
def test_a_ruined_database_gets_all_its_games_back(six_games, harm):
    six_games.write_bytes(damaged := harm(six_games.read_bytes()))
    with Shelf(six_games.parent) as box:
        assert "damaged: 6 recovered" in box.notices["salvage"]
        assert sorted(box.offered()) == [1, 2, 3, 4, 5]
    assert journals(six_games) == SIX_GAMES
    assert six_games.with_name("damaged-1.db").read_bytes() == damaged


def test_a_backup_adds_only_what_is_missing(six_games):
    with Shelf(six_games.parent) as box:
        box.resume(1).play(5)
    sql(six_games, "DELETE FROM entries WHERE game IN (2, 3) AND n >= 10")
    sql(six_games, "UPDATE games SET undos = 1 WHERE id = 3")
    with closing(database.open_to_write(six_games)) as db, db:
        tables.write(db, row(4, seed=99, count=2), 0, steps(99, 2))
    cut_short(six_games)
    with Shelf(six_games.parent) as box:
        assert "7 recovered (2 from a backup)" in box.notices["salvage"]
    assert journals(six_games) == SIX_GAMES | {
        1: steps(1, 45),  # played on since the backup
        3: steps(3, 10),  # an undo may have taken the backup's steps back
        4: steps(99, 2),
        7: steps(4, 40),  # its ID had gone to another game
    }


def test_a_damaged_backup_is_named_by_the_doctor_and_an_older_one_serves(six_games):
    six_games.with_name("backup-2.db").write_bytes(b"rubbish" * 999)
    six_games.write_bytes(b"")
    live, newer, older = (str(text) for _, text in check_storage(six_games.parent))
    assert "games.db is damaged" in live
    assert "backup-2.db cannot be read" in newer
    assert older.startswith("backup-1.db") and "holds 6 games" in older
    with Shelf(six_games.parent):
        assert journals(six_games) == SIX_GAMES


def test_a_plug_pulled_at_the_end_of_a_recovery_loses_nothing(six_games):
    six_games.rename(six_games.with_name("games.new"))
    with Shelf(six_games.parent):
        assert journals(six_games) == SIX_GAMES


def test_a_database_that_was_deleted_on_purpose_is_not_brought_back(six_games):
    six_games.unlink()
    with Shelf(six_games.parent) as box:
        assert (box.offered(), box.notices) == ({}, {})
