"""Where the table is, and the small facts that every step needs."""

from collections.abc import Sequence
from functools import reduce
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from companion import api
from companion.api import BOT, Action, Lamp, Offer, Prompt, Scheduled, Text, Timer
from companion.games.glass_towers.rules.battle import Battle
from companion.games.glass_towers.rules.cards import ROLES, SIDE_OF, SIDES, Role, Side
from companion.games.glass_towers.rules.moves import AnyMove, Deploy
from companion.games.glass_towers.rules.slots import slot_minutes
from companion.games.glass_towers.rules.war import TOWERS, War, apply
from companion.games.glass_towers.settings import Settings
from companion.games.glass_towers.step_names import AT_SPEECH
from companion.games.glass_towers.text.topics import GRIM, TOUCH_ON

Idea = TypeVar("Idea", bound=Text)
Speech = Literal["opening", "war", "battle", "outcome", "law"]

ROLE_AT: dict[int, Role] = dict(enumerate(ROLES, 1))
SEAT_OF = {role: seat for seat, role in ROLE_AT.items()}
GM = 5  # a bot in this seat means that there is no GM
NO_DRAFT = (4, 4, 4, 4, 4)
GRACE_SECONDS = 15


class AwardDie(NamedTuple):
    seat: int
    die: int


class Plan(NamedTuple):
    side: Side
    armies: tuple[int, ...]


class Flow(api.Flow, frozen=True):
    step: str = AT_SPEECH
    ends: float = 0  # when this step's clock runs out
    speech: Speech = "opening"
    page: int = 0
    battle: int = 1  # the one on show, which lags the rules' until its outcome has been told

    names_passed: tuple[int, ...] = ()  # only in older saves, whose names it chose
    naming: int = 0  # the seat that is choosing its name on the buttons
    questions_passed: tuple[int, ...] = ()  # a seat for each time that it asked for another
    ready: tuple[Side, ...] = ()
    side: Side = "humans"  # who is deploying
    draft: tuple[int, ...] = NO_DRAFT
    plans: tuple[Plan, ...] = ()  # being made on phones; the side on screen has `draft`
    tower: int = 0  # past the last Tower is the page that seals the draft
    finished_by_the_box: tuple[Side, ...] = ()  # plans that time ran out on
    practice: tuple[AnyMove, ...] | None = None  # the walk-through's, which count for nothing
    muster_ends: float = 0  # as it stood when the walk-through began
    practice_began: float | None = None
    picked: tuple[int, ...] = ()
    bell_at: float = 0  # at the latest, if the bell is to have its full time
    to_order: tuple[Role, ...] = ()  # those who have yet to give an order, or to give none
    weighing: tuple[Role, ...] = ()  # those who have chosen one, and not confirmed it
    struck_at: float | None = None
    tellers: tuple[int, ...] = ()  # the seat in the spotlight, and those after it
    least_to_tell: float = 0  # seconds
    spotlight: int = 1  # the seat that is telling, or addressing the Committee
    is_told: bool = False  # its telling is over, and may still be awarded
    award_dice: tuple[AwardDie, ...] = ()
    changing_an_award: bool = False


Table = api.Table[War, Flow, Settings]


class MoveOn(Action, frozen=True):
    pass


def begin_speech(flow: Flow, speech: Speech, now: float) -> Flow:
    return flow.go(AT_SPEECH, now, speech=speech, page=0)


def slot_timer(table: Table) -> Timer:
    return Timer.of_the_slot(slot_minutes(table.state.header), table.now)


def is_timed(table: Table) -> bool:
    """Not at an unhurried table, nor in the walk-through."""
    return not table.unhurried and table.flow.practice is None


def countdown(table: Table, caption: Text, length: float, *changes: float) -> Timer:
    """To `flow.ends`. A countdown is a real deadline, so there is none where nobody is cut off."""
    if not is_timed(table):
        return replace(slot_timer(table), changes=changes)
    return Timer(caption, table.flow.ends, length, changes)


def time_up(table: Table, action: Action) -> Scheduled | None:
    """At `flow.ends`. The walk-through is untimed."""
    is_untimed = table.flow.practice is not None and bool(table.people)
    return None if is_untimed else Scheduled(table.flow.ends, action, hurries=True)


def not_overdue(table: Table) -> Flow:
    """A table that goes back to the clock is not cut off at once."""
    flow = table.flow
    if not is_timed(table) or flow.ends >= table.now:
        return flow
    return replace(flow, ends=table.now + GRACE_SECONDS)


def evenly(table: Table, side: Side) -> tuple[int, ...]:
    """Any that are left over go to the last Towers."""
    each, spare = divmod(table.state.rules.armies(side), TOWERS)
    return (each,) * (TOWERS - spare) + (each + 1,) * spare


def war_in_play(table: Table) -> War:
    if table.flow.practice is None:
        return table.state
    moves = [*(Deploy(side, evenly(table, side)) for side in SIDES), *table.flow.practice]
    return reduce(apply, moves, War(table.state.header, names=table.state.names))


def battle_on_show(table: Table) -> Battle:
    return war_in_play(table).battles[table.flow.battle - 1]


def side_of(seat: int) -> Side:
    return SIDE_OF[ROLE_AT[seat]]


def has_gm(table: Table) -> bool:
    return table.seats[GM] != BOT


def people_of(table: Table, side: Side) -> list[int]:
    return [seat for seat in table.people if seat != GM and side_of(seat) == side]


def page_turners(table: Table) -> list[int]:
    """The seats that may move the game on: the GM's or, with no GM, any person's."""
    return [GM] if has_gm(table) else table.people


def prompt_to_move_on(table: Table, seat: int, label: Text) -> Prompt:
    if seat in page_turners(table):
        return Prompt((Offer(label, MoveOn(), "b", turns_page=True),), lamp=Lamp.TURN)
    return Prompt()


def bot_moves_on(table: Table, seat: int, after: float) -> Scheduled | None:
    """Only in a person's seat, as in a demo."""
    return Scheduled(table.flow.started + after, MoveOn()) if seat in page_turners(table) else None


def fit_to_offer(table: Table, ideas: Sequence[Idea]) -> list[Idea]:
    unwanted = [TOUCH_ON.get(topic, set()) for topic in table.state.header.ruled_out]
    if table.family:
        unwanted.append(GRIM)
    return [idea for idea in ideas if not any(idea in each for each in unwanted)]
