"""What is kept of the tools' use. A vote by count keeps no names."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from companion.api import Move, require


class Voted(Move, tag="vote", frozen=True):
    counts: dict[str, int]  # by the letters pressed
    voters: dict[str, tuple[int, ...]]  # empty for a vote by count


class Rolled(Move, tag="roll", frozen=True):
    sides: Annotated[int, Meta(ge=2)]
    dice: tuple[int, ...]


class Picked(Move, tag="lot", frozen=True):
    seat: int


class Drawn(Move, tag="card", frozen=True):
    deck: str
    card: str


class Shuffled(Move, tag="shuffle", frozen=True):
    deck: str


AnyMove = Voted | Rolled | Picked | Drawn | Shuffled


class Log(Struct, frozen=True):
    moves: int = 0
    last: AnyMove | None = None
    drawn: "HashTrieMap[str, HashTrieSet[str]]" = HashTrieMap()  # by deck, since it was shuffled


def start(header: object) -> Log:
    return Log()


def apply(log: Log, move: AnyMove) -> Log:
    match move:
        case Rolled(sides, dice):
            require(all(1 <= die <= sides for die in dice), f"a d{sides} shows 1 to {sides}")
        case Drawn(deck, card):
            cards = log.drawn.get(deck, HashTrieSet())
            require(card not in cards, "that card has been drawn already")
            log = replace(log, drawn=log.drawn.insert(deck, cards.insert(card)))
        case Shuffled(deck):
            log = replace(log, drawn=log.drawn.discard(deck))
    return replace(log, moves=log.moves + 1, last=move)
