"""Casting the d6, whether it is the box's or a player's own."""

from random import Random

from msgspec.structs import replace

from companion.api import (
    Action,
    Change,
    Choose,
    Chosen,
    Cue,
    Die,
    Moment,
    Offer,
    Passage,
    Prompt,
    Scheduled,
    Text,
    View,
    Viewer,
    _,
)
from companion.games.dwarves_and_trolls.art.dice import BackArrow, DieFace
from companion.games.dwarves_and_trolls.flow import Flow, Place, SeenRoll, Table, whose_turn
from companion.games.dwarves_and_trolls.rules.band import WINS_FROM
from companion.games.dwarves_and_trolls.rules.moves import Roll
from companion.games.dwarves_and_trolls.step_names import (
    AT_CRIPPLED,
    AT_DIES,
    AT_FAILED,
    AT_OWN_DIE,
    AT_ROLL,
    AT_TUMBLE,
    AT_WON,
)
from companion.games.dwarves_and_trolls.steps import invoking
from companion.games.dwarves_and_trolls.steps.base import BandStep, MoveOn, on_turn
from companion.games.dwarves_and_trolls.steps.invoking import Invoke
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.widgets import backdrop, band_view, roster, title


def place_of_die(table: Table) -> Place:
    scene, flow = table.state.scene, table.flow
    return Place(scene.number, 0 if flow.cause == "misfortune" else scene.conflicts, flow.seat)


def cast(table: Table, die: int, by_the_box: bool) -> Change:
    flow, scene = table.flow, table.state.scene.number
    seen = dict(roll for roll in flow.seen_rolls if roll.place.scene >= scene)
    seen[place_of_die(table)] = by_the_box
    flow = replace(flow, die=die, seen_rolls=tuple(SeenRoll(*each) for each in seen.items()))
    moves = (Roll(flow.seat, die),) if flow.cause == "conflict" else ()
    undo = _("{name}'s roll", name=table.state.name(flow.seat))
    if by_the_box:
        return Change(flow.go(AT_TUMBLE, table.now), moves, undo, cues=(Cue.DIE,))
    return Change(landed(replace(table, flow=flow)), moves, undo)


def landed(table: Table) -> Flow:
    if table.flow.cause == "misfortune":
        return table.go(AT_CRIPPLED)
    if table.flow.die >= WINS_FROM:
        return table.go(AT_WON)
    return table.go(AT_DIES if table.state.failure_kills else AT_FAILED)


class RollBoxDie(Action, frozen=True):
    pass


class UseOwnDie(Action, frozen=True):
    pass


class RollStep(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        if table.flow.cause == "misfortune":
            body = _(
                "For 1 + d6 scenes you play it maimed, lost or despairing. You add three Traits."
            )
            is_sacrifice = table.state.saved_by_misfortune(table.flow.seat)
            price: Text = ""
            if table.state.scene.one_more_is_a_disaster:
                price = _("It makes this scene a Disaster: everyone takes a Hindrance.")
            passage = Passage(_("A sacrifice") if is_sacrifice else _("Misfortune"), body, price)
        elif table.state.failure_kills:
            body = _("4 to 6: it goes as you said.\n1 to 3: you die.")
            passage = Passage(_("Life or death"), body, invoking.why_not(table))
        else:
            body = _("4 to 6: it goes as you said.\n1 to 3: another player twists it.")
            passage = Passage(_("Your roll"), body, invoking.why_not(table))
        return band_view(table, _("{name}: roll the d6", name=whose_turn(table)), passage)

    def moments(self, table: Table) -> tuple[Moment, ...]:
        if not moments.is_for_a_life(table):
            return ()
        return (moments.peril(table.flow.started, table.state, table.flow.seat),)

    def prompt(self, table: Table, seat: int) -> Prompt:
        """A die that was seen and undone must be rolled again, and in the same way."""
        undone = next(
            (each for each in table.flow.seen_rolls if each.place == place_of_die(table)), None
        )
        offers = []
        if undone is None or undone.by_the_box:
            offers.append(Offer(_("Roll"), RollBoxDie(), "b"))
        if undone is None and table.flow.cause == "misfortune":
            offers.append(Offer(_("Think again"), MoveOn(), "a"))
        if undone is None or not undone.by_the_box:
            offers.append(Offer(_("Use my own die"), UseOwnDie(), "c"))
        return invoking.offered_with(table, seat, on_turn(table, seat, *offers))

    def act(
        self, table: Table, seat: int, action: RollBoxDie | UseOwnDie | MoveOn | Invoke
    ) -> Change:
        match action:
            case RollBoxDie():
                return cast(table, table.dice.d6(*place_of_die(table)), by_the_box=True)
            case UseOwnDie():
                undo = _("{name} taking up a die", name=whose_turn(table))
                return Change(table.go(AT_OWN_DIE), undo=undo)
            case MoveOn():
                return super().act(table, seat, action)
            case Invoke():
                return invoking.invoke(table, seat)


GO_BACK = 6
FACES = Choose(
    (*"123456", _("Go back")),
    _("Roll your own d6, and choose the face that it shows."),
    (*map(DieFace, range(1, 7)), BackArrow()),
)


class OwnDie(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return View(
            title(table),
            _("{name}: what did you roll?", name=whose_turn(table)),
            (roster(table),),
            scenery=backdrop(table),
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        return Prompt(question=FACES) if seat == table.flow.seat else Prompt()

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        if action.index == GO_BACK:
            return Change(table.go(AT_ROLL))
        return cast(table, action.index + 1, by_the_box=False)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Chosen(chance.randrange(GO_BACK)) if seat == table.flow.seat else None


SECONDS = 1.2


class Tumble(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        view = band_view(table, _("{name} rolls", name=whose_turn(table)), Die(None))
        if moments.is_for_a_life(table):  # whatever the die will show
            return replace(view, next_scenery=moments.death_picture(table.state, table.flow.seat))
        if comrade := table.state.saved_by_misfortune(table.flow.seat):
            ahead = moments.sacrifice_picture(table.state, table.flow.seat, comrade)
            return replace(view, next_scenery=ahead)
        return view

    def moments(self, table: Table) -> tuple[Moment, ...]:
        if not moments.is_for_a_life(table):
            return ()
        return (moments.tumble(table.flow.started, SECONDS, table.state, table.flow.seat),)

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(landed(table))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + SECONDS, MoveOn())
