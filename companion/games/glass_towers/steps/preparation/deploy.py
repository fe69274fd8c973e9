"""On the box's screen: one side turns away, and the other divides its Armies a Tower at a time."""

from companion.api import SCREEN, Action, Change, Offer, Passage, Prompt, View, Viewer, _
from companion.games.glass_towers.flow import Flow, MoveOn, Table, not_overdue, people_of
from companion.games.glass_towers.rules.cards import ENEMY, Side
from companion.games.glass_towers.rules.war import TOWERS
from companion.games.glass_towers.step_names import AT_DEPLOY, AT_TURN_AWAY
from companion.games.glass_towers.steps import plans
from companion.games.glass_towers.steps.plans import AdjustTower, Seal
from companion.games.glass_towers.steps.preparation.base import TITLE, bots_plan
from companion.games.glass_towers.steps.preparation.muster import DeployingStep
from companion.games.glass_towers.text.names import SIDE, SITES
from companion.games.glass_towers.views.widgets import draft_on_show, skyline, war_map


class TurnAway(DeployingStep):
    def shared_view(self, table: Table, viewer: Viewer) -> View:
        ours, theirs = SIDE[table.flow.side], SIDE[ENEMY[table.flow.side]]
        passage = Passage(
            _("{side}, turn away", side=theirs),
            _("More Armies do not hit harder, but last longer."),
        )
        instruction = _("{side}: go on when nobody is looking", side=ours)
        return View(TITLE, instruction, (passage, skyline()), scenery=war_map(table.state))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat in people_of(table, table.flow.side):
            return Prompt((Offer(_("Nobody is looking"), MoveOn(), "b"),))
        return Prompt()

    def act_on_screen(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_DEPLOY))

    def demo_action(self, table: Table, side: Side) -> Action | None:
        return MoveOn() if side == table.flow.side else None


SEALING = TOWERS  # the page after the last Tower's


class Adjust(Action, frozen=True):
    by: int


class NextTower(Action, frozen=True):
    pass


class DeployStep(DeployingStep):
    def shared_view(self, table: Table, viewer: Viewer) -> View:
        flow, side = table.flow, SIDE[table.flow.side]
        if viewer != SCREEN:
            return View(
                TITLE,
                _("The {side} are dividing their Armies", side=side),
                (skyline(),),
                scenery=war_map(table.state),
            )
        if flow.tower == SEALING:
            instruction = _("{side}: seal this plan?", side=side)
            towers = draft_on_show(table, _("All {count} are placed", count=sum(flow.draft)))
        else:
            instruction = _(
                "{side}: Armies at the {place}?", side=side, place=SITES[flow.tower].place
            )
            towers = draft_on_show(table, plans.count_left(table, flow.side))
        return View(TITLE, instruction, (towers,), private=True, scenery=war_map(table.state))

    def prompt(self, table: Table, seat: int) -> Prompt:
        flow = table.flow
        if seat not in people_of(table, flow.side):
            return Prompt()
        if flow.tower == SEALING:
            again = Offer(_("Go round again"), NextTower(), "a")
            return Prompt((again, Offer(_("Seal it"), Seal(), "b")))
        offers, armies = [], flow.draft[flow.tower]
        if armies > 1:
            offers.append(Offer(_("Fewer"), Adjust(-1), "a", "repeat"))
        label = _("Done") if _next_page(table) == SEALING else _("Next Tower")
        offers.append(Offer(label, NextTower(), "b"))
        if armies < plans.most_at_one_tower(table, flow.side):
            offers.append(Offer(_("More"), Adjust(1), "c", "repeat"))
        return Prompt(tuple(offers))

    def act_on_screen(self, table: Table, seat: int, action: Adjust | NextTower) -> Change:
        flow, side = table.flow, SIDE[table.flow.side]
        match action:
            case Adjust(by):
                return plans.adjust(table, flow.side, AdjustTower(flow.tower, by))
            case NextTower():
                undo = _("a step in the {side}' deployment", side=side)
                return Change(table.go(AT_DEPLOY, tower=_next_page(table)), undo=undo)

    def demo_action(self, table: Table, side: Side) -> Action | None:
        flow = table.flow
        if side != flow.side:
            return None
        if flow.tower == SEALING:
            return Seal()
        wanted, armies = bots_plan(table, side)[flow.tower], flow.draft[flow.tower]
        if wanted == armies:
            return NextTower()
        return Adjust(1 if wanted > armies else -1)

    def after_pause(self, table: Table) -> Flow:
        """The other side may have turned back, so the draft is hidden until they are told again."""
        return not_overdue(table).go(AT_TURN_AWAY, table.flow.started)


def _next_page(table: Table) -> int:
    """A draft that does not add up goes round again."""
    flow = table.flow
    adds_up = not plans.left_to_place(table, flow.side)
    if flow.tower == SEALING or (flow.tower + 1 == SEALING and not adds_up):
        return 0
    return flow.tower + 1
