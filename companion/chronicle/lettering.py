"""Type for the PDF and the card, in the fonts that the screen would choose."""

from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg
from PIL.ImageFont import FreeTypeFont

from companion.api.theme import Colour
from companion.io.displays.fonts import Face, Run, file_of, runs

MEASURED_AT = 200  # large, so that hinting counts for nothing


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour
    italic: bool = False
    leading: float = 1.42


def runs_of(text: str, face: Face, italic: bool) -> list[Run]:
    """A phrase in one font stays one run, so that right-to-left words keep their order."""
    joined: list[Run] = []
    for run in runs(text, face):
        if len(joined) > 1 and joined[-1].text.isspace() and joined[-2].file == run.file:
            joined[-2:] = [Run(run.file, joined[-2].text + joined[-1].text + run.text)]
        else:
            joined.append(run)
    if not italic:
        return joined
    upright = file_of(face)
    slanted = _italic_file(face)
    return [Run(slanted, run.text) if run.file == upright else run for run in joined]


def width_of(text: str, style: Style) -> float:
    """Word by word, since wrapping asks about the same words again and again."""
    words, face, italic = text.split(" "), style.face, style.italic
    spaces = (len(words) - 1) * _width_in_ems(" ", face, italic)
    return (sum(_width_in_ems(word, face, italic) for word in words) + spaces) * style.size


@lru_cache(maxsize=4096)
def _width_in_ems(word: str, face: Face, italic: bool) -> float:
    return sum(run_width(run, 1) for run in runs_of(word, face, italic))


def run_width(run: Run, size: float) -> float:
    return font(run.file, MEASURED_AT).getlength(run.text) * size / MEASURED_AT


@cache
def _italic_file(face: Face) -> str:
    return str(fontpkg.path(face.family, face.weight, "italic"))


@lru_cache(maxsize=64)
def font(file: str, size: float) -> FreeTypeFont:
    return FreeTypeFont(file, size)
