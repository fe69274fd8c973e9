"""The picker says where the scene is."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.fiction import FictionStep
from companion.games.dwarves_and_trolls.flow import Flow, Table, whose_turn
from companion.games.dwarves_and_trolls.pace import progress
from companion.games.dwarves_and_trolls.rules.band import kind_of

FAR_FROM_HOME = 0.55  # of the road


class Place(FictionStep):
    kind = "place"
    asked_as = _("Where the scene is.")

    def instruction(self, table: Table) -> Text:
        star = table.state.name(table.state.scene.star)
        return _("{name}: set a scene for {star}", name=whose_turn(table), star=star)

    def subject(self, table: Table) -> str:
        scene = table.state.scene
        if kind_of(scene.number) in ("party", "march"):
            return kind_of(scene.number)
        if scene.final:
            return "last"
        return "far" if progress(table) > FAR_FROM_HOME else "near"

    def afterwards(self, table: Table) -> Flow:
        return table.go("goal")
