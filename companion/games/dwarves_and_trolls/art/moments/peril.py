"""A roll for a life. The right half shows the odds, and is then left dark for the die."""

import math
from typing import Literal

from companion.api.art import Layer, Picture
from companion.games.dwarves_and_trolls.art.colours import (
    BONE,
    INK,
    SNOW,
    STEEL,
    WHITE_MAGIC,
    WOOD,
    darker,
)
from companion.games.dwarves_and_trolls.art.dice import die_face
from companion.games.dwarves_and_trolls.art.moments.setting import (
    FLOOR,
    arrives,
    ledge,
    setting,
    whole_width,
)
from companion.games.dwarves_and_trolls.art.outlines import box, through, whole
from companion.games.dwarves_and_trolls.art.pen import Canvas, Pen
from companion.games.dwarves_and_trolls.art.pixels import moments as props
from companion.games.dwarves_and_trolls.art.pixels.busts import stamp_bust
from companion.games.dwarves_and_trolls.art.pixels.sprite import Grid
from companion.games.dwarves_and_trolls.art.portraits import bust
from companion.games.dwarves_and_trolls.art.scenery.land import ground
from companion.games.dwarves_and_trolls.art.sketches import side_by_side, sketched_bust
from companion.games.dwarves_and_trolls.rules.moves import Race

NIGHT, FLAGSTONES, SHROUD = (12, 16, 30), (16, 22, 36), (6, 8, 16)
GOLD = (255, 208, 110)
MIDDLE = -352  # of the character
REAPERS_HEAD = (-600, -440)
SKULL = "M 0 -54 C 30 -54 46 -30 44 0 L 48 22 L 28 36 L 24 64 Q 12 76 0 76"


class Peril(Picture, frozen=True):
    race: Race
    look: int
    stage: Literal["odds", "rolling", "spared"] = "rolling"

    def layers(self, width: int, height: int) -> list[Layer]:
        view = setting(width, height)
        eyes, character = whole_width(view).fresh(), whole_width(view).fresh()
        if self.stage == "spared":
            bust(character.at(MIDDLE, -222, 2.3), self.race, self.look, "well")
            return [_dawn(view), character.layer(), ledge(view, FLAGSTONES)]
        for side in eyes.at(*REAPERS_HEAD, 1.3, 0.2).sides():
            side.glow(22, 0, 34, WHITE_MAGIC, 0.8)
            side.spot(21, 1, 5, SNOW)
        bust(character.at(MIDDLE, -222, 2.3), self.race, self.look, "well", "afraid")
        layers = [
            _shadow(view),
            arrives(eyes, 0, 0, 0.7, 0.2),
            character.layer(),
            ledge(view, FLAGSTONES),
        ]
        return [*layers, _odds(whole_width(view).fresh())] if self.stage == "odds" else layers

    def one_bit(self) -> list[str]:
        grid = Grid(56, 50)
        grid.stamp(props.SCYTHE, 0)
        grid.stamp(props.REAPER, 48, -3)
        stamp_bust(grid, self.race, self.look, "well", 19, 10)
        return grid.rows()

    def sketch(self) -> tuple[str, ...]:
        return side_by_side(
            sketched_bust(self.race, self.look, "well"), ("<~~~~, ", " (8) | ", " /_\\ | ")
        )


def _odds(pen: Pen) -> Layer:
    """The three faces that kill, beside a skull, and the three that save, beside a sun."""
    skull, sun = pen.at(170, -400, 0.9), pen.at(170, -210)
    skull.solid(SKULL, BONE)
    _sockets_and_teeth(skull)
    for ray in range(12):
        sun.at(0, 0, 1, ray * math.tau / 12).wash("M 44 -10 L 72 0 L 44 10 Z", GOLD)
    sun.spot(0, 0, 38, GOLD)
    for n in range(3):
        die_face(pen.at(330 + 150 * n, -390, 0.76).hazed((190, 60, 60), 0.45), 1 + n)
        die_face(pen.at(330 + 150 * n, -210, 0.76).hazed(GOLD, 0.25), 4 + n)
    return arrives(pen, 80, 0, 0.6)


def _shadow(view: Canvas) -> Layer:
    view.pen.wash(box(view.left, view.top, view.right, view.bottom), NIGHT)
    pen = whole_width(view)
    for radius in (500, 440, 380, 320):
        pen.spot(-480, -330, radius, (58, 112, 140), 0.2)
    _reaper(pen)
    top = (view.top - FLOOR) * view.pen.scale / pen.scale
    for spread, opacity in ((1, 0.16), (0.82, 0.4), (0.6, 0.62)):
        shaft = [
            (MIDDLE - 90 * spread, top),
            (MIDDLE + 130 * spread, top),
            (MIDDLE + 310 * spread, 10),
            (MIDDLE - 310 * spread, 10),
        ]
        pen.wash(through(shaft), (255, 238, 196), opacity)
    for n in range(16):
        pen.spot(MIDDLE - 110 + n * 97 % 250, -580 + n * 26, 2 + n % 3, SNOW, 0.6)
    _scythe(pen.at(-90, -540))
    ground(view, FLOOR, FLAGSTONES, 0)
    return view.pen.layer()


def _dawn(view: Canvas) -> Layer:
    view.pen.wash(box(view.left, view.top, view.right, view.bottom), (44, 60, 104))
    sun = whole_width(view).at(MIDDLE, -260)
    for ray in range(18):
        sun.at(0, 0, 1, ray * math.tau / 18).wash("M 0 0 L 2600 -230 L 2600 230 Z", GOLD, 0.22)
    for radius, opacity in ((620, 0.14), (520, 0.2), (420, 0.35), (330, 0.9)):
        sun.spot(0, 0, radius, GOLD, opacity)
    ground(view, FLOOR, FLAGSTONES, 0)
    return view.pen.layer()


def _reaper(pen: Pen) -> None:
    pen.wash(
        "M -790 10 L -760 -110 L -786 -90 Q -780 -290 -690 -360 L -500 -400"
        " Q -300 -430 -110 -370 L -96 -300 L -120 -190 L -146 -240 L -170 -120 L -200 -170"
        " L -220 10 Z",
        SHROUD,
    )
    pen.marks("-690 -300 -730 -180 -716 -30, -640 -290 -660 -170 -640 -60", (36, 62, 84), 8)
    head = pen.at(*REAPERS_HEAD, 1.3, 0.2)
    head.wash(whole("M 0 -124 C 40 -100 84 -50 84 20 Q 84 80 0 120"), SHROUD)
    head.line(whole("M 0 -84 C 40 -60 62 -20 60 24 Q 54 70 0 98"), (44, 76, 100), 4)
    head.solid(SKULL, (176, 196, 204))
    head.wash(
        "M -46 -16 Q -30 -60 0 -62 Q 30 -60 46 -16 Q 24 -40 0 -42 Q -24 -40 -46 -16 Z", SHROUD
    )
    _sockets_and_teeth(head)


def _sockets_and_teeth(skull: Pen) -> None:
    for side in skull.sides():
        side.wash("M 6 4 Q 12 -14 38 -16 Q 42 22 14 16 Z M 0 18 L 8 36 L 0 33 Z", SHROUD)
        side.line("M 0 54 L 25 49 M 5 44 L 5 64 M 15 42 L 15 61", SHROUD, 2.4)


def _scythe(pen: Pen) -> None:
    pen.rod("M 0 -24 Q 24 200 -6 620", WOOD, 16)
    pen.shape("M 6 -30 C -130 -76 -330 -60 -430 50 C -300 -20 -150 -6 6 34 Z", darker(STEEL))
    pen.wash("M -4 14 C -150 -30 -310 -34 -424 45 C -300 -21 -150 -8 -4 29 Z", SNOW)
    pen.shape(box(-18, -36, 20, 40), darker(STEEL, 0.55))
    for y in (180, 198, 216, 234):
        pen.at(10, y).shape("M -26 -6 Q 0 -14 24 -6 Q 30 2 22 9 Q 0 4 -26 9 Z", BONE)
        pen.at(10, y).line("M 4 -9 L 4 6", INK, 2)
