"""Whoever opposed says what stands in the way."""

from companion.api import Offer, Passage, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep, MoveOn, on_turn
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.widgets import band_view


class Obstacle(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        body = _("Speak as a player, not as your character: the enemy, the weather, bad luck.")
        instruction = _("{name}: what stands in the way?", name=whose_turn(table))
        return band_view(table, instruction, Passage(_("Conflict!"), body))

    def prompt(self, table: Table, seat: int) -> Prompt:
        return on_turn(table, seat, Offer(_("I have said it"), MoveOn(), "b"))
