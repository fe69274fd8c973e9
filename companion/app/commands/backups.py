"""`backup`, `restore` and `delete`. They work beside a running box."""

import sys
from argparse import Namespace

from companion.app.commands.own_files import refuse_own_files
from companion.app.commands.saved import data_folder, is_saved_game
from companion.app.streams import complain
from companion.reading.mistakes import BadInput
from companion.reading.text_files import MB
from companion.storage.backup_file import LIMIT_MB, write_backup
from companion.storage.damaged_files import NAME, delete_damaged, find_damaged, list_damaged
from companion.storage.restore import restore_backup
from companion.storage.saved_games import delete_game, numbered_game


def backup(options: Namespace) -> int:
    refuse_own_files([options.file], options)
    count = write_backup(data_folder(options), options.file)
    print(f"Wrote {_games(count)} to {options.file}.")
    if options.file.stat().st_size > LIMIT_MB * MB:
        complain(f"{options.file} is over {LIMIT_MB} MB, which is more than `restore` takes")
    return 0


def restore(options: Namespace) -> int:
    restored = restore_backup(data_folder(options), options.file)
    numbers = f", as {', '.join(map(str, restored.added))}" if restored.added else ""
    print(f"Added {_games(len(restored.added))}{numbers}.")
    if restored.already_here:
        print(f"This box had {_games(restored.already_here)} already.")
    return 0


def delete(options: Namespace) -> int:
    folder, which = data_folder(options), options.which.lower()
    if NAME.fullmatch(which):
        find_damaged(folder, which)
        _require_a_yes(options, which, "which may hold games that are nowhere else")
        delete_damaged(folder, which)
        print(f"{which} is deleted.")
        return 0
    if which == "last" or not is_saved_game(which):
        raise BadInput(f"{options.which!r} is not a game's ID; `companion games` lists them")
    game = numbered_game(folder, int(which))
    about = ", ".join(filter(None, [game.game, game.started, game.summary]))
    _require_a_yes(options, f"game {game.id}", about)
    delete_game(folder, game.uid)
    print(f"Game {game.id} is deleted, from the box's own backups too.")
    for file in list_damaged(folder):
        print(
            f"{file.name} may hold its words, and other games too, so it is kept. "
            f"To be rid of it, run `companion delete {file.name}`."
        )
    return 0


def _require_a_yes(options: Namespace, name: str, about: str) -> None:
    if not options.yes and not _agrees(f"Delete {name} ({about}) for good? [y/N] "):
        raise BadInput(f"{name} is kept; to delete it, answer y or add --yes")


def _agrees(question: str) -> bool:
    print(question, end="", flush=True)
    answer = sys.stdin.buffer.readline(100).decode("utf-8-sig", errors="replace")
    if not sys.stdin.isatty():
        print()
    return answer.strip().lower() in ("y", "yes")


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"
