"""The commands that read saved games and records. They work beside a running box."""

import sys
from argparse import Namespace
from pathlib import Path

import msgspec

from companion.app.streams import complain
from companion.engine.games import Games
from companion.engine.journal import Journal
from companion.reading.mistakes import BadInput
from companion.settings.config import load_config
from companion.storage import tables
from companion.storage.edits import reading
from companion.storage.records import Record, public_record, read_record, record_lines
from companion.storage.saved_games import list_games

COLUMNS = "{:>4}  {:<20}{:<18}{:>7}  {:<10}{}"


def data_folder(options: Namespace) -> Path:
    return load_config(options.config).data_dir(options.data_dir)


def games(options: Namespace) -> int:
    rows = list_games(data_folder(options))
    if not rows:
        print("No games are saved yet.")
        return 0
    print(COLUMNS.format("ID", "Game", "Started", "Played", "Status", "Where"))
    for row in rows:
        played = f"{row.clock // 60:.0f} min"
        print(COLUMNS.format(row.id, row.game, row.started, played, row.status, row.summary))
    return 0


def is_saved_game(which: str) -> bool:
    return which.lower() == "last" or (which.isascii() and which.isdecimal() and len(which) < 18)


def saved_game(options: Namespace, playable: Games) -> tuple[Record, str]:
    """Its record, and when it was started."""
    which = options.which
    if not is_saved_game(which):
        raise BadInput(f"{which!r} is not a game's ID or `last`; `companion games` lists them")
    with reading(data_folder(options)) as db:
        number = tables.last_id(db) if which.lower() == "last" else int(which)
        row = tables.game(db, number)
        if row is None:
            raise BadInput(f"there is no saved game {which}; `companion games` lists them")
        if row.game not in playable:
            raise BadInput(
                f"game {row.id} is kept, but cannot be read: {playable.why_missing(row.game)}"
            )
        try:
            entries = tables.readable(tables.entries(db, row.id))
            journal = Journal(playable[row.game], row.header, entries)
        except msgspec.DecodeError as error:
            raise BadInput(f"game {row.id} is damaged: {error}") from None
    if len(journal.entries) != row.steps:
        complain(f"game {row.id} is damaged; this is the part before the damage")
    return public_record(journal), row.started


def export(options: Namespace) -> int:
    record, _started = saved_game(options, Games())
    sys.stdout.buffer.writelines(line + b"\n" for line in record_lines(record))
    return 0


def replay(options: Namespace) -> int:
    record = read_record(options.file, Games())
    game = record.game
    if options.json:
        result = msgspec.json.encode(game.result(record.state))
        sys.stdout.buffer.write(msgspec.json.format(result) + b"\n")
        return 0
    story = game.chronicle(record.header, record.moves)
    print(game.title)
    for chapter in (*story.chapters, story.ending):
        print(
            f"\n{chapter.title}\n{chapter.summary}",
            *(f"  {line}" for line in chapter.lines),
            sep="\n",
        )
    return 0
