"""What an owner can do to one saved game. Each may take seconds, and raises BadInput."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec.structs import replace

from companion.api.errors import BadInput
from companion.api.game import AnyGame
from companion.api.text import Text
from companion.api.words import Word
from companion.engine.archive import Saved, translatable_summary
from companion.engine.journal import Journal
from companion.engine.rewording import list_words, reword, reword_text
from companion.storage import database, locks, traces
from companion.storage.edits import editing, explained, reading, wait_until_parked


def list_games(folder: Path) -> list[Saved]:
    """By ID. One whose status is "open" is parked, unless it is the game in play."""
    with reading(folder) as db:
        return list(database.games(db))


def games_with_summaries(folder: Path) -> dict[Saved, Text]:
    """As `list_games`, for a screen that may be in any language."""
    with reading(folder) as db:
        rows = list(database.games(db))
        return {row: translatable_summary(row, database.last_entry(db, row)) for row in rows}


def find_game(folder: Path, number: int) -> tuple[Saved, list[bytes]]:
    """Its row, and as much of its journal as can be read."""
    with reading(folder) as db:
        if game := database.game(db, number):
            return game, database.readable(database.entries(db, number))
    raise BadInput(f"there is no saved game {number}; `companion games` lists them")


def delete_game(folder: Path, number: int) -> list[Path]:
    """Returns the damaged files that held the game too, and so were deleted with it."""
    wait_until_parked(folder, number)
    game, entries = find_game(folder, number)
    with explained(folder), locks.lock(folder / locks.BACKUPS):
        traces.require_room(folder)
        # The game itself goes last, so that after a pulled plug the delete can be given again.
        removed = traces.clean_copies(folder, game, entries, keep=False)
        with editing(folder, game) as db:
            with db:
                for row in database.same_games(db, game):
                    if row.id == number or row.status == "damaged":  # the box went on in a copy
                        database.delete(db, row.id)
            traces.rewrite(db)
    return removed


def words_in_game(folder: Path, number: int, games: Mapping[str, AnyGame]) -> tuple[Word, ...]:
    return list_words(_whole_journal(*find_game(folder, number), games))


def change_word(
    folder: Path, number: int, old: str, new: str, games: Mapping[str, AnyGame]
) -> None:
    """Raises Refused for a word that will not do. The game in play needs `Match.change_word`."""
    wait_until_parked(folder, number)
    game, entries = find_game(folder, number)
    journal = _whole_journal(game, entries, games)
    new = reword(journal, old, new)
    _, entries = journal.take_changes()
    changed = replace(game, summary=str(reword_text(game.summary, old, new)))
    with explained(folder), locks.lock(folder / locks.BACKUPS):
        traces.require_room(folder)
        traces.clean_copies(folder, changed, entries, keep=True)
        with editing(folder, game) as db:
            with db:
                db.execute("UPDATE games SET summary = ? WHERE id = ?", (changed.summary, number))
                database.write_entries(db, number, 0, entries)
            traces.rewrite(db)


def _whole_journal(game: Saved, entries: list[bytes], games: Mapping[str, AnyGame]) -> Journal:
    if game.game not in games:
        raise BadInput(f"game {game.id} cannot be read, as {game.game!r} is not installed")
    try:
        journal = Journal(games[game.game], game.header, entries)
    except msgspec.DecodeError as error:
        raise BadInput(f"game {game.id} is damaged: {error}") from None
    if len(journal.entries) != game.steps:
        raise BadInput(f"game {game.id} is damaged, so it can only be deleted")
    return journal
