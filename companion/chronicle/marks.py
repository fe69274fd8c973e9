"""What a layout is made of. The PDF and the card each know how to draw these three marks."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.api.art import Picture
from companion.api.theme import Colour
from companion.chronicle.lettering import Style, width_of
from companion.typography.wrapping import words_of, wrap


class Words(Struct, frozen=True):
    x: float  # of its left end, or of its middle if it is centred
    y: float  # of its baseline
    text: str
    style: Style
    centred: bool


class Art(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    picture: Picture
    radius: float  # of its corners


class Frame(Struct, frozen=True):
    """An outline. With no height, it is a rule."""

    x: float
    y: float
    width: float
    height: float
    colour: Colour
    thickness: float


Mark = Words | Art | Frame


class Block(NamedTuple):
    """Marks that stay together on a page, measured from their own top left."""

    height: float = 0
    marks: tuple[Mark, ...] = ()

    def moved(self, x: float, y: float) -> "Block":
        marks = tuple(replace(mark, x=mark.x + x, y=mark.y + y) for mark in self.marks)
        return Block(self.height + y, marks)


def stacked(blocks: Iterable[Block], gap: float = 0) -> Block:
    """From the top down. One with no height takes no gap."""
    whole = Block()
    for block in blocks:
        if block.height:
            whole = overlaid([whole, block.moved(0, whole.height + gap if whole.height else 0)])
    return whole


def overlaid(blocks: Sequence[Block]) -> Block:
    marks = tuple(mark for block in blocks for mark in block.marks)
    return Block(max(block.height for block in blocks), marks)


def paragraph(text: str, style: Style, width: float, centred: bool = False) -> Block:
    measure = partial(width_of, style=style)
    lines = wrap(text, int(width), measure)
    if centred and len(lines) > 1:  # even lines look better than a long one and a stub
        even = max(measure(text) / len(lines), *map(measure, words_of(text)))
        for share in (1.05, 1.15, 1.3):
            narrower = wrap(text, int(min(width, even * share)), measure)
            if len(narrower) == len(lines):
                lines = narrower
                break
    pitch = style.size * style.leading
    baseline = pitch / 2 + style.size * 0.33
    x = width / 2 if centred else 0
    marks = (Words(x, baseline + n * pitch, line, style, centred) for n, line in enumerate(lines))
    return Block(pitch * len(lines), tuple(marks))
