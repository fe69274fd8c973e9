"""A game as the list of its changes. Resume, undo and export all read it."""

import logging
from collections.abc import Iterable
from functools import reduce
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from companion.api.errors import Refused, require
from companion.api.game import AnyGame
from companion.api.table import FlowT, Seats
from companion.api.text import Text
from companion.engine.archive import GameTime
from companion.engine.steps import screen_of, steps_of

MoveT = TypeVar("MoveT")
log = logging.getLogger(__name__)


class Entry(Struct, Generic[MoveT, FlowT], frozen=True, omit_defaults=True):
    at: GameTime
    flow: FlowT
    seats: Seats
    moves: tuple[MoveT, ...] = ()
    undo_message: Text = ""
    restarts: bool = False
    undo_in_english: str = field(default="", name="undo")  # read from format 1, and never made
    title: Text = ""  # of the screen, if the game was saved here
    kept_for: Seats = {}  # seats taken with nobody to ask, and whose each is on return
    unhurried: bool | None = None  # once the Menu has changed the pace
    skips: int = 0

    @property
    def undo(self) -> Text:
        return self.undo_message or self.undo_in_english


AnyEntry = Entry[Any, Any]


class Journal:
    def __init__(self, game: AnyGame, header: str, stored: Iterable[bytes] = ()) -> None:
        """Reads the stored entries up to the first that is damaged."""
        self.game = game
        self.header: Any = msgspec.json.decode(header, type=game.header_type)
        self.entries: list[AnyEntry] = []
        self.state = game.start(self.header)
        shape: Any = Entry
        decoder = msgspec.json.Decoder(shape[game.move_type, game.flow_type])
        steps = steps_of(type(game))
        try:
            for text in stored:
                entry = decoder.decode(text)
                state = reduce(game.apply, entry.moves, self.state)
                flow = game.upgrade_flow(entry.flow, state)
                require(flow.step in steps, f"there is no step {flow.step!r}")
                self.entries.append(entry if flow is entry.flow else replace(entry, flow=flow))
                self.state = state
        except (msgspec.DecodeError, UnicodeError, RecursionError, Refused) as error:
            log.error("Entry %d of a saved game cannot be read: %s", len(self.entries) + 1, error)
        self._stored = len(self.entries)

    @property
    def last(self) -> AnyEntry:
        return self.entries[-1]

    @property
    def moves(self) -> list[Any]:
        return [move for entry in self.entries for move in entry.moves]

    def append(self, entry: AnyEntry) -> None:
        self.state = reduce(self.game.apply, entry.moves, self.state)
        self.entries.append(entry)

    def cut(self, length: int) -> None:
        del self.entries[length:]
        self._stored = min(self._stored, length)
        self.state = reduce(self.game.apply, self.moves, self.game.start(self.header))

    def rewrite(self, entries: list[AnyEntry]) -> None:
        """Raises Refused, with nothing changed, if the rules will not have them."""
        moves = (move for entry in entries for move in entry.moves)
        self.state = reduce(self.game.apply, moves, self.game.start(self.header))
        self.entries, self._stored = entries, 0

    def last_undoable(self) -> int | None:
        """The index of the entry that Undo would take back."""
        for index in reversed(range(len(self.entries))):
            if self.entries[index].undo:
                return index
        return None

    def undo(self, index: int) -> float:
        """Take back an entry and all that followed. Returns the game time to go back to."""
        at = self.entries[index].at
        if self.entries[index].restarts:
            return self.restart_screen(index - 1)
        self.cut(index)
        return at

    def restart_screen(self, index: int = -1) -> float:
        """Go back to where that entry's screen began. Returns the game time there."""
        self.cut(self._start_of_screen(index) + 1)
        return self.last.at

    def has_secret_on_screen(self) -> bool:
        since = self.entries[self._start_of_screen(-1) + 1 :]
        return any(self.game.is_secret(move) for entry in since for move in entry.moves)

    def mark_unsaved(self) -> None:
        """The next save will hand over every entry."""
        self._stored = 0

    def note_title(self, title: Text) -> None:
        """An entry that is stored already is left as it is."""
        if self._stored < len(self.entries):
            self.entries[-1] = replace(self.last, title=title)

    def take_changes(self) -> tuple[int, list[bytes]]:
        """How many stored entries still stand, and the new ones to follow them."""
        keep, self._stored = self._stored, len(self.entries)
        return keep, [msgspec.json.encode(entry) for entry in self.entries[keep:]]

    def _start_of_screen(self, index: int) -> int:
        index %= len(self.entries)
        screen = screen_of(self.game, self.entries[index].flow)
        while index > 0 and screen_of(self.game, self.entries[index - 1].flow) == screen:
            index -= 1
        return index
