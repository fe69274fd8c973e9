"""A rose window, of 100 units' radius."""

import math
from collections.abc import Callable

from companion.api.art import Colour, Shape
from companion.games.glass_towers.art.glass import CANDLE, GOLD, Pen, darker, lighter, thicker
from companion.games.glass_towers.art.light import star

# One twelfth of it, which points up, in two rounds so that no petal covers its neighbour's rim.
PETAL = """
deep M 0 -20 L -15 -60 Q -19 -80 0 -92 Q 19 -80 15 -60 Z
glass M -1 -28 L -12.6 -60 Q -13 -68 -7 -72 Q -1 -68 -1 -61 Z
pale M 1 -28 L 12.6 -60 Q 13 -68 7 -72 Q 1 -68 1 -61 Z
gold M 0 -87 Q 3 -81 7 -78 Q 3 -75 0 -69 Q -3 -75 -7 -78 Q -3 -81 0 -87 Z
line M -9 -50 L -1 -53 M 9 -50 L 1 -53 M -5.4 -40 L -1 -42 M 5.4 -40 L 1 -42
"""
BETWEEN = """
pale M 0 -76 Q -9 -84 -7 -91 Q 0 -99 7 -91 Q 9 -84 0 -76 Z
gold M 0 -14 Q -8 -26 0 -38 Q 8 -26 0 -14 Z
"""
PETALS = 12
TRACERY = (24, 18, 54)


def rose(pen: Pen, colour_at: Callable[[float], Colour], dimmed: float) -> list[Shape]:
    """`colour_at` is given a petal's angle, clockwise from the top."""
    gold = darker(GOLD, dimmed)
    shapes = [pen.disc(0, 0, 103, gold), pen.disc(0, 0, 100, TRACERY)]
    for drawing, offset in ((PETAL, 0.5), (BETWEEN, 0)):
        for n in range(PETALS):
            turn = (n + offset) * math.tau / PETALS
            colour = colour_at(turn)
            palette = {
                "deep": darker(thicker(colour, 2.6), 0.35 + dimmed * 0.6),
                "glass": darker(thicker(colour, 1.5), dimmed),
                "pale": darker(lighter(colour, 0.1), dimmed),
                "gold": gold,
            }
            shapes += pen.moved(0, 0, turn=turn).draw(drawing, palette)
    shapes.append(pen.disc(0, 0, 16, gold))
    return shapes + pen.pane(star(15, PETALS, 0.55), darker(CANDLE, dimmed))
