"""Where the table is, and the small facts that every step needs."""

from functools import reduce
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.contracts import table as contract
from companion.games.glass_towers.battle import Battle
from companion.games.glass_towers.cards import ROLES, SIDE_OF, SIDES, Role, Side
from companion.games.glass_towers.house import House
from companion.games.glass_towers.moves import Deploy, Move
from companion.games.glass_towers.rules import War, apply

Name = Literal[
    "speech",
    "muster",
    "turn-away",
    "deploy",
    "cards",
    "reveal",
    "tellings",
    "bell",
    "committee",
    "verdict",
]
Speech = Literal["opening", "war", "battle", "outcome", "law"]

ROLE_AT: dict[int, Role] = dict(enumerate(ROLES, 1))
GM = 5  # a bot in this seat means that there is no GM
EVEN = (4, 4, 4, 4, 4)
PHASE_SECONDS = 600


class Flow(Struct, frozen=True, omit_defaults=True):
    step: Name = "speech"
    screen: int = 0
    since: float = 0
    ends: float = 0  # when this step's clock runs out
    speech: Speech = "opening"
    page: int = 0
    battle: int = 1  # the one on show, which lags the rules' until its outcome has been told

    ready: tuple[Side, ...] = ()
    side: Side = "humans"  # who is deploying
    draft: tuple[int, ...] = EVEN
    tower: int = 0  # past the last Tower is the page that seals the draft
    practice: tuple[Move, ...] | None = None  # moves of the practice Hour, which count for nothing
    muster_ends: float = 0

    picked: tuple[int, ...] = ()
    bell_at: float = 0
    spotlight: int = 1  # past the last player when all have told
    struck_at: float | None = None
    chimed: bool = False

    def go(self, step: Name, now: float, **changes: Any) -> "Flow":
        return replace(self, step=step, screen=self.screen + 1, since=now, **changes)


Table = contract.Table[War, Flow, House]
Step = contract.Step[Move, Flow]


def war_in_play(table: Table) -> War:
    if table.flow.practice is None:
        return table.state
    moves = [*(Deploy(side, EVEN) for side in SIDES), *table.flow.practice]
    return reduce(apply, moves, War(table.state.header))


def battle_on_show(table: Table) -> Battle:
    return war_in_play(table).battles[table.flow.battle - 1]


def has_gm(table: Table) -> bool:
    return table.seats[GM] != contract.BOT


def people_of(table: Table, side: Side) -> list[int]:
    return [seat for seat in table.people if seat != GM and SIDE_OF[ROLE_AT[seat]] == side]


def chairs(table: Table) -> list[int]:
    """Who turns pages and moves on: the GM or, with none, anyone."""
    return [GM] if has_gm(table) else table.people
