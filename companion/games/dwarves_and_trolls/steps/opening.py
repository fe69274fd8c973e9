"""Opening a scene: its star, any Hindrance or last battle, its place, and what will end it."""

from random import Random

from companion.api import (
    DEADLINE,
    Action,
    Change,
    Choose,
    Chosen,
    Moment,
    Passage,
    Prompt,
    Scheduled,
    Text,
    View,
    Viewer,
    _,
)
from companion.games.dwarves_and_trolls.flow import Flow, Table, next_step, whose_turn
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.band import kind_of
from companion.games.dwarves_and_trolls.rules.moves import BeginScene
from companion.games.dwarves_and_trolls.step_names import (
    AT_GOAL,
    AT_HINDRANCE,
    AT_LAST_BATTLE,
    AT_PLACE,
    AT_SETBACK,
)
from companion.games.dwarves_and_trolls.steps.base import BandStep, FictionStep, MoveOn, PageStep
from companion.games.dwarves_and_trolls.text import help, speeches
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.notes import progress
from companion.games.dwarves_and_trolls.views.widgets import (
    backdrop,
    band_view,
    hindrance_view,
    portrait,
    road,
    title,
)


class Pick(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return band_view(table, _("{name}: pick this scene's star", name=whose_turn(table)))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        stars = table.state.stars_for(seat)
        note = _("Say why you chose them. Whoever has starred least comes first.")
        faces = tuple(portrait(table, star) for star in stars)
        return Prompt(question=Choose(tuple(map(table.state.name, stars)), note, faces))

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        picker = table.flow.seat
        move = BeginScene(picker, table.state.stars_for(picker)[action.index])
        scene, step = apply(table.state, move).scene, AT_PLACE
        if scene.hindered:
            step = AT_HINDRANCE
        elif scene.final:
            step = AT_LAST_BATTLE
        return Change(table.go(step), (move,), "" if seat == DEADLINE else _("the choice of star"))

    def deadline(self, table: Table) -> Scheduled | None:
        is_only_one = len(table.state.stars_for(table.flow.seat)) == 1
        return Scheduled(table.now, Chosen(0)) if is_only_one else None

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Chosen(0) if seat == table.flow.seat else None


class Hindrance(PageStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        why = _("Three scenes have passed with no Misfortune.")
        return hindrance_view(table, _("Hard times"), why)

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_SETBACK, seat=table.state.scene.picker), undo=_("moving on"))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.MISFORTUNE


class Setback(FictionStep):
    kind = "hindrance"
    asked_as = _("The band's Hindrance.")
    ideas = "hindrances"

    def instruction(self, table: Table) -> Text:
        return _("{name}: what hinders the band?", name=whose_turn(table))

    def afterwards(self, table: Table) -> Flow:
        """Hard times open a scene, and a Disaster comes in the middle of one."""
        return next_step(table) if table.state.scene.disaster else table.go(AT_PLACE)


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
    asked_as = _("Where the scene is.")

    def instruction(self, table: Table) -> Text:
        star = table.state.name(table.state.scene.star)
        return _("{name}: set a scene for {star}", name=whose_turn(table), star=star)

    def subject(self, table: Table) -> str:
        scene = table.state.scene
        if kind_of(scene.number) in ("party", "march"):
            return kind_of(scene.number)
        if scene.final:
            return "last"
        return "far" if progress(table) > FAR_FROM_HOME else "near"

    def afterwards(self, table: Table) -> Flow:
        return table.go(AT_GOAL)


class Goal(FictionStep):
    kind = "goal"
    asked_as = _("What must happen first.")

    def instruction(self, table: Table) -> Text:
        return _("{name}: the scene ends when...?", name=whose_turn(table))

    def subject(self, table: Table) -> str:
        scene = table.state.scene
        if scene.final:
            return "last_goals"
        return "action_goals" if kind_of(scene.number) == "action" else "drama_goals"
