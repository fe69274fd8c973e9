"""What lies behind everything: a night sky, or a sheet of parchment."""

from random import Random

import pygame
from pygame import Surface

from companion.api.art import WHITE, mix
from companion.api.theme import Theme
from companion.io.displays.pygame.shapes import disc

_kept: dict[tuple[Theme, tuple[int, int]], Surface] = {}


def backdrop(theme: Theme, size: tuple[int, int]) -> Surface:
    if (theme, size) not in _kept:
        _kept.clear()  # first, since each is 8 MB at 1080p
        _kept[theme, size] = _painted(theme, size)
    return _kept[theme, size]


def _painted(theme: Theme, size: tuple[int, int]) -> Surface:
    rng, wash = Random(1), Surface((32, 18))
    for x in range(32):
        for y in range(18):
            if theme.texture == "night":
                colour = mix(theme.ground, theme.plate, 0.7 * (y / 17) ** 2)
            else:
                edge = max(abs(x / 15.5 - 1), abs(y / 8.5 - 1)) ** 6
                colour = mix(
                    mix(theme.ground, theme.plate, rng.random() * 0.35), theme.faint, edge * 0.07
                )
            wash.set_at((x, y), colour)
    surface = pygame.transform.smoothscale(wash, size)
    fleck = mix(theme.ground, WHITE if theme.texture == "night" else theme.faint, 0.12)
    for _ in range(160):
        centre = (rng.random() * surface.width, rng.random() * surface.height)
        disc(surface, fleck, centre, rng.uniform(1, surface.height / 450))
    return surface
