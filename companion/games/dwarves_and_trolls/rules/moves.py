"""The lines of a Dwarves and Trolls record."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.api import Move, Section

Race = Literal["dwarves", "trolls"]
Kind = Literal["noun", "verb", "adjective"]
Pips = Annotated[int, Meta(ge=1, le=6)]

KINDS: tuple[Kind, ...] = ("noun", "verb", "adjective")
LONGEST_WORD = 24
MOST_PLAYERS = 8


class HouseRules(Section, frozen=True, omit_defaults=True):
    last_trait: Literal["saves", "kills"] = "saves"


class Header(Struct, frozen=True):
    race: Race
    players: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
    rules: HouseRules = HouseRules()
    minutes: Annotated[int, Meta(ge=1)] = 120


class Trait(Struct, frozen=True):
    word: str
    kind: Kind


class Create(Move, frozen=True, omit_defaults=True, tag="create"):
    seat: int
    traits: tuple[Trait, ...]
    name: str = ""


class BeginScene(Move, frozen=True, tag="scene"):
    picker: int
    star: int


class Oppose(Move, frozen=True, tag="conflict"):
    seat: int


class Roll(Move, frozen=True, tag="roll"):
    seat: int
    die: Pips


class Win(Move, frozen=True, tag="win"):
    traits: tuple[Trait, ...]


class Twist(Move, frozen=True, tag="twist"):
    narrator: int
    words: tuple[str, ...]


class Death(Move, frozen=True, tag="death"):
    traits: tuple[Trait, ...]


class Misfortune(Move, frozen=True, tag="misfortune"):
    seat: int
    die: Pips
    traits: tuple[Trait, ...]


class LastBattle(Move, frozen=True, tag="last-battle"):
    pass


class EndScene(Move, frozen=True, tag="end-scene"):
    pass


class Recruit(Move, frozen=True, omit_defaults=True, tag="recruit"):
    """A new player takes the next seat number, and sits clockwise of seat `after`."""

    after: int
    traits: tuple[Trait, ...]
    name: str = ""


class Retire(Move, frozen=True, tag="retire"):
    seat: int


AnyMove = (
    Create
    | BeginScene
    | Oppose
    | Roll
    | Win
    | Twist
    | Death
    | Misfortune
    | LastBattle
    | EndScene
    | Recruit
    | Retire
)
