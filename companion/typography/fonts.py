"""Which font has a letter.

It comes from the first of these that has it: the face that was asked for, `screen.font`, the other
bundled fonts, and the system's fonts. An emoji comes from the system's colour font, if it has one.
"""

import os
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from companion.api.text import Text, _

# Each bundled family, and the weight of its bold. The first has all of Greek and Cyrillic.
BUNDLED = {"Fira Sans Condensed": 600, "PT Sans": 700, "PT Serif": 700, "Marcellus": 400}
REGULAR = 400
SYSTEM_SEARCH_SECONDS = 1.0
# fontconfig's names for the kinds of font to ask the system for.
PLAIN, BOLD, EMOJI = "sans-serif:color=false", "sans-serif:bold:color=false", "emoji:color=true"

_system_fonts: dict[str, list[str]] = defaultdict(list)  # one with a letter has its neighbours too


class Face(Struct, frozen=True):
    family: str
    weight: int
    own_font: str = ""  # the path in `screen.font`


@cache
def file_of(face: Face) -> str:
    import fontpkg

    return str(fontpkg.path(face.family, face.weight))


def face_for_digits(face: Face) -> Face:
    """Marcellus draws 0 and 1 as O and I."""
    return (
        Face("Fira Sans Condensed", REGULAR, face.own_font) if face.family == "Marcellus" else face
    )


def own_font(path: Path | None) -> tuple[str, Text]:
    """The path of `screen.font`, or else nothing and the reason why it cannot be used."""
    if path is None:
        return "", ""
    try:
        path.open("rb").close()
    except (OSError, ValueError):
        return "", _("screen.font: {path} is missing or cannot be read.", path=str(path))
    if not _can_be_drawn_with(path):
        return "", _("screen.font: {path} is not a .ttf or .otf font.", path=str(path))
    return str(path), ""


def _can_be_drawn_with(path: Path) -> bool:
    from PIL.ImageFont import FreeTypeFont

    try:
        return bool(FreeTypeFont(path))
    except OSError:
        return False


@lru_cache(maxsize=4096)
def file_with(letters: str, face: Face, is_emoji: bool = False) -> str:
    """One font that has them all, or else nothing."""
    files = _candidates(letters, face, is_emoji)
    return next((file for file in files if has(file, letters)), "")


def has(file: str, letters: str) -> bool:
    return all(opened(file).get_nominal_glyph(ord(letter)) for letter in letters)


def is_in_colour(file: str) -> bool:
    face = opened(file).face
    return bool(face.has_color_png or face.has_color_layers or face.has_color_paint)


@lru_cache(maxsize=64)
def opened(file: str) -> Any:
    """As a HarfBuzz font. Plain Latin text never needs one."""
    import uharfbuzz as hb

    return hb.Font(hb.Face(hb.Blob.from_file_path(file)))


def _candidates(letters: str, face: Face, is_emoji: bool) -> Iterator[str]:
    if is_emoji:
        yield from _from_the_system(EMOJI, letters)
    yield file_of(face)
    if face.own_font:
        yield face.own_font
    is_bold = face.weight > REGULAR
    for family, bold in BUNDLED.items():
        yield file_of(Face(family, bold if is_bold else REGULAR))
    yield from _from_the_system(BOLD if is_bold else PLAIN, letters)


def _from_the_system(kind: str, letters: str) -> Iterator[str]:
    yield from _system_fonts[kind]
    if (file := _ask_fontconfig(kind, letters)) and has(file, letters):
        _system_fonts[kind].append(file)
        yield file


@lru_cache(maxsize=1024)
def _ask_fontconfig(kind: str, letters: str) -> str:
    """The nearest match, which need not have the letters."""
    charset = " ".join(f"{ord(letter):x}" for letter in sorted(set(letters)))
    try:
        file = subprocess.check_output(
            ["fc-match", "--format=%{file}", f"{kind}:charset={charset}"],
            stderr=subprocess.DEVNULL,
            text=True,
            timeout=SYSTEM_SEARCH_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return file if os.access(file, os.R_OK) else ""
