"""What the tools share: where the table is, the slot's clock, and the way back to the list."""

from math import inf
from typing import Any

from msgspec.structs import replace

from companion import api
from companion.api import Action, Change, Lamp, Offer, Prompt, Scheduled, Text, Timer, _
from companion.games.table_kit.decks import Deck
from companion.games.table_kit.rules import Log

TITLE = _("Table kit")


class Flow(api.Flow, frozen=True):
    tool: str = ""  # the last that was chosen
    asking: str = ""
    choice: str = ""  # of ballot, dice or deck
    with_names: bool = False
    seconds: int = 0  # of a countdown or a turn
    ends: float = 0  # when the step next acts by itself, if ever
    seat: int = 0  # whose turn it is
    votes: tuple[tuple[int, str], ...] = ()  # each seat's letters
    last_vote_at: float = 0
    talk: tuple[tuple[int, float], ...] = ()  # each seat's seconds
    skips: int = -1  # as they stood when the card on show was drawn
    slot_ends: float = 0
    slot_has_rung: bool = False


Table = api.Table[Log, Flow, dict[str, Deck]]


class Do(Action, frozen=True):
    what: str


AGAIN, TIME_UP, SLOT_IS_OVER = Do("again"), Do("time up"), Do("slot is over")
TOOLS = Offer(_("Tools"), Do("tools"), "c")


class Tool(api.Step[Table, Any]):
    again: Text = ""  # the label for B

    def use(self, table: Table, seat: int, action: Any) -> Change:
        raise NotImplementedError

    def ends(self, table: Table) -> float:
        return table.flow.ends or inf

    def prompt(self, table: Table, seat: int) -> Prompt:
        offers = (Offer(self.again, AGAIN, "b"), TOOLS)
        return Prompt(offers if self.again else (replace(TOOLS, button="b"),), lamp=Lamp.OFF)

    def act(self, table: Table, seat: int, action: Any) -> Change:
        if action == SLOT_IS_OVER:
            return Change(replace(table.flow, slot_has_rung=True), cues=(api.Cue.BELL,))
        if action == TOOLS.action:
            return Change(table.go("tools", ends=0), undo=_("going back to the tools"))
        return self.use(table, seat, action)

    def deadline(self, table: Table) -> Scheduled | None:
        flow, ends = table.flow, self.ends(table)
        if 0 < flow.slot_ends < ends and not flow.slot_has_rung:
            return Scheduled(flow.slot_ends, SLOT_IS_OVER)
        return Scheduled(ends, TIME_UP) if ends < inf else None

    def timer(self, table: Table) -> Timer | None:
        ends = table.flow.slot_ends
        caption = _("left") if table.now < ends else _("over")
        return Timer(caption, ends, in_minutes=True) if ends else None

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        """There are bots only in a demo, where the first of them goes through the tools."""
        may_go = seat == min(table.seats) and self.prompt(table, seat).allows(TOOLS.action)
        return Scheduled(table.flow.started + 6, TOOLS.action) if may_go else None
