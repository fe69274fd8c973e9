"""The picker says what must happen for the scene to end."""

from companion.api import Text, _
from companion.games.dwarves_and_trolls.fiction import FictionStep
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.rules.band import kind_of


class Goal(FictionStep):
    kind = "goal"
    asked_as = _("What must happen first.")

    def instruction(self, table: Table) -> Text:
        return _("{name}: the scene ends when...?", name=whose_turn(table))

    def subject(self, table: Table) -> str:
        scene = table.state.scene
        if scene.final:
            return "last_goals"
        return "action_goals" if kind_of(scene.number) == "action" else "drama_goals"
