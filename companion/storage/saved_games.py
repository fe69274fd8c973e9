"""What an owner can do to one saved game. Each may take seconds, and raises BadInput or Refused."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from companion.api.errors import Refused
from companion.api.game import AnyGame
from companion.api.text import Text, _
from companion.api.words import Word
from companion.engine.archive import Saved, WholeGame, translatable_summary
from companion.engine.journal import Journal
from companion.engine.rewording import list_words, reword, reword_text
from companion.reading.mistakes import BadInput
from companion.storage import tables
from companion.storage.edits import editing, reading, wait_until_parked
from companion.storage.scrubbing import require_room, scrub


def list_games(folder: Path) -> list[Saved]:
    """By ID. One whose status is "open" is parked, unless it is the game in play."""
    with reading(folder) as db:
        return list(tables.games(db))


def games_with_summaries(folder: Path) -> dict[Saved, Text]:
    """As `list_games`, for a screen that may be in any language."""
    with reading(folder) as db:
        rows = list(tables.games(db))
        return {row: translatable_summary(row, tables.last_entry(db, row)) for row in rows}


def numbered_game(folder: Path, number: int) -> Saved:
    """The game that has this ID just now. All else goes by its uid."""
    with reading(folder) as db:
        if game := tables.game(db, number):
            return game
    raise BadInput(f"there is no saved game {number}; `companion games` lists them")


def find_game(folder: Path, uid: str) -> WholeGame | None:
    with reading(folder) as db:
        return tables.whole_game(db, uid)


def delete_game(folder: Path, uid: str) -> None:
    game, _entries = _parked_game(folder, uid)
    with editing(folder, game) as db, db:
        require_room(folder)
        for row in tables.of_same_origin(db, uid):
            if row.uid == uid or row.status == "damaged":  # the box went on in a copy
                tables.delete(db, row.id)
        tables.owe_scrubbing(db, uid)
    scrub(folder)


def journal_of(folder: Path, uid: str, games: Mapping[str, AnyGame]) -> Journal:
    return _whole_journal(*_stored_game(folder, uid), games)


def words_in_game(folder: Path, uid: str, games: Mapping[str, AnyGame]) -> tuple[Word, ...]:
    return list_words(journal_of(folder, uid, games))


def change_word(folder: Path, uid: str, old: str, new: str, games: Mapping[str, AnyGame]) -> None:
    """Raises Refused for a word that will not do. The game in play needs `Match.change_word`."""
    game, entries = _parked_game(folder, uid)
    journal = _whole_journal(game, entries, games)
    summary = str(reword_text(game.summary, old, reword(journal, old, new)))
    with editing(folder, game) as db, db:
        require_room(folder)
        db.execute("UPDATE games SET summary = ? WHERE id = ?", (summary, game.id))
        tables.write_entries(db, game.id, *journal.take_changes())
        tables.owe_scrubbing(db, uid)
    scrub(folder)


def _stored_game(folder: Path, uid: str) -> WholeGame:
    if game := find_game(folder, uid):
        return game
    raise Refused(_("That game is no longer on this box."))


def _parked_game(folder: Path, uid: str) -> WholeGame:
    wait_until_parked(folder, _stored_game(folder, uid).row)
    return _stored_game(folder, uid)


def _whole_journal(game: Saved, entries: Sequence[bytes], games: Mapping[str, AnyGame]) -> Journal:
    if game.game not in games:
        raise BadInput(f"game {game.id} cannot be read, as {game.game!r} is not installed")
    try:
        journal = Journal(games[game.game], game.header, entries)
    except msgspec.DecodeError as error:
        raise BadInput(f"game {game.id} is damaged: {error}") from None
    if len(journal.entries) != game.steps:
        raise BadInput(f"game {game.id} is damaged, so it can only be deleted")
    return journal
