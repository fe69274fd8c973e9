"""The roll failed with no Trait to turn it aside, and the character dies."""

from msgspec.structs import replace

from companion.api import Change, Die, Offer, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep, MoveOn, on_turn
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.rolling import go_to_traits
from companion.games.dwarves_and_trolls.widgets import band_view


class LastWords(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        name = whose_turn(table)
        die = Die(table.flow.die, _("{name} dies", name=name), _("No Trait can turn this aside."))
        return band_view(table, _("{name}: your last words", name=name), die)

    def prompt(self, table: Table, seat: int) -> Prompt:
        return on_turn(table, seat, Offer(_("They are said"), MoveOn(), "c"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return go_to_traits(replace(table, flow=replace(table.flow, cause="death")))
