"""A game at a table with no devices and no disk, on a clock that moves only when told to."""

from collections.abc import Sequence
from copy import copy
from math import inf, nextafter
from typing import Any, Self

from companion.api.actions import Action, Choose, Chosen, Prompt, Write, Written
from companion.api.game import AnyGame, LobbyQuestion, Option
from companion.api.step import View
from companion.api.table import BOT, SCREEN, Viewer
from companion.engine.archive import Archive, Saved
from companion.engine.games import with_default_config
from companion.engine.journal import Journal
from companion.engine.match import Match
from companion.engine.viewing import view_for
from companion.io.displays import plain_text
from companion.screens.questions import header_from, next_question


class SimulatedTable:
    """People take the first seats, and bots any that the game still needs.

    `answers` are the labels to choose in the lobby. A question with none takes its first option.
    """

    def __init__(
        self, game: type[AnyGame], people: int, answers: Sequence[str] = (), seed: int = 1
    ) -> None:
        playing = with_default_config(game)
        seats = range(1, playing.seat_count(people) + 1)
        chosen: list[Option] = []
        labels = iter(answers)
        while question := next_question(playing, len(seats), chosen):
            label = next(labels, None)
            chosen.append(question.options[0] if label is None else _option(question, label))
        header = header_from(playing, len(seats), chosen)
        row = Saved(1, playing.name, header, seed, started="")
        self._match = Match(row, Journal(playing, header), Archive())
        self._match.begin({seat: seat if seat <= people else BOT for seat in seats})
        self._now = 0.0
        self._match.unpause(self._now)

    # Doing

    def press(self, seat: int, label: str) -> None:
        """Take the seat's offer, or the item in its list, that has this label."""
        prompt = self.prompt(seat)
        actions = {str(offer.label): offer.action for offer in prompt.offers}
        if isinstance(prompt.question, Choose):
            actions |= {str(item): Chosen(n) for n, item in enumerate(prompt.question.items)}
        assert label in actions, f"seat {seat} is offered {list(actions)}, and not {label!r}"
        self.submit(seat, actions[label])

    def write(self, seat: int, text: str) -> None:
        question = self.prompt(seat).question
        assert isinstance(question, Write), f"seat {seat} is not asked for a word"
        self.submit(seat, Written(question.kinds[0].key, text))

    def submit(self, seat: int, action: Action) -> None:
        self._match.submit(seat, action, self._now)

    def wait(self, seconds: float) -> None:
        """Deadlines and bots act meanwhile."""
        end = self._now + seconds
        while self._match.next_action_at() <= end:
            self._wait_for_next_action()
        self._now = end

    def undo(self) -> None:
        self._match.undo()
        self._match.unpause(self._now)

    # Looking

    @property
    def state(self) -> Any:
        return self._match.journal.state

    @property
    def flow(self) -> Any:
        return self._match.journal.last.flow

    @property
    def is_over(self) -> bool:
        return self._match.step.ends_game

    def prompt(self, seat: int) -> Prompt:
        return self._match.prompt(seat, self._game_time)

    def secret(self, seat: int) -> str:
        return str(self._match.own_secret(seat, self._now))

    def view(self, viewer: Viewer = SCREEN) -> View:
        return view_for(self._match, viewer, self._now)

    def text(self, viewer: Viewer = SCREEN) -> str:
        """The view in English, a line for each thing in it."""
        view = self.view(viewer)
        lines = [line for widget in view.widgets for line in plain_text.lines(widget)]
        return "\n".join(map(str, [view.title, view.instruction, *lines]))

    # For the checks

    @property
    def _game_time(self) -> float:
        return self._match.clock.time(self._now)

    @property
    def _people(self) -> list[int]:
        return [seat for seat, station in self._match.seats.items() if station != BOT]

    @property
    def _where(self) -> str:
        return f"At the step {self.flow.step!r}, with {len(self._people)} playing"

    def _wait_for_next_action(self) -> None:
        self._now = max(self._now, self._match.next_action_at())
        self._match.act_by_itself()

    def _wait_for_a_change(self) -> bool:
        """The next that the step's timer names. False if there is none."""
        at = self._game_time
        timer = self._match.step.timer(self._match.table_for(SCREEN, at))
        coming = [each for each in (timer.changes if timer else ()) if each > at]
        if coming:
            self._now = nextafter(self._match.clock.when(min(coming)), inf)
        return bool(coming)

    def _fork(self) -> Self:
        """A copy that goes its own way from here."""
        twin = copy(self)
        twin._match = match = copy(self._match)
        match.clock, match.journal, match.cues = copy(match.clock), copy(match.journal), []
        match.journal.entries = list(match.journal.entries)
        return twin


def _option(question: LobbyQuestion, label: str) -> Option:
    options = {str(option.label): option for option in question.options}
    assert label in options, f"the lobby offers {list(options)}, and not {label!r}"
    return options[label]
