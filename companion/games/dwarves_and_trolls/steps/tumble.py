"""The box's d6 is in the air."""

from companion.api import Change, Die, Scheduled, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep, MoveOn
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.rolling import landed
from companion.games.dwarves_and_trolls.widgets import band_view

SECONDS = 1.2


class Tumble(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return band_view(table, _("{name} rolls", name=whose_turn(table)), Die(None))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(landed(table))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + SECONDS, MoveOn())
