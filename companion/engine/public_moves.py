"""Which of a game's moves may be given to anyone, in a record or a chronicle."""

from collections.abc import Iterator
from typing import Any

import msgspec

from companion.api.table import SPECTATOR, Table
from companion.engine.dice import OpenDice, SeededDice
from companion.engine.journal import AnyEntry, Journal
from companion.engine.steps import step_of, steps_of


def public_moves(journal: Journal) -> list[Any]:
    game = journal.game
    moves = journal.moves[: min(_lasting_secrets(journal), default=None)]
    while moves and game.is_secret(moves[-1]):
        moves.pop()
    return moves


def _lasting_secrets(journal: Journal) -> Iterator[int]:
    """The place of each secret move that began something which is hidden still."""
    game = journal.game
    if not journal.entries or step_of(game, journal.last.flow).ends_game:
        return
    if not _hidden_parts(journal, journal.last, journal.state):
        return
    state, place, hidden = game.start(journal.header), 0, set[str]()
    secret_since: dict[str, int] = {}  # by part
    for entry in journal.entries:
        for move in entry.moves:
            state, before = game.apply(state, move), hidden
            hidden = _hidden_parts(journal, entry, state)
            secret_since = {part: at for part, at in secret_since.items() if part in hidden}
            if game.is_secret(move):
                secret_since |= dict.fromkeys(hidden - before, place)
            place += 1
    yield from secret_since.values()


def _hidden_parts(journal: Journal, entry: AnyEntry, state: Any) -> set[str]:
    """The fields of the state that a spectator is not given as they are."""
    game = journal.game
    dice, steps = OpenDice(SeededDice(0), game.open_dice), tuple(steps_of(type(game)))
    table = Table(state, entry.flow, entry.seats, game.settings, dice, entry.at, steps)
    whole, left = map(_parts, (state, game.hide_secrets(table, SPECTATOR).state))
    return {name for name, part in whole.items() if left.get(name) != part}


def _parts(state: Any) -> dict[str, Any]:
    if isinstance(state, msgspec.Struct):
        return msgspec.structs.asdict(state)
    return state if isinstance(state, dict) else getattr(state, "__dict__", {"": state})
