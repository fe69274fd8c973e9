"""Damaged files are kept, owed work outlasts a restart, and no row stops the box."""

import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from companion.app.cli import main
from companion.engine.archive import LARGEST_COUNT
from companion.storage import scrubbing, tables, writer
from companion.storage.saved_games import delete_game, list_games
from tests.owner.volunteer import go_to, open_owners_menu
from tests.party import TOWERS
from tests.storage.shelf import ROOT, Shelf, eventually, fill, journals, steps, uid_of
from tests.storage.stories import band_with, end, files_with, park

FORMAT_1 = ROOT / "tests/format1/games.db"


def spoil(path, start, length=16, byte=b"\xee"):
    data = path.read_bytes()
    path.write_bytes(data[:start] + byte * length + data[start + length :])


def test_a_damaged_file_outlasts_a_change_of_name_in_another_game(switch_on):
    party = switch_on()
    park(band_with(party, "Yesterday"))
    party.close()
    spoil(party.folder / "games.db", 0, 3 * 4096)
    party = band_with(switch_on())
    party.match.change_word("Zugzwang", "Hildy")
    party.menu()
    assert files_with("Zugzwang", party.folder) == []
    assert files_with("Yesterday", party.folder) == ["./damaged-1.db"]


def test_the_owner_can_delete_a_damaged_file_from_the_menu(party):
    (party.folder / "damaged-1.db").write_text("rubbish")
    open_owners_menu(party)
    go_to(party, "Games", "damaged-1.db", "Delete the file")
    assert "may hold lost games" in party.text
    party.press("Yes")
    assert not (party.folder / "damaged-1.db").exists()


@pytest.mark.parametrize("start", [0, 16, 56, 100, 3800])
@pytest.mark.parametrize("kind", ["new", "vacuumed", "format 1"])
def test_every_game_is_recovered_from_a_file_with_16_bad_bytes_on_its_first_page(
    tmp_path, start, kind
):
    path = fill(tmp_path, seeds=[1, 2, 3], count=40)
    if kind == "vacuumed":
        delete_game(tmp_path, uid_of(tmp_path, 1))
    if kind == "format 1":
        shutil.copyfile(FORMAT_1, path)
    before = list_games(tmp_path), journals(path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    spoil(path, start)
    with Shelf(tmp_path) as box:
        assert not box.notices.get("storage")
    assert (list_games(tmp_path), journals(path)) == before


def test_a_spoilt_version_number_is_damage_and_no_newer_release(tmp_path):
    path = fill(tmp_path, seeds=[1, 2])
    spoil(path, 48, byte=b"A")
    with Shelf(tmp_path) as box:
        assert not box.notices.get("storage")
    assert [row.seed for row in list_games(tmp_path)] == [1, 2]


def test_a_new_game_replaces_no_row_whose_id_is_too_large_to_count_from(switch_on):
    party = switch_on()
    park(band_with(party))
    park(band_with(party))
    party.close()
    with closing(sqlite3.connect(party.folder / "games.db")) as db, db:
        for table, column in (("games", "id"), ("entries", "game")):
            db.execute(f"UPDATE {table} SET {column} = {column} + {LARGEST_COUNT // 2 - 1}")
    before = set(list_games(party.folder))
    park(band_with(switch_on()))
    assert before < set(list_games(party.folder))


def test_an_overlong_row_stops_neither_saving_nor_erasing(switch_on):
    party = switch_on()
    park(band_with(party))
    party.close()
    with closing(sqlite3.connect(party.folder / "games.db")) as db, db:
        db.execute("INSERT INTO owed VALUES (hex(zeroblob(2000000)))")
    party = switch_on()
    party.wait(1)
    assert party.view.notice == ""
    with closing(sqlite3.connect(party.folder / "games.db")) as db:
        assert tables.owed(db) == {}


def test_a_word_that_was_changed_as_the_plug_was_pulled_is_erased_at_the_next_start(
    switch_on, monkeypatch
):
    party = switch_on()
    end(band_with(party))
    with monkeypatch.context() as killed:
        killed.setattr(writer, "scrub", lambda folder: None)
        party.match.change_word("Zugzwang", "Hildy")
        party.close()
    assert "./backup-1.db" in files_with("Zugzwang", party.folder)
    switch_on()
    assert files_with("Zugzwang", party.folder) == []


def test_9_mb_is_room_enough_and_with_less_it_says_so_and_tries_again(party, monkeypatch):
    disk = SimpleNamespace(free=100_000)
    end(band_with(party))
    monkeypatch.setattr(scrubbing.shutil, "disk_usage", lambda folder: disk)
    monkeypatch.setattr(writer, "RETRY_SCRUBBING_SECONDS", 0)
    party.match.change_word("Zugzwang", "Hildy")
    party.menu()
    assert "Old words are not yet erased: the disk is too full." in party.view.notice
    disk.free = 9_000_000
    party.loop.archive.catch_up()
    eventually(lambda: party.wait(0) or not party.view.notice)
    assert files_with("Zugzwang", party.folder) == []


BAD_ROWS = {
    "an infinite clock": "UPDATE games SET clock = 9e999 WHERE id = 1",
    "a huge clock": "UPDATE games SET clock = 1e300 WHERE id = 1",
    "a negative count": "UPDATE games SET undos = -1 WHERE id = 1",
    "the largest ID": "UPDATE games SET id = 9223372036854775807 WHERE id = 1",
    "a huge title": "UPDATE games SET summary = hex(zeroblob(2000000)) WHERE id = 1",
    "a NULL entry": "UPDATE entries SET body = NULL WHERE game = 1 AND n = 0",
    "a deep entry": "UPDATE entries SET body = '{\"title\":' || replace(hex(zeroblob(9999)), '00', "
    '\'{"type":"joined","parts":[\') WHERE game = 1',
    "a huge entry": "UPDATE entries SET body = hex(zeroblob(2000000)) WHERE game = 1 AND n = 0",
}


def with_a_bad_row(path, statement):
    path.parent.mkdir(exist_ok=True)
    shutil.copyfile(FORMAT_1, path)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            "PRAGMA writable_schema = ON; "
            "UPDATE sqlite_master SET sql = replace(sql, 'body TEXT NOT NULL', 'body TEXT')"
        )
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)
    return path


@pytest.mark.parametrize("fault", BAD_ROWS)
def test_restore_refuses_a_bad_row_by_name(tmp_path, capsys, fault):
    file = with_a_bad_row(tmp_path / "other.db", BAD_ROWS[fault])
    assert main(["restore", str(file), "--data-dir", str(tmp_path / "box")]) == 1
    assert f"{file}: the backup is damaged (game " in capsys.readouterr().err


@pytest.mark.parametrize("fault", BAD_ROWS)
def test_no_row_stops_the_box_or_hides_another_game(switch_on, tmp_path, fault):
    with_a_bad_row(tmp_path / "data/games.db", BAD_ROWS[fault])
    party = switch_on()
    party.choose("Play something else")
    assert any("Resume game 2" in line for line in party.view.widgets[0].items)
    party.choose("Ancient Dreams")
    party.menu()
    party.choose("Start again")
    end(party.start(TOWERS, (1, 2)))
    assert not party.box.has_met_a_bug and "Not saving" not in party.view.notice
    assert (party.folder / "backup-1.db").exists()


@pytest.mark.sweep
def test_an_entry_of_100_mb_is_refused_under_a_cap_of_200(tmp_path):
    huge = "UPDATE entries SET body = hex(zeroblob(50000000)) WHERE game = 1 AND n = 0"
    file = with_a_bad_row(tmp_path / "other.db", huge)
    done = subprocess.run(
        [sys.executable, "-m", "companion", "restore", file, "--data-dir", tmp_path / "box"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (200_000_000,) * 2),
        capture_output=True,
        text=True,
    )
    assert done.stderr.startswith(f"companion: {file}: the backup is damaged")


def test_no_heap_of_empty_games_pushes_a_real_one_off_the_list(tmp_path):
    with Shelf(tmp_path) as box:
        box.begin(seed=1)
        box.row = replace(box.row, clock=90)
        box.play()
        for seed in range(2, 2 * tables.OFFERED):
            box.begin(seed, count=1)
        assert 1 in box.offered() and len(box.offered()) == tables.OFFERED
    with Shelf(tmp_path) as box:
        assert next(iter(box.offered())) == 2 * tables.OFFERED - 1
        assert box.resume(1).archive.load(box.row.uid).entries == steps(1, 4)
