"""What the steps of character generation share: one clock, and what it does to the late."""

from abc import abstractmethod
from typing import Any

from msgspec.structs import replace

from companion.api import Action, Change, Scheduled, Step, Text, Timer, _
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.flow import (
    GM,
    NO_DRAFT,
    Flow,
    Table,
    begin_speech,
    countdown,
    evenly,
    not_overdue,
    people_of,
    side_of,
    time_up,
)
from companion.games.glass_towers.rules.cards import SIDES, Side
from companion.games.glass_towers.rules.moves import Deploy
from companion.games.glass_towers.steps.plans import (
    is_on_screen,
    made_to_add_up,
    plan_of,
    put_away,
    with_newer_plans,
)
from companion.games.glass_towers.text import help

TITLE = _("Character generation")


class BotsDeploy(Action, frozen=True):
    side: Side


class TimeUp(Action, frozen=True):
    pass


class PreparationStep(Step[Table, Any]):
    @abstractmethod
    def act_for_player(self, table: Table, seat: int, action: Any) -> Change: ...

    def demo_action(self, table: Table, side: Side) -> Action | None:
        """What a bot does in a person's seat. A side of bots alone deploys at once."""
        return None

    def act(self, table: Table, seat: int, action: Action) -> Change:
        match action:
            case BotsDeploy(side):
                return _bots_deploy(table, side)
            case TimeUp():
                return _time_up(table)
        return self.act_for_player(table, seat, action)

    def deadline(self, table: Table) -> Scheduled | None:
        for side in SIDES:
            if side not in table.flow.ready and not people_of(table, side):
                return Scheduled(table.now, BotsDeploy(side))
        return time_up(table, TimeUp())

    def timer(self, table: Table) -> Timer:
        return countdown(table, _("to the War"), table.state.header.phase_seconds)

    def after_pause(self, table: Table) -> Flow:
        return not_overdue(table)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.armies(table.state.rules) + help.SCORING + help.cards(table.state.rules)

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        return with_newer_plans(table, undone)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        if seat == GM or seat not in table.people:
            return None
        side = side_of(seat)
        if side in table.flow.ready or seat != min(people_of(table, side)):
            return None
        action = self.demo_action(table, side)
        return Scheduled(table.now + 1, action) if action else None


def bots_plan(table: Table, side: Side) -> tuple[int, ...]:
    return Sensible().deploy(side, table.state.rules, table.dice.fresh("deploy", side))


def plan_by_the_box(table: Table, side: Side) -> tuple[int, ...]:
    """It goes on from any plan that the side has begun."""
    has_begun = plan_of(table, side) != evenly(table, side)
    return made_to_add_up(table, side) if has_begun else bots_plan(table, side)


def mark_ready(flow: Flow, side: Side, now: float) -> Flow:
    flow = replace(flow, ready=(*flow.ready, side))
    return begin_speech(flow, "war", now) if len(flow.ready) == len(SIDES) else flow


def _bots_deploy(table: Table, side: Side) -> Change:
    flow, armies = put_away(table, side), plan_by_the_box(table, side)
    moves = () if side in table.state.deployed else (Deploy(side, armies),)
    return Change(mark_ready(flow, side, table.now), moves)


def _time_up(table: Table) -> Change:
    late = tuple(side for side in SIDES if side not in table.state.deployed)
    dividing = table.flow.side
    if len(late) == len(SIDES) and is_on_screen(table.flow, dividing):
        # The side that was turned away still has its turn.
        flow = replace(put_away(table, dividing), finished_by_the_box=(dividing,))
        plan = Deploy(dividing, made_to_add_up(table, dividing))
        return Change(mark_ready(flow, dividing, table.now), (plan,))
    moves = tuple(Deploy(side, made_to_add_up(table, side)) for side in late)
    finished = (*table.flow.finished_by_the_box, *late)
    flow = replace(table.flow, draft=NO_DRAFT, plans=(), finished_by_the_box=finished)
    return Change(begin_speech(flow, "war", table.now), moves)
