"""One page of the OLED, and the few ways of putting crisp type on it."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from companion.api.art import WHITE
from companion.api.text import ENGLISH, Language, Text
from companion.typography import shaping
from companion.typography.fonts import Face
from companion.typography.runs import Run, runs
from companion.typography.wrapping import words_of, wrap

Box = tuple[int, int, int, int]  # left, top, right, bottom
SMALL, BODY = 10, 11  # sizes above these are bold; this face is hinted for single pixels
DARK, LIT = 0, 1
MORE = "\N{HORIZONTAL ELLIPSIS}"
COVERED, RIDGE = 160, 56  # how much of a pixel a letter must cover, of 255
DETAIL = 0.85  # of an emoji's mean lightness, below which it is dark


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]


@cache
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def _runs(text: str, size: int, own_font: str) -> tuple[Run, ...]:
    return runs(text, Face("PT Sans", 700 if size > BODY else 400, own_font))


def _width(run: Run, size: int) -> int:
    if run.needs_shaping:
        return round(shaping.width_of(run, size))
    return round(_font(run.file, size).getlength(run.text, mode="1"))


@lru_cache(maxsize=2048)
def measure(text: str, size: int, own_font: str) -> int:
    return sum(_width(run, size) for run in _runs(text, size, own_font))


@lru_cache(maxsize=128)
def _lettering(text: str, size: int, own_font: str) -> Image.Image:
    """One line, with a margin of `size` all round for accents and tails."""
    image = Image.new("1", (measure(text, size, own_font) + 2 * size, 3 * size))
    draw, left, baseline = ImageDraw.Draw(image), size, size + round(size * 0.8)
    for run in _runs(text, size, own_font):
        if run.needs_shaping:
            drawn = shaping.draw(run, size, WHITE)
            image.paste(LIT, (left + drawn.left, baseline + drawn.top), _lit_part(drawn.image))
        else:
            draw.text((left, baseline), run.text, LIT, _font(run.file, size), anchor="ls")
        left += _width(run, size)
    return image


def _lit_part(image: Image.Image) -> Image.Image:
    """A small letter's strokes and dots are thinner than a pixel, so their ridges are lit too."""
    cover = image.getchannel("A")
    lit = _at_least(cover, COVERED)
    for across, down in ((1, 0), (0, 1)):
        before, after = (ImageChops.offset(cover, across * way, down * way) for way in (1, -1))
        over_before = _at_least(ImageChops.subtract(cover, before), 1)
        under_after = _at_least(ImageChops.subtract(after, cover), 1)
        ridge = ImageChops.logical_and(over_before, ImageChops.invert(under_after))
        lit = ImageChops.logical_or(lit, ImageChops.logical_and(ridge, _at_least(cover, RIDGE)))
    if not lit.getbbox():
        return lit
    grey = image.convert("L")
    (mean,) = ImageStat.Stat(grey, lit).mean
    return ImageChops.logical_and(lit, _at_least(grey, DETAIL * mean))


def _at_least(grey: Image.Image, least: float) -> Image.Image:
    return grey.point(lambda level: 255 if level >= least else 0, "1")


class Sheet:
    def __init__(self, size: tuple[int, int], own_font: str, language: Language = ENGLISH) -> None:
        self.say = language.say
        self.image = Image.new("1", size)
        self.width, self.height = size
        self.draw = ImageDraw.Draw(self.image)
        self.written: list[tuple[str, Box]] = []
        self._own_font = own_font

    def clear(self) -> None:
        self.draw.rectangle((0, 0, *self.image.size), DARK)
        self.written.clear()

    def measure(self, text: Text, size: int) -> int:
        return measure(self.say(text), size, self._own_font)

    def wrap(self, text: Text, size: int, width: int | None = None) -> tuple[str, ...]:
        return wrap(self.say(text), width or self.width, lambda line: self.measure(line, size))

    def fit(self, text: Text, sizes: tuple[int, ...], width: int, height: int) -> Fitted:
        """The largest of the sizes at which the text fits unbroken, or else the last."""
        for size in sizes:
            lines = self.wrap(text, size, width)
            whole = all(self.measure(word, size) <= width for word in words_of(self.say(text)))
            if whole and len(lines) * size <= height:
                break
        return Fitted(size, lines)

    def cut_short(self, text: Text, size: int, width: int) -> str:
        lines = self.wrap(text, size, max(1, width - self.measure(MORE, size)))
        if self.measure(text, size) <= width or not lines:
            return self.say(text)
        return lines[0].rstrip(",:") + MORE

    def share_out(self, text: Text, size: int, width: int, rows: int) -> list[str]:
        """In parts that each fit in so many rows, cut at the ends of clauses where it can be."""

        def fits(part: str) -> bool:
            return len(self.wrap(part, size, width)) <= rows

        if fits(whole := self.say(text)):
            return [whole]
        parts: list[str] = []
        for clause in re.split(r"(?<=[.!?,])\s+", whole):
            if parts and fits(longer := f"{parts[-1]} {clause}"):
                parts[-1] = longer
            else:
                parts += [clause] if fits(clause) else self._evenly(clause, size, width, fits)
        return parts

    def _evenly(self, text: str, size: int, width: int, fits: Callable[[str], bool]) -> list[str]:
        """So that no part is left with a word by itself."""
        words = [line for word in text.split() for line in self.wrap(word, size, width)]
        for count in range(2, len(words)):
            cuts = [round(n * len(words) / count) for n in range(count + 1)]
            parts = [" ".join(words[start:stop]) for start, stop in pairwise(cuts)]
            parts = [part + MORE for part in parts[:-1]] + parts[-1:]
            if all(map(fits, parts)):
                return parts
        return words

    def write(
        self,
        text: Text,
        size: int,
        top: int,
        left: int = 0,
        width: int = 0,
        align: float = 0,
        ink: int = LIT,
        height: int = 0,
    ) -> None:
        """Figures have no tails, so they can be centred in a `height` that is less than `size`."""
        text = self.say(text)
        length = self.measure(text, size)
        left += round(((width or self.width - left) - length) * align)
        self.written.append((text, (left, top, left + length, top + (height or size))))
        top += round(height / 2 - 0.45 * size) if height else 0
        self.image.paste(ink, (left - size, top - size), _lettering(text, size, self._own_font))

    def block(self, text: Text, sizes: tuple[int, ...], box: Box, ink: int = LIT) -> None:
        """Centred in the box, as large as fits."""
        left, top, right, bottom = box
        size, lines = self.fit(text, sizes, right - left, bottom - top)
        top += (bottom - top - size * len(lines)) // 2
        for n, line in enumerate(lines):
            self.write(line, size, top + n * size, left, right - left, 0.5, ink)
