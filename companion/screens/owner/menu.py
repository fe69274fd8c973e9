"""The owner's menu."""

from collections.abc import Callable
from functools import partial

from companion.api.text import _
from companion.api.widgets import Passage
from companion.io.owner import GameLine
from companion.screens.button_test import ButtonTest
from companion.screens.lists import Item
from companion.screens.owner.dials import dial_groups
from companion.screens.owner.games import SavedGames
from companion.screens.owner.health import show_health
from companion.screens.owner.page_code import PageCode
from companion.screens.owner.pin_entry import ask_for_pin, choose_pin
from companion.screens.owner.private import Chosen, OwnersList
from companion.screens.owner.settings import SettingList
from companion.screens.owner.sure import AreYouSure
from companion.screens.owner.told import Told
from companion.screens.owner.working import work
from companion.screens.services import PhoneSwitch
from companion.screens.stack import ScreenStack
from companion.screens.switch_off import switch_off


def open_owners_menu(stack: ScreenStack, now: float) -> None:
    ask_for_pin(stack, lambda now: stack.push(now, OwnersMenu(stack)), now)


class OwnersMenu(OwnersList):
    def __init__(self, stack: ScreenStack) -> None:
        super().__init__(stack, _("What would you like to do?"))

    def lines(self) -> list[Item]:
        stack = self.stack
        note = _("Park one, rename a character in it, or delete it.")
        items = [Item(_("Games"), note, self._list_games)]
        if phones := self.services.phones:
            note = _("All this on your phone, with speeches, words and backups. Turns phones on.")
            items.append(Item(_("Owner's page"), note, partial(self._show_code, phones)))
        for number, group in enumerate(dial_groups(self.services)):
            settings = self.opens(partial(SettingList, stack, number))
            items.append(Item(group.label, group.note, settings))
        note = _("Checks each part of the box, and says how to mend it.")
        items.append(Item(_("Health"), note, self._check_health))
        note = _("Asks for each button, lights each lamp, and remembers what it finds.")
        items.append(Item(_("Test the buttons"), note, self._test_buttons))
        items += self._pin_items()
        note = _("The config files decide again. Games, phones and the PIN are kept.")
        forget = self._asks(Passage(_("Forget the settings made here?"), note), self._forget)
        off = self._asks(Passage(_("Switch the box off?")), partial(switch_off, stack))
        return [
            *items,
            Item(_("Forget these settings"), note, forget),
            Item(_("Switch off"), _("An unfinished game is kept."), off),
        ]

    def _pin_items(self) -> list[Item]:
        def choose(station: int, now: float) -> None:
            choose_pin(self.stack, now)

        def removed(nothing: None, now: float) -> None:
            self.stack.push(now, Told(self.stack, _("There is no PIN now.")))

        note = _("Six presses of A, B and C, which guard this menu and switching off.")
        if not self.desk.has_pin:
            return [Item(_("Set a PIN"), note, choose)]
        remove = partial(work, self.stack, partial(self.desk.set_pin, ""), removed)
        warning = _("Anyone can then open this menu.")
        ask = self._asks(Passage(_("Remove the PIN?"), warning), remove)
        return [Item(_("Change the PIN"), note, choose), Item(_("Remove the PIN"), warning, ask)]

    def _list_games(self, station: int, now: float) -> None:
        def show(games: list[GameLine], now: float) -> None:
            self.stack.push(now, SavedGames(self.stack, games))

        work(self.stack, self.desk.list_games, show, now)

    def _check_health(self, station: int, now: float) -> None:
        work(self.stack, self.desk.check_health, partial(show_health, self.stack), now)

    def _asks(self, question: Passage, agreed: Callable[[float], None]) -> Chosen:
        return self.opens(lambda: AreYouSure(self.stack, question, agreed))

    def _show_code(self, phones: PhoneSwitch, station: int, now: float) -> None:
        if not phones.is_on:
            self.services.settings.choose("phones.enabled", True)
        self.stack.push(now, PageCode(self.stack, phones))

    def _test_buttons(self, station: int, now: float) -> None:
        self.stack.push(now, ButtonTest(self.stack, now))

    def _forget(self, now: float) -> None:
        self.services.settings.forget_choices()
        self.stack.push(now, Told(self.stack, _("The settings are forgotten.")))
