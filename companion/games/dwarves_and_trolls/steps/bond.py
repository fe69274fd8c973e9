"""A new character has one bond, or one thing left at home."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.fiction import FictionStep
from companion.games.dwarves_and_trolls.flow import Table, whose_turn


class Bond(FictionStep):
    kind = "bond"
    asked_as = _("A bond, or a thing left at home.")

    def instruction(self, table: Table) -> Text:
        return _("{name}: what do you hold dear?", name=whose_turn(table))

    def subject(self, table: Table) -> str:
        return "bonds"
