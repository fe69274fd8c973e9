"""Type: the faces, and fitting words into a box by wrapping and shrinking them."""

from functools import lru_cache

import fontpkg
import pygame
from msgspec import Struct

from companion.contracts.theme import Colour
from companion.io.wrapping import wrap

Face = tuple[str, int]  # a font package's family and weight, or a file's path and 0
BODY: Face = ("Fira Sans Condensed", 400)
BOLD: Face = ("Fira Sans Condensed", 600)
SMALLEST = 12
# Few sizes, so that few fonts are open.
SIZES = (12, 13, 14, 16, 18, 20, 23, 26, 30, 34, 39, 45, 52, 60, 70, 82, 96, 112, 132, 156, 184)
LEADING = 1.2


class Setting(Struct, frozen=True):
    size: int
    lines: tuple[str, ...]

    @property
    def pitch(self) -> int:
        return round(self.size * LEADING)

    @property
    def height(self) -> int:
        return self.pitch * len(self.lines)


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(fontpkg.path(*face) if face[1] else face[0], size)


def size_under(limit: float) -> int:
    return max((size for size in SIZES if size <= limit), default=SMALLEST)


@lru_cache(maxsize=512)
def fit(text: str, face: Face, largest: int, width: int, height: int) -> Setting:
    """The largest setting that fits with no word broken. The smallest may still be too tall."""
    for size in reversed([size for size in SIZES if size <= largest and size * LEADING <= height]):
        measure = font(face, size).size
        if all(measure(word)[0] <= width for word in text.split()):
            setting = Setting(size, wrap(text, width, lambda line: measure(line)[0]))  # noqa: B023
            if setting.height <= height:
                return setting
    return Setting(SMALLEST, wrap(text, width, lambda line: font(face, SMALLEST).size(line)[0]))


@lru_cache(maxsize=160)
def rendered(line: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    return font(face, size).render(line, True, colour)
