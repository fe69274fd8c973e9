"""Opening a scene: whether it is the last, its star, any Hindrance, its place and its ending."""

from random import Random

from companion.api import (
    DEADLINE,
    Action,
    Change,
    Choose,
    Chosen,
    Moment,
    Offer,
    Passage,
    Prompt,
    Scheduled,
    Text,
    View,
    Viewer,
    _,
    ngettext,
)
from companion.games.dwarves_and_trolls.flow import Flow, Table, next_step, whose_turn
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.moves import BeginScene, LastBattle
from companion.games.dwarves_and_trolls.slot import should_end_next
from companion.games.dwarves_and_trolls.step_names import (
    AT_GOAL,
    AT_LAST_BATTLE,
    AT_PICK,
    AT_PLACE,
    AT_SETBACK,
    AT_TIME,
)
from companion.games.dwarves_and_trolls.steps.base import (
    BandStep,
    FictionStep,
    MoveOn,
    PageStep,
    sets_the_pace,
)
from companion.games.dwarves_and_trolls.text import speeches
from companion.games.dwarves_and_trolls.text.names import join_with_and
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.notes import progress
from companion.games.dwarves_and_trolls.views.widgets import (
    backdrop,
    band_view,
    portrait,
    road,
    title,
)


class CallLastBattle(Action, frozen=True):
    now: bool


def call_last_battle(table: Table, action: CallLastBattle) -> Change:
    is_answered = table.flow.step == AT_TIME and action.now
    flow = table.go(AT_PICK) if is_answered else table.flow
    return Change(flow, (LastBattle(action.now),), _("calling the last battle"))


class Time(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        passage = Passage(_("Time is short."), _("Make the next scene the last?"))
        instruction, shown = _("Everyone: decide together"), (passage, road(table))
        return View(title(table), instruction, shown, scenery=backdrop(table))

    def prompt(self, table: Table, seat: int) -> Prompt:
        not_yet = Offer(_("Not yet"), MoveOn(), "b", turns_page=True)
        last = Offer(_("The last battle"), CallLastBattle(now=True), "c", turns_page=True)
        return Prompt((not_yet, last))

    def act(self, table: Table, seat: int, action: CallLastBattle | MoveOn) -> Change:
        if isinstance(action, MoveOn):
            return super().act(table, seat, action)
        return call_last_battle(table, action)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return CallLastBattle(now=True) if sets_the_pace(table, seat) else None


class Pick(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        instruction = _("{name}: who stars next, and why?", name=whose_turn(table))
        return band_view(table, instruction, note=_before_a_scene(table))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        stars = table.state.stars_for(seat)
        faces = tuple(portrait(table, star) for star in stars)
        return Prompt(question=Choose(tuple(map(table.state.name, stars)), "", faces))

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        picker = table.flow.seat
        move = BeginScene(picker, table.state.stars_for(picker)[action.index])
        scene, step = apply(table.state, move).scene, AT_PLACE
        if scene.hindered:
            step = AT_SETBACK
        elif scene.final:
            step = AT_LAST_BATTLE
        return Change(table.go(step), (move,), "" if seat == DEADLINE else _("the choice of star"))

    def deadline(self, table: Table) -> Scheduled | None:
        is_only_one = len(table.state.stars_for(table.flow.seat)) == 1
        return Scheduled(table.now, Chosen(0)) if is_only_one else None

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Chosen(0) if seat == table.flow.seat else None


def _before_a_scene(table: Table) -> Text:
    band = table.state
    if should_end_next(table):
        return _("Time is short. The Menu can make the next scene the last.")
    names = [band.name(seat) for seat in table.flow.recovered]
    if not names:
        return ""
    who = join_with_and(names) if len(names) <= 2 else _("{count} of you", count=len(names))
    return ngettext(
        "{who} is out of Misfortune.", "{who} are out of Misfortune.", len(names), who=who
    )


class Setback(FictionStep):
    kind = "hindrance"
    ideas = "hindrances"

    def instruction(self, table: Table) -> Text:
        return _("{name}: what hinders the band?", name=whose_turn(table))

    def note(self, table: Table) -> Text:
        if table.state.scene.disaster:
            return _("Disaster! Half of you have met Misfortune, so all take a Hindrance.")
        return _("After three scenes with no Misfortune, all take a Hindrance.")

    def afterwards(self, table: Table) -> Flow:
        """Hard times open a scene, and a Disaster comes in the middle of one."""
        scene = table.state.scene
        if scene.disaster:
            return next_step(table)
        return table.go(AT_LAST_BATTLE if scene.final else AT_PLACE)


class LastBattleStep(PageStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        widgets = (Passage(*speeches.last_battle(table.state.header.race)), road(table))
        return View(title(table), _("Someone read this aloud"), widgets, scenery=backdrop(table))

    def moments(self, table: Table) -> tuple[Moment, ...]:
        return (moments.last_battle(table.flow.started, table.state, _("Hold nothing back.")),)

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_PLACE, seat=table.state.scene.picker), undo=_("moving on"))


FAR_FROM_HOME = 0.55  # of the road


class Place(FictionStep):
    kind = "place"

    def instruction(self, table: Table) -> Text:
        name, star = whose_turn(table), table.state.name(table.state.scene.star)
        if table.state.scene.kind == "party":
            return _("{name}: set the going-away party", name=name)
        if table.state.scene.kind == "march":
            return _("{name}: set {star} on the march", name=name, star=star)
        return _("{name}: set a scene for {star}", name=name, star=star)

    def note(self, table: Table) -> Text:
        was_not_asked = len(table.state.stars_for(table.flow.seat)) == 1
        return _before_a_scene(table) if was_not_asked else ""

    def subject(self, table: Table) -> str:
        scene = table.state.scene
        if scene.kind in ("party", "march"):
            return scene.kind
        if scene.final:
            return "last"
        return "far" if progress(table) > FAR_FROM_HOME else "near"

    def afterwards(self, table: Table) -> Flow:
        return table.go(AT_GOAL, skips_before=table.skips)


class Goal(FictionStep):
    kind = "goal"

    def instruction(self, table: Table) -> Text:
        return _("{name}: the scene ends when...?", name=whose_turn(table))

    def subject(self, table: Table) -> str:
        scene = table.state.scene
        if scene.final:
            return "last_goals"
        return "action_goals" if scene.kind == "action" else "drama_goals"
