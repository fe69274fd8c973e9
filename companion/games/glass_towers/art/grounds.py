"""The land round each Tower. In each there is firm footing for the hosts, behind its foot."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from random import Random

from companion.api.art import Colour, Shape, mix, polygon
from companion.games.glass_towers.art import motifs
from companion.games.glass_towers.art.glass import LEAD, Pen, blend, darker, flawed, traced
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.text.names import Landscape

HORIZON, FOOTING_BACK, FOOTING_FRONT = -27, -17, 8
SEA, GRASS, WHEAT, WATER = (22, 104, 200), (30, 122, 70), (206, 146, 44), (70, 160, 232)
ARCH = "M -10 20 L -10 13 Q -9 5 0 3 Q 9 5 10 13 L 10 20 Z"


def _ocean(view: View, rng: Random) -> Iterator[Shape]:
    pen = view.pen
    for y, colour in ((HORIZON, (20, 56, 146)), (-23, (16, 44, 124))):
        yield from motifs.band(pen.moved(0, y), view.reach, 12, colour, 0.5, 22, rng)
    for x, size in ((-150, 0.6), (-98, 0.45), (-38, 0.36)):
        yield from motifs.ship(pen.moved(x, -24, size))
    for x, size in ((44, 0.25), (112, 0.4), (150, 0.6)):
        yield from motifs.peak(pen.moved(x, -25, size), (44, 54, 126))
    yield from _waves(view, [(-18, 0.45)], rng)
    stone = (74, 92, 140)
    for y, depth in ((FOOTING_BACK, 8), (-10, 9), (-2, 11)):
        yield from motifs.band(pen.moved(0, y), view.reach, depth, stone, 0, 20, rng)
    wall = pen.moved(0, FOOTING_FRONT)
    yield from motifs.band(wall, view.reach, 26, darker(stone, 0.45), 0, 300, rng)
    for _, arch in _row(wall, view.reach, 30, 0):
        yield from arch.pane(traced(ARCH), (14, 26, 78))
    yield from motifs.band(wall, view.reach, 2, (150, 176, 214), 0, 15, rng)
    yield from _waves(view, _rows(view, 26, 0.85), rng)


def open_sea(view: View, rng: Random) -> Iterator[Shape]:
    """With no hosts to stand on it, the sea wall is only a rock."""
    pen = view.pen
    yield from motifs.band(pen.moved(0, HORIZON), view.reach, 60, (16, 44, 124), 0.5, 30, rng)
    yield from _waves(view, islice(_rows(view, -17, 0.6), 3), rng)
    yield from pen.draw(motifs.ROCK, {"lit": (84, 96, 150), "dark": (44, 46, 96)}, edge=2)
    yield from _waves(view, _rows(view, 19, 1.1), rng)


def _waves(view: View, rows: Iterable[tuple[float, float]], rng: Random) -> Iterator[Shape]:
    for row, (level, size) in enumerate(rows):
        colour = darker(SEA, min(0.5, row * 0.12))
        for _, each in _row(view.pen.moved(0, level), view.reach, 48 * size, row / 2):
            yield from motifs.wave(each.moved(0, 0, size)._replace(flat=True), flawed(colour, rng))


def _forest(view: View, rng: Random) -> Iterator[Shape]:
    pen = view.pen
    yield from motifs.band(pen.moved(0, HORIZON), view.reach, 20, (20, 84, 84), 3, 40, rng)
    for colour, spacing, grown in (((24, 104, 98), 19, 0.3), ((14, 74, 62), 29, 0.42)):
        for x, each in _row(pen.moved(0, -15), view.reach, spacing, 0.5):
            size = (grown + (x / 170) ** 2 * grown * 1.5) * rng.uniform(0.85, 1.15)
            if abs(x) > 20:
                yield from motifs.fir(_facing_in(each.moved(0, 0, size), x), flawed(colour, rng))
    yield from _fields(view, GRASS, 1.5, rng)
    for x, each in _row(pen.moved(0, 38), view.reach, 37, 0.5):
        ferns = each.moved(0, rng.uniform(-10, 12), rng.uniform(0.5, 0.8))
        yield from motifs.sheaf(_facing_in(ferns, x), (18, 84, 60), (70, 170, 84))


def _river(view: View, rng: Random) -> Iterator[Shape]:
    pen = view.pen
    for colour, spacing, grown in (((126, 58, 140), 52, 0.5), ((66, 38, 110), 70, 0.4)):
        for x, each in _row(pen.moved(0, -22), view.reach, spacing, 0.5):
            size = grown * (0.45 + abs(x) / 110) * rng.uniform(0.9, 1.1)
            yield from motifs.peak(_facing_in(each.moved(0, 0, size), x), colour)
    yield from motifs.band(pen.moved(0, -22), view.reach, 12, (40, 52, 84), 1, 40, rng)
    yield from _fields(view, (38, 100, 88), 1.5, rng)
    yield from river(pen, -23, view.below + 8, rng)
    yield from pen.pane(traced("M -24 2 Q -18 -6 0 -6 Q 18 -6 24 2 Q 0 10 -24 2 Z"), (84, 70, 120))
    for x, y in ((-74, 26), (-92, 36), (68, 24), (96, 38), (-140, 30), (146, 28)):
        yield from motifs.sheaf(pen.moved(x, y, 0.55), (40, 96, 84), (150, 84, 130))


def river(pen: Pen, far: float, near: float, rng: Random, spread: float = 0.9) -> Iterator[Shape]:
    """It widens as it winds towards the viewer, with the sunset down its middle."""

    def across(y: float, share: float) -> tuple[float, float]:
        return 5 * math.sin(y / 7) + share * (12 + (y - far) * spread), y

    steps = [far + (near - far) * (n / 11) ** 1.4 for n in range(12)]
    for top, bottom in pairwise(steps):
        cuts = [-1, *(cut + rng.uniform(-0.12, 0.12) for cut in (-0.6, -0.2, 0.2, 0.6)), 1]
        ys = [top + (bottom - top) * n / 3 for n in range(4)]
        for left, right in pairwise(cuts):
            colour = blend(((255, 206, 190), WATER, (40, 90, 210)), abs(left + right) / 1.7)
            outline = [across(y, left) for y in ys] + [across(y, right) for y in reversed(ys)]
            yield polygon(pen.points(outline), flawed(colour, rng, 0.3), LEAD, pen.lead * pen.scale)


def _plains(view: View, rng: Random) -> Iterator[Shape]:
    pen = view.pen
    for x, size in ((-150, 0.9), (-104, 0.6), (-58, 0.35), (66, 0.4), (118, 0.8), (164, 0.55)):
        mesa = _facing_in(pen.moved(x, HORIZON, size), x)
        yield from motifs.peak(mesa, (112, 38, 60), motifs.MESA)
    yield from motifs.band(pen.moved(0, HORIZON), view.reach, 14, (96, 44, 50), 0.4, 40, rng)
    yield from _fields(view, mix(WHEAT, (90, 44, 44), 0.3), 0.6, rng)
    for row, y in enumerate((26, 44)):
        for _, each in _row(pen.moved(0, y), view.reach, 23 + row * 7, row / 2):
            wheat = each.moved(0, rng.uniform(-2, 2), 0.5 + row * 0.2, rng.uniform(0, 0.2))
            yield from motifs.sheaf(wheat, (150, 100, 36), (250, 196, 76))


def _clouds(view: View, rng: Random) -> Iterator[Shape]:
    pen, deep = view.pen, (58, 84, 184)
    floor = [(-view.reach, -24), (view.reach, -24), (view.reach, view.below)]
    yield pen.paint([*floor, (-view.reach, view.below)], deep)
    rows = [(-25, 0.7), (-11, 0.85), (4, 0.95), *_rows(view, 21, 1.15)]
    for row, (y, size) in enumerate(rows):
        top = blend(((116, 140, 224), (196, 200, 246), (255, 238, 240), (190, 190, 240)), row / 4)
        for x, each in _row(pen.moved(0, y), view.reach, 52 * size, row / 2):
            puff = _facing_in(each.moved(0, rng.uniform(-2, 2), size), x)._replace(flat=abs(y) > 20)
            yield from motifs.cloud(puff, flawed(top, rng, 0.06), mix(top, deep, 0.3))


def _fields(view: View, colour: Colour, swell: float, rng: Random) -> Iterator[Shape]:
    tops = [FOOTING_BACK, -9.0]
    while tops[-1] < view.below + swell:
        tops.append(tops[-1] + 7 + len(tops) * 1.4)
    for row, (top, bottom) in enumerate(pairwise(tops)):
        shade, depth = darker(colour, (0.3, 0.05, 0.18)[row % 3]), bottom - top + 2 * swell + 1
        pen = view.pen.moved(0, top)
        yield from motifs.band(pen, view.reach, depth, shade, swell, 28 + row * 6, rng)


def _rows(view: View, y: float, size: float) -> Iterator[tuple[float, float]]:
    """The level and the size of each row of a motif, which grow towards the viewer."""
    while y - 10 * size < view.below:
        yield y, size
        y, size = y + 16 * size, size * 1.25


def _row(pen: Pen, reach: float, spacing: float, shift: float) -> Iterator[tuple[float, Pen]]:
    count = math.ceil(reach / spacing) + 1
    for n in range(-count, count + 1):
        x = (n + shift % 1) * spacing
        if abs(x) < reach + spacing * 0.6:
            yield x, pen.moved(x, 0)


def _facing_in(pen: Pen, x: float) -> Pen:
    """A motif is lit from its left, and the light is in the middle."""
    return pen.flipped() if x < 0 else pen


GROUNDS: dict[Landscape, Callable[[View, Random], Iterator[Shape]]] = {
    "ocean": _ocean,
    "forest": _forest,
    "river": _river,
    "plains": _plains,
    "sky": _clouds,
}
