"""Type for the PDF and the card, in the fonts that the screen would choose."""

from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg
from PIL.ImageFont import FreeTypeFont, Layout

from companion.api.theme import Colour
from companion.typography import shaping
from companion.typography.fonts import Face, file_of
from companion.typography.runs import Run, runs

MEASURED_AT = 200  # large, so that hinting counts for nothing


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour
    italic: bool = False
    leading: float = 1.42


def runs_of(text: str, face: Face, italic: bool) -> list[Run]:
    upright = file_of(face)
    return [
        run._replace(file=_italic_file(face)) if italic and run.file == upright else run
        for run in runs(text, face)
    ]


def width_of(text: str, style: Style) -> float:
    """Word by word, since wrapping asks about the same words again and again."""
    words, face, italic = text.split(" "), style.face, style.italic
    spaces = (len(words) - 1) * _width_in_ems(" ", face, italic)
    return (sum(_width_in_ems(word, face, italic) for word in words) + spaces) * style.size


@lru_cache(maxsize=4096)
def _width_in_ems(word: str, face: Face, italic: bool) -> float:
    return sum(run_width(run, 1) for run in runs_of(word, face, italic))


def run_width(run: Run, size: float) -> float:
    if run.needs_shaping:
        return shaping.width_of(run, size)
    return font(run.file, MEASURED_AT).getlength(run.text) * size / MEASURED_AT


@cache
def _italic_file(face: Face) -> str:
    return str(fontpkg.path(face.family, face.weight, "italic"))


@lru_cache(maxsize=64)
def font(file: str, size: float) -> FreeTypeFont:
    return FreeTypeFont(
        file, size, layout_engine=Layout.BASIC
    )  # the same with or without libfribidi
