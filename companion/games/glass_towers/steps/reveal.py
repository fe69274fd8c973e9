"""The cards turn over. The buttons are deaf meanwhile, so that a late pick does nothing else."""

from companion.api import Change, Scheduled, Text, Timer, View, Viewer, _
from companion.games.glass_towers import help
from companion.games.glass_towers.flow import MoveOn, Table
from companion.games.glass_towers.hour import BELL_AT, HourStep, revealed_view, scaled

DEAF_SECONDS = 2


class Reveal(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return revealed_view(table, _("The reveal"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go("tellings", ends=table.flow.bell_at))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + DEAF_SECONDS, MoveOn())

    def timer(self, table: Table) -> Timer:
        return Timer(_("to the bell"), table.flow.ends, scaled(table, BELL_AT))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.tellings(table.state.rules)
