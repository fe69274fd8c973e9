"""The lines of a Glass Towers record."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.api import ConfigSection, Move
from companion.games.glass_towers.rules.cards import Card, Role, Side

LONGEST_NAME = 24
ArmyCount = Annotated[int, Meta(ge=5, le=20)]
HourSeconds = Annotated[int, Meta(ge=30, le=600)]


class HouseRules(ConfigSection, frozen=True, omit_defaults=True):
    combination: Literal["flat", "needs-win"] = "flat"
    wounded: Literal["survive", "overrun"] = "survive"
    tower_bonus: bool = True
    hours: Annotated[int, Meta(ge=1, le=10)] = 10
    shatter_at: Annotated[int, Meta(ge=1, le=9)] = 5
    last_stand: Annotated[int, Meta(ge=0, le=4)] = 0  # extra Human Armies at the last Tower
    human_armies: ArmyCount = 20
    dragonlord_armies: ArmyCount = 20

    def armies(self, side: Side) -> int:
        """How many the side divides among the Towers."""
        return self.human_armies if side == "humans" else self.dragonlord_armies


AS_WRITTEN = HouseRules()
CONVENTION = HouseRules(
    combination="needs-win", wounded="overrun", tower_bonus=False, shatter_at=3, last_stand=3
)


class Header(Struct, frozen=True):
    rules: HouseRules = AS_WRITTEN
    hour_seconds: HourSeconds = 120
    relaxed: bool = False  # it begins unhurried
    phase_seconds: Annotated[int, Meta(ge=60, le=3600)] = 600  # character generation; Committee
    tellings: Literal[2, 4] = 4  # in an Hour
    minutes: Annotated[int, Meta(ge=0)] = 0  # of the slot; with 0, as long as its clocks
    ruled_out: tuple[str, ...] = ()  # topics


class Deploy(Move, frozen=True, tag="deploy"):
    side: Side
    armies: tuple[int, ...]


class PlayCard(Move, frozen=True, tag="card"):
    role: Role
    card: Card


class Reveal(Move, frozen=True, tag="reveal"):
    pass


class Strike(Move, frozen=True, tag="strike"):
    pass


class Shield(Move, frozen=True, tag="shield"):
    on: bool


class Surprise(Move, frozen=True, tag="surprise"):
    pass


class Award(Move, frozen=True, tag="award"):
    role: Role
    on: bool


class Resolve(Move, frozen=True, tag="resolve"):
    pass


class Name(Move, frozen=True, tag="name"):
    role: Role
    name: str


class EndWar(Move, frozen=True, tag="end"):
    """The War stops here, and the battles that have ended give the verdict."""


class RememberHour(Move, frozen=True, tag="remember"):
    battle: int
    hour: int


AnyMove = (
    Deploy
    | PlayCard
    | Reveal
    | Strike
    | Shield
    | Surprise
    | Award
    | Resolve
    | Name
    | EndWar
    | RememberHour
)
