"""The rulebook. It knows nothing of buttons, screens or time."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion import api

Depth = Literal["shallows", "reef", "trench"]
PEARLS: dict[Depth, int] = {"shallows": 4, "reef": 6, "trench": 12}
SAFE_TIDE: dict[Depth, int] = {"shallows": 6, "reef": 4, "trench": 2}  # the highest that is safe


class Header(Struct, frozen=True):
    divers: Annotated[int, Meta(ge=2, le=5)]
    dives: Annotated[int, Meta(ge=1)]


class Dive(api.Move, tag="dive", frozen=True):
    seat: int
    depth: Depth


class Tide(api.Move, tag="tide", frozen=True):
    die: Annotated[int, Meta(ge=1, le=6)]


class Catch(Struct, frozen=True):
    seat: int
    depth: Depth
    pearls: int


class Sea(Struct, frozen=True):
    header: Header
    pearls: dict[int, int]  # by seat
    depths: dict[int, Depth | None] = {}  # for this dive; None is a depth that is hidden
    dives_made: int = 0
    tide: int = 0  # of the last dive, as are the catches
    catches: tuple[Catch, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.dives_made == self.header.dives


AnyMove = Dive | Tide
Table = api.Table[Sea, api.Flow, None]


def apply(sea: Sea, move: AnyMove) -> Sea:
    api.require(not sea.is_over, "the last dive is over")
    if isinstance(move, Dive):
        api.require(move.seat in sea.pearls, f"there is no diver {move.seat}")
        return replace(sea, depths=sea.depths | {move.seat: move.depth})

    depths = {seat: sea.depths.get(seat) or "shallows" for seat in sea.pearls}
    catches = []
    for seat, depth in depths.items():
        share = PEARLS[depth] // list(depths.values()).count(depth)
        catches.append(Catch(seat, depth, share if move.die <= SAFE_TIDE[depth] else 0))
    pearls = {catch.seat: sea.pearls[catch.seat] + catch.pearls for catch in catches}
    return Sea(sea.header, pearls, {}, sea.dives_made + 1, move.die, tuple(catches))
