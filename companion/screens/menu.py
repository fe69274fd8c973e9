"""The Menu. It pauses any game, and anyone may open it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.api.game import MenuItem
from companion.api.table import SPECTATOR
from companion.api.text import Text, _
from companion.api.widgets import Board, WordList
from companion.engine.match import Match
from companion.engine.seating import VISITOR
from companion.engine.view import TableView
from companion.engine.viewing import help_for, view_for
from companion.screens.button_test import ButtonTest
from companion.screens.change_word import CHANGE_A_WORD, ChangeWord
from companion.screens.dialogs import Confirm, Help, switch_off
from companion.screens.lists import Item, ListScreen, by_anyone, language_items
from companion.screens.page import Page
from companion.screens.seat_list import SeatList
from companion.screens.seat_question import SeatQuestion, heading_of
from companion.screens.seat_requests import Request
from companion.screens.stack import ScreenStack
from companion.settings.fields import Field


class Menu(ListScreen):
    def __init__(self, stack: ScreenStack, paused: Match | None = None) -> None:
        super().__init__(stack, _over_a_cover(stack))
        self._paused = paused

    def on_show(self, now: float) -> None:
        stack = self.stack
        self.frame = _over_the_game(self._paused, now) if self._paused else _over_a_cover(stack)
        items = [Item(_("Close the Menu"), _("Back to where you were."), self._close)]
        if self._paused:
            items = self._game_items(self._paused, now)
        elif stack.has_a_choice_under(self):
            note = _("Empties the seats, so that you can choose another game.")
            items.append(Item(_("Start again"), note, by_anyone(stack.go_idle)))
        requests = self.services.seat_requests.waiting
        box_items = self._setting_items() + self._box_items()
        box_items = [replace(each, on_phones=False) for each in box_items]
        self.keep_cursor([*(self._answer_item(each, now) for each in requests), *items, *box_items])

    def on_change(self, now: float) -> None:
        self._reopen(now)

    def on_seats_changed(self, now: float) -> None:
        self.on_show(now)

    def page(self, station: int, now: float) -> Page:
        page = super().page(station, now)
        if station != VISITOR or self._paused is None:
            return page
        return replace(page, is_watching=True)

    def menu_pressed(self, now: float) -> None:
        self.stack.pop(now)

    def _answer_item(self, request: Request, now: float) -> Item:
        def ask(station: int, now: float) -> None:
            self.stack.push(now, SeatQuestion(self.stack, request, now))

        return Item(heading_of(request, self._paused, now), request.label, ask)

    def _game_items(self, match: Match, now: float) -> list[Item]:
        stack = self.stack

        def undo(what: Text, now: float) -> None:
            match.undo()
            # Translators: {what} is a phrase such as "the reveal" or "moving on".
            self._reopen(now, _("Took back {what}.", what=what))

        def submit(item: MenuItem, now: float) -> None:
            match.submit_from_menu(item.action, now)
            self._reopen(now, item.done)

        def choose(item: MenuItem, station: int, now: float) -> None:
            if item.confirm:
                self._confirmed(item.confirm, partial(submit, item))(station, now)
            else:
                submit(item, now)

        def park(station: int, now: float) -> None:
            stack.go_idle(now, _("Game {id} is parked in the list of games.", id=match.number))

        def show_rules(station: int, now: float) -> None:
            stack.push(now, Help(stack, self.frame, help_for(match, SPECTATOR, now)))

        def show_seats(station: int, now: float) -> None:
            stack.push(now, SeatList(stack, self.frame, match, station))

        def change_word(station: int, now: float) -> None:
            stack.push(now, ChangeWord(stack, self.frame, match))

        def end(now: float) -> None:
            match.end_early(now)
            if match.step.ends_game:
                stack.return_to_game(now)
            else:
                stack.go_idle(now)

        note = _("Take all the time you need. Nobody has to say why.")
        items = [Item(_("Resume"), note, self._close)]
        if self.services.is_narrating():
            note = _("Resumes, and reads this step out once more.")
            items.append(Item(_("Say that again"), note, self._close))
        if what := match.undo_label():
            confirm = self._confirmed(_("Take back {what}?", what=what), partial(undo, what))
            items.append(Item(_("Undo"), _("Takes back {what}.", what=what), confirm))
        items += [Item(each.label, each.note, partial(choose, each)) for each in match.menu(now)]
        if match.words():
            note = _("Changes it all through the game. Another player must agree.")
            items.append(Item(CHANGE_A_WORD, note, change_word))
        if match.step.ends_game:
            return items
        confirm = self._confirmed(_("End this game?"), end)
        return [
            *items,
            Item(_("Rules for this step"), _("A few short pages."), show_rules),
            Item(_("Seats"), _("Join, leave, or take over from a bot."), show_seats),
            Item(_("Park the game"), _("Frees the box. You can resume later."), park),
            Item(_("End the game"), _("Goes to the ending, as things stand."), confirm),
        ]

    def _setting_items(self) -> list[Item]:
        fields = self.services.fields

        def step(field: Field, station: int, now: float) -> None:
            fields.pick(field, field.next_value)
            self._reopen_here(now)

        items = [
            Item(each.with_value(), each.note, partial(step, each)) for each in fields.for_players()
        ]
        return items + language_items(self.services, self._reopen_here)

    def _box_items(self) -> list[Item]:
        stack, services = self.stack, self.services

        def test_buttons(now: float) -> None:
            stack.push(now, ButtonTest(stack, now))

        items = [
            Item(line.label, line.note, by_anyone(line.chosen))
            for feature in stack.features
            for line in feature.menu_lines()
        ]
        if services.has_pin():
            return items
        note = _("Asks for each button, lights each lamp, and remembers what it finds.")
        test = by_anyone(test_buttons)
        if self._paused:
            test = self._confirmed(_("Test the buttons now?"), test_buttons)
        items.append(Item(_("Test the buttons"), note, test))
        confirm = self._confirmed(_("Switch the box off?"), partial(switch_off, stack))
        return [*items, Item(_("Switch off"), _("An unfinished game is kept."), confirm)]

    def _close(self, station: int, now: float) -> None:
        self.menu_pressed(now)

    def _confirmed(
        self, question: Text, do: Callable[[float], None]
    ) -> Callable[[int, float], None]:
        def ask(station: int, now: float) -> None:
            self.stack.push(now, Confirm(self.stack, self.frame, station, question, do))

        return ask

    def _reopen(self, now: float, remark: Text = "") -> "Menu":
        self.services.notices.remark(remark, now)
        self.stack.replace(now, menu := Menu(self.stack, self._paused))
        return menu

    def _reopen_here(self, now: float) -> None:
        """The cursor is counted from the end, since a line above it may come or go."""
        menu = self._reopen(now)
        menu.cursor = len(menu.items) - (len(self.items) - self.cursor)


def _over_the_game(paused: Match, now: float) -> TableView:
    game = view_for(paused, SPECTATOR, now)
    board = tuple(each for each in game.widgets if isinstance(each, Board | WordList))
    return TableView(
        game.title,
        _("Paused"),
        board[:1],
        scenery=game.scenery,
        light=game.light,
        clock=game.clock,
        theme=game.theme,
    )


def _over_a_cover(stack: ScreenStack) -> TableView:
    return stack.services.over_a_cover(stack.services.title, _("Menu"))
