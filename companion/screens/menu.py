"""The Menu. It pauses any game, and anyone may open it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.api.game import PACES, MenuItem
from companion.api.table import SPECTATOR
from companion.api.text import Text, _
from companion.api.widgets import Board, Notes, WordList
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
from companion.screens.skip_part import SKIP_THIS_PART, skip_this_part
from companion.screens.stack import ScreenStack
from companion.screens.whisper import Whisper
from companion.settings.fields import Field

MOST_LINES = 7
MORE = _("More\N{HORIZONTAL ELLIPSIS}")


class Menu(ListScreen):
    def __init__(self, stack: ScreenStack, paused: Match | None = None, more: bool = False) -> None:
        """With `more`, it has the lines that the first page has no room for."""
        super().__init__(stack, _over_a_cover(stack))
        self._paused, self._more = paused, more

    def on_show(self, now: float) -> None:
        stack = self.stack
        self.frame = _over_the_game(self._paused, now) if self._paused else _over_a_cover(stack)
        items = [Item(_("Close the Menu"), _("Back to where you were."), self._close)]
        if self._paused:
            items = self._game_items(self._paused, now)
        elif stack.has_a_choice_under(self):
            note = _("Empties the seats, so that you can choose another game.")
            items.append(Item(_("Start again"), note, by_anyone(stack.go_idle), is_for_all=True))
        requests = [self._answer_item(each, now) for each in self.services.seat_requests.waiting]
        box_items = [replace(each, on_phones=False) for each in self._box_items()]
        self.keep_cursor(self._page_of([*requests[:1], *items, *box_items]))

    def _page_of(self, items: list[Item]) -> list[Item]:
        def turn(station: int, now: float) -> None:
            self.stack.replace(now, Menu(self.stack, self._paused, more=not self._more))

        if len(items) <= MOST_LINES:
            return items
        first, rest = items[: MOST_LINES - 1], items[MOST_LINES - 1 :]
        if self._more:
            return [*rest, Item(_("Go back"), _("To the first page."), turn)]
        on_phones = any(each.on_phones for each in rest)
        return [*first, Item(MORE, _("Everything else."), turn, on_phones=on_phones)]

    def view(self, now: float) -> TableView:
        view, under = super().view(now), self.stack.under(self)
        if self.cursor or self._more or not under.match or not self.services.is_narrating():
            return view
        step = replace(under.view(now), moment=None)
        return view if step.private else replace(view, paused_over=step)

    def on_change(self, now: float) -> None:
        self._reopen_here(now)

    def on_seats_changed(self, now: float) -> None:
        self.on_show(now)

    def page(self, station: int, now: float) -> Page:
        page = super().page(station, now)
        if station != VISITOR or self._paused is None:
            return page
        return replace(page, is_watching=True)

    def menu_pressed(self, now: float) -> None:
        self.services.notices.end_remark()  # such as why the game was paused
        self.stack.pop(now)

    def _answer_item(self, request: Request, now: float) -> Item:
        def ask(station: int, now: float) -> None:
            self.stack.push(now, SeatQuestion(self.stack, request, now))

        return Item(heading_of(request, self._paused, now), request.label, ask)

    def _game_items(self, match: Match, now: float) -> list[Item]:
        """The most needed come first, since the rest go under More."""
        stack, frame = self.stack, self.frame

        def show_rules(station: int, now: float) -> None:
            stack.push(now, Help(stack, frame, help_for(match, SPECTATOR, now)))

        def show_seats(station: int, now: float) -> None:
            stack.push(now, SeatList(stack, frame, match, station))

        resume = Item(_("Resume"), _("Take all the time you need."), self._close)
        own = [self._games_own_item(match, each) for each in match.menu(now)]
        if match.step.ends_game:
            return [resume, *self._undo_items(match), *own, *self._word_items(match)]
        note = _("Have it told another way. Nobody asks why.")
        return [
            resume,
            Item(SKIP_THIS_PART, note, by_anyone(partial(skip_this_part, stack, match))),
            *self._secret_items(match, now),
            *self._undo_items(match),
            Item(_("Rules for this step"), _("A few short pages."), show_rules),
            *own[:1],
            Item(_("Seats"), _("Join, leave, or take over from a bot."), show_seats),
            *self._pace_items(match),
            *own[1:],
            *self._word_items(match),
            *self._stopping_items(match),
        ]

    def _secret_items(self, match: Match, now: float) -> list[Item]:
        """A phone has its own way to show one."""

        def whisper(station: int, now: float) -> None:
            if station in match.seats.values():
                self.stack.push(now, Whisper(self.stack, match, station, now))

        if not any(match.own_secret(seat, now) for seat in match.seats):
            return []
        note = _("Shows it again, to whoever chooses this.")
        return [Item(_("Your secret"), note, whisper, on_phones=False)]

    def _undo_items(self, match: Match) -> list[Item]:
        if not (what := match.undo_label()):
            return []

        def undo(now: float) -> None:
            match.undo()
            # Translators: {what} is a phrase such as "the reveal" or "moving on".
            self._reopen(now, _("Took back {what}.", what=what))

        confirm = self._confirmed(_("Take back {what}?", what=what), undo)
        return [Item(_("Undo"), _("Takes back {what}.", what=what), confirm)]

    def _games_own_item(self, match: Match, item: MenuItem) -> Item:
        def submit(now: float) -> None:
            match.submit_from_menu(item.action, now)
            self._reopen(now, item.done)

        chosen = self._confirmed(item.confirm, submit) if item.confirm else by_anyone(submit)
        return Item(item.label, item.note, chosen)

    def _pace_items(self, match: Match) -> list[Item]:
        def change(station: int, now: float) -> None:
            match.change_pace(now)
            self._reopen(now, _("Pace: {pace}", pace=PACES[bool(match.unhurried)][0]))

        if match.unhurried is None:
            return []
        pace, note = PACES[match.unhurried]
        return [Item(_("Pace: {pace}", pace=pace), note, change, is_for_all=True)]

    def _word_items(self, match: Match) -> list[Item]:
        def change(station: int, now: float) -> None:
            self.stack.push(now, ChangeWord(self.stack, self.frame, match))

        note = _("Changes it all through the game. Another player must agree.")
        return [Item(CHANGE_A_WORD, note, change)] if match.words() else []

    def _stopping_items(self, match: Match) -> list[Item]:
        stack = self.stack

        def park(station: int, now: float) -> None:
            stack.go_idle(now, _("Game {id} is parked in the list of games.", id=match.number))

        def end(now: float) -> None:
            match.end_early(now)
            if match.step.ends_game:
                stack.return_to_game(now)
            else:
                stack.go_idle(now)

        note = _("Frees the box. You can resume later.")
        confirm = self._confirmed(_("End this game?"), end)
        return [
            Item(_("Park the game"), note, park, is_for_all=True),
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
        return language_items(self.services, self._reopen_here) + items

    def _box_items(self) -> list[Item]:
        stack, services = self.stack, self.services

        def test_buttons(now: float) -> None:
            stack.push(now, ButtonTest(stack, now))

        items = [
            Item(line.label, line.note, by_anyone(line.chosen))
            for feature in stack.features
            for line in feature.menu_lines()
        ]
        items += self._setting_items()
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

    def _reopen(self, now: float, remark: Text = "") -> None:
        self.services.notices.remark(remark, now)
        self.stack.replace(now, Menu(self.stack, self._paused))

    def _reopen_here(self, now: float) -> None:
        """The cursor is counted from the end, since a line above it may come or go."""
        self.stack.replace(now, menu := Menu(self.stack, self._paused, self._more))
        menu.cursor = max(0, len(menu.items) - (len(self.items) - self.cursor))


def _over_the_game(paused: Match, now: float) -> TableView:
    game = view_for(paused, SPECTATOR, now)
    shown = [each for each in game.widgets if isinstance(each, Board | WordList)][:1]
    return TableView(
        game.title,
        _("Paused"),
        (Notes(game.details, is_aside=True),) if game.details else tuple(shown),
        scenery=game.scenery,
        light=game.light,
        clock=game.clock,
        theme=game.theme,
    )


def _over_a_cover(stack: ScreenStack) -> TableView:
    return stack.services.over_a_cover(stack.services.title, _("Menu"))
