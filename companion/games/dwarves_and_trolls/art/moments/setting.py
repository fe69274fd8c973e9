"""What the great moments share: the ground that they stand on, and ways to come on."""

from companion.api.art import Colour, Layer, Motion, Pose
from companion.games.dwarves_and_trolls.art.pen import WIDTH, Canvas, Pen, canvas
from companion.games.dwarves_and_trolls.art.scenery.land import ground, rock

FLOOR = 630  # where the headline's band begins
EASING = (1, 0.62, 0.33, 0.13, 0.03, 0)  # how much of the way is left


def setting(width: int, height: int) -> Canvas:
    return canvas(width, height, (WIDTH / 2, FLOOR))


def whole_width(view: Canvas) -> Pen:
    """A pen whose origin is the middle of the floor, and which shrinks to fit a narrow screen."""
    return view.pen.at(WIDTH / 2, FLOOR, min(1, (view.right - view.left) / WIDTH))


def ledge(view: Canvas, colour: Colour) -> Layer:
    """The ground again, in front of the figures, to hide where they end."""
    near = view._replace(pen=view.pen.fresh())
    for x in view.steps(230):
        rock(near.pen.at(x, FLOOR + 4, 0.5 + x % 3 / 8, mirrored=x % 4 == 0), colour)
    ground(near, FLOOR - 6, colour, 6, 160)
    return near.pen.layer()


def arrives(pen: Pen, x: float, y: float, seconds: float, delay: float = 0) -> Layer:
    """The layer fades in from that far off, and slows to its place."""
    poses = (
        Pose(x * left * pen.scale, y * left * pen.scale, opacity=min(1, 2 * (1 - left)))
        for left in EASING
    )
    return pen.layer(Motion(tuple(poses), seconds, delay=delay))
