"""History's window: the hero haloed in gold and the villain thorned in red, or both mourning."""

import math

from companion.api.art import Layer, Picture, Shape, fade
from companion.games.glass_towers.art.dragons import dragon
from companion.games.glass_towers.art.glass import NIGHT, Pen, blend, joined
from companion.games.glass_towers.art.leaders import bust
from companion.games.glass_towers.art.light import appear, night, wheel, widening
from companion.games.glass_towers.art.moments import pixels
from companion.games.glass_towers.art.niches import (
    GLORY,
    GRIEF,
    HEAD,
    INFAMY,
    Mood,
    laurels,
    niche,
    rain,
    thorns,
)
from companion.games.glass_towers.art.ruins import ruin
from companion.games.glass_towers.art.spires import spire
from companion.games.glass_towers.rules.cards import Role, Side

ROOM_FOR_THREE = 500  # the width, in a bust's units, at which a Tower fits between them


class Verdict(Picture, frozen=True):
    winner: Side | None  # none in a tragedy
    hero: Role
    villain: Role
    hero_look: int = 0
    villain_look: int = 0

    def layers(self, width: int, height: int) -> list[Layer]:
        tragic = self.winner is None
        left, right = _pens(width, height)
        hero_mood, villain_mood = (GRIEF, GRIEF) if tragic else (GLORY, INFAMY)
        hero = bust(left, self.hero, self.hero_look, hero_mood.light, tragic)
        villain = bust(right, self.villain, self.villain_look, villain_mood.light, tragic)
        return [
            _wall(width, height, self.winner),
            Layer(tuple(hero), appear(0.1, 0.5)),
            Layer(tuple(rain(left) if tragic else laurels(left)), appear(0.6, 0.5)),
            Layer(tuple(villain), appear(1.2, 0.5)),
            Layer(tuple(rain(right) if tragic else thorns(right)), appear(1.7, 0.5)),
        ]

    def one_bit(self) -> list[str]:
        return pixels.TRAGEDY if self.winner is None else pixels.VERDICT


def _pens(width: int, height: int) -> tuple[Pen, Pen]:
    """The two face each other."""
    scale = min(height * 0.47 / 158, width * 0.47 / 164)
    y = height * 0.55 - 55 * scale
    left = Pen((width * 0.25, y), scale, lead=0.8)
    return left, Pen((width * 0.75, y), scale, mirrored=True, lead=0.8)


def _wall(width: int, height: int, winner: Side | None) -> Layer:
    left, right = _pens(width, height)
    hero, villain = (GLORY, INFAMY) if winner else (GRIEF, GRIEF)
    sill = left.moved(0, 55).y
    mullion = Pen((width / 2, sill), left.scale, lead=0.6)
    upright = joined([(0, -sill / left.scale), (0, height / left.scale)])
    shapes = [
        night(width, height),
        *_rays(left, hero, (0, width / 2, height)),
        *_rays(right._replace(mirrored=False), villain, (width / 2, width, height)),
        mullion.stroke(upright, 6),
        fade([(0, sill), (width, sill), (width, height), (0, height)], NIGHT, NIGHT, (0.62, 0.85)),
        mullion.stroke(joined([(-width, 0), (width, 0)]), 6),
        *niche(left, hero),
        *niche(right, villain),
    ]
    if width > left.scale * ROOM_FOR_THREE:
        shapes += _legacy(mullion, winner)
    return Layer(tuple(shapes))


def _rays(pen: Pen, mood: Mood, within: tuple[float, float, float]) -> list[Shape]:
    radii = widening(50, math.hypot(*pen.at) / pen.scale + 60, 1.28)
    return wheel(
        pen.moved(0, HEAD), radii, 32, lambda out, _: blend(mood.glass, 0.12 + out), within
    )


def _legacy(pen: Pen, winner: Side | None) -> list[Shape]:
    """What stands between the two: a Tower, or a ruin, with a dragon over it if it was won."""
    if winner == "humans":
        return list(spire("ocean", pen.moved(0, 0, 1.2)).shapes)
    shapes = list(ruin("ocean", pen.moved(0, -2, 1.2)).shapes)
    if winner == "dragonlords":
        shapes += dragon(pen.moved(0, -92, 0.44))
    return shapes
