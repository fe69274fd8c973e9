"""A great dragon breathes on the shield, which flares and holds."""

import math
from random import Random

from companion.api.art import WHITE, Layer, Picture, Point, Shape
from companion.games.glass_towers.art import shield, spires
from companion.games.glass_towers.art.dragons import EMBER, FLAME, MOUTH, dragon, fire, splash
from companion.games.glass_towers.art.glass import GOLD, Pen, polar
from companion.games.glass_towers.art.landscapes import landscape
from companion.games.glass_towers.art.light import appear, arrive, beam, sparkle, star
from companion.games.glass_towers.art.moments import pixels
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.text.names import SITES

FIRE_AT, FLARE_AT = 0.7, 1.0


class ShieldStrike(Picture, frozen=True):
    number: int  # 1 to 5

    def layers(self, width: int, height: int) -> list[Layer]:
        name = SITES[self.number - 1].landscape
        if width > height:
            view = View(width, height, height * 0.68, min(height * 0.55, width * 0.31), 0.22)
            attacker, turn = view.pen.moved(174, -52, 0.7, -0.06).flipped(), 0.44
        else:
            view = View(width, height, height * 0.69, min(height * 0.31, width * 0.6), 0.36)
            attacker, turn = view.pen.moved(54, -170, 0.52, -0.5).flipped(), 1.2
        attacker, pen = attacker._replace(lead=0.62), view.pen
        hit, swoop = pen.point(*shield.on_dome(turn)), (view.tall * 0.5, -view.tall * 0.16)
        breath = fire(attacker.point(*MOUTH), hit, pen.scale * pen.lead)
        return [
            landscape(name, view, stormy=True),
            spires.spire(name, pen),
            shield.dome(pen),
            *shield.sorcerers(pen),
            Layer(_flare(pen, turn), appear(FLARE_AT + 0.15, 0.25)),
            Layer(tuple(splash(pen, turn, 0.42)), appear(FLARE_AT - 0.05, 0.2)),
            Layer(tuple(breath), appear(FIRE_AT, 0.25)),
            Layer(_holding(pen, turn), appear(FLARE_AT, 0.25)),
            Layer(tuple(dragon(attacker)), arrive(swoop, 0, FIRE_AT - 0.05)),
            *_sparks(pen, hit),
        ]

    def one_bit(self) -> list[str]:
        return pixels.STRIKE

    def sketch(self) -> tuple[str, ...]:
        return ("  .--.    /\\/\\", " / /\\ \\*~<:==~", "| |  | |*", "|_/__\\_|")


def _flare(pen: Pen, turn: float) -> tuple[Shape, ...]:
    hit = pen.moved(*shield.on_dome(turn))
    shapes = [hit.glow(0, 0, 46, shield.WARD)]
    for n in range(16):
        shapes += beam(hit, polar(32 if n % 2 else 48, n * math.tau / 16 + 0.2), 3, shield.WARD)
    return tuple(shapes)


def _holding(pen: Pen, turn: float) -> tuple[Shape, ...]:
    """The rim, white-hot where the fire meets it."""
    turns = [turn + n / 24 for n in range(-9, 10)]
    outer = [shield.on_dome(each) for each in turns]
    inner = [(x - 5 * (1 - (n / 9 - 1) ** 2), y) for n, (x, y) in enumerate(outer)]
    hit = pen.moved(*shield.on_dome(turn))
    return (*pen.pane(outer + inner[::-1], WHITE), *sparkle(hit.moved(-2, 0), 17, shield.WARD))


def _sparks(pen: Pen, hit: Point) -> list[Layer]:
    rng, layers = Random(3), []
    for n in range(22):
        x, y = polar(rng.uniform(34, 58), rng.uniform(-1.9, 1.3))
        spark = pen._replace(at=hit).moved(x, y, turn=rng.random())
        shapes = spark.pane(star(rng.uniform(1.6, 3.4), 4, 0.4), (GOLD, FLAME, EMBER)[n % 3])
        start = (-x * pen.scale, -y * pen.scale)
        layers.append(Layer(tuple(shapes), arrive(start, FLARE_AT + n * 0.025, 0.9)))
    return layers
