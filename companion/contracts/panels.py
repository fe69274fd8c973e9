"""The things that a screen can show. Displays know these, and nothing of any game."""

from typing import Literal

from msgspec import Struct


class Text(Struct, frozen=True):
    """A speech, a result or a piece of teaching, in up to three sizes."""

    headline: str = ""
    body: str = ""
    small: str = ""


class Choices(Struct, frozen=True):
    """A list to choose from, with a note on the item under the cursor."""

    items: tuple[str, ...]
    cursor: int
    note: str = ""


class Slate(Struct, frozen=True):
    """A word being entered: three offers or, with a cursor, a ring of letters."""

    typed: str
    options: tuple[str, ...]
    cursor: int | None = None
    note: str = ""
    refused: bool = False  # the note is the reason why


Emblem = Literal["flame", "shield", "dagger", "serpent", "fist", "bolt"]


class Card(Struct, frozen=True):
    owner: str
    name: str = ""
    emblem: Emblem | None = None  # None while face down
    note: str = ""
    side: int | None = None
    lit: bool = False


class Cards(Struct, frozen=True):
    cards: tuple[Card, ...]
    caption: str = ""


Landscape = Literal["ocean", "forest", "river", "plains", "sky"]
Blow = Literal["", "shocked", "wounded", "destroyed"]


class Host(Struct, frozen=True):
    """One side's Armies at a Tower."""

    name: str
    fighting: int
    wounded: int
    destroyed: int
    strength: str
    shocked: bool = False
    blow: Blow = ""  # what has just befallen it


class Tower(Struct, frozen=True):
    landscape: Landscape
    name: str
    fate: Literal["standing", "struck", "shielded", "shattering", "fallen"] = "standing"
    hosts: tuple[Host, ...] = ()
    mark: str = ""  # a figure or a few words under it, in a Skyline


class Skyline(Struct, frozen=True):
    towers: tuple[Tower, ...]
    cursor: int | None = None
    caption: str = ""


class Die(Struct, frozen=True):
    value: int | None  # None while it tumbles
    headline: str = ""
    meaning: str = ""


class Words(Struct, frozen=True):
    title: str
    words: tuple[str, ...]
    struck: tuple[str, ...] = ()  # oldest first
    fresh: int = 0  # how many of the last struck words were struck just now
    empty: str = ""  # what to say when there are no words


class Member(Struct, frozen=True):
    name: str
    note: str = ""
    state: Literal["well", "hurt", "dead"] = "well"
    lit: bool = False


class Roster(Struct, frozen=True):
    title: str
    members: tuple[Member, ...]
    memorial: bool = False


Terrain = Literal["cliffs", "swamps"]


class March(Struct, frozen=True):
    """The road from home to enemy ground."""

    home: Terrain
    enemy: Terrain
    stops: tuple[bool, ...]  # the scenes begun so far: True for a battle, False for a camp
    progress: float  # 0 at home, 1 on enemy ground
    caption: str
    graves: tuple[int, ...] = ()  # the stops where someone fell


class TestCard(Struct, frozen=True):
    """A border and a cross that show a wrong driver or a cropped picture at a glance."""

    caption: str


Panel = Text | Choices | Slate | Cards | Tower | Skyline | Die | Words | Roster | March | TestCard
