"""A dying character has their last words."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.fiction import FictionStep
from companion.games.dwarves_and_trolls.flow import Flow, Table, whose_turn


class LastWords(FictionStep):
    kind = "last-words"
    asked_as = _("Say them aloud.")

    def instruction(self, table: Table) -> Text:
        return _("{name}: your last words", name=whose_turn(table))

    def subject(self, table: Table) -> str:
        return "last_words"

    def afterwards(self, table: Table) -> Flow:
        return table.go("words", cause="death")
