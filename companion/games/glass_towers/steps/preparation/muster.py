"""Each side may take the walk-through, divides its Armies and says when it is ready."""

from abc import abstractmethod
from typing import Any

from companion.api import Action, Change, Lamp, Offer, Passage, Prompt, View, Viewer, _
from companion.games.glass_towers.flow import GM, ROLE_AT, Table, people_of, side_of
from companion.games.glass_towers.rules.cards import ENEMY, SIDES, Side
from companion.games.glass_towers.rules.moves import Deploy
from companion.games.glass_towers.step_names import AT_TURN_AWAY
from companion.games.glass_towers.steps import plans
from companion.games.glass_towers.steps.hour.base import begin_hour
from companion.games.glass_towers.steps.plans import (
    AdjustTower,
    Seal,
    plan_of,
    without_plan,
)
from companion.games.glass_towers.steps.preparation.base import (
    TITLE,
    PreparationStep,
    mark_ready,
    plan_by_the_box,
)
from companion.games.glass_towers.text.names import SIDE, sides
from companion.games.glass_towers.views.widgets import skyline, war_map

SEALED = _("Each Tower's Armies are shown as its battle opens.")


class LeaveItToTheBox(Action, frozen=True):
    """The box makes a sound plan for the side, and keeps it secret."""


class Ready(Action, frozen=True):
    pass


class DeployingStep(PreparationStep):
    @abstractmethod
    def shared_view(self, table: Table, viewer: Viewer) -> View:
        """For the screen, and for anyone who has no Armies left to divide."""

    @abstractmethod
    def act_on_screen(self, table: Table, seat: int, action: Any) -> Change: ...

    def view(self, table: Table, viewer: Viewer) -> View:
        side = side_of(viewer) if isinstance(viewer, int) and viewer in ROLE_AT else None
        if side is None:
            return self.shared_view(table, viewer)
        if side in table.state.deployed:
            waiting = _("Waiting for the {side}.", side=SIDE[ENEMY[side]])
            passage = Passage(body=waiting if side in table.flow.ready else SEALED)
            return View(TITLE, _("Your plan is sealed"), (passage,), scenery=war_map(table.state))
        return View(
            TITLE,
            _("{side}: divide your Armies in secret", side=SIDE[side]),
            (plans.summary_on_a_phone(table, side),),
            private=plans.is_on_screen(table.flow, side),
            scenery=war_map(table.state),
        )

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        if seat not in ROLE_AT:
            return Prompt()
        side = side_of(seat)
        if side in table.flow.ready:
            return Prompt(lamp=Lamp.GOT_IT)
        if side in table.state.deployed:
            return Prompt((Offer(_("Ready for War"), Ready()),))
        offers = plans.offers_on_a_phone(table, side)
        if not plans.is_on_screen(table.flow, side):
            offers.append(Offer(_("Let the box divide them"), LeaveItToTheBox(), gesture="hold"))
        return Prompt(tuple(offers))

    def act_for_player(self, table: Table, seat: int, action: Action) -> Change:
        side = side_of(seat)
        match action:
            case AdjustTower():
                return plans.adjust(table, side, action)
            case Seal():
                return plans.seal(table, side)
            case LeaveItToTheBox():
                ready = mark_ready(plans.without_plan(table.flow, side), side, table.now)
                plan = Deploy(side, plan_by_the_box(table, side))
                return Change(ready, (plan,), _("the box's plan for the {side}", side=SIDE[side]))
            case Ready():
                ready = mark_ready(table.flow, side, table.now)
                return Change(ready, undo=_("the {side} being ready", side=SIDE[side]))
        return self.act_on_screen(table, seat, action)


ADVICE = _("New to this? The walk-through takes two minutes.")
PRACTISED = _("That was practice. The real War comes next.")


class Practise(Action, frozen=True):
    pass


class Divide(Action, frozen=True):
    pass


class Muster(DeployingStep):
    def shared_view(self, table: Table, viewer: Viewer) -> View:
        waiting = [side for side in SIDES if side not in table.flow.ready]
        if late := [side for side in waiting if side not in table.state.deployed]:
            instruction = _("{who}: divide your Armies", who=sides(late))
        else:
            instruction = _("{who}: ready for War?", who=sides(waiting))
        note = ADVICE
        if table.flow.muster_ends:
            has_sealed = any(people_of(table, side) for side in table.state.deployed)
            note = SEALED if has_sealed else PRACTISED
        shown = (Passage(body=plans.of_late_plans(table.flow) or note), skyline())
        return View(TITLE, instruction, shown, scenery=war_map(table.state))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == GM:
            return Prompt()
        if side_of(seat) in table.flow.ready:
            return Prompt(lamp=Lamp.GOT_IT)
        practise = Offer(_("Walk-through"), Practise(), "a")
        if side_of(seat) in table.state.deployed:
            return Prompt((practise, Offer(_("Ready for War"), Ready(), "b")))
        by_the_box = Offer(_("The box divides"), LeaveItToTheBox(), "b")
        return Prompt((practise, by_the_box, Offer(_("We divide"), Divide(), "c")))

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        prompt = super().phone_prompt(table, seat)
        if not prompt.offers or side_of(seat) in table.state.deployed:
            return prompt
        note = _("New to this? It teaches the game to the whole table.")
        walk_through = Offer(_("Walk-through"), Practise(), gesture="hold", note=note)
        return Prompt((*prompt.offers, walk_through))

    def act_on_screen(self, table: Table, seat: int, action: Practise | Divide) -> Change:
        side = side_of(seat)
        match action:
            case Practise():
                practice = begin_hour(
                    table, practice=(), practice_began=table.now, muster_ends=table.flow.ends
                )
                return Change(practice, undo=_("starting the walk-through"))
            case Divide():
                dividing = without_plan(table.flow, side).go(
                    AT_TURN_AWAY, table.now, side=side, draft=plan_of(table, side), tower=0
                )
                return Change(dividing, undo=_("starting the {side}' deployment", side=SIDE[side]))

    def demo_action(self, table: Table, side: Side) -> Action:
        return Ready() if side in table.state.deployed else Divide()
