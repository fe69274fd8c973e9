"""Green baize, a pawn for each player, and a token for each tool."""

from companion.api import Theme, art
from companion.api.art import BLACK, WHITE, Layer, Picture, Point, Shape, circle, mix, path

FELT, BONE, INK, GOLD = (22, 96, 66), (255, 250, 235), (24, 34, 30), (255, 205, 96)
THEME = Theme(
    "night", "Marcellus", 400, ground=(8, 34, 25), plate=(14, 50, 37), ink=BONE,
    faint=(176, 204, 188), accent=GOLD, alarm=(255, 150, 130), sides=((140, 210, 255), GOLD),
)  # fmt: skip
COLOURS = (
    (232, 84, 72), (74, 150, 240), (250, 200, 60), (176, 112, 230),
    (250, 140, 50), (80, 214, 200), (245, 140, 190), (226, 226, 226),
)  # fmt: skip
PAWN = (
    "M -.6 .9 Q -.6 .6 -.3 .5 L -.16 -.15 L -.34 -.25 L .34 -.25 L .16 -.15 L .3 .5 Q .6 .6 .6 .9 Z"
)
# Each is drawn in lines, round the origin.
SIGNS = {
    "vote": "M -.6 0 L .6 0 L .6 .55 L -.6 .55 Z M -.3 0 L -.3 -.6 L .3 -.6 L .3 0",
    "roll": "M 0 -.7 L .6 -.3 L .6 .3 L 0 .7 L -.6 .3 L -.6 -.3 Z M 0 -.3 L .3 .2 L -.3 .2 Z",
    "turns": "M .5 0 C .5 .7 -.5 .7 -.5 0 C -.5 -.5 0 -.7 .4 -.4 M .3 -.7 L .4 -.4 L .1 -.3",
    "countdown": "M -.42 -.6 L .42 -.6 L -.42 .6 L .42 .6 Z",
    "slot": "M .6 0 C .6 .8 -.6 .8 -.6 0 C -.6 -.8 .6 -.8 .6 0 M 0 -.36 L 0 0 L .26 .18",
    "away": "M -.4 .66 L -.4 -.6 L .54 -.3 L -.4 0",
    "lot": "M -.56 .3 L .56 .3 M -.34 .6 L -.34 -.2 M 0 .6 L 0 -.66 M .34 .6 L .34 -.2",
    "card": "M -.5 -.3 L .2 -.3 L .2 .6 L -.5 .6 Z M -.2 -.3 L -.2 -.6 L .5 -.6 L .5 .3 L .2 .3",
    "yes": "M -.5 0 L -.14 .4 L .54 -.4",
    "no": "M -.42 -.42 L .42 .42 M .42 -.42 L -.42 .42",
    "abstain": "M -.5 0 L .5 0",
    "a": "M -.42 .5 L 0 -.56 L .42 .5 M -.26 .16 L .26 .16",
    "b": "M -.3 -.52 L -.3 .52 C .56 .6 .56 -.06 -.3 -.04 C .46 0 .46 -.6 -.3 -.52",
    "c": "M .4 -.38 C -.66 -1 -.66 1 .4 .38",
}


def _token(sign: str, at: Point, radius: float, turn: float = 0) -> list[Shape]:
    x, y = at
    return [
        circle((x, y + 0.07 * radius), 0.92 * radius, BLACK, opacity=0.35),
        circle(at, 0.88 * radius, BONE, GOLD, 0.08 * radius),
        path(SIGNS[sign], at, 0.85 * radius, None, INK, 0.09 * radius, turn),
    ]


def _pawn(seat: int, at: Point, size: float) -> list[Shape]:
    (x, y), colour = at, COLOURS[(seat - 1) % len(COLOURS)]
    return [
        path(PAWN, at, size, colour, mix(colour, BLACK, 0.6), 0.05 * size),
        circle((x, y - 0.55 * size), 0.34 * size, colour, mix(colour, BLACK, 0.6), 0.05 * size),
        art.glow((x - 0.1 * size, y - 0.66 * size), 0.2 * size, WHITE, 0.8),
    ]


class Icon(Picture, frozen=True):
    sign: str

    def layers(self, width: int, height: int) -> list[Layer]:
        return [Layer(tuple(_token(self.sign, (width / 2, height / 2), min(width, height) / 2)))]


class Pawn(Picture, frozen=True):
    seat: int

    def layers(self, width: int, height: int) -> list[Layer]:
        size = min(width, height) / 2
        return [Layer(tuple(_pawn(self.seat, (width / 2, height - 0.95 * size), size)))]


class Baize(Picture, frozen=True):
    is_laid: bool = False  # with the kit's things on it

    def layers(self, width: int, height: int) -> list[Layer]:
        corners, middle = (
            [(0, 0), (width, 0), (width, height), (0, height)],
            (width / 2, height / 2),
        )
        cloth = Layer((
            art.polygon(corners, mix(FELT, BLACK, 0.4)),
            art.glow(middle, 0.62 * max(width, height), mix(FELT, WHITE, 0.1)),
            art.ellipse(middle, (0.46 * width, 0.44 * height), None, GOLD, height / 200, 0.25),
        ))  # fmt: skip
        if not self.is_laid:
            return [cloth]
        size, things = min(width / 11, height / 4), []
        for n, sign in enumerate(("countdown", "vote", "roll", "card")):
            things += _pawn(n + 1, (width * (0.26 + 0.16 * n), height / 2 - size), 0.8 * size)
            things += _token(
                sign, (width * (0.2 + 0.2 * n), height / 2 + size), size, 0.2 * (n - 1.5)
            )
        return [cloth, Layer(tuple(things))]
