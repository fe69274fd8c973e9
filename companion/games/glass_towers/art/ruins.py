"""What is left of a Tower: its stump, and its shards."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from companion.api.art import WHITE, Colour, Layer, Shape
from companion.games.glass_towers.art.glass import Pen, joined, thicker
from companion.games.glass_towers.art.spires import SPIRES, Pane, glazed, panes_of, profile_of
from companion.games.glass_towers.text.names import Landscape

SHARDS = (
    ((-0.6, 0.5), (0.1, -1.6), (0.5, 0.9)),
    ((-0.3, 1.1), (-0.45, 0.2), (0.2, -1.7), (0.45, 0.5)),
    ((-0.7, -0.3), (0.6, -1.2), (0.3, 0.1), (-0.1, 1.2)),
)
# A stump's broken edge: how far across it each corner is, and how high above the last whole tier.
BREAK = (
    (-1, 9),
    (-0.8, 29),
    (-0.52, 10),
    (-0.36, 17),
    (-0.12, 3),
    (0.16, 12),
    (0.36, 4),
    (0.78, 21),
    (1, 5),
)
STUMP = 20.5


@lru_cache(maxsize=5)
def ruin(name: Landscape, pen: Pen) -> Layer:
    """The jagged stump, with its glass lying round it."""
    rng, panes = Random(6), panes_of(name)
    shapes = [pen.glow(0, -18, 26, SPIRES[name].glass, 0.6)]
    level, half = max((up, half) for up, half in profile_of(name) if up <= STUMP)
    stump = [pane for pane in panes if pane.height < level]
    for (left, low), (right, high) in pairwise(BREAK):
        one = (half * left * (1 - low / 110), -level - low)
        other = (half * right * (1 - high / 110), -level - high)
        colour = thicker(SPIRES[name].glass, 0.5 if high > low else 2.4)
        corners = [(half * left, -level), one, other, (half * right, -level)]
        stump.append(Pane(colour, corners, half * left, level + low))
    shapes += glazed(stump, pen)
    shapes.append(
        pen.stroke(joined([(-2, -level - 4), (2, -level * 0.7), (-3, -level * 0.4), (1, 0)]), 2.4)
    )
    for n in range(26):
        lying = pen.moved(rng.uniform(-34, 34), n / 5 - 2, rng.uniform(2.2, 4), rng.uniform(-2, 2))
        shapes += shard(lying, rng.choice(panes).colour, rng)
    return Layer(tuple(shapes))


def shard(pen: Pen, colour: Colour, rng: Random) -> list[Shape]:
    """A splinter of about one unit's radius, with one face that catches the light."""
    outline = rng.choice(SHARDS)
    return [*pen.pane(outline, colour), pen.paint([*outline[:2], (0, 0)], WHITE, 0.5)]
