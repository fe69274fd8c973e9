"""A side's Armies drawn up in ranks, and the blow that has just landed on them."""

import math
from typing import NamedTuple

from companion.api.art import WHITE, Layer, Motion, Pose
from companion.games.glass_towers.art.glass import GOLD, Pen, traced
from companion.games.glass_towers.art.light import appear, sparkle, star
from companion.games.glass_towers.art.shield import WARD
from companion.games.glass_towers.art.soldiers import State, army
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.rules.battle import Armies, Blow
from companion.games.glass_towers.rules.cards import Side

# In a View's units: the levels of the nearest and the farthest feet, and an Army's scale.
NEAR, FAR, LARGEST, SMALLEST = 5, -14, 0.35, 0.18
HEADROOM = 49  # above this, the cards would hide a banner
ARMY_WIDTH, ARMY_HEIGHT = 76, 154  # in its own units
FEW = 4  # so many Armies have room for their escorts
SHOULDER_TO_SHOULDER = 0.8  # of an Army's width, when more stand in one rank
SLASH = "M 44 -118 Q 26 -52 -42 -14 Q 8 -58 44 -118 Z"
HIT_AT, HURL_SECONDS, FLARE_SECONDS = 0.15, 0.8, 0.7


class Host(NamedTuple):
    side: Side
    armies: Armies
    blow: Blow = ""
    warding: bool = False  # its sorcery is in the shield

    def layers(self, view: View) -> list[Layer]:
        armies = self.armies
        states: list[State] = ["fighting"] * armies.fighting
        if armies.shocked and states:
            states[0] = "shocked"
        states += ["wounded"] * armies.wounded
        states += ["destroyed"] * armies.destroyed
        if not states:
            return []
        pens = _places(view, len(states), self.side)
        hit = states.index(self.blow) if self.blow and self.blow in states else None
        layers = []
        for n in sorted(range(len(states)), key=lambda n: (pens[n].y, -n)):
            motion = _landing(pens[n], states[n]) if n == hit else None
            layers.append(Layer(army(pens[n], self.side, states[n], len(states) <= FEW), motion))
            if self.warding and n < armies.fighting:
                layers.append(_ward(pens[n], states[n]))
        if hit is not None:
            if self.blow != "shocked":
                layers.append(_hurled(pens[0], pens[hit], self.side))
            layers.append(_slash(pens[0]))
        return layers


def _places(view: View, count: int, side: Side) -> list[Pen]:
    """From the front Army back. The ranks are staggered, so that every banner shows."""
    front = min(view.reach * 0.34, 45)
    room = view.reach * 0.985 - front

    def scale_in(ranks: int) -> float:
        spacing = SHOULDER_TO_SHOULDER if count > FEW and ranks == 1 else 1
        files = 1 + (count - 1) / ranks * spacing
        return min(LARGEST * 0.76 ** (ranks - 1), room / (files * ARMY_WIDTH * 1.08))

    ranks = next((ranks for ranks in (1, 2) if scale_in(ranks) > SMALLEST), 3)
    scale = scale_in(ranks)
    width = ARMY_WIDTH * scale
    pitch = min(width * 1.6 / ranks, (room - width * 1.12) / max(1, count - 1))
    far, pens = max(FAR, ARMY_HEIGHT * scale - HEADROOM), []
    for n in range(count):
        x = front + width / 2 + n * pitch
        y = NEAR + (far - NEAR) * (n % ranks) / max(1, ranks - 1)
        pen = view.pen.moved(-x if side == "humans" else x, y, scale)
        pens.append(pen._replace(mirrored=side == "dragonlords", lead=1))
    return pens


def _landing(pen: Pen, state: State) -> Motion:
    if state != "shocked":
        return appear(HIT_AT + HURL_SECONDS * 0.7, 0.3)
    shares = [n / 24 for n in range(25)]
    poses = (Pose(14 * pen.scale * math.sin(share * 15) * (1 - share)) for share in shares)
    return Motion(tuple(poses), 1, delay=HIT_AT)


def _hurled(front: Pen, rest: Pen, side: Side) -> Layer:
    """The front Army is thrown back, to where it falls."""
    (x, y), (to_x, to_y) = front.at, rest.at
    poses = []
    for share in (n / 10 for n in range(11)):
        leap = 150 * front.scale * share * (1 - share)
        opacity = min(1, (1 - share) * 4)
        poses.append(Pose((to_x - x) * share, (to_y - y) * share - leap, opacity=opacity))
    return Layer(army(front, side, "shocked"), Motion(tuple(poses), HURL_SECONDS, delay=HIT_AT))


def _slash(pen: Pen) -> Layer:
    shapes = (
        pen.glow(4, -62, 58, GOLD),
        pen.moved(4, -62).paint(star(46, 9, 0.35), GOLD, 0.9),
        pen.paint(traced(SLASH), WHITE),
    )
    flare = tuple(Pose(opacity=each) for each in (0, 1, 0.9, 0.5, 0))
    return Layer(shapes, Motion(flare, FLARE_SECONDS))


def _ward(pen: Pen, state: State) -> Layer:
    """A star on the banner's pole."""
    x, y = (-56, -138) if state == "shocked" else (-22, -148)
    return Layer(tuple(sparkle(pen.moved(x, y), 24, WARD)))
