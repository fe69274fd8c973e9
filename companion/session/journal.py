"""A game as the list of its steps. Resume, undo and export all read it."""

import logging
from collections.abc import Iterable
from functools import reduce
from typing import Any, Generic

import msgspec
from msgspec import Struct

from companion.contracts.errors import Refused
from companion.contracts.game import AnyGame
from companion.contracts.table import Flow, Move, Seats

log = logging.getLogger(__name__)


class Entry(Struct, Generic[Move, Flow], frozen=True, omit_defaults=True):
    at: float  # game time
    flow: Flow
    seats: Seats
    moves: tuple[Move, ...] = ()
    undo: str = ""
    restarts: bool = False


AnyEntry = Entry[Any, Any]


class Journal:
    def __init__(self, game: AnyGame, header: str, stored: Iterable[bytes] = ()) -> None:
        """Reads the stored entries up to the first that is damaged."""
        self.game = game
        self.header: Any = msgspec.json.decode(header, type=game.rules.header)
        self.entries: list[AnyEntry] = []
        self.state = game.rules.start(self.header)
        shape: Any = Entry
        decoder = msgspec.json.Decoder(shape[game.rules.move, type(game.conduct.opening)])
        try:
            for text in stored:
                self.append(decoder.decode(text))
        except (msgspec.DecodeError, UnicodeError, Refused) as error:  # any other is our own bug
            log.error("Entry %d of a saved game cannot be read: %s", len(self.entries) + 1, error)
        self._stored = len(self.entries)

    @property
    def last(self) -> AnyEntry:
        return self.entries[-1]

    @property
    def moves(self) -> list[Any]:
        return [move for entry in self.entries for move in entry.moves]

    def append(self, entry: AnyEntry) -> None:
        self.state = reduce(self.game.rules.apply, entry.moves, self.state)
        self.entries.append(entry)

    def cut(self, length: int) -> None:
        del self.entries[length:]
        self._stored = min(self._stored, length)
        self.state = reduce(self.game.rules.apply, self.moves, self.game.rules.start(self.header))

    def undoable(self) -> int | None:
        """The place of the entry that Undo would take back."""
        return next((n for n in reversed(range(len(self.entries))) if self.entries[n].undo), None)

    def undo(self, place: int) -> float:
        """Take back an entry and all that followed. Returns the game time to go back to."""
        at = self.entries[place].at
        if self.entries[place].restarts:
            screen = self.game.views.screen
            again = screen(self.entries[place - 1].flow)
            while place > 1 and screen(self.entries[place - 2].flow) == again:
                place -= 1
            at = self.entries[place - 1].at
        self.cut(place)
        return at

    def disown_storage(self) -> None:
        """The next save will hand over every entry."""
        self._stored = 0

    def take_changes(self) -> tuple[int, list[bytes]]:
        """How many stored entries still stand, and the new ones to follow them."""
        keep, self._stored = self._stored, len(self.entries)
        return keep, [msgspec.json.encode(entry) for entry in self.entries[keep:]]
