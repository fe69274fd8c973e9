"""Before a roll that could kill, a few seconds in which someone may invoke Misfortune."""

from random import Random

from msgspec.structs import replace

from companion.api import Action, Change, Lamp, Passage, Prompt, Scheduled, Timer, View, Viewer, _
from companion.games.dwarves_and_trolls import misfortune
from companion.games.dwarves_and_trolls.band_step import BandStep, MoveOn
from companion.games.dwarves_and_trolls.bots import SACRIFICES
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.misfortune import Invoke
from companion.games.dwarves_and_trolls.widgets import band_view

SECONDS = 5


class Sacrifice(BandStep):
    same_screen_as = "roll"  # so a hold that is begun late still counts

    def view(self, table: Table, viewer: Viewer) -> View:
        body = _(
            "If {name} rolls 1 to 3, it is death. Misfortune would add three Traits first.",
            name=whose_turn(table),
        )
        passage = Passage(_("Will anyone sacrifice?"), body, misfortune.why_not(table))
        return band_view(table, _("Hold B to invoke Misfortune"), passage)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if misfortune.may_invoke(table, seat):
            return misfortune.offered_with(table, seat, Prompt(lamp=Lamp.TURN))
        return Prompt()

    def act(self, table: Table, seat: int, action: Invoke | MoveOn) -> Change:
        if isinstance(action, Invoke):
            return misfortune.invoke(table, seat)
        return Change(replace(table.flow, step="roll"))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + SECONDS, MoveOn())

    def timer(self, table: Table) -> Timer:
        return Timer(_("to decide"), table.flow.started + SECONDS, SECONDS)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        is_willing = chance.random() < SACRIFICES
        return Invoke() if is_willing and misfortune.may_invoke(table, seat) else None
