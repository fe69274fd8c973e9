"""Which font draws each letter of a line, for the screen and the OLED alike.

A letter comes from the first of these that has it: the face that was asked for, `screen.font`, the
other bundled fonts, and the system's fonts. Plain Latin text needs no search.
"""

import subprocess
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import fontpkg
from msgspec import Struct

from companion.api.text import Text, _

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

# Each bundled family, and the weight of its bold. The first has all of Greek and Cyrillic.
BUNDLED = {"Fira Sans Condensed": 600, "PT Sans": 700, "PT Serif": 700, "Marcellus": 400}
REGULAR = 400
SOFT_HYPHEN = "\xad"
IN_EVERY_FACE = frozenset(
    [*map(chr, range(0x20, 0x7F)), *map(chr, range(0xA0, 0x100)), *"–—‘’“”…•"]  # noqa: RUF001
) - {SOFT_HYPHEN}
IN_NO_FONT = "\U0010ffff"
SYSTEM_SEARCH_SECONDS = 1.0

_system_fonts: list[str] = []  # those found so far: one that has a letter has its neighbours too


class Face(Struct, frozen=True):
    family: str
    weight: int
    own_font: str = ""  # the path in `screen.font`


class Run(Struct, frozen=True):
    """A stretch of a line that one font file draws."""

    file: str
    text: str


def runs(text: str, face: Face) -> list[Run]:
    if IN_EVERY_FACE.issuperset(text):
        return [Run(file_of(face), text)]
    letters = filter(_is_visible, unicodedata.normalize("NFC", text))
    stretches = groupby(letters, lambda letter: _file_for(letter, face))
    return [Run(file, "".join(stretch)) for file, stretch in stretches]


@cache
def file_of(face: Face) -> str:
    return str(fontpkg.path(face.family, face.weight))


def own_font(path: Path | None) -> tuple[str, Text]:
    """The path of `screen.font`, or else nothing and the reason why it cannot be used."""
    if path is None:
        return "", ""
    try:
        path.open("rb").close()
    except (OSError, ValueError):
        return "", _("screen.font: {path} is missing or cannot be read.", path=str(path))
    if _opened(str(path)) is None:
        return "", _("screen.font: {path} is not a .ttf or .otf font.", path=str(path))
    return str(path), ""


def _is_visible(letter: str) -> bool:
    """Controls, joiners and variation selectors have no shape, and a font may draw a box."""
    if unicodedata.category(letter) in ("Cc", "Cf", "Cs"):
        return False
    name = unicodedata.name(letter, "")
    return not any(kind in name for kind in ("VARIATION SELECTOR", "GRAPHEME JOINER", "FILLER"))


@lru_cache(maxsize=4096)
def _file_for(letter: str, face: Face) -> str:
    """With the letter in no font, the face's own, which draws a box."""
    return next((file for file in _candidates(letter, face) if _has(file, letter)), file_of(face))


def _candidates(letter: str, face: Face) -> Iterator[str]:
    yield file_of(face)
    if face.own_font:
        yield face.own_font
    for family, bold in BUNDLED.items():
        yield file_of(Face(family, bold if face.weight > REGULAR else REGULAR))
    yield from _system_fonts
    if (file := _ask_fontconfig(letter)) and file not in _system_fonts:
        _system_fonts.append(file)
        yield file


@lru_cache(maxsize=1024)
def _ask_fontconfig(letter: str) -> str:
    """The nearest match, which need not have the letter. Colour fonts come in one size only."""
    pattern = f"sans-serif:charset={ord(letter):x}:color=false"
    try:
        return subprocess.check_output(
            ["fc-match", "--format=%{file}", pattern],
            stderr=subprocess.DEVNULL,
            text=True,
            timeout=SYSTEM_SEARCH_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return ""


def _has(file: str, letter: str) -> bool:
    """Pillow cannot list a font's letters, but all that a font lacks look the same."""
    font = _opened(file)
    try:
        return font is not None and _look(font, letter) != _look(font, IN_NO_FONT)
    except OSError:  # a damaged outline
        return False


def _look(font: "FreeTypeFont", letter: str) -> tuple[float, bytes]:
    return font.getlength(letter), bytes(font.getmask(letter))


@lru_cache(maxsize=32)
def _opened(file: str) -> "FreeTypeFont | None":
    from PIL.ImageFont import FreeTypeFont, Layout

    try:
        return FreeTypeFont(file, 17, layout_engine=Layout.BASIC)
    except OSError:
        return None
