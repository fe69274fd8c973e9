"""Before a game: its own questions, whose answers make the record's header."""

from collections.abc import Sequence
from functools import partial

import msgspec

from companion.api.game import AnyGame, LobbyQuestion, Option
from companion.api.table import Seats
from companion.api.text import Text, _, join
from companion.engine.archive import Saved, new_uid
from companion.engine.journal import Journal
from companion.engine.match import Match
from companion.engine.view import TableView
from companion.screens.lists import Item, ListScreen, by_anyone
from companion.screens.menu import Menu
from companion.screens.play import Play
from companion.screens.setting_up import SettingUp
from companion.screens.stack import ScreenStack
from companion.screens.topics import Topics
from companion.settings.offered import offered_options


def next_question(game: AnyGame, seats: int, answers: Sequence[Option]) -> LobbyQuestion | None:
    waiting = list(game.questions(seats))
    for answer in answers:
        waiting = waiting[1:]
        if answer.then:
            waiting.insert(0, answer.then)
    return next(iter(waiting), None)


def ask_or_begin(
    stack: ScreenStack, game: AnyGame, seats: Seats, answers: tuple[Option, ...], now: float
) -> None:
    if question := next_question(game, len(seats), answers):
        stack.push(now, QuestionScreen(stack, game, seats, answers, question))
    elif game.topics:
        stack.push(now, Topics(stack, game, seats, partial(_begin, stack, game, seats, answers)))
    else:
        _begin(stack, game, seats, answers, [], now)


def _begin(
    stack: ScreenStack,
    game: AnyGame,
    seats: Seats,
    answers: tuple[Option, ...],
    ruled_out: list[str],
    now: float,
) -> None:
    if ruled_out:
        answers = (*answers, Option("", "", {"ruled_out": ruled_out}))
    services, header = stack.services, header_from(game, len(seats), answers)
    number, seed = services.archive.new_id(), services.machine.new_seed()
    row = Saved(number, game.name, header, seed, services.machine.today(), uid=new_uid())
    match = Match(row, Journal(game, header), services.archive)
    match.begin(seats)
    stack.go_idle(now)
    stack.push(now, Play(stack, match))


class QuestionScreen(SettingUp, ListScreen):
    def __init__(
        self,
        stack: ScreenStack,
        game: AnyGame,
        seats: Seats,
        answers: tuple[Option, ...],
        question: LobbyQuestion,
    ) -> None:
        frame = TableView(game.title, question.instruction, scenery=game.cover(), theme=game.theme)
        super().__init__(stack, frame)

        def answer(option: Option, station: int, now: float) -> None:
            ask_or_begin(stack, game, seats, (*answers, option), now)

        self.items = [
            *(
                Item(each.label, self._note(each), partial(answer, each), details=each.details)
                for each in offered_options(game, question, self.services.settings.now.table)
            ),
            Item(_("Go back"), _("To the step before."), by_anyone(stack.pop)),
        ]

    def on_show(self, now: float) -> None:
        self.cursor = 0

    def menu_pressed(self, now: float) -> None:
        self.stack.push(now, Menu(self.stack))

    def _note(self, option: Option) -> Text:
        time = self.services.machine.time_in(option.minutes, self.services.language)
        if option.minutes and time:
            return join(" ", [option.note, _("You should finish by {time}.", time=time)])
        return option.note


def header_from(game: AnyGame, seats: int, answers: Sequence[Option]) -> str:
    """The record's first line, as JSON."""
    header = dict(game.header_fields(seats))
    for answer in answers:
        for key, value in answer.header.items():
            header[key] = header.get(key, {}) | value if isinstance(value, dict) else value
    return msgspec.json.encode(header).decode()
