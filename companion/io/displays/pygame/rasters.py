"""Turns a picture's vector layers into images, and keeps the latest.

A whole screen takes as long as many frames, so a live screen has it done on another thread.
"""

import logging
import math
import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from companion.api.art import Layer, Motion, Picture, Shape
from companion.io.displays.pygame.pixels import KeptPixels, rasterise
from companion.io.worker import Worker

log = logging.getLogger(__name__)

# Of four bytes each. The scenery on show is kept whatever its size, and the card has the rest.
MOST_SCENERY_PIXELS, MOST_OTHER_PIXELS = 3_000_000, 700_000
FEWEST_SCENES, FEWEST_OTHERS = 1, 12  # what one view may be waiting for, however large


class Wanted(NamedTuple):
    picture: Picture
    size: tuple[int, int]
    is_scenery: bool = False  # its first layer is then opaque, which is quicker to copy


class Sprite(NamedTuple):
    image: Surface
    rect: Rect  # within the picture
    motion: Motion | None


class Rasters:
    def __init__(self) -> None:
        self._kept: OrderedDict[Wanted, list[Sprite]] = OrderedDict()
        self._shared: WeakValueDictionary[tuple[Layer, tuple[int, ...]], Surface]
        self._shared = WeakValueDictionary()
        self._lock = threading.Lock()
        self._worker: Worker[Sequence[Wanted]] = Worker("pictures", self._make_all)
        self._card: KeptPixels | None = None
        self._ahead: list[Wanted] = []
        self._all_drawn = b""  # the key of a note on the card

    def use_the_card(self, data_folder: Path, large: Sequence[Wanted]) -> None:
        """The large pictures are drawn on to it while nothing else is wanted, and only once."""
        self._card = self._card or KeptPixels(data_folder)
        self._all_drawn = repr((large, Path(__file__).stat().st_mtime)).encode()
        if not self._card.files.get(self._all_drawn):
            self._shared.clear()  # what was drawn before now is not on the card
            self._ahead = list(large)
            self._worker.nudge(())

    def leave_the_card(self) -> None:
        card, self._card, self._ahead = self._card, None, []
        if card:
            self.settle()
            card.close()

    def kept(self, wanted: Wanted) -> list[Sprite] | None:
        with self._lock:
            if wanted in self._kept:
                self._kept.move_to_end(wanted)
            return self._kept.get(wanted)

    def make(self, wanted: Wanted) -> list[Sprite]:
        if (sprites := self.kept(wanted)) is None:
            self._make_room(wanted)
            sprites = self._sprites(wanted)
            self._keep(wanted, sprites)
        return sprites

    def make_later(self, wanted: Sequence[Wanted]) -> None:
        self._worker.give(wanted)

    def settle(self) -> None:
        self._worker.settle()

    def stand_in(self, wanted: Wanted) -> list[Sprite]:
        """The same picture stretched from another size, if there is one of the same shape."""
        width, height = wanted.size
        with self._lock:
            kept = list(self._kept.items())
        for other, sprites in kept:
            if other.picture != wanted.picture:
                continue
            other_width, other_height = other.size
            if math.isclose(other_width / other_height, width / height, rel_tol=0.02):
                return [_stretched(sprite, width / other_width) for sprite in sprites]
        return []

    def _make_all(self, wanted: Sequence[Wanted]) -> None:
        for each in wanted:
            try:
                self.make(each)
            except Exception:
                log.exception("%s cannot be drawn, so it is left out", type(each.picture).__name__)
                self._keep(each, [])
        while (card := self._card) and (ahead := self._ahead) and not self._worker.has_a_job():
            self._sprites(ahead.pop(0))
            if not ahead:
                card.put(self._all_drawn, b".")

    def _sprites(self, wanted: Wanted) -> list[Sprite]:
        whole, sprites = Rect((0, 0), wanted.size), []
        draw = card.image if (card := self._card) else rasterise
        for n, layer in enumerate(wanted.picture.layers(*wanted.size)):
            rect = bounds(layer.shapes)
            if layer.motion is None:
                rect = rect.clip(whole)
            if not rect:
                continue
            if (image := self._shared.get((layer, tuple(rect)))) is None:
                opaque = wanted.is_scenery and n == 0 and rect == whole and layer.motion is None
                image = draw(layer.shapes, rect, opaque)
                if layer.motion:  # or its clear margin would be repainted with every step
                    image = image.subsurface(image.get_bounding_rect())
                self._shared[layer, tuple(rect)] = image
            place = image.get_rect(topleft=rect.topleft).move(image.get_offset())
            sprites.append(Sprite(image, place, layer.motion))
        return sprites

    def _keep(self, wanted: Wanted, sprites: list[Sprite]) -> None:
        with self._lock:
            self._kept[wanted] = sprites

    def _make_room(self, wanted: Wanted) -> None:
        """First, so that the old and the new are not both held."""
        with self._lock:
            most = MOST_SCENERY_PIXELS if wanted.is_scenery else MOST_OTHER_PIXELS
            fewest = FEWEST_SCENES if wanted.is_scenery else FEWEST_OTHERS
            alike = [each for each in self._kept if each.is_scenery == wanted.is_scenery]
            while len(alike) > fewest and self._pixels(alike) + math.prod(wanted.size) > most:
                del self._kept[alike.pop(0)]

    def _pixels(self, kept: list[Wanted]) -> int:
        images = {sprite.image for each in kept for sprite in self._kept[each]}
        return sum(image.width * image.height for image in images)


@cache
def rasters() -> Rasters:
    """One store for the process, so that its limit holds however many stages there are."""
    return Rasters()


def bounds(shapes: Sequence[Shape]) -> Rect:
    left = math.floor(min((shape.left for shape in shapes), default=0))
    top = math.floor(min((shape.top for shape in shapes), default=0))
    right = math.ceil(max((shape.right for shape in shapes), default=0))
    bottom = math.ceil(max((shape.bottom for shape in shapes), default=0))
    return Rect(left, top, right - left, bottom - top)


def _stretched(sprite: Sprite, by: float) -> Sprite:
    rect = Rect(*(round(length * by) for length in sprite.rect))
    return Sprite(pygame.transform.scale(sprite.image, rect.size), rect, sprite.motion)
