"""What a painter draws on: one tile of the screen, with the theme, the scale and the time."""

from collections.abc import Callable
from math import ceil, inf
from typing import Literal

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from companion.api.text import Language, Text
from companion.api.theme import Colour, Theme
from companion.io.displays.fonts import Face
from companion.io.displays.pygame import lettering
from companion.io.displays.pygame.lettering import Setting
from companion.io.displays.pygame.shapes import columns
from companion.io.settings import ScreenSettings

Voice = Literal["body", "bold", "title"]
FRAME_SECONDS = 1 / 30
PAGE_SECONDS = 4.0


class Written(Struct, frozen=True):
    """A line as it was drawn, so that a test can prove it whole, clear of others and legible."""

    text: str
    rect: Rect
    box: Rect
    colour: Colour
    behind: Colour


class Canvas:
    def __init__(
        self,
        surface: Surface,
        theme: Theme,
        language: Language,
        settings: ScreenSettings,
        scale: float,
        age: float,
        before: object,
    ) -> None:
        self.surface, self.theme, self.settings = surface, theme, settings
        self.language, self.say = language, language.say
        self.rect = surface.get_rect()
        self.scale = scale  # 1 at 1280x720
        self.age = age  # seconds since this tile's content changed
        self.before = before  # its content until then
        self.is_live = False  # another frame can follow, so this one need not be perfect
        self.is_behind = False  # it is live, and has spent its time on new words or a picture
        self.has_stand_in = False  # a picture was drawn rough, and must be drawn again
        self.repaint_in = inf
        self.stills: dict[object, Surface] = {}  # handed on to the next frame of the same content
        self.written: list[Written] = []
        self.overflowed: list[str] = []  # texts that had to take turns, a page at a time
        self.hotspots: list[tuple[Rect, str]] = []

    def px(self, length: float, least: int = 1) -> int:
        return max(least, round(length * self.scale))

    def line(self, size: float) -> int:
        """The height of one line of text of this size."""
        return ceil(lettering.size_under(size * self.scale) * lettering.LEADING)

    def progress(self, seconds: float, after: float = 0) -> float:
        """How far a one-off animation has got, from 0 to 1. With animation off, it is over."""
        if not self.settings.animation or self.age >= after + seconds:
            return 1
        self.repaint_in = FRAME_SECONDS
        return max(0, self.age - after) / seconds

    def beat(self, every: float = FRAME_SECONDS) -> float:
        """The time, for an animation that goes on. With animation off, it stands still."""
        if not self.settings.animation:
            return 0
        self.repaint_in = min(self.repaint_in, every)
        return self.age

    def page(self, pages: int, first: int = 0) -> int:
        if pages > 1:
            self.repaint_in = min(self.repaint_in, PAGE_SECONDS - self.age % PAGE_SECONDS)
        return (first + int(self.age / PAGE_SECONDS + 1e-6)) % max(1, pages)

    def still(self, rect: Rect, draw: Callable[[], None], key: object = None) -> None:
        """Draw a part that does not move. Later frames copy it."""
        key = (key, *rect)
        if key in self.stills:
            self.surface.blit(self.stills[key], rect)
            return
        draw()
        if self.settings.animation and not self.has_stand_in:
            self.stills[key] = self.surface.subsurface(rect).copy()

    def plate(self, rect: Rect, edge: Colour | None = None, fill: Colour | None = None) -> None:
        radius = self.px(12 if self.theme.texture == "night" else 3)
        pygame.draw.rect(self.surface, fill or self.theme.plate, rect, border_radius=radius)
        if edge or self.theme.texture == "parchment":
            width = self.px(3, 2) if edge else 1
            pygame.draw.rect(self.surface, edge or self.theme.faint, rect, width, radius)

    def face(self, voice: Voice) -> Face:
        if voice == "title":
            return Face(self.theme.title_font, self.theme.title_weight, self.settings.font)
        face = lettering.BOLD if voice == "bold" else lettering.BODY
        return Face(face.family, face.weight, self.settings.font)

    def fit(self, text: Text, rect: Rect, size: float, voice: Voice = "body") -> Setting:
        largest = lettering.size_under(size * self.scale)
        return lettering.fit(self.say(text), self.face(voice), largest, rect.width, rect.height)

    def figures(self, digits: str, rect: Rect, colour: Colour) -> None:
        """As tall as `rect` allows, and each in a cell of its own so that they do not jostle."""
        widths = [0.45 if letter == ":" else 1 for letter in digits]
        size = lettering.size_under(min(rect.height / 0.7, rect.width / sum(widths) / 0.54))
        cells = columns(rect.inflate(round(size * 0.54 * sum(widths)) - rect.width, 0), widths)
        for letter, cell in zip(digits, cells, strict=True):
            image = lettering.rendered(letter, lettering.BOLD, size, colour)
            inked = image.get_bounding_rect()
            self._put(
                letter, image.subsurface(inked), inked.move_to(center=cell.center), cell, colour
            )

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
        setting, colour = self.fit(text, rect, size, voice), colour or self.theme.ink
        lines, room = setting.lines, max(1, rect.height // setting.pitch)
        if len(lines) > room:
            self.overflowed.append(self.say(text))
            lines = lines[self.page(ceil(len(lines) / room)) * room :][:room]
        top = rect.top + round((rect.height - setting.pitch * len(lines)) * valign)
        taken = []
        for n, line in enumerate(lines):
            image = lettering.rendered(line, self.face(voice), setting.size, colour)
            left = rect.left + round((rect.width - image.width) * align)
            place = Rect(left, top + n * setting.pitch, image.width, setting.pitch)
            self._put(line, image, place, rect, colour)
            taken.append(place)
        return taken[0].unionall(taken) if taken else Rect(rect.topleft, (0, 0))

    def _put(self, text: str, image: Surface, place: Rect, box: Rect, colour: Colour) -> None:
        red, green, blue, _alpha = self.surface.get_at(
            Rect(place.center, (1, 1)).clamp(self.rect).topleft
        )
        self.written.append(Written(text, place, box.copy(), colour, (red, green, blue)))
        self.surface.blit(image, image.get_rect(center=place.center))
