"""A Tower shatters: it stands, it cracks, light pours out of it, and it bursts."""

import math
from random import Random

from companion.api.art import WHITE, Colour, Layer, Motion, Picture, Pose, Shape
from companion.games.glass_towers.art import ruins, spires
from companion.games.glass_towers.art.glass import CANDLE, GOLD, Pen, lighter, polar
from companion.games.glass_towers.art.landscapes import landscape
from companion.games.glass_towers.art.light import appear, arrive, beam, sparkle, star
from companion.games.glass_towers.art.moments import pixels
from companion.games.glass_towers.art.view import TOWER, View
from companion.games.glass_towers.text.names import SITES, Landscape

HEART = -44  # where it bursts from, in a View's units
CRACKS_AT, LIGHT_AT, BLAZE_AT, BURST_AT, FLIGHT_AT = 0.35, 0.55, 1.07, 1.28, 1.33
INSTANT, STEP_SECONDS = 0.01, 0.09
# What goes farthest flies longest, so the burst settles from the middle outwards, and few
# shards are still moving when they are spread over the whole screen.
PIECE_SECONDS, SHORTEST_FLIGHT, LONGEST_FLIGHT = 0.8, 0.45, 1.25
CRACKS = (
    "M 1 -1 L -3 -9 L 3 -15 L -2 -24 M 3 -15 L 9 -19 M -3 -9 L -9 -13",
    "M -2 -24 L 4 -33 L -3 -42 L 2 -50 M 4 -33 L 8 -35 M -3 -42 L -8 -46 M -2 -24 L -7 -30",
    "M 2 -50 L -3 -58 L 3 -66 L -1 -74 L 1 -86 M 3 -66 L 8 -71 M -3 -58 L -6 -64 M 2 -50 L 6 -54",
)
# Pieces large enough to know the Tower by: the heights that each is broken from, the side of the
# Tower that it is from, and where its middle comes to rest, and at what angle.
PIECES = (
    (60, 110, (-1, 1), (38, -76), 0.62),
    (42, 60, (-1,), (-42, -72), -0.7),
    (42, 60, (1,), (66, -44), 1.1),
    (24, 42, (-1,), (-58, -36), -1.0),
    (24, 42, (1,), (42, -22), 0.7),
)
HANGING, FALLING = 76, 24  # shards


class Shatter(Picture, frozen=True):
    number: int  # 1 to 5

    def layers(self, width: int, height: int) -> list[Layer]:
        name = SITES[self.number - 1].landscape
        tall = min(height * 0.63, math.sqrt(width * height) * 0.5, width * 0.62)
        view = View(width, height, height * 0.695, tall)
        pen, glass = view.pen, spires.SPIRES[name].glass
        vanish = Motion((Pose(), Pose(opacity=0)), INSTANT, delay=BURST_AT)
        # The large layers take turns, so that no one frame has to repaint much.
        return [
            landscape(name, view, stormy=True),
            *_beams(view, glass),
            Layer(_blaze(pen.moved(0, HEART), glass), appear(BLAZE_AT, STEP_SECONDS)),
            Layer(ruins.ruin(name, pen).shapes, appear(BURST_AT - 0.06, INSTANT)),
            Layer(spires.spire(name, pen).shapes, vanish),
            *_cracks(pen),
            *_pieces(name, view),
            *_shards(name, view),
        ]

    def one_bit(self) -> list[str]:
        return pixels.SHATTER

    def sketch(self) -> tuple[str, ...]:
        return (" \\  ' /\\ . ", "<  \\ | /  >", " -- -*- -- ", " ' |\\ /| . ", "../_____\\..")


def _cracks(pen: Pen) -> list[Layer]:
    layers = []
    for n, crack in enumerate(CRACKS):
        strokes = (
            pen.stroke(crack, 9, WHITE, 0.35),
            pen.stroke(crack, 3.8),
            pen.stroke(crack, 2.4, WHITE),
        )
        starts = CRACKS_AT + n * 0.17
        poses = (Pose(opacity=0), *[Pose()] * 16, Pose(opacity=0))
        layers.append(Layer(strokes, Motion(poses, BURST_AT + INSTANT - starts, delay=starts)))
    return layers


def _beams(view: View, glass: Colour) -> list[Layer]:
    """A quarter of them at a time, since the whole fan is too large to fade in at once."""
    rng, heart, layers = Random(2), view.pen.moved(0, HEART), []
    across = min(88, view.reach * 0.68)
    for n, quarter in enumerate((2, 0, 3, 1)):
        shapes: list[Shape] = []
        down = min(view.above + HEART, 66) if quarter >= 2 else 28
        for ray in range(7):
            turn = (quarter + (ray + 0.5) / 7) * math.pi / 2
            x, y = polar(rng.uniform(0.68, 0.8) if ray % 2 else 1.08, turn)
            tip = (x * across, y * down * 1.1)
            shapes += beam(heart, tip, rng.uniform(3, 5.5), GOLD if ray % 2 else glass)
        layers.append(Layer(tuple(shapes), appear(LIGHT_AT + n * 0.13, STEP_SECONDS)))
    return layers


def _blaze(heart: Pen, glass: Colour) -> tuple[Shape, ...]:
    return (
        heart.paint(star(35, 11, 0.42), lighter(glass, 0.55), 0.85),
        heart.moved(0, 0, turn=0.3).paint(star(30, 11, 0.45), CANDLE),
        heart.paint(star(22, 11, 0.5), WHITE),
        heart.glow(0, 0, 34, WHITE),
    )


def _pieces(name: Landscape, view: View) -> list[Layer]:
    layers = []
    for low, high, sides, (out, y), turn in PIECES:
        panes = [
            pane
            for pane in spires.panes_of(name)
            if low <= pane.height < high and math.copysign(1, pane.across) in sides
        ]
        level = -min(low + 16, (low + high) / 2)
        x = out * min(1, view.reach / 95)
        pen = view.pen.moved(x, y, turn=turn).moved(0, -level)
        shapes = spires.glazed(panes, pen)
        if high > TOWER:
            shapes += spires.windows(name, pen, above=low)
        start = (-x * pen.scale * 0.9, (level - y) * pen.scale)
        layers.append(Layer(tuple(shapes), arrive(start, FLIGHT_AT, PIECE_SECONDS)))
    return layers


def _shards(name: Landscape, view: View) -> list[Layer]:
    """Most are left hanging, each pointing away from the burst. The rest fall out of sight."""
    rng, panes, layers = Random(11), spires.panes_of(name), []
    for n in range(HANGING + FALLING):
        turn, out = -math.pi / 2 + (n * 0.618 % 1 - 0.5) * 4.4, rng.uniform(0.15, 1) ** 0.6
        x, y = polar(out, turn)
        x, y = x * view.reach * 1.02, y * min(view.above + HEART + 8, 130 if y < 0 else 60)
        size = rng.uniform(1.6, 3.4) + (5 * out**2 if n % 3 == 0 else 0)
        pen = view.pen.moved(x, y + HEART, size, math.atan2(y, x) + rng.uniform(1.3, 1.8))
        shapes = ruins.shard(pen, GOLD if rng.random() < 0.15 else rng.choice(panes).colour, rng)
        if n % 10 == 0:
            shapes += sparkle(pen.moved(0.1, -0.6), 0.7, WHITE)
        start = (-x * view.pen.scale, (rng.uniform(-22, 18) - y) * view.pen.scale)
        delay = FLIGHT_AT + rng.uniform(0, 0.08)
        if n < HANGING:
            seconds = SHORTEST_FLIGHT + (LONGEST_FLIGHT - SHORTEST_FLIGHT) * out**3
            motion = arrive(start, delay, seconds)
        else:
            drop = view.foot - pen.y + view.tall * 0.15
            motion = _fall(arrive(start, delay, LONGEST_FLIGHT), drop)
        layers.append(Layer(tuple(shapes), motion))
    return layers


def _fall(flight: Motion, drop: float) -> Motion:
    last = len(flight.poses) - 1
    poses = tuple(
        Pose(pose.x, pose.y + drop * (n / last) ** 2.4, opacity=0 if n in (0, last) else 1)
        for n, pose in enumerate(flight.poses)
    )
    return Motion(poses, flight.seconds, delay=flight.delay)
