"""Whoever opposed says what stands in the way."""

from random import Random

from companion.api import Action, Change, Offer, Passage, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep, MoveOn, on_turn
from companion.games.dwarves_and_trolls.flow import Table, make_move, whose_turn, with_page
from companion.games.dwarves_and_trolls.rules.moves import Oppose
from companion.games.dwarves_and_trolls.widgets import band_view


class Said(Action, frozen=True):
    pass


class Obstacle(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        body = _("It can be anything: the enemy, the weather, bad luck. Everyone living will roll.")
        instruction = _("{name}: what stands in the way?", name=whose_turn(table))
        return band_view(table, instruction, Passage(_("Conflict!"), body))

    def prompt(self, table: Table, seat: int) -> Prompt:
        back, on = Offer(_("Think again"), MoveOn(), "a"), Offer(_("I have said it"), Said(), "b")
        return on_turn(table, seat, back, on)

    def act(self, table: Table, seat: int, action: MoveOn | Said) -> Change:
        if isinstance(action, MoveOn):
            return super().act(table, seat, action)
        undo = _("{name}'s conflict", name=whose_turn(table))
        return make_move(with_page(table, 0), Oppose(seat), undo)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Said() if seat == table.flow.seat else None
