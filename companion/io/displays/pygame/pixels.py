"""Turns one vector layer into an image. The card keeps those that were slow to draw."""

import io
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame
from backports import zstd
from pygame import Rect, Surface

from companion.api.art import Shape
from companion.io.disk_cache import DiskCache

FOLDER, MOST_BYTES = "pictures", 100_000_000
FEWEST_KEPT_PIXELS = 10_000  # a smaller image is drawn as soon as it is read
STRIP_PIXELS = 250_000  # a larger image is made in strips, so that it is never held twice
ARGB = Surface((1, 1), pygame.SRCALPHA)  # the order that SDL blends fastest
XRGB = Surface((1, 1), depth=32)  # a screen's own, which SDL copies whole rows of
PACKING: dict[int, int] = {zstd.CompressionParameter.checksum_flag: 1}


class KeptPixels:
    """Each is found by its shapes, so that changed art is never shown stale."""

    def __init__(self, data_folder: Path) -> None:
        self.files = DiskCache(data_folder / FOLDER, MOST_BYTES, ".pixels")
        self._writer = ThreadPoolExecutor(1, "pixels")

    def image(self, shapes: Sequence[Shape], rect: Rect, opaque: bool) -> Surface:
        if rect.width * rect.height < FEWEST_KEPT_PIXELS:
            return rasterise(shapes, rect, opaque)
        key = f"{opaque} {_svg(shapes, rect)}".encode()
        if (packed := self.files.get(key)) and _unpack(packed, image := _blank(rect, opaque)):
            return image
        image = rasterise(shapes, rect, opaque)
        self.put(key, zstd.compress(_bytes_of(image), options=PACKING))
        return image

    def put(self, key: bytes, data: bytes) -> None:
        """In the background, and in order."""
        self._writer.submit(self.files.put, key, data)

    def close(self) -> None:
        self._writer.shutdown()


def rasterise(shapes: Sequence[Shape], rect: Rect, opaque: bool = False) -> Surface:
    if not opaque and rect.width * rect.height <= STRIP_PIXELS:
        return _load(shapes, rect)
    image = _blank(rect, opaque)
    depth = max(1, STRIP_PIXELS // rect.width)
    for top in range(rect.top, rect.bottom, depth):
        strip = Rect(rect.left, top, rect.width, depth).clip(rect)
        crossing = [each for each in shapes if each.top <= strip.bottom and each.bottom >= top]
        image.blit(_load(crossing, strip), (0, top - rect.top))
    return image


def _unpack(packed: bytes, image: Surface) -> bool:
    """False for a file that is damaged."""
    pixels, done = _bytes_of(image), 0
    try:
        with zstd.ZstdFile(io.BytesIO(packed)) as file:
            while count := file.readinto(pixels[done : done + STRIP_PIXELS]):
                done += count
            return done == len(pixels) and not file.read()
    except (zstd.ZstdError, EOFError):
        return False


def _bytes_of(image: Surface) -> memoryview:
    return memoryview(image.get_abs_parent().get_view("0"))  # type: ignore[arg-type]


def _blank(rect: Rect, opaque: bool) -> Surface:
    if not opaque:
        return Surface(rect.size, pygame.SRCALPHA, ARGB)
    # SDL copies rows of an even length past the cache, which slows what is laid on them.
    return Surface((rect.width | 1, rect.height), 0, XRGB).subsurface((0, 0), rect.size)


def _svg(shapes: Sequence[Shape], rect: Rect) -> str:
    left, top, width, height = rect
    frame = f'width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"'
    return f"<svg {frame}>{''.join(shape.svg for shape in shapes)}</svg>"


def _load(shapes: Sequence[Shape], rect: Rect) -> Surface:
    svg = io.BytesIO(_svg(shapes, rect).encode())
    return pygame.image.load_sized_svg(svg, rect.size).convert(ARGB)
