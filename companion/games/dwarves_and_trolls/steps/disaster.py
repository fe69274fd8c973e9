"""Half the band has met Misfortune in one scene, so everyone living takes a Hindrance."""

from companion.api import Change, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import NEXT_PAGE, BandStep, MoveOn
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.widgets import hindrance_view


class Disaster(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        why = _("Half the band has met Misfortune in one scene.")
        return hindrance_view(table, _("Disaster!"), why)

    def prompt(self, table: Table, seat: int) -> Prompt:
        return NEXT_PAGE

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go("setback"), undo=_("moving on"))
