"""One game in progress. Every action, from whatever source, comes through here."""

from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from companion.api.actions import Action, Prompt, Written
from companion.api.game import MenuItem
from companion.api.sound import Cue, Sound
from companion.api.step import AnyStep, Change, Scheduled, Step, View
from companion.api.table import BOT, DEADLINE, SCREEN, SPECTATOR, AnyTable, Seats, Table, Viewer
from companion.api.text import Text, _
from companion.api.words import Word
from companion.engine.archive import Archive, Saved, Status
from companion.engine.clock import GameClock
from companion.engine.dice import OpenDice, dice_for
from companion.engine.journal import Entry, Journal
from companion.engine.rewording import list_words, reword
from companion.engine.secrets import without_secrets
from companion.engine.steps import screen_of, step_of, steps_of

CHECKPOINT_SECONDS = 4
CHANGE_OF_SEATS = _("the change of seats")


class NotOffered(Exception):
    """An action was submitted that its seat had not been offered."""


class Coming(NamedTuple):
    """When a deadline or a bot will next act, in game time."""

    at: float
    seat: int


class Known(NamedTuple):
    """What the step has said of one table. The lamps, the screen and each phone ask the same."""

    whole_table: AnyTable
    tables: dict[Viewer, AnyTable]
    views: dict[Viewer, View]
    prompts: dict[int, Prompt]


class Match:
    """`now` is the monotonic clock's, and `at` is game time. A new or resumed match is paused."""

    def __init__(self, row: Saved, journal: Journal, archive: Archive) -> None:
        self.game, self.row, self.journal = journal.game, row, journal
        self._step_names = tuple(steps_of(type(self.game)))
        self.clock = GameClock(row.clock)
        self.cues: list[Sound] = []
        self.ended_early = False
        self.rewordings = 0
        self._archive = archive
        self._coming: Coming | None = None
        self._known: Known | None = None
        self._unsaved = self._reworded = False
        # Neither is a move in the game, so no undo takes them back.
        self._pace = journal.last.unhurried if journal.entries else None
        self._skips = journal.last.skips if journal.entries else 0
        self._chimed_for = inf  # the deadline that an unhurried table has let go by

    @property
    def step(self) -> AnyStep:
        return step_of(self.game, self.journal.last.flow)

    @property
    def seats(self) -> Seats:
        return self.journal.last.seats

    @property
    def number(self) -> int:
        """Its ID, as the lists give it."""
        return self._archive.number_of(self.row)

    @property
    def screen(self) -> str:
        return f"{self.row.undos} {self._skips} {screen_of(self.game, self.journal.last.flow)}"

    @property
    def unhurried(self) -> bool | None:
        """None if the game has no choice of pace."""
        return self.game.begins_unhurried(self.journal.header) if self._pace is None else self._pace

    def seat_at(self, station: int) -> int:
        return next(seat for seat, at in self.seats.items() if at == station)

    def seat_name(self, seat: int, now: float) -> Text:
        """As anyone may know it."""
        return self.game.seat_name(self.table_for(SPECTATOR, self.clock.time(now)), seat)

    def own_secret(self, seat: int, now: float) -> Text:
        return self.game.own_secret(self.table_for(seat, self.clock.time(now)), seat)

    def begin(self, seats: Seats) -> None:
        self.journal.append(Entry(0, self.game.flow_type(step=self._step_names[0]), seats))
        self._play_theme()
        self._unsaved = True

    # Who may know what

    def table_for(self, viewer: Viewer, at: float) -> AnyTable:
        """The table with its secrets left out: all that a view, a prompt or a bot is given."""
        known = self._known_at(at)
        if viewer not in known.tables:
            table = known.whole_table
            table = replace(table, dice=OpenDice(table.dice, self.game.open_dice))
            known.tables[viewer] = self.game.hide_secrets(table, viewer)
        return known.tables[viewer]

    def view(self, viewer: Viewer, at: float) -> View:
        known, step = self._known_at(at), self.step
        if step.same_view_for_all:
            viewer = SPECTATOR
        if viewer not in known.views:
            known.views[viewer] = step.view(self.table_for(viewer, at), viewer)
        return known.views[viewer]

    def prompt(self, seat: int, at: float) -> Prompt:
        known = self._known_at(at)
        if seat not in known.prompts:
            known.prompts[seat] = self.step.prompt(self.table_for(seat, at), seat)
        return known.prompts[seat]

    def phone_prompt(self, seat: int, at: float) -> Prompt:
        step = self.step
        if type(step).phone_prompt is Step.phone_prompt:
            return self.prompt(seat, at)
        return step.phone_prompt(self.table_for(seat, at), seat)

    def _known_at(self, at: float) -> Known:
        known, table = self._known, self._whole_table(at)
        if known is None or known.whole_table.now != at or known.whole_table != table:
            known = self._known = Known(table, {}, {}, {})
        return known

    def is_private(self, now: float) -> bool:
        """Whether the box's screen shows something that some have turned away from."""
        return self.view(SCREEN, self.clock.time(now)).private

    def _whole_table(self, at: float) -> AnyTable:
        game, last, dice = self.game, self.journal.last, dice_for(self.row.seed, self.row.undos)
        return Table(
            self.journal.state,
            last.flow,
            last.seats,
            game.settings,
            dice,
            at,
            self._step_names,
            game.family,
            game.language,
            bool(self.unhurried) and any(station != BOT for station in last.seats.values()),
            self._skips,
        )

    # Actions

    def submit(self, seat: int, action: Action, now: float) -> None:
        """Raises NotOffered, or the step's Refused for a word that it will not take."""
        if self.game.family and isinstance(action, Written):
            self.game.family.check(action.text)
        self._act_for_seat(seat, action, self.clock.time(now))

    def menu(self, now: float) -> tuple[MenuItem, ...]:
        return self.game.menu(self.table_for(SCREEN, self.clock.time(now)))

    def seat_menu(self, station: int, now: float) -> tuple[MenuItem, ...]:
        return self.game.seat_menu(self.table_for(SCREEN, self.clock.time(now)), station)

    def submit_from_menu(self, action: Action, now: float) -> None:
        if all(item.action != action for item in self.menu(now)):
            raise NotOffered(f"the Menu does not offer {type(action).__name__}")
        self._record(self.change_from_menu(action, now), self.clock.time(now))

    def change_from_menu(self, action: Action, now: float) -> Change:
        """What it would do."""
        return self.game.act_from_menu(self._whole_table(self.clock.time(now)), action)

    def change_pace(self, now: float) -> None:
        self._pace, at = not self.unhurried, self.clock.time(now)
        self._record(Change(self.step.after_pause(self._whole_table(at))), at)

    def skip_this_part(self, now: float) -> None:
        self._skips += 1
        self._record(Change(self.journal.last.flow), self.clock.time(now))

    def end_early(self, now: float) -> None:
        """Goes to the game's last step, if it knows a way."""
        at = self.clock.time(now)
        self.ended_early = True
        if change := self.game.end_early(self._whole_table(at)):
            self._record(replace(change, undo=_("ending the game")), at)

    def change_seats(self, change: Change, agreed: set[int], kept_for: Seats, now: float) -> None:
        """For `seating.py`, which has the rules. `agreed` is the stations that said yes."""
        at, seats = self.clock.time(now), change.seats or self.seats
        table = replace(self._whole_table(at), flow=change.flow)
        flow = without_secrets(self.game, table, seats, agreed)
        is_only_seats = change.flow == self.journal.last.flow and not change.moves
        if flow is None and is_only_seats and self.journal.has_secret_on_screen():
            at = self.journal.restart_screen()
            flow = self.journal.last.flow
            self.clock.go_back_to(at, now)
        self._record(replace(change, flow=flow or change.flow), at, kept_for)

    def _act_for_seat(self, seat: int, action: Action, at: float) -> None:
        if self.clock.paused or seat not in self.seats or not self._is_offered(seat, action, at):
            # Only the type is named, as its fields may be a secret and this may be logged.
            raise NotOffered(f"seat {seat} was not offered {type(action).__name__}")
        change = self.step.act(self._whole_table(at), seat, action)
        if self.seats[seat] == BOT:
            change = replace(change, undo="")
        self._record(change, at)

    def _is_offered(self, seat: int, action: Action, at: float) -> bool:
        return self.prompt(seat, at).allows(action) or self.phone_prompt(seat, at).allows(action)

    def _record(self, change: Change, at: float, kept_for: Seats | None = None) -> None:
        seats = self.seats if change.seats is None else change.seats
        kept_for = self.journal.last.kept_for if kept_for is None else kept_for
        was_over = self.step.ends_game
        entry = Entry(at, change.flow, seats, change.moves, change.undo, change.restarts)
        self.journal.append(
            replace(entry, kept_for=kept_for, unhurried=self._pace, skips=self._skips)
        )
        self.cues += change.cues
        self._coming, self._unsaved = None, True
        if self.step.ends_game and not was_over:
            self._play_theme()

    def _play_theme(self) -> None:
        if tune := self.game.theme.tune:
            self.cues.append(tune)

    # Time

    def pause(self, now: float) -> None:
        self.clock.stop_at(self.clock.time(now))
        self._unsaved = True

    def unpause(self, now: float) -> None:
        at = self.clock.time(now)
        self.clock.run(now)
        flow = self.step.after_pause(self._whole_table(at))
        if flow != self.journal.last.flow:
            self._record(Change(flow), at)

    def next_action_at(self) -> float:
        """When a deadline or a bot will next act. It is infinite while a person is waited on."""
        return inf if self.clock.paused else self.clock.when(self._next().at)

    def act_by_itself(self) -> None:
        """Do what `next_action_at` promised."""
        at, seat = self._next()
        scheduled = self._scheduled(seat, at)  # asked again, as its moment may have passed
        if scheduled is None or scheduled.at > at:
            self._coming = self._earliest(at)
        elif self._only_chimes(scheduled, at):
            self.cues.append(Cue.TEN_SECONDS)
            self._chimed_for = scheduled.at
            self._coming = self._earliest(at)
        elif seat == DEADLINE:
            self._record(self.step.act(self._whole_table(at), DEADLINE, scheduled.action), at)
        else:
            self._act_for_seat(seat, scheduled.action, at)

    def bot_for(self, seat: int, at: float) -> Scheduled | None:
        return self.step.bot(self.table_for(seat, at), seat)

    def _next(self) -> Coming:
        if self._coming is None:
            self._coming = self._earliest(self.journal.last.at)
        return self._coming

    def _earliest(self, at: float) -> Coming:
        bots = [seat for seat, station in self.seats.items() if station == BOT]
        coming = [
            Coming(max(at, scheduled.at), seat)
            for seat in (DEADLINE, *bots)
            if (scheduled := self._scheduled(seat, at))
        ]
        return min(coming, default=Coming(inf, DEADLINE))

    def _scheduled(self, seat: int, at: float) -> Scheduled | None:
        if seat != DEADLINE:
            return self.bot_for(seat, at)
        deadline = self.step.deadline(self._whole_table(at))
        has_chimed = deadline and deadline.at == self._chimed_for
        return None if deadline and has_chimed and self._only_chimes(deadline, at) else deadline

    def _only_chimes(self, scheduled: Scheduled, at: float) -> bool:
        return scheduled.hurries and self._whole_table(at).unhurried

    # Going back

    def undo_label(self) -> Text:
        """What Undo would take back. It is empty if there is nothing."""
        index = self.journal.last_undoable()
        return "" if index is None else self.journal.entries[index].undo

    def undo(self) -> None:
        """Leaves the clock paused where it stood."""
        index = self.journal.last_undoable()
        if index is None:
            raise NotOffered("there is nothing to undo")
        undone, before = self._whole_table(self.journal.last.at), self.journal.entries[index - 1]
        at = self.journal.undo(index)
        self.clock.stop_at(at)
        self.ended_early = False
        self.row = replace(self.row, undos=self.row.undos + 1)
        # A step may carry things back from the undone flow, but none to another player's hands.
        flow = without_secrets(self.game, undone, self.seats, set()) or undone.flow
        self._record(Change(self.step.after_undo(self._whole_table(at), flow)), at)
        if before.seats != self.seats:  # restarting a step unseats nobody
            change = Change(self.journal.last.flow, undo=CHANGE_OF_SEATS, seats=before.seats)
            self.change_seats(change, set(), before.kept_for, at)

    def drop_last_entry(self) -> bool:
        """For one that has proved faulty. False when there is nothing before it."""
        if len(self.journal.entries) < 2:
            return False
        self.clock.stop_at(self.journal.last.at)
        self.journal.cut(len(self.journal.entries) - 1)
        self._coming, self._unsaved = None, True
        return True

    # Names and words

    def words(self) -> tuple[Word, ...]:
        return list_words(self.journal)

    def change_word(self, old: str, new: str) -> None:
        """Throughout the game, and past the reach of Undo. Raises Refused."""
        reword(self.journal, old, new)
        self.rewordings += 1
        self._known = None
        self._coming, self._unsaved, self._reworded = None, True, True

    # Saving

    def checkpoint_at(self) -> float:
        return self.clock.when(self.row.clock) + CHECKPOINT_SECONDS

    def save(self, now: float) -> None:
        if not self._unsaved and now < self.checkpoint_at():
            return
        at = self.clock.time(now)
        status: Status = "finished" if self.step.ends_game else "open"
        if self.ended_early:
            status = "ended"
        title = self.view(SCREEN, at).title
        self.journal.note_title(title)
        steps = len(self.journal.entries)
        self.row = replace(self.row, clock=at, status=status, summary=str(title), steps=steps)
        self._archive.save(self.row, *self.journal.take_changes(), self._reworded)
        self._unsaved = self._reworded = False
