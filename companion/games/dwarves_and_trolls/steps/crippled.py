"""The Misfortune's die has landed, and its player tells what befell them."""

from companion.api import Change, Die, Offer, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep, MoveOn, on_turn
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.rolling import go_to_traits
from companion.games.dwarves_and_trolls.widgets import band_view, idea


class Crippled(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        flow = table.flow
        headline = _("Crippled for 1 + {die} scenes", die=flow.die)
        die = Die(flow.die, headline, idea(table, "misfortunes", flow.seat))
        return band_view(table, _("{name}: tell of your Misfortune", name=whose_turn(table)), die)

    def prompt(self, table: Table, seat: int) -> Prompt:
        return on_turn(table, seat, Offer(_("I have told it"), MoveOn(), "c"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return go_to_traits(table)
