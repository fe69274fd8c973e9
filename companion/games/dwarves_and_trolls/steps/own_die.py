"""A player enters what their own d6 shows."""

from companion.api import Change, Choose, Chosen, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.rolling import cast
from companion.games.dwarves_and_trolls.widgets import band_view

FACES = Choose(tuple("123456"), _("Roll your own d6, and enter what it shows."))


class OwnDie(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return band_view(table, _("{name}: what did you roll?", name=whose_turn(table)))

    def prompt(self, table: Table, seat: int) -> Prompt:
        return Prompt(question=FACES) if seat == table.flow.seat else Prompt()

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        return cast(table, action.index + 1, by_the_box=False)
