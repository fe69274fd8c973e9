"""The cards turn over. The buttons are deaf meanwhile, so that a late pick does nothing else."""

from companion.api import Change, Moment, Scheduled, Text, Timer, View, Viewer, _
from companion.games.glass_towers import help
from companion.games.glass_towers.flow import BELL_AT, MoveOn, Table, scaled
from companion.games.glass_towers.hour import HourStep, revealed_view
from companion.games.glass_towers.moments import DEAF_SECONDS, after_the_cards


class Reveal(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return revealed_view(table, _("The reveal"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go("tellings", ends=table.flow.bell_at))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + DEAF_SECONDS, MoveOn())

    def moments(self, table: Table) -> tuple[Moment, ...]:
        return after_the_cards(table)

    def timer(self, table: Table) -> Timer:
        return Timer(_("to the bell"), table.flow.ends, scaled(table, BELL_AT))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.tellings(table.state.rules)
