"""The last battle opens."""

from companion.api import Change, Passage, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import NEXT_PAGE, BandStep, MoveOn
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.names import ENEMY, PEOPLES
from companion.games.dwarves_and_trolls.widgets import road, title


class LastBattle(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        body = _(
            "You stand in the enemy's {homeland}, and there is no road beyond. When this scene "
            "ends, so does the story. Hold nothing back.",
            homeland=PEOPLES[ENEMY[table.state.header.race]].homeland,
        )
        widgets = (Passage(_("The last battle"), body), road(table))
        return View(title(table), _("Someone read this aloud"), widgets)

    def prompt(self, table: Table, seat: int) -> Prompt:
        return NEXT_PAGE

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go("place", seat=table.state.scene.picker), undo=_("moving on"))
