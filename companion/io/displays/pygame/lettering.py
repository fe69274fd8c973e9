"""Type: the faces, and fitting words into a box by wrapping and shrinking them."""

import string
from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from msgspec import Struct

from companion.api.theme import Colour
from companion.typography import shaping
from companion.typography.fonts import Face, file_of
from companion.typography.runs import Run, runs
from companion.typography.wrapping import words_of, wrap

BODY = Face("Fira Sans Condensed", 400)
BOLD = Face("Fira Sans Condensed", 600)
# Few sizes, so that few fonts are open.
SIZES = (13, 14, 16, 18, 20, 23, 26, 30, 34, 39, 45, 52, 60, 70, 82, 96, 112, 132, 156, 184, 400)
LEADING = 1.2


class Setting(Struct, frozen=True):
    size: int
    lines: tuple[str, ...]
    width: int

    @property
    def pitch(self) -> int:
        return round(self.size * LEADING)

    @property
    def height(self) -> int:
        return self.pitch * len(self.lines)


@lru_cache(maxsize=48)
def _font(file: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, size)


@lru_cache(maxsize=1024)
def measure(line: str, face: Face, size: int) -> int:
    """The width of what `rendered` gives."""
    if not _is_plain(line):
        return _shaped_width(line, face, size)
    words = line.split(" ")
    spaces = (len(words) - 1) * _shaped_width(" ", face, size)
    return spaces + sum([_shaped_width(word, face, size) for word in words])


def _is_plain(line: str) -> bool:
    """Its words look the same one at a time, and stand on one line with no accent over them."""
    return " " in line and line.isascii() and line.isprintable()


@lru_cache(maxsize=4096)
def _shaped_width(text: str, face: Face, size: int) -> int:
    return sum(_run_width(run, size) for run in runs(text, face))


def _run_width(run: Run, size: int) -> int:
    if run.needs_shaping:
        return round(shaping.width_of(run, size))
    return _font(run.file, size).size(run.text)[0]


@lru_cache(maxsize=128)
def size_under(limit: float, smallest: int) -> int:
    return max((size for size in SIZES if smallest < size <= limit), default=smallest)


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Setting:
    """The largest setting that fits with no word broken. The smallest may still be too tall."""
    for size in reversed([size for size in SIZES if smallest < size <= largest]):
        width_of = partial(measure, face=face, size=size)
        if size * LEADING <= height and all(width_of(word) <= width for word in words_of(text)):
            setting = _set(_evenly(text, width, width_of), face, size)
            if setting.height <= height:
                return setting
    return _set(_evenly(text, width, partial(measure, face=face, size=smallest)), face, smallest)


def _set(lines: tuple[str, ...], face: Face, size: int) -> Setting:
    return Setting(size, lines, max((measure(line, face, size) for line in lines), default=0))


def _evenly(text: str, width: int, width_of: Callable[[str], int]) -> tuple[str, ...]:
    """Wrapped so that the last line is not left with a word or two."""
    lines = wrap(text, width, width_of)
    if len(lines) < 2 or "\n" in text:
        return lines
    even = round(1.12 * sum(map(width_of, lines)) / len(lines))
    if even >= width or any(width_of(word) > even for word in words_of(text)):
        return lines
    return min(wrap(text, even, width_of), lines, key=len)


def rendered(line: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    """Word by word where it can be: words come again, and SDL forgets a letter too soon."""
    if not _is_plain(line):
        return _shaped(line, face, size, colour)
    words, left = [_shaped(word, face, size, colour) for word in words_of(line)], 0
    height = max(word.height for word in words)
    whole = pygame.Surface((measure(line, face, size), height), pygame.SRCALPHA)
    for word in words:
        whole.blit(word, (left, (height - word.height) // 2))
        left += word.width + _shaped_width(" ", face, size)
    return whole


def learn_letters(face: Face, size: int) -> None:
    """A letter's first use at a size takes a hundred times as long as its next."""
    for letter in string.ascii_letters + string.digits + ".,:!?'()":
        _font(file_of(face), size).render(letter, True, "white")


@lru_cache(maxsize=64)  # a screenful or two; a word at 1080p is about 50 kB
def _shaped(line: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    own, width = _font(file_of(face), size), _shaped_width(line, face, size)
    if width and runs(line, face) == (Run(file_of(face), line),):
        return own.render(line, True, colour)
    # Equal room above and below keeps the face's baseline in place when the line is centred.
    room = size // 2
    whole = pygame.Surface((width, own.get_height() + 2 * room), pygame.SRCALPHA)
    pen, baseline = 0, room + own.get_ascent()
    for run in runs(line, face):
        if run.needs_shaping:
            image, left, top = shaping.draw(run, size, colour)
            pixels = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
            whole.blit(pixels, (pen + left, baseline + top))
        elif _run_width(run, size):  # pygame refuses text of no width
            font = _font(run.file, size)
            whole.blit(font.render(run.text, True, colour), (pen, baseline - font.get_ascent()))
        pen += _run_width(run, size)
    return whole
