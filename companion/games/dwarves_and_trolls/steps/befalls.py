"""A player says what their Misfortune is."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.fiction import FictionStep
from companion.games.dwarves_and_trolls.flow import Flow, Table, whose_turn


class Befalls(FictionStep):
    kind = "misfortune"
    asked_as = _("Your Misfortune.")

    def instruction(self, table: Table) -> Text:
        return _("{name}: what befalls you?", name=whose_turn(table))

    def subject(self, table: Table) -> str:
        return "misfortunes"

    def afterwards(self, table: Table) -> Flow:
        return table.go("words")
