"""The lines of a Glass Towers record."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.api import Move, Section
from companion.games.glass_towers.rules.cards import Card, Role, Side

HourSeconds = Annotated[int, Meta(ge=30, le=600)]


class HouseRules(Section, frozen=True, omit_defaults=True):
    combination: Literal["flat", "needs-win"] = "flat"
    wounded: Literal["survive", "overrun"] = "survive"
    tower_bonus: bool = True
    hours: Annotated[int, Meta(ge=1, le=10)] = 10
    shatter_at: Annotated[int, Meta(ge=1, le=9)] = 5
    last_stand: Annotated[int, Meta(ge=0, le=4)] = 0  # extra Human Armies at the last Tower


AS_WRITTEN = HouseRules()
CONVENTION = HouseRules(
    combination="needs-win", wounded="overrun", tower_bonus=False, shatter_at=3, last_stand=2
)


class Header(Struct, frozen=True):
    rules: HouseRules = AS_WRITTEN
    hour_seconds: HourSeconds = 120
    relaxed: bool = False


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


AnyMove = Deploy | PlayCard | Reveal | Strike | Shield | Surprise | Award | Resolve
