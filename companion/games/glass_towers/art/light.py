"""Light in glass: wheels of panes, stars, and the ways in which they come and go."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from companion.api.art import WHITE, Colour, Motion, Point, Pose, Shape, fade, polygon
from companion.games.glass_towers.art.glass import NIGHT, Pen, darker, flawed, joined, polar

ARC_STEP = 0.09


def arc(radius: float, start: float, end: float) -> list[Point]:
    steps = math.ceil(abs(end - start) / ARC_STEP)
    return [polar(radius, start + (end - start) * n / steps) for n in range(steps + 1)]


def wheel(
    pen: Pen,
    radii: Sequence[float],
    rays: int,
    colour_at: Callable[[float, Point], Colour],
    within: tuple[float, float, float],
) -> list[Shape]:
    """Rings of panes round the pen, `within` a left, a right and a bottom edge of the screen.

    `colour_at` is given a pane's share of the way out, and its middle. Every other ray is darker.
    """
    rng, (left, right, bottom) = Random(5), within
    screen, panes, leads = Pen((0, 0), 1, lead=pen.lead * pen.scale), [], []
    edges = list(pairwise(math.tau * (n / rays - 0.25) for n in range(rays + 1)))
    fans = [pen._replace(at=(0, 0)).points(arc(1, start, end)) for start, end in edges]
    hub_x, hub_y = pen.at
    for ring, (inner, outer) in enumerate(pairwise(radii)):
        for ray, ((start, end), fan) in enumerate(zip(edges, fans, strict=True)):
            sill = [(hub_x + x * inner, hub_y + y * inner) for x, y in fan]
            rim = [sill[0], *[(hub_x + x * outer, hub_y + y * outer) for x, y in fan]]
            outline = rim + sill[::-1]
            xs, ys = zip(*outline, strict=True)
            if max(xs) < left or min(xs) > right or max(ys) < 0 or min(ys) > bottom:
                continue
            if left:
                outline = [(max(x, left), y) for x, y in outline]
            middle = polar((inner + outer) / 2, (start + end) / 2)
            shade = 0.13 if ray % 2 else 0
            colour = darker(colour_at(ring / max(1, len(radii) - 2), middle), shade)
            panes.append(polygon(outline, flawed(colour, rng)))
            leads.append(joined(outline[: len(rim)]))
    return [*panes, screen.stroke("".join(leads))]


def widening(inner: float, outer: float, growth: float) -> list[float]:
    radii = [inner]
    while radii[-1] < outer:
        radii.append(radii[-1] * growth)
    return radii


def star(radius: float, points: int = 4, waist: float = 0.22) -> list[Point]:
    return [
        polar(radius * waist if n % 2 else radius, math.pi * (n / points - 0.5))
        for n in range(points * 2)
    ]


def sparkle(pen: Pen, radius: float, colour: Colour) -> list[Shape]:
    return [
        pen.glow(0, 0, radius, colour, 0.9),
        pen.moved(0, 0, turn=math.pi / 4).paint(star(radius * 0.5), WHITE, 0.8),
        pen.paint(star(radius, waist=0.14), WHITE),
    ]


def beam(pen: Pen, tip: Point, half_width: float, colour: Colour) -> list[Shape]:
    """A spear of light from the pen's origin, which is white at its core."""
    x, y = tip
    length, aimed = math.hypot(x, y), pen.moved(0, 0, turn=math.atan2(y, x))
    shapes = []
    for reach, girth, tint, opacity in ((1, 1, colour, 0.9), (0.8, 0.45, WHITE, 0.9)):
        widest, half = length * reach * 0.4, half_width * girth
        outline = [(0, 0), (widest, -half), (length * reach, 0), (widest, half)]
        shapes.append(aimed.paint(outline, tint, opacity))
    return shapes


def night(width: int, height: int) -> Shape:
    """What goes behind all the panes, so that no gap between them is left bare."""
    return polygon([(0, 0), (width, 0), (width, height), (0, height)], NIGHT)


def dusk(width: int, top: float, bottom: float, depth: float) -> Shape:
    """Darkness that gathers towards the foot of the screen, where the words are."""
    return fade([(0, top), (width, top), (width, bottom), (0, bottom)], NIGHT, NIGHT, (0, depth))


def appear(delay: float, seconds: float = 0.2) -> Motion:
    return Motion((Pose(opacity=0), Pose()), seconds, delay=delay)


def arrive(start: Point, delay: float, seconds: float) -> Motion:
    """It comes into sight at `start`, from where it is drawn, and slows into its place."""
    x, y = start
    to_go = [(1 - n / 24) ** 3 for n in range(25)]
    poses = (Pose(x * share, y * share, opacity=0 if share == 1 else 1) for share in to_go)
    return Motion(tuple(poses), seconds, delay=delay)


def drift(reach: float, seconds: float) -> Motion:
    """A slow figure of eight, for what hovers."""
    turns = [n * math.tau / 24 for n in range(25)]
    poses = (Pose(reach * math.sin(turn), reach * 0.7 * math.sin(2 * turn)) for turn in turns)
    return Motion(tuple(poses), seconds, repeats=True)
