"""The chronicle, as a browser really shows it."""

import html
import json
import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from companion.api.testing.replay import write_up
from companion.api.text import ENGLISH
from companion.app.cli import main
from companion.chronicle.contents import Contents
from companion.chronicle.files import write_file
from companion.engine.games import Games
from companion.storage.records import parse_record, read_record

RECORDS = Path(__file__).parents[1] / "records"
CHROMIUM = shutil.which("chromium")
WORD = "<img src=x onerror=a()>"
PROBE = """<iframe src="page.html" width="360" onload="
const page = this.contentDocument;
document.body.textContent = JSON.stringify({
  overflows: page.documentElement.scrollWidth > 360,
  lines: page.querySelectorAll('.chart polyline').length,
  fetches: page.querySelectorAll('img, script, link').length,
  text: page.body.innerText,
  folded: page.body.textContent,
})"></iframe>"""
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"""


def illustrated(record):
    story = record.game.chronicle(record.header, record.moves)
    return write_file(Contents(record.game, story, ENGLISH, None))


def on_a_phone(record, folder):
    assert (folder / "page.html").write_bytes(illustrated(record)) < 600_000
    (folder / "probe.html").write_text(PROBE)
    command = [CHROMIUM, *FLAGS.split(), f"--user-data-dir={folder}/profile"]
    command += ["--no-sandbox"] * (os.geteuid() == 0) + [(folder / "probe.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))


@pytest.mark.sweep
@pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")
def test_a_war_reads_on_a_phone(tmp_path):
    page = on_a_phone(read_record(RECORDS / "towers-humans.jsonl", Games()), tmp_path)
    assert (page["overflows"], page["lines"], page["fetches"]) == (False, 2, 0)
    assert page["text"].count("The Tower in the") == 2  # the log, which is folded, has them too
    assert "The Law" in page["text"]
    assert "History lionizes the Humans" in page["text"]


@pytest.mark.sweep
@pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")
def test_players_words_stay_text(tmp_path):
    text = re.sub("(?i)wolf", WORD, (RECORDS / "dwarves-last-battle.jsonl").read_text())
    page = on_a_phone(parse_record(text, Games(), "record"), tmp_path)
    assert (page["overflows"], page["fetches"]) == (False, 0)
    assert WORD in page["folded"]
    assert "Roll of honour" in page["text"]


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_record_that_stops_anywhere_can_be_written_up(path):
    lines = path.read_text().splitlines()
    for length in (1, 2, 3, 12):
        assert "is not over" in write_up(parse_record("\n".join(lines[:length]), Games(), "record"))


def test_an_unfinished_war_keeps_its_next_deployment_secret():
    page = write_up(read_record(RECORDS / "towers-unfinished.jsonl", Games()))
    assert "Great River" not in page


@pytest.mark.sweep
def test_a_saved_game_has_its_date_and_the_owners_law_and_a_record_has_no_date(party, capsys):
    (party.folder / "law.toml").write_text('law = "We few decree it."')
    (config := party.folder / "c.toml").write_text('[glass-towers]\nspeeches = "law.toml"')
    party.to_war().menu()
    party.choose("End the game")
    party.agree()
    (record := party.folder / "war.jsonl").write_text(party.record)

    def page(which, started):
        with closing(sqlite3.connect(party.folder / "games.db")) as db, db:
            db.execute("UPDATE games SET started = ?", [started])
        main(["chronicle", which, "--data-dir", str(party.folder), "--config", str(config)])
        return capsys.readouterr().out

    assert "9 March 2031" in page("last", "2031-03-09 14:00")
    assert "We few decree it." in (undated := page("last", ""))
    assert undated == page(str(record), "2031-03-09 14:00")
