"""Cuts a line into runs that one font draws, in the order in which they stand from the left."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from companion.api.words import takes_room
from companion.typography.direction import from_left_to_right, levels_of
from companion.typography.fonts import Face, face_for_digits, file_of, file_with, is_in_colour

SOFT_HYPHEN = "\xad"
IN_EVERY_FACE = frozenset(
    [*map(chr, range(0x20, 0x7F)), *map(chr, range(0xA0, 0x100)), *"–—‘’“”…•"]  # noqa: RUF001
) - {SOFT_HYPHEN}
STAND_IN = "?"  # for a letter that no font has
AFTER_CYRILLIC, FIRST_EMOJI = "\u0530", "\U0001f000"
AS_EMOJI = "\N{VARIATION SELECTOR-16}"


class Run(NamedTuple):
    """A renderer draws it with its own library, unless it needs `shaping.py`."""

    file: str
    text: str
    needs_shaping: bool = False
    is_right_to_left: bool = False


class Letter(NamedTuple):
    """What a reader takes for one letter: with its accents, or an emoji of several parts."""

    text: str
    level: int

    @property
    def script(self) -> str:
        """Empty for Latin, Greek, Cyrillic and signs, whose letters do not affect each other."""
        first = self.text[0]
        if first < AFTER_CYRILLIC or unicodedata.category(first)[0] not in "LM":
            return ""
        return unicodedata.name(first, "").partition(" ")[0]


@lru_cache(maxsize=512)
def runs(line: str, face: Face) -> tuple[Run, ...]:
    if IN_EVERY_FACE.issuperset(line):
        if (figures := face_for_digits(face)) == face:
            return (Run(file_of(face), line),)
        parts_of_line = ("".join(part) for _is_digit, part in groupby(line, str.isdigit))
        split = (Run(file_of(figures if part.isdigit() else face), part) for part in parts_of_line)
        return tuple(split) or (Run(file_of(face), line),)
    parts: list[tuple[int, Run]] = []
    for (level, script), letters in groupby(_letters(line), lambda each: (each.level, each.script)):
        texts = [letter.text for letter in letters]
        if script and file_with(_visible("".join(texts)), face):  # a word joins only in one font
            texts = ["".join(texts)]
        found = (_run_of(text, face, is_right_to_left=level % 2 == 1) for text in texts)
        for like, alike in groupby(found, lambda run: run._replace(text="")):
            texts = [run.text for run in alike]
            if not is_in_colour(like.file):  # each emoji is a picture of its own
                texts = ["".join(texts)]
            parts += [(level, like._replace(text=text)) for text in texts]
    return tuple(from_left_to_right(parts))


def can_draw(text: str, face: Face) -> bool:
    if IN_EVERY_FACE.issuperset(text):
        return True
    return all(_file_for(letter.text, face) for letter in _letters(text))


def letters_in(text: str) -> Iterator[str]:
    from wcwidth import iter_graphemes  # it is slow to load

    return iter_graphemes(text)


def _letters(line: str) -> Iterator[Letter]:
    """Without those that draw nothing."""
    kept = (each for each in line if unicodedata.category(each) not in ("Cc", "Cs"))
    line = unicodedata.normalize("NFC", "".join(kept))
    levels, at = levels_of(line), 0
    for text in letters_in(line):
        if _visible(text):
            yield Letter(text, levels[at])
        at += len(text)


def _run_of(text: str, face: Face, is_right_to_left: bool) -> Run:
    file, visible = _file_for(text, face), _visible(text)
    if not file:
        file, text, visible = file_of(face), STAND_IN, STAND_IN
    has_marks = any(unicodedata.category(each).startswith("M") for each in visible)
    if has_marks or is_in_colour(file) or (is_right_to_left and not text.isspace()):
        return Run(file, text, needs_shaping=True, is_right_to_left=is_right_to_left)
    return Run(file, visible)


def _file_for(text: str, face: Face) -> str:
    first = text[0]
    is_pictured = unicodedata.east_asian_width(first) == "W" or first >= FIRST_EMOJI
    is_emoji = AS_EMOJI in text or (is_pictured and unicodedata.category(first) in ("So", "Cn"))
    return file_with(_visible(text), face_for_digits(face) if first.isdigit() else face, is_emoji)


def _visible(text: str) -> str:
    """Joiners and variation selectors guide the shaping, and no font need have them."""
    return "".join(filter(takes_room, text))
