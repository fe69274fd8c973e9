"""What a painter draws on: one clear tile, with the theme, the scale and the time."""

from functools import cached_property
from math import ceil, inf

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect, Surface

from companion.api.text import Text
from companion.api.theme import Colour
from companion.io.displays.pygame import lettering
from companion.io.displays.pygame.boxes import around, columns
from companion.io.displays.pygame.motion import FRAME_SECONDS
from companion.io.displays.pygame.rasters import Wanted
from companion.io.displays.pygame.ruler import SMALL, Ruler, Voice
from companion.io.displays.pygame.shapes import rounded

PAGE_SECONDS = 4.0
PLATE_OPACITY = 0.92
LONG_AFTER = 1000.0  # seconds, by which every animation is over


class Written(Struct, frozen=True):
    """A line as it was drawn, so that a test can prove it whole, clear of others and legible."""

    text: str
    size: int
    colour: Colour
    rect: Rect
    box: Rect
    inked: Rect | None = None  # the letters' own edges, if they were left undrawn


class Canvas:
    draws = True

    def __init__(
        self, ruler: Ruler, size: tuple[int, int], age: float, is_live: bool, lettered: bool
    ) -> None:
        self.ruler, self.theme, self.settings = ruler, ruler.theme, ruler.settings
        self.px, self.line = ruler.px, ruler.line
        self.rect = Rect((0, 0), size)
        self.age = age  # seconds since this tile's content changed
        self.is_live = is_live  # another frame can follow, so this one need not wait for pictures
        self.missing: list[Wanted] = []  # the pictures that it did not wait for
        self.repaint_in = inf
        self.is_cramped = False  # something had to be cut short, or to take turns
        self.texts: list[str] = []
        self.stills: dict[str, Surface] = {}  # handed on to the next frame of the same content
        self.written: list[Written] = []
        self.overflowed: list[str] = []  # texts that had to take turns, a page at a time
        self.hotspots: list[tuple[Rect, str]] = []  # with the controls that a click presses
        self._lettered = lettered

    @cached_property
    def surface(self) -> Surface:
        """A painter may put a smaller one in its place, which goes in the middle of the tile."""
        return Surface(self.rect.size, pygame.SRCALPHA)

    def progress(self, seconds: float, after: float = 0) -> float:
        """How far a one-off animation has got, from 0 to 1. With animation off, it is over."""
        if not self.settings.animation or self.age >= after + seconds:
            return 1
        self.repaint_in = min(self.repaint_in, max(FRAME_SECONDS, after - self.age))
        return max(0, self.age - after) / seconds

    def page(self, pages: int, first: int = 0) -> int:
        if pages > 1:
            self.is_cramped = True
            self.repaint_in = min(self.repaint_in, PAGE_SECONDS - self.age % PAGE_SECONDS)
        return (first + int(self.age / PAGE_SECONDS + 1e-6)) % max(1, pages)

    def plate(self, rect: Rect, edge: Colour | None = None, fill: Colour | None = None) -> Rect:
        """What text lies on. By night, the scenery shows faintly through it. Returns its inside."""
        theme, width = self.theme, 0
        if edge:
            width = self.px(2.5, 2)
        elif theme.texture == "parchment" and not fill:
            edge, width = theme.faint, self.px(1)
        radius = self.px(10 if theme.texture == "night" else 4)
        opacity = 1 if fill or theme.texture == "parchment" else PLATE_OPACITY
        if self.draws:
            rounded(self.surface, rect, radius, fill or theme.plate, opacity, edge, width)
        return rect.inflate(-2 * self.ruler.pad, -self.ruler.pad)

    def figures(self, digits: str, rect: Rect, colour: Colour) -> None:
        """As tall as `rect` allows, and each in a cell of its own so that they do not jostle."""
        widths = [0.45 if letter == ":" else 1 for letter in digits]
        most = min(rect.height / 0.7, rect.width / sum(widths) / 0.54)
        size = lettering.size_under(most, self.ruler.smallest)
        cells = columns(rect.inflate(round(size * 0.54 * sum(widths)) - rect.width, 0), widths)
        for letter, cell in zip(digits, cells, strict=True):
            image = lettering.rendered(letter, lettering.BOLD, size, colour)
            inked = image.get_bounding_rect()
            line = Written(letter, size, colour, inked.move_to(center=cell.center), cell)
            self._put(image.subsurface(inked), line)

    def text(
        self,
        text: Text,
        rect: Rect,
        size: float,
        colour: Colour | None = None,
        voice: Voice = "body",
        align: float = 0.5,
        valign: float = 0.5,
    ) -> Rect:
        """Write inside `rect`, as large as fits up to `size`. Returns the space that it took."""
        if not text:
            return Rect(rect.topleft, (0, 0))
        setting, colour = self.ruler.fit(text, rect.size, size, voice), colour or self.theme.ink
        lines, room = setting.lines, max(1, rect.height // setting.pitch)
        self.texts.append(self.ruler.say(text))
        if len(lines) > room:
            self.overflowed.append(self.ruler.say(text))
            lines = lines[self.page(ceil(len(lines) / room)) * room :][:room]
        top = rect.top + round((rect.height - setting.pitch * len(lines)) * valign)
        taken = []
        for n, line in enumerate(lines):
            image = lettering.rendered(line, self.ruler.face(voice), setting.size, colour)
            left = rect.left + round((rect.width - image.width) * align)
            taken.append(place := Rect(left, top + n * setting.pitch, image.width, setting.pitch))
            self._put(image, Written(line, setting.size, colour, place, rect.copy()))
        return around(taken)

    def strike_through(self, text_place: Rect, colour: Colour) -> None:
        if self._lettered:
            self.surface.fill(colour, text_place.inflate(0, self.px(2) - text_place.height))

    def _put(self, image: Surface, line: Written) -> None:
        place = image.get_rect(center=line.rect.center)
        if self._lettered:
            self.surface.blit(image, place)
        else:
            line = replace(line, inked=image.get_bounding_rect().move(place.topleft))
        self.written.append(line)


class Trial(Canvas):
    """It draws nothing, and only finds whether the words would fit."""

    draws = False

    def __init__(self, ruler: Ruler, size: tuple[int, int]) -> None:
        super().__init__(ruler, size, age=LONG_AFTER, is_live=True, lettered=False)
        self.surface = Surface((1, 1), pygame.SRCALPHA)

    def figures(self, digits: str, rect: Rect, colour: Colour) -> None:
        return

    def text(
        self,
        text: Text,
        rect: Rect,
        size: float,
        colour: Colour | None = None,
        voice: Voice = "body",
        align: float = 0.5,
        valign: float = 0.5,
    ) -> Rect:
        if text:
            least = self.ruler.extent(text, max(1, rect.width), SMALL, voice)
            fits = least.height <= rect.height + 2 and self.rect.inflate(2, 2).contains(rect)
            self.is_cramped |= not (fits and self.ruler.keeps_words_whole(text, rect.width, voice))
        return rect
