"""Casting the d6, the box's or a player's own, and first the question of any sacrifice."""

from random import Random

from msgspec.structs import replace

from companion.api import (
    Action,
    Change,
    Choose,
    Chosen,
    Cue,
    Die,
    Lamp,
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
from companion.games.dwarves_and_trolls.bots import SACRIFICES
from companion.games.dwarves_and_trolls.flow import (
    Flow,
    Place,
    SeenRoll,
    Table,
    is_teaching,
    whose_turn,
)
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
from companion.games.dwarves_and_trolls.steps.base import (
    BOT_PAUSE_SECONDS,
    BandStep,
    MoveOn,
    on_turn,
)
from companion.games.dwarves_and_trolls.steps.invoking import Invoke
from companion.games.dwarves_and_trolls.views import light, moments
from companion.games.dwarves_and_trolls.views.widgets import backdrop, band_view, roster, title

OTHERS_FIRST_SECONDS = 5
TUMBLE_SECONDS = 1.2


def place_of_die(table: Table) -> Place:
    scene, flow = table.state.scene, table.flow
    return Place(scene.number, 0 if flow.cause == "misfortune" else scene.conflicts, flow.seat)


def cast(table: Table, die: int, by_the_box: bool) -> Change:
    flow, scene = table.flow, table.state.scene.number
    seen = dict(roll for roll in flow.seen_rolls if roll.place.scene >= scene)
    seen[place_of_die(table)] = by_the_box
    flow = replace(flow, die=die, seen_rolls=tuple(SeenRoll(*each) for each in seen.items()))
    moves = (Roll(flow.seat, die),) if flow.cause == "conflict" else ()
    undo = _("{name}'s roll", name=table.state.name(flow.seat)) if moves else ""
    if by_the_box:
        return Change(flow.go(AT_TUMBLE, table.now), moves, undo, cues=(Cue.DIE,))
    return Change(landed(replace(table, flow=flow)), moves, undo)


def landed(table: Table) -> Flow:
    if table.flow.cause == "misfortune":
        return table.go(AT_CRIPPLED)
    if table.flow.die >= WINS_FROM:
        return table.go(AT_WON)
    return table.go(AT_DIES if table.state.failure_kills else AT_FAILED)


class Sacrifice(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        band, name = table.state, whose_turn(table)
        comrades = [seat for seat in band.living if seat != table.flow.seat]
        instruction, note = _("Will anyone sacrifice?"), _("A sacrifice adds three Traits first.")
        if not any(invoking.may_invoke(table, seat) for seat in comrades):
            instruction = _("No comrade can make a sacrifice now")
        passage = Passage(_("{name} may die", name=name))
        view = band_view(table, instruction, passage, note=invoking.why_not(table) or note)
        return replace(view, next_scenery=moments.odds_picture(band, table.flow.seat))

    def prompt(self, table: Table, seat: int) -> Prompt:
        offers = (Offer(_("Nobody does"), MoveOn(), "b"),) if _may_go_on(table, seat) else ()
        lamp = Lamp.TURN if offers or invoking.may_invoke(table, seat) else Lamp.OFF
        return invoking.offered_with(table, seat, Prompt(offers, lamp=lamp))

    def act(self, table: Table, seat: int, action: Invoke | MoveOn) -> Change:
        if isinstance(action, Invoke):
            return invoking.invoke(table, seat)
        return Change(table.go(AT_ROLL), undo=_("going on with no sacrifice"))

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        if chance.random() < SACRIFICES and invoking.may_invoke(table, seat):
            return Invoke()
        return MoveOn() if _may_go_on(table, seat) else None

    def bot_pause(self, table: Table, seat: int) -> float:
        return OTHERS_FIRST_SECONDS if _may_go_on(table, seat) else BOT_PAUSE_SECONDS


def _may_go_on(table: Table, seat: int) -> bool:
    """The one whose life it is or, for a bot's, any person."""
    roller = table.flow.seat
    return seat == roller if roller in table.people or not table.people else seat in table.people


class RollBoxDie(Action, frozen=True):
    pass


class UseOwnDie(Action, frozen=True):
    pass


class RollStep(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        odds: Text = _("4 to 6: it goes as you said.") if is_teaching(table) else ""
        if table.flow.cause == "misfortune":
            odds = _("For how many scenes?")
        elif table.state.failure_kills:
            odds = moments.ODDS
        instruction = _("{name}: roll the d6", name=whose_turn(table))
        return band_view(table, instruction, note=invoking.why_not(table) or odds)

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
        if undone is None or not undone.by_the_box:
            offers.append(Offer(_("Own die"), UseOwnDie(), "c"))
        return invoking.offered_with(table, seat, on_turn(table, seat, *offers))

    def act(self, table: Table, seat: int, action: RollBoxDie | UseOwnDie | Invoke) -> Change:
        match action:
            case RollBoxDie():
                return cast(table, table.dice.d6(*place_of_die(table)), by_the_box=True)
            case UseOwnDie():
                return Change(table.go(AT_OWN_DIE))
            case Invoke():
                return invoking.invoke(table, seat)


# B is at first the way back, so that no stray press enters a face.
FACES = Choose((_("Go back"), *"123456"), "", (BackArrow(), *map(DieFace, range(1, 7))))


class OwnDie(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return View(
            title(table),
            _("{name}: what did you roll?", name=whose_turn(table)),
            (roster(table),),
            scenery=backdrop(table),
            light=light.of_the_band(table),
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        return Prompt(question=FACES) if seat == table.flow.seat else Prompt()

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        if not action.index:
            return Change(table.go(AT_ROLL))
        return cast(table, action.index, by_the_box=False)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Chosen(chance.randint(1, 6)) if seat == table.flow.seat else None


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
        return (moments.tumble(table.flow.started, TUMBLE_SECONDS, table.state, table.flow.seat),)

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(landed(table))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + TUMBLE_SECONDS, MoveOn())
