"""The still parts of large pictures, kept because rasterising one takes most of a frame."""

from collections import OrderedDict

import pygame
from pygame import Surface

from companion.api.art import Picture

MOST_PIXELS = 1_200_000
Size = tuple[int, int]


class Backgrounds:
    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[Picture, Size], Surface] = OrderedDict()

    def get(self, picture: Picture, size: Size) -> Surface | None:
        if (picture, size) not in self._kept:
            return None
        self._kept.move_to_end((picture, size))
        return self._kept[picture, size]

    def keep(self, picture: Picture, image: Surface) -> None:
        while self._kept and sum(width * height for _, (width, height) in self._kept) > MOST_PIXELS:
            self._kept.popitem(last=False)
        self._kept[picture, image.size] = image

    def stand_in(self, picture: Picture, size: Size) -> Surface | None:
        """For a picture that is kept only at another size: that one, stretched."""
        if (picture, size) in self._kept:
            return None
        for (kept, _size), image in reversed(self._kept.items()):
            if kept == picture:
                return pygame.transform.scale(image, size)
        return None
