"""The owner's menu, and its line in the Menu."""

from functools import partial

from companion.api.text import _
from companion.api.widgets import Passage
from companion.owner.menu.base import OwnersList
from companion.owner.menu.dialogs import are_you_sure, tell, work
from companion.owner.menu.games import show_games
from companion.owner.menu.health import show_health
from companion.owner.menu.page_code import BigScreenCode, PageCode
from companion.owner.menu.pin_entry import ask_for_pin, choose_pin
from companion.owner.menu.settings import SettingList
from companion.owner.service import OwnerService
from companion.phones.join import BIG_SCREEN
from companion.screens.feature import Feature, MenuLine
from companion.screens.lists import Item, by_anyone
from companion.settings.sections import GROUPS


class OwnersMenuLine(Feature):
    def __init__(self, owner: OwnerService) -> None:
        self._owner = owner

    def menu_lines(self) -> list[MenuLine]:
        def opened(now: float) -> None:
            self._owner.stack.push(now, OwnersMenu(self._owner, _("What would you like to do?")))

        note = _("Settings, saved games and the box's health.")
        return [MenuLine(_("Owner's menu"), note, partial(ask_for_pin, self._owner, opened))]


class OwnersMenu(OwnersList):
    def lines(self) -> list[Item]:
        owner = self.owner
        note = _("Take a story home, change a name, or delete a game.")
        items = [Item(_("Games"), note, by_anyone(partial(show_games, owner)))]
        if owner.phones.is_started:
            note = _("All this on your phone, with speeches, words and backups. Turns phones on.")
            items.append(Item(_("Owner's page"), note, self.opens(PageCode)))
            items.append(Item(_("Big screen"), BIG_SCREEN, self.opens(BigScreenCode)))
        items += [Item(group.label, group.note, self.opens(SettingList, group)) for group in GROUPS]
        note = _("Checks each part of the box, and says how to mend it.")
        items.append(Item(_("Health"), note, by_anyone(partial(show_health, owner))))
        note = _("Asks for each button, lights each lamp, and remembers what it finds.")
        items.append(Item(_("Test the buttons"), note, by_anyone(owner.test_buttons)))
        items += self._pin_items()
        note = _("The config files decide again. Games, phones and the PIN are kept.")
        question = Passage(_("Forget the settings made here?"), note)
        forget = self.opens(
            are_you_sure, question, lambda now: tell(owner, owner.forget_settings(), now)
        )
        question = Passage(_("Switch the box off?"))
        switch_off = self.opens(are_you_sure, question, owner.switch_off)
        return [
            *items,
            Item(_("Forget these settings"), note, forget),
            Item(_("Switch off"), _("An unfinished game is kept."), switch_off),
        ]

    def _pin_items(self) -> list[Item]:
        owner, choose = self.owner, by_anyone(partial(choose_pin, self.owner))
        note = _("Six presses of A, B and C, which guard this menu and switching off.")
        if not owner.pin.is_set():
            return [Item(_("Set a PIN"), note, choose)]
        warning = _("Anyone can then open this menu.")
        remove = partial(work, owner, owner.set_pin(""), partial(tell, owner))
        ask = self.opens(are_you_sure, Passage(_("Remove the PIN?"), warning), remove)
        return [Item(_("Change the PIN"), note, choose), Item(_("Remove the PIN"), warning, ask)]
