"""The map of the War: how each Tower has fared, and where the dragons gather next."""

from companion.api.art import Layer, Picture, Shape
from companion.games.glass_towers.art import ruins, spires
from companion.games.glass_towers.art.dragons import EMBER, FLAME, dragon
from companion.games.glass_towers.art.glass import CANDLE, GOLD, Pen
from companion.games.glass_towers.art.light import drift, star
from companion.games.glass_towers.art.soldiers import planted_banner
from companion.games.glass_towers.art.view import View
from companion.games.glass_towers.art.world import road, site_x, world
from companion.games.glass_towers.rules.battle import Outcome
from companion.games.glass_towers.rules.cards import SIDES, Side
from companion.games.glass_towers.text.names import SITES

BANNERS: dict[Outcome, tuple[Side, ...]] = {
    "saved": ("humans",),
    "conquered": ("dragonlords",),
    "shattered": SIDES,
    "mutual-ruin": SIDES,
}
STANDING = (None, "saved")


class WarMap(Picture, frozen=True):
    outcomes: tuple[Outcome | None, ...]  # five, with none for a battle that is not yet decided
    next_battle: int = 0  # 1 to 5, or 0 if there is none

    def layers(self, width: int, height: int) -> list[Layer]:
        view = View(width, height, height * 0.715, min(height * 0.29, width * 0.25))
        layers = [world(view)]
        for number, outcome in enumerate(self.outcomes[:-1], 1):
            if outcome:
                layers.append(Layer(tuple(road(view, number, GOLD))))
        for number, (site, outcome) in enumerate(zip(SITES, self.outcomes, strict=True), 1):
            pen = view.pen.moved(site_x(view, number), 0)._replace(lead=0.55)
            if outcome == "saved":
                layers.append(Layer(_halo(pen)))
            elif number == self.next_battle:
                layers.append(Layer(_threat(pen)))
            tower = spires.spire if outcome in STANDING else ruins.ruin
            layers.append(tower(site.landscape, pen))
            if outcome:
                layers.append(_banners(pen, outcome, min(36, view.reach / 6.4)))
            if number == self.next_battle:
                layers += _gathering(pen, min(1, view.reach / 290))
        return layers


def _halo(pen: Pen) -> tuple[Shape, ...]:
    halo = pen.moved(0, -62)
    return (
        halo.glow(0, 0, 48, GOLD),
        *halo.pane(star(40, 16, 0.62), GOLD),
        halo.disc(0, 0, 25, CANDLE),
    )


def _threat(pen: Pen) -> tuple[Shape, ...]:
    sun = pen.moved(0, -62)
    return (sun.glow(0, 0, 48, FLAME), sun.disc(0, 0, 30, EMBER), sun.glow(0, 0, 30, GOLD))


def _banners(pen: Pen, outcome: Outcome, apart: float) -> Layer:
    """The Humans' is at the left, and each flies towards the Tower's place."""
    torn, shapes = outcome == "mutual-ruin", []
    for side in BANNERS[outcome]:
        facing = pen if side == "humans" else pen.flipped()
        if outcome == "conquered":
            pole = facing.moved(-14, -10, 0.85)
        elif outcome == "saved":
            pole = facing.moved(apart * 0.62, 2, apart / 58)
        else:
            pole = facing.moved(-apart, 2, apart / 48, -0.1 if torn else 0)
        shapes += planted_banner(pole, side, torn)
    return Layer(tuple(shapes))


def _gathering(pen: Pen, size: float) -> list[Layer]:
    layers = []
    for x, y, scale, seconds in ((-35, -88, 0.2, 8), (-36, -50, 0.16, 11), (34, -74, 0.25, 9)):
        flier = pen.moved(x * size, y, scale * size)._replace(mirrored=x > 0, lead=1.4)
        layers.append(Layer(tuple(dragon(flier)), drift(pen.scale * 1.6, seconds)))
    return layers
