"""`companion backup` and `companion restore`."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.app.cli import main
from companion.storage import database, writer
from companion.storage.backup_file import LIMIT_MB, write_backup
from companion.storage.backups import back_up
from companion.storage.restore import restore_backup
from companion.storage.saved_games import list_games
from tests.storage.shelf import ROOT, Shelf, eventually, fill, journals, steps


@pytest.fixture
def backup(tmp_path):
    """Of another box, whose games 1, 2 and 3 have the seeds 11, 12 and 13."""
    fill(tmp_path / "other", seeds=[11, 12, 13])
    assert main(["backup", str(tmp_path / "b.backup"), "--data-dir", str(tmp_path / "other")]) == 0
    return tmp_path / "b.backup"


def seeds(folder):
    return {row.id: row.seed for row in list_games(folder)}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def change(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_a_new_box_gets_every_game_as_it_was(tmp_path, backup, capsys):
    assert main(["restore", str(backup), "--data-dir", str(tmp_path / "new")]) == 0
    assert "Added 3 games, as 1, 2, 3." in capsys.readouterr().out
    assert list_games(tmp_path / "new") == list_games(tmp_path / "other")
    assert journals(tmp_path / "new/games.db") == journals(tmp_path / "other/games.db")
    with Shelf(tmp_path / "new") as box:
        assert list(box.offered()) == [3, 2, 1]


@pytest.mark.parametrize("played", [2, 5, 9])
def test_a_game_is_known_by_identity_and_is_never_replaced_or_doubled(tmp_path, backup, played):
    path = fill(tmp_path / "box", seeds=[12, 99], count=played)
    assert restore_backup(path.parent, backup) == ([3, 4], 1)
    assert restore_backup(path.parent, backup) == ([], 3)
    assert seeds(path.parent) == {1: 12, 2: 99, 3: 13, 4: 11}
    assert journals(path)[1] == steps(12, played)


def test_games_that_began_alike_are_told_apart_by_their_journals(tmp_path):
    change(fill(tmp_path / "other", seeds=[7, 7]), "UPDATE entries SET body = '{}' WHERE game = 1")
    write_backup(tmp_path / "other", tmp_path / "b")
    path = fill(tmp_path / "box", seeds=[7])
    assert restore_backup(path.parent, tmp_path / "b") == ([2], 1)
    assert journals(path) == {1: steps(7, 5), 2: [b"{}"] * 5}


def test_both_work_beside_a_running_box(tmp_path, backup, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)
    with Shelf(tmp_path / "box") as box:
        box.begin(seed=1)
        assert write_backup(tmp_path / "box", tmp_path / "mine") == 1
        restore_backup(tmp_path / "box", backup)
        eventually(lambda: len(box.offered()) == 4)
        assert next(iter(box.offered())) == 1  # its own game is still the one to resume
        box.play(2).begin(seed=2)
        assert not box.notices.get("storage")
    assert seeds(tmp_path / "box") == {1: 1, 2: 12, 3: 13, 4: 11, 5: 2}
    assert journals(tmp_path / "box/games.db")[1] == steps(1, 5)
    assert journals(tmp_path / "mine") == {1: steps(1, 3)}


def test_a_format_1_database_and_an_automatic_backup_can_be_restored(tmp_path):
    old = ROOT / "tests/format1/games.db"
    beside_it = sorted(old.parent.iterdir())
    assert restore_backup(tmp_path / "one", old).added
    assert sorted(old.parent.iterdir()) == beside_it
    back_up(tmp_path / "one/games.db")
    restore_backup(tmp_path / "two", tmp_path / "one/backup-1.db")
    shutil.copyfile(old, tmp_path / "old.db")
    assert journals(tmp_path / "two/games.db") == journals(tmp_path / "old.db")


def test_a_backup_that_is_copied_into_place_and_played_on_is_still_good(tmp_path, backup):
    (tmp_path / "box").mkdir()
    shutil.copyfile(backup, tmp_path / "box/games.db")
    with Shelf(tmp_path / "box") as box:
        box.resume(1).play()
        assert restore_backup(tmp_path / "new", tmp_path / "box/games.db").added == [1, 2, 3]
    assert journals(tmp_path / "new/games.db")[1] == steps(11, 6)


def test_a_game_that_was_damaged_before_the_backup_does_not_spoil_it(tmp_path):
    change(fill(tmp_path / "other", seeds=[1, 2]), "DELETE FROM entries WHERE game = 1 AND n = 3")
    write_backup(tmp_path / "other", tmp_path / "b")
    assert restore_backup(tmp_path / "new", tmp_path / "b").added == [1, 2]


def without_checksums(path):
    change(path, "DROP TABLE checksums")
    change(path, "UPDATE entries SET body = 'rubbish' WHERE game = 3 AND n = 4")


SPOILERS = {
    "No such file": Path.unlink,
    "not a Table Companion backup; ": lambda path: path.write_text("A shopping list.\n" * 99),
    "not a Table Companion backup": lambda path: path.write_bytes(b""),
    "is not a Table": lambda path: change(path, "DROP TABLE entries"),
    "the backup is damaged": lambda path: os.truncate(path, path.stat().st_size // 2),
    "game 2 is not as": lambda path: path.write_bytes(
        path.read_bytes().replace(b": 12,", b": 17,")
    ),
    "game 1 is not as": lambda path: change(path, "DELETE FROM games WHERE id = 1"),
    "game 3 is not as": without_checksums,
    "game 1 cannot be read": lambda path: change(path, "UPDATE games SET seed = 'x' WHERE id = 1"),
    "from a newer": lambda path: change(path, f"PRAGMA user_version = {database.VERSION + 1}"),
    f"limit of {LIMIT_MB} MB": lambda path: os.truncate(path, LIMIT_MB * 1_000_000 + 1),
}


@pytest.mark.parametrize("cause", SPOILERS)
def test_a_bad_file_is_refused_with_nothing_changed(tmp_path, backup, capsys, cause):
    folder = fill(tmp_path / "box", seeds=[1]).parent
    before = contents(folder)
    SPOILERS[cause](backup)
    assert main(["restore", str(backup), "--data-dir", str(folder)]) == 1
    error = capsys.readouterr().err
    assert str(backup) in error and cause in error
    assert contents(folder) == before


@pytest.mark.parametrize("file", ["box/games.db", "box/backup-1.db", "box", "nowhere/b"])
def test_a_backup_is_not_written_where_it_cannot_go(tmp_path, capsys, file):
    path = fill(tmp_path / "box", seeds=[1])
    assert main(["backup", str(tmp_path / file), "--data-dir", str(path.parent)]) == 1
    assert str(tmp_path / file) in capsys.readouterr().err
    assert journals(path) == {1: steps(1, 5)}


def test_an_earlier_backup_outlasts_one_that_fails(tmp_path, backup):
    before = backup.read_bytes()
    (tmp_path / "other/games.db").write_text("rubbish" * 999)
    assert main(["backup", str(backup), "--data-dir", str(tmp_path / "other")]) == 1
    assert backup.read_bytes() == before
    assert not list(tmp_path.glob("*.part"))


@pytest.mark.sweep
def test_on_an_installed_box_the_commands_act_on_the_services_games(tmp_path, backup):
    script = (ROOT / "systemd/companion.sh").read_text()
    for installed, here in {
        "/opt/table-companion/current/bin/companion": f"{tmp_path}/companion",
        "/etc/table-companion": tmp_path,
        "/var/lib/table-companion": tmp_path / "service",
        "sudo -u table-companion": "",
    }.items():
        script = script.replace(installed, str(here))
    (tmp_path / "companion").write_text(f'#!/bin/sh\nexec {sys.executable} -m companion "$@"')
    (tmp_path / "companion").chmod(0o755)
    (tmp_path / "config.toml").touch()

    def companion(*words):
        command, env = ["bash", "-c", script, "companion", *words], {"PYTHONPATH": str(ROOT)}
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True
        )
        return done.stdout + done.stderr

    with Shelf(tmp_path / "service") as box:
        box.begin(seed=1)
        assert "Added 3 games" in companion("restore", backup.name)
        assert "config.toml: this is not a" in companion("restore", "config.toml")
        assert "usage:" in companion("restore", "--help")
        assert "Game 1 is deleted" in companion("delete", "1", "--yes")
        assert "Wrote 3 games" in companion("backup", "mine")
    assert list(journals(tmp_path / "mine")) == list(seeds(tmp_path / "service")) == [2, 3, 4]
