"""Where the commands' output goes: never over the box's files, and perhaps nowhere at all."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from companion.app.cli import main
from companion.storage import database, tables
from tests.storage.shelf import ROOT, fill, journals

FORMAT_1 = ROOT / "tests/format1"
SHORT_DEMO = ["demo", "glass-towers", "--speed", "max", "--seed", "7"]
CONFIG = """
data_dir = "data"
[glass-towers]
speeches = "speeches.toml"
rules = { hours = 1 }
[dwarves-and-trolls]
words = "words.toml"
"""


@pytest.fixture
def box(tmp_path, monkeypatch):
    """A box's files, with the commands run beside them."""
    (tmp_path / "data").mkdir()
    for name in ("games.db", "backup-1.db", "damaged-1.db"):
        shutil.copyfile(FORMAT_1 / "games.db", tmp_path / "data" / name)
    (tmp_path / "data/wiring.json").write_text("{}")
    (tmp_path / "config.toml").write_text(CONFIG)
    (tmp_path / "speeches.toml").write_text('war = "War."')
    (tmp_path / "words.toml").write_text("[trolls]")
    (tmp_path / "link.html").symlink_to("data/games.db")
    (tmp_path / "log.html").symlink_to("data/games.db-wal")
    (tmp_path / "twin.html").hardlink_to(tmp_path / "data/games.db")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COMPANION_CONFIG", "config.toml")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "output",
    [
        *("data/games.db", "data/../data/GAMES.DB", "data/games.db-wal", "data/games.db-shm"),
        *("data/backup-1.db", "data/backup-2.db", "data/damaged-1.db", "data/wiring.json"),
        *("config.toml", "speeches.toml", "words.toml", "link.html", "log.html", "twin.html"),
    ],
)
def test_a_chronicle_replaces_none_of_the_boxs_files(box, capsys, output):
    before = contents(box)
    assert main(["chronicle", str(FORMAT_1 / "war.jsonl"), "-o", output]) == 1
    assert "the box's own" in capsys.readouterr().err
    assert contents(box) == before


@pytest.mark.sweep
def test_a_chronicle_may_replace_an_earlier_one_even_in_the_data_folder(box):
    (box / "data/page.html").write_text("earlier")
    assert main(["chronicle", "last", "-o", "data/page.html"]) == 0
    assert "<html" in (box / "data/page.html").read_text()


@pytest.mark.parametrize("output", ["data/games.db", "twin.html", "config.toml"])
def test_the_installed_command_guards_the_files_that_it_reads_a_copy_of(box, output):
    script = (ROOT / "systemd/companion.sh").read_text()
    for installed, here in {
        "/opt/table-companion/current/bin/companion": Path(sys.executable).with_name("companion"),
        "/etc/table-companion": box,
        "/var/lib/table-companion": box / "data",
    }.items():
        script = script.replace(installed, str(here))
    (box / "config.toml").write_text("# As installed, it names no data folder.")
    before = contents(box)
    command = ["bash", "-c", script, "companion", "chronicle", "last", "-o", output]
    assert "the box's own" in subprocess.run(command, capture_output=True, text=True).stderr
    assert contents(box) == before


def test_a_frame_is_not_written_through_a_link_to_the_database(box, capsys):
    (box / "0001-table-companion.png").symlink_to("data/games.db")
    before = contents(box)
    assert main([*SHORT_DEMO, "--frames", ".", "--display", "oled"]) == 1
    assert "the box's own" in capsys.readouterr().err
    assert contents(box) == before


def test_a_demo_on_a_full_disk_says_that_its_game_was_not_saved(box, capsys, monkeypatch):
    open_to_write = database.open_to_write

    def full(path):
        db = open_to_write(path)
        db.execute("PRAGMA max_page_count = 1")  # which SQLite reads as "no more than now"
        return db

    monkeypatch.setattr(database, "open_to_write", full)
    assert main(SHORT_DEMO) == 1
    said = capsys.readouterr()
    assert "That was game" not in said.out
    assert said.err.endswith("was not saved: database or disk is full\n")


def test_a_demo_names_the_id_that_its_game_really_got_and_leaves_a_backup(box, capsys, monkeypatch):
    other, write = fill(box / "other", [11, 12]), tables.write

    def exchange_the_file_under_it(*arguments):
        write(*arguments)
        if other.exists():
            other.replace(box / "new/games.db")
            raise OSError("the disk was exchanged")

    monkeypatch.setattr(tables, "write", exchange_the_file_under_it)
    assert main([*SHORT_DEMO, "--data-dir", "new"]) == 0
    assert capsys.readouterr().out.endswith("That was game 3, with seed 7.\n")
    assert list(journals(box / "new/backup-1.db")) == [1, 2, 3]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("export 1 >&-", 1, "companion: standard output is closed\n"),
        ("chronicle 1 -o page.html <&- >&- 2>&-", 0, ""),
        ("games >/dev/full", 1, "companion: output: No space left on device\n"),
        ("export 99 2>&-", 1, ""),
        ("export 99 2>/dev/full", 1, ""),
    ],
)
def test_a_closed_or_full_stream_gives_no_traceback(box, line, status, complaint):
    command = ["bash", "-c", f'"$0" -m companion {line}', sys.executable]
    child = subprocess.run(command, capture_output=True, text=True)
    assert (child.returncode, child.stdout, child.stderr) == (status, "", complaint)
