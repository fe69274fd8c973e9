"""A side's unsealed plan for its Armies. Its buttons and its phones work on the one plan."""

from msgspec.structs import replace

from companion.api import Action, Change, Offer, Passage, Text, _, ngettext
from companion.games.glass_towers.flow import NO_DRAFT, Flow, Plan, Table, evenly
from companion.games.glass_towers.rules.cards import ENEMY, SIDES, Side
from companion.games.glass_towers.rules.moves import Deploy
from companion.games.glass_towers.rules.war import TOWERS
from companion.games.glass_towers.step_names import AT_DEPLOY, AT_MUSTER, AT_TURN_AWAY
from companion.games.glass_towers.text.names import SIDE, sides
from companion.games.glass_towers.views.widgets import towers_with

LEAST_TO_DIVIDE_SECONDS = 60


class AdjustTower(Action, frozen=True):
    tower: int
    by: int


class Seal(Action, frozen=True):
    pass


def is_on_screen(flow: Flow, side: Side) -> bool:
    return flow.step in (AT_TURN_AWAY, AT_DEPLOY) and flow.side == side


def plan_of(table: Table, side: Side) -> tuple[int, ...]:
    if is_on_screen(table.flow, side):
        return table.flow.draft
    return dict(table.flow.plans).get(side) or evenly(table, side)


def without_plan(flow: Flow, side: Side) -> Flow:
    return replace(flow, plans=tuple(plan for plan in flow.plans if plan.side != side))


def with_newer_plans(table: Table, undone: Flow) -> Flow:
    """Undo leaves a plan as its side last had it, unless it takes back a step in that plan."""
    flow = table.flow
    for side in SIDES:
        armies = dict(undone.plans).get(side)
        if is_on_screen(undone, side) and is_on_screen(flow, side) and undone.tower == flow.tower:
            armies = undone.draft
        if armies and side not in table.state.deployed:
            flow = _with_plan(flow, side, armies)
    if flow.tower == TOWERS and sum(flow.draft) != table.state.rules.armies(flow.side):
        flow = replace(flow, tower=0)  # that page would offer to seal it
    return flow


def _with_plan(flow: Flow, side: Side, armies: tuple[int, ...]) -> Flow:
    if is_on_screen(flow, side):
        return replace(flow, draft=armies)
    return replace(flow, plans=(*without_plan(flow, side).plans, Plan(side, armies)))


def made_to_add_up(table: Table, side: Side) -> tuple[int, ...]:
    """The side's own plan, with what is left put where it is thinnest, or the reverse."""
    armies, total = list(plan_of(table, side)), table.state.rules.armies(side)
    while sum(armies) < total:
        armies[armies.index(min(armies))] += 1
    while sum(armies) > total:
        armies[armies.index(max(armies))] -= 1
    return tuple(armies)


def of_late_plans(flow: Flow) -> Text:
    if not flow.finished_by_the_box:
        return ""
    return _(
        "Time ran out, so the box finished dividing for the {who}.",
        who=sides(flow.finished_by_the_box),
    )


def left_to_place(table: Table, side: Side) -> int:
    return table.state.rules.armies(side) - sum(plan_of(table, side))


def most_at_one_tower(table: Table, side: Side) -> int:
    return table.state.rules.armies(side) - (TOWERS - 1)


def count_left(table: Table, side: Side) -> Text:
    left = left_to_place(table, side)
    if left < 0:
        return _("{count} too many", count=-left)
    return _("{count} left to place", count=left)


def adjust(table: Table, side: Side, action: AdjustTower) -> Change:
    """It has no undo label, since the labels would count the changes."""
    armies = list(plan_of(table, side))
    wanted = armies[action.tower] + action.by
    armies[action.tower] = min(max(wanted, 1), most_at_one_tower(table, side))
    flow = _with_plan(table.flow, side, tuple(armies))
    if is_on_screen(flow, side) and flow.tower == TOWERS:
        # The buttons' last page offers to seal the plan, which may no longer add up.
        flow = replace(flow, tower=action.tower)
    return Change(flow)


def put_away(table: Table, side: Side) -> Flow:
    """The side's plan is finished, so it leaves the screen if it was there."""
    flow = without_plan(table.flow, side)
    if is_on_screen(flow, side):
        flow = flow.go(AT_MUSTER, table.now, draft=NO_DRAFT)
        if ENEMY[side] not in table.state.deployed:  # they could only wait meanwhile
            flow = replace(flow, ends=max(flow.ends, table.now + LEAST_TO_DIVIDE_SECONDS))
    return flow


def seal(table: Table, side: Side) -> Change:
    undo = _("sealing the {side}' deployment", side=SIDE[side])
    return Change(put_away(table, side), (Deploy(side, plan_of(table, side)),), undo)


def offers_on_a_phone(table: Table, side: Side) -> list[Offer]:
    offers = []
    for number, tower in enumerate(towers_with(table, plan_of(table, side))):
        offers.append(Offer("\N{MINUS SIGN}", AdjustTower(number, -1), about=tower))
        offers.append(Offer("+", AdjustTower(number, 1), about=tower))
    if not left_to_place(table, side):
        offers.append(Offer(_("Seal this plan"), Seal(), gesture="hold"))
    return offers


def summary_on_a_phone(table: Table, side: Side) -> Passage:
    armies = table.state.rules.armies(side)
    headline: Text = ngettext("{n} Army is placed", "All {n} Armies are placed", armies)
    if left_to_place(table, side):
        headline = count_left(table, side)
    return Passage(headline, small=_("More do not hit harder, but they last longer."))
