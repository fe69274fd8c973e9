"""The roll failed, and another player must offer to tell what happens instead."""

from companion.api import Action, Change, Die, Offer, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BOT_PAUSE_SECONDS, BandStep, sets_the_pace
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.widgets import band_view

PEOPLE_FIRST_SECONDS = 12


class Narrate(Action, frozen=True):
    pass


class Failed(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        meaning = _("Something else happens to {name}.", name=whose_turn(table))
        die = Die(table.flow.die, _("A twist"), meaning)
        first, *more = (seat for seat in table.state.players if seat != table.flow.seat)
        if more:
            return band_view(table, _("Anyone else: who will tell it?"), die)
        return band_view(table, _("{name} will tell it", name=table.state.name(first)), die)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == table.flow.seat:
            return Prompt()
        return Prompt((Offer(_("I will tell it"), Narrate(), "b"),))

    def act(self, table: Table, seat: int, action: Narrate) -> Change:
        undo = _("{name} taking up the tale", name=table.state.name(seat))
        return Change(table.go("cross", seat=seat, roller=table.flow.seat), undo=undo)

    def bot_pause(self, table: Table, seat: int) -> float:
        return BOT_PAUSE_SECONDS if sets_the_pace(table, seat) else PEOPLE_FIRST_SECONDS
