"""A side's Armies, as a rank of figures that stagger and fall."""

import math

from companion.api.art import (
    Colour,
    Layer,
    Motion,
    Picture,
    Point,
    Pose,
    line,
    mix,
    placed,
    polygon,
)
from companion.games.glass_towers.art.theme import THEME
from companion.games.glass_towers.rules.battle import Armies, Blow
from companion.games.glass_towers.rules.cards import SIDES, Side

# Each stands at the origin, one unit tall, facing right.
# fmt: off
FIGURES: dict[Side, tuple[tuple[Point, ...], ...]] = {
    "humans": (  # helmet, body, spear
        ((-.11, -.7), (-.11, -.84), (0, -.95), (.11, -.84), (.11, -.7)),
        ((-.2, -.66), (.2, -.66), (.14, -.34), (.19, 0), (.05, 0), (0, -.24), (-.05, 0), (-.19, 0),
         (-.14, -.34)),
        ((.27, 0), (.27, -.8), (.23, -.82), (.29, -1), (.35, -.82), (.31, -.8), (.31, 0)),
    ),
    "dragonlords": (  # horned head and body, wing
        ((-.05, -1), (.1, -.87), (.36, -.76), (.33, -.68), (.13, -.68), (.2, -.4), (.12, -.2),
         (.22, 0), (-.1, 0), (-.42, -.1), (-.14, -.16), (-.1, -.45), (-.02, -.8)),
        ((-.08, -.55), (-.25, -.95), (-.48, -.5), (-.36, -.54), (-.3, -.34), (-.2, -.42)),
    ),
}
# fmt: on
ZIGZAG = ((-0.25, -1), (-0.45, -0.8), (-0.37, -0.76), (-0.6, -0.55))
PIECES: dict[Side, str] = {"humans": "♟", "dragonlords": "♞"}
BLOW_SECONDS = 0.9
SHOCKED_LEAN, WOUNDED_LEAN, DESTROYED_LEAN = -0.22, 0.55, 1.45


class Rank(Picture, frozen=True):
    side: Side
    armies: Armies
    blow: Blow = ""  # what has just befallen it

    def layers(self, width: int, height: int) -> list[Layer]:
        armies = self.armies
        count = armies.fighting + armies.wounded + armies.destroyed
        pitch = min(height * 0.95, width / (count + 0.4))
        tall = min(height * 0.95, pitch * 1.4)
        layers = []
        for n in range(count):
            foot = ((n + 0.6) * pitch, (height + tall) / 2)
            if n >= armies.fighting:
                layers.append(self._fallen(n - armies.fighting, foot, tall))
            elif n == 0 and armies.shocked:
                layers.append(Layer((line(placed(ZIGZAG, foot, tall), THEME.accent, tall / 14),)))
                stagger = _stagger(foot) if self.blow else None
                layers.append(self._figure(foot, tall, self._colour, SHOCKED_LEAN, stagger))
            else:
                layers.append(self._figure(foot, tall, self._colour))
        return layers

    def sketch(self) -> tuple[str]:
        armies = self.armies
        return (
            PIECES[self.side] * armies.fighting + "+" * armies.wounded + "x" * armies.destroyed,
        )

    @property
    def _colour(self) -> Colour:
        return THEME.sides[SIDES.index(self.side)]

    def _fallen(self, number: int, foot: Point, tall: float) -> Layer:
        """The wounded come first, and the latest to fall is the first of its kind."""
        if number < self.armies.wounded:
            lean, tint, falling = WOUNDED_LEAN, 0.7, self.blow == "wounded" and number == 0
        else:
            lean, tint = DESTROYED_LEAN, 0.35
            falling = self.blow == "destroyed" and number == self.armies.wounded
        (x, y), back, up = foot, lean * tall * 0.25, lean * tall * 0.12
        lying, fall = (x - back, y - up), None
        if falling:
            to_go = [(1 - n / 8) ** 3 for n in range(9)]
            poses = tuple(Pose(back * share, up * share, -lean * share) for share in to_go)
            fall = Motion(poses, BLOW_SECONDS, lying)
        return self._figure(lying, tall, mix(THEME.plate, THEME.faint, tint), lean, fall)

    def _figure(
        self,
        foot: Point,
        tall: float,
        colour: Colour,
        lean: float = 0,
        motion: Motion | None = None,
    ) -> Layer:
        parts = (polygon(placed(part, foot, tall, lean), colour) for part in FIGURES[self.side])
        return Layer(tuple(parts), motion)


def _stagger(foot: Point) -> Motion:
    shares = [n / 24 for n in range(25)]
    poses = tuple(Pose(turn=0.4 * math.sin(share * 16) * (1 - share)) for share in shares)
    return Motion(poses, BLOW_SECONDS, foot)
