"""One game in progress: its journal, its clock and its bots."""

from math import inf
from typing import Any

from msgspec.structs import replace

from companion.contracts.archive import Archive, Saved, Status
from companion.contracts.devices import Cue
from companion.contracts.game import AnyGame
from companion.contracts.table import BOT, BOX, Due, Luck, Seats, Step, Table
from companion.contracts.view import Act
from companion.session.journal import Entry, Journal

AnyTable = Table[Any, Any, Any]
CHECKPOINT_SECONDS = 4


class Play:
    """Times given and returned are the monotonic clock's. A new or resumed game is paused."""

    def __init__(self, house: Any, row: Saved, journal: Journal, archive: Archive) -> None:
        self.game: AnyGame = journal.game
        self.row = row
        self.journal = journal
        self.cues: list[Cue] = []
        self.ended = False
        self._house, self._archive = house, archive
        self._stands_at = row.clock
        self._zero: float | None = None  # when game time was 0, or None in a pause
        self._coming: tuple[float, int] | None = None  # the next act's game time, and whose it is
        self._changed = False

    def begin(self, seats: Seats) -> None:
        self.journal.append(Entry(0, self.game.conduct.opening, seats))
        self._changed = True

    def time(self, now: float) -> float:
        return self._stands_at if self._zero is None else now - self._zero

    def pause(self, now: float) -> None:
        self._stands_at, self._zero, self._changed = self.time(now), None, True

    def unpause(self, now: float) -> None:
        self._zero = now - self._stands_at
        flow = self.game.conduct.after_pause(self.journal.last.flow)
        if flow != self.journal.last.flow:
            self.record(Step(flow), self._stands_at)

    def table(self, at: float, public: bool = False) -> AnyTable:
        last, state = self.journal.last, self.journal.state
        state = self.game.rules.public(state) if public else state
        return Table(
            state, last.flow, last.seats, self._house, Luck(self.row.seed, self.row.undos), at
        )

    def seen(self, now: float) -> AnyTable:
        """The table with its secrets left out: all that a view or a bot is given."""
        return self.table(self.time(now), public=True)

    def perform(self, seat: int, act: Act, at: float) -> None:
        table = self.table(at)
        step = self.game.conduct.act(table, seat, act)
        self.record(replace(step, undo="") if table.seats.get(seat) == BOT else step, at)

    def record(self, step: Step[Any, Any], at: float) -> None:
        seats = self.journal.last.seats if step.seats is None else step.seats
        self.journal.append(Entry(at, step.flow, seats, step.moves, step.undo, step.restarts))
        self.cues += step.cues
        self._coming, self._changed = None, True

    def next_act_at(self) -> float:
        """When a deadline or a bot will next act; infinite while the game waits on a person."""
        if self._zero is None:
            return inf
        if self._coming is None:
            self._plan(self.journal.last.at)
        assert self._coming
        return self._zero + self._coming[0]

    def act_by_itself(self) -> None:
        assert self._coming
        at, seat = self._coming
        wish = self._wish(seat, at)  # asked again, as an order may have closed in the meantime
        if wish and wish.at <= at:
            self.perform(seat, wish.act, at)
        else:
            self._plan(at)

    def _plan(self, at: float) -> None:
        bots = [seat for seat, station in self.journal.last.seats.items() if station == BOT]
        wishes = {seat: self._wish(seat, at) for seat in (BOX, *bots)}
        timed = [(max(at, wish.at), seat) for seat, wish in wishes.items() if wish]
        self._coming = min(timed, default=(inf, BOX))

    def _wish(self, seat: int, at: float) -> Due | None:
        if seat == BOX:
            return self.game.conduct.due(self.table(at))
        return self.game.conduct.bot(self.table(at, public=True), seat)

    def undo(self) -> None:
        place = self.journal.undoable()
        assert place is not None and self._zero is None
        undone, seats = self.journal.last.flow, self.journal.entries[place - 1].seats
        self._stands_at = self.journal.undo(place)
        self.row = replace(self.row, undos=self.row.undos + 1)
        flow = self.game.conduct.after_undo(self.table(self._stands_at), undone)
        self.record(Step(flow), self._stands_at)
        if seats != self.journal.last.seats:  # a restart unseats nobody
            self.record(Step(flow, undo="the change of seats", seats=seats), self._stands_at)

    def step_back(self) -> bool:
        """Drop the last entry, which has proved faulty. False when there is nothing before it."""
        if len(self.journal.entries) < 2:
            return False
        self._stands_at, self._zero = self.journal.last.at, None
        self.journal.cut(len(self.journal.entries) - 1)
        self._coming, self._changed = None, True
        return True

    def checkpoint_at(self) -> float:
        return inf if self._zero is None else self._zero + self.row.clock + CHECKPOINT_SECONDS

    def save(self, now: float) -> None:
        if not (self._changed or now >= self.checkpoint_at()):
            return
        summary = self.game.views.view(self.seen(now)).title
        over = self.game.conduct.over(self.journal.last.flow)
        status: Status = "finished" if over else "ended" if self.ended else "open"
        self.row = replace(
            self.row,
            clock=self.time(now),
            status=status,
            summary=summary,
            steps=len(self.journal.entries),
        )
        self._archive.save(self.row, *self.journal.take_changes())
        self._changed = False
