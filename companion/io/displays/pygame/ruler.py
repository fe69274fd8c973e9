"""Lengths and type sizes for one screen. They are given as they would be at 1280x720."""

from functools import cache
from itertools import product
from math import ceil
from typing import Literal

from msgspec.structs import replace
from pygame import Rect

from companion.api.text import Language, Text
from companion.api.theme import Theme
from companion.io.displays.pygame import lettering
from companion.io.displays.pygame.boxes import Size
from companion.io.displays.pygame.lettering import Setting
from companion.settings.sections import ScreenSettings
from companion.typography.fonts import Face
from companion.typography.wrapping import words_of

Voice = Literal["body", "bold", "title"]
# The smallest type, as a share of the screen's shorter side. A view has the first at which it fits.
SHARES = {"normal": (0.05, 0.043, 0.036), "large": (0.058, 0.05, 0.043, 0.0375)}
LEAST_SHARE = 0.03  # for a crowded view, or a tiny screen
SMALLEST_PIXELS = 12
SMALL = 0  # as a size: the smallest that is allowed
COMMON_SIZES = (SMALL, 24, 27, 31, 36, 42, 48)
TALL = 10_000


class Ruler:
    def __init__(
        self,
        theme: Theme,
        language: Language,
        settings: ScreenSettings,
        size: tuple[int, int],
        safe_area: Rect,
        share: float,
    ) -> None:
        self.theme, self.language, self.settings = theme, language, settings
        self.say = cache(language.say)  # a layout asks for each text many times
        self.screen, self.safe_area = Rect((0, 0), size), safe_area
        least = max(SMALLEST_PIXELS, ceil(min(size) * LEAST_SHARE))
        self.smallest = max(least, ceil(min(size) * share))
        # Type cannot shrink with a tiny or a narrow screen, so nor can what holds it.
        natural = min(safe_area.width / 1280, safe_area.height / 720)
        self.scale = max(natural, least / 24, self.smallest / 31)
        self.gap = round(min(8 * self.scale, 9 * natural))
        self.pad = max(6, round(min(10 * self.scale, 12 * natural)))  # inside a plate
        self._faces = {
            "body": replace(lettering.BODY, own_font=settings.font),
            "bold": replace(lettering.BOLD, own_font=settings.font),
            "title": Face(theme.title_font, theme.title_weight, settings.font),
        }

    def px(self, length: float, least: int = 1) -> int:
        return max(least, round(length * self.scale))

    def points(self, size: float) -> int:
        return lettering.size_under(size * self.scale, self.smallest)

    def line(self, size: float) -> int:
        """The height of one line of text of this size."""
        return ceil(self.points(size) * lettering.LEADING)

    def face(self, voice: Voice) -> Face:
        return self._faces[voice]

    def fit(self, text: Text, room: tuple[int, int], size: float, voice: Voice = "body") -> Setting:
        face, largest = self.face(voice), self.points(size)
        return lettering.fit(self.say(text), face, largest, self.smallest, *room)

    def height(self, text: Text, width: int, size: float, voice: Voice = "body") -> int:
        return self.fit(text, (width, TALL), size, voice).height if text else 0

    def extent(self, text: Text, most: int, size: float, voice: Voice = "body") -> Size:
        """The width and height that it takes, when its lines may be `most` wide."""
        setting = self.fit(text, (most, TALL), size, voice)
        return Size(setting.width, setting.height)

    def learn_common_letters(self) -> None:
        for size, face in product(COMMON_SIZES, self._faces.values()):
            lettering.learn_letters(face, self.points(size))

    def keeps_words_whole(self, text: Text, width: int, voice: Voice = "body") -> bool:
        words, face = words_of(self.say(text)), self.face(voice)
        return all(lettering.measure(word, face, self.smallest) <= width for word in words)
