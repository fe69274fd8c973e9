"""The lines of a Dwarves and Trolls record."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.api import ConfigSection, Move

Race = Literal["dwarves", "trolls"]
Kind = Literal["noun", "verb", "adjective"]
FictionKind = Literal["bond", "place", "goal", "misfortune", "hindrance", "last-words"]
Picking = Literal["star", "round"]
LastTrait = Literal["saves", "kills"]
Pips = Annotated[int, Meta(ge=1, le=6)]

KINDS: tuple[Kind, ...] = ("noun", "verb", "adjective")
LONGEST_WORD = 24
LONGEST_LINE = 80  # of fiction
MOST_PLAYERS = 8


class HouseRules(ConfigSection, frozen=True, omit_defaults=True):
    last_trait: LastTrait = "saves"
    picking: Picking = "star"


class Header(Struct, frozen=True):
    race: Race
    players: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)]
    rules: HouseRules = HouseRules()
    minutes: Annotated[int, Meta(ge=1)] = 120
    relaxed: bool = False  # it begins unhurried
    ruled_out: tuple[str, ...] = ()  # topics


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


class LastBattle(Move, frozen=True, omit_defaults=True, tag="last-battle"):
    now: bool = False  # the next scene is the last, and not only the next Action scene


class EndScene(Move, frozen=True, tag="end-scene"):
    pass


class Recruit(Move, frozen=True, omit_defaults=True, tag="recruit"):
    """A new player takes the next seat number, and sits clockwise of seat `after`."""

    after: int
    traits: tuple[Trait, ...]
    name: str = ""


class Retire(Move, frozen=True, tag="retire"):
    seat: int


class Fiction(Move, frozen=True, tag="fiction"):
    """A line of the story, from this seat. It changes no rule."""

    kind: FictionKind
    seat: int
    text: str


class EndStory(Move, frozen=True, tag="end"):
    """The game stops here, wherever it stands."""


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
    | Fiction
    | EndStory
)
