"""Draws a game's picture: each vector layer is rasterised once, and then only moved."""

import io
import math
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from companion.api.art import Layer, Motion, Picture, Pose
from companion.io.displays.pygame.backgrounds import Backgrounds
from companion.io.displays.pygame.canvas import FRAME_SECONDS, Canvas

LOOP_FRAME_SECONDS = 1 / 15  # a motion that never ends must not keep a Pi busy
LARGE_PIXELS = 40_000

_backgrounds = Backgrounds()


class Raster(NamedTuple):
    image: Surface
    rect: Rect  # within the picture


def draw_picture(canvas: Canvas, picture: Picture, rect: Rect, settled: bool = False) -> None:
    """`settled` is for a picture that was already on show, whose one-off motions are over."""
    rect = rect.clip(canvas.rect)
    if not rect:
        return
    surface = canvas.surface.subsurface(rect)
    if canvas.is_behind and (stand_in := _backgrounds.stand_in(picture, rect.size)):
        surface.blit(stand_in)
        canvas.has_stand_in = True
        canvas.repaint_in = min(canvas.repaint_in, FRAME_SECONDS)
        return
    layers = _layers(picture, rect.size)
    background = list(takewhile(lambda layer: layer.motion is None, layers))

    def draw_background() -> None:
        if rect.width * rect.height <= LARGE_PIXELS:
            surface.blits([_raster(layer, rect.size) for layer in background])
            return
        if (whole := _backgrounds.get(picture, rect.size)) is None:
            whole = Surface(rect.size, pygame.SRCALPHA)
            whole.blits([_raster(layer, rect.size) for layer in background])
            _backgrounds.keep(picture, whole)
            canvas.is_behind = canvas.is_live
        surface.blit(whole)

    if len(background) == len(layers):
        draw_background()
        return
    canvas.still(rect, draw_background)
    for layer in layers[len(background) :]:
        if layer.motion is None:
            surface.blit(*_raster(layer, rect.size))
        elif (pose := _pose(canvas, layer.motion, settled)).opacity > 0:
            _draw_posed(surface, _raster(layer, rect.size), pose, Vector2(layer.motion.pivot))


def _pose(canvas: Canvas, motion: Motion, settled: bool) -> Pose:
    if motion.repeats and canvas.settings.animation:
        share = (canvas.beat(LOOP_FRAME_SECONDS) - motion.delay) % motion.seconds / motion.seconds
    elif settled:
        share = 1
    else:
        share = canvas.progress(motion.seconds, motion.delay)
    index, part = divmod(share * (len(motion.poses) - 1), 1)
    before = motion.poses[int(index)]
    if not part:
        return before
    after = motion.poses[int(index) + 1]
    return Pose(*(a + (b - a) * part for a, b in zip(before, after, strict=True)))


def _draw_posed(surface: Surface, raster: Raster, pose: Pose, pivot: Vector2) -> None:
    image = raster.image
    arm = (raster.rect.topleft + Vector2(image.size) / 2 - pivot).rotate_rad(pose.turn) * pose.scale
    if pose.turn or pose.scale != 1:
        image = pygame.transform.rotozoom(image, -math.degrees(pose.turn), pose.scale)
    corner = pivot + arm + Vector2(pose.x, pose.y) - Vector2(image.size) / 2
    image.set_alpha(round(255 * pose.opacity))
    surface.blit(image, (round(corner.x), round(corner.y)))
    image.set_alpha(255)


@lru_cache(maxsize=24)
def _layers(picture: Picture, size: tuple[int, int]) -> list[Layer]:
    return [layer for layer in picture.layers(*size) if layer.shapes]


def _raster(layer: Layer, size: tuple[int, int]) -> Raster:
    rect = _bounds(layer)
    if layer.motion is None:
        rect = rect.clip((0, 0), size)
    # Few large rasters are kept, to bound the memory, and many small ones, for a shatter's shards.
    rasterise = _rasterise_large if rect.width * rect.height > LARGE_PIXELS else _rasterise_small
    return Raster(rasterise(layer, *rect), rect)


@lru_cache(maxsize=128)
def _bounds(layer: Layer) -> Rect:
    left = math.floor(min(shape.left for shape in layer.shapes))
    top = math.floor(min(shape.top for shape in layer.shapes))
    right = math.ceil(max(shape.right for shape in layer.shapes))
    bottom = math.ceil(max(shape.bottom for shape in layer.shapes))
    return Rect(left, top, right - left, bottom - top)


def _rasterise(layer: Layer, left: int, top: int, width: int, height: int) -> Surface:
    if not (width and height):
        return Surface((0, 0))
    frame = f'width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"'
    svg = f"<svg {frame}>{''.join(shape.svg for shape in layer.shapes)}</svg>"
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height))
    return image.convert(Surface((1, 1), pygame.SRCALPHA))  # the order that SDL blends fastest


_rasterise_large = lru_cache(maxsize=4)(_rasterise)
_rasterise_small = lru_cache(maxsize=80)(_rasterise)
