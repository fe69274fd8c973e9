"""The picker names the next scene's star."""

from companion.api import Change, Choose, Chosen, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.moves import BeginScene
from companion.games.dwarves_and_trolls.widgets import band_view


class Pick(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return band_view(table, _("{name}: pick this scene's star", name=whose_turn(table)))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        stars = tuple(map(table.state.name, table.state.stars_for(seat)))
        note = _("Choose from those who have starred least, and say why.")
        return Prompt(question=Choose(stars, note))

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        move = BeginScene(seat, table.state.stars_for(seat)[action.index])
        step = "hindrance" if apply(table.state, move).scene.hindered else "scene"
        return Change(table.go(step, seat=0), (move,), _("the choice of star"))
