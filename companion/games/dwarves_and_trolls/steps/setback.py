"""One player says what the band's Hindrance is."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.fiction import FictionStep
from companion.games.dwarves_and_trolls.flow import Flow, Table, next_step, whose_turn


class Setback(FictionStep):
    kind = "hindrance"
    asked_as = _("The band's Hindrance.")

    def instruction(self, table: Table) -> Text:
        return _("{name}: what hinders the band?", name=whose_turn(table))

    def subject(self, table: Table) -> str:
        return "hindrances"

    def afterwards(self, table: Table) -> Flow:
        """Hard times open a scene, and a Disaster comes in the middle of one."""
        return next_step(table) if table.state.scene.disaster else table.go("place")
