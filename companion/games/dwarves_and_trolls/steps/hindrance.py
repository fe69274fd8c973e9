"""Three scenes have passed with no Misfortune, so everyone living takes a Hindrance."""

from companion.api import Change, Prompt, Text, View, Viewer, _
from companion.games.dwarves_and_trolls import help
from companion.games.dwarves_and_trolls.band_step import NEXT_PAGE, BandStep, MoveOn
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.widgets import hindrance_view


class Hindrance(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        why = _("Three scenes have passed with no Misfortune.")
        return hindrance_view(table, _("Hard times"), why)

    def prompt(self, table: Table, seat: int) -> Prompt:
        return NEXT_PAGE

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go("setback", seat=table.state.scene.picker), undo=_("moving on"))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.MISFORTUNE
