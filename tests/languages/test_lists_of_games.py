"""A saved game's line is read in the reader's language, whichever it was played in."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.api.text import language
from companion.engine.archive import translatable_summary
from companion.storage import database, tables
from companion.storage.saved_games import list_games
from tests.party import DWARVES, SHORTEST, TOWERS, Party

FRENCH, GERMAN = language("fr"), language("de")


def park_a_war(folder):
    """Returns the title of the screen at which the plug was pulled."""
    with Party(folder, 'language = "de"') as party:
        return party.to_war().shown.title


def first_line(party):
    return party.shown.widgets[0].items[0]


def test_a_game_played_in_german_is_listed_in_french(tmp_path):
    title = park_a_war(tmp_path)
    assert len({str(title), FRENCH.say(title), GERMAN.say(title)}) == 3
    with Party(tmp_path, 'language = "fr"') as party:
        assert FRENCH.say(title) in FRENCH.say(first_line(party))
        [owners_line] = party.owner.games.lines().job()
        assert FRENCH.say(title) in FRENCH.say(owners_line.note)


def test_so_is_the_game_in_play_and_one_that_has_just_been_parked(party):
    title = party.to_war().shown.title
    [owners_line] = party.owner.games.lines().job()
    assert FRENCH.say(title) in FRENCH.say(owners_line.note)
    party.menu()
    party.choose("Park the game")
    party.tap(1, "b")
    assert FRENCH.say(title) in FRENCH.say(party.shown.widgets[0].items[3])


def test_the_command_line_lists_it_in_english(tmp_path):
    title = park_a_war(tmp_path)
    assert [row.summary for row in list_games(tmp_path)] == [str(title)]


@pytest.mark.sweep
@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_a_game_can_be_listed_in_french_at_every_step(party, game):
    untranslated, seen = set(), set()

    def look():
        row, archive = party.match.row, party.box.services.archive
        seen.add(row.summary)
        if isinstance(translatable_summary(row, archive.last_entry(row.uid)), str):
            untranslated.add(row.summary)

    party.start(game, (1, 2, 3), *SHORTEST[game]).bots_play(game, until=look)
    assert len(seen) > 3
    assert untranslated == set()


def test_an_older_save_is_listed_in_the_words_that_it_has(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "format1/games.db", tmp_path)
    with closing(database.open_to_read(tmp_path / database.FILE)) as db:
        latest, *_others = tables.unfinished(db)
    with Party(tmp_path, 'language = "fr"') as party:
        assert FRENCH.say(first_line(party)).endswith(latest.summary)


@pytest.mark.parametrize(
    "body", ["", "{", '{"title": 3}', '{"title": {"type": "message", "id": "{lost}"}}']
)
def test_so_is_one_whose_last_step_is_damaged(tmp_path, body):
    title = park_a_war(tmp_path)
    with closing(sqlite3.connect(tmp_path / database.FILE)) as db, db:
        db.execute("UPDATE entries SET body = ? WHERE n = (SELECT steps - 1 FROM games)", (body,))
    with Party(tmp_path, 'language = "fr"') as party:
        assert FRENCH.say(first_line(party)).endswith(str(title))
