"""A character's head and shoulders, of either race."""

from companion.api.art import Layer, Picture
from companion.games.dwarves_and_trolls.art.colours import BRASS, LEATHER, darker, drained
from companion.games.dwarves_and_trolls.art.pen import Pen, standing_pen
from companion.games.dwarves_and_trolls.art.people import dwarves, trolls
from companion.games.dwarves_and_trolls.art.people.features import (
    Expression,
    State,
    mourning,
    wound,
)
from companion.games.dwarves_and_trolls.art.pixels.busts import stamp_bust
from companion.games.dwarves_and_trolls.art.pixels.sprite import Grid
from companion.games.dwarves_and_trolls.rules.band import Band
from companion.games.dwarves_and_trolls.rules.moves import Race

EXPRESSIONS: dict[State, Expression] = {"well": "glad", "misfortune": "hurt", "dead": "at rest"}
HEADS = {"dwarves": dwarves.head, "trolls": trolls.head}
SHOULDERS = {"dwarves": dwarves.shoulders, "trolls": trolls.shoulders}
COLOURINGS = {"dwarves": dwarves.colouring, "trolls": trolls.colouring}


class Portrait(Picture, frozen=True):
    """Any eight consecutive looks are eight different people."""

    race: Race
    look: int
    state: State = "well"
    is_grim: bool = False  # one who is well does not smile

    def layers(self, width: int, height: int) -> list[Layer]:
        pen = standing_pen(width, height)
        is_grim = self.is_grim and self.state == "well"
        bust(pen, self.race, self.look, self.state, "grim" if is_grim else None)
        return [pen.layer()]

    def one_bit(self) -> list[str]:
        grid = Grid(40, 40)
        stamp_bust(grid, self.race, self.look, self.state, 20)
        return grid.rows()


def portrait_of(band: Band, seat: int, state: State = "well") -> Portrait:
    return Portrait(band.header.race, look_of(band, seat), state)


def look_of(band: Band, seat: int) -> int:
    """It follows from the record's header, so the record need not store it."""
    return band.header.minutes + 3 * band.header.players + seat


def half_length(pen: Pen, race: Race, look: int, expression: Expression) -> None:
    """A bust with arms and a belt, to stand behind something."""
    colours = COLOURINGS[race](look)
    for side in pen.sides():
        side.disc(76, 184, 15, colours.skin)
        side.shape("M 56 96 L 87 96 Q 98 140 90 174 L 60 174 Z", darker(colours.cloth, 0.4))
    pen.solid("M 0 96 L 64 96 Q 68 130 58 164 L 72 242 L 0 242", darker(colours.cloth))
    pen.solid("M 0 152 L 61 148 L 61 168 L 0 172", LEATHER)
    pen.disc(0, 162, 14, BRASS)
    bust(pen, race, look, "well", expression)


def bust(
    pen: Pen, race: Race, look: int, state: State, expression: Expression | None = None
) -> None:
    """It fills 100 units each way from the origin."""
    paint = pen.tinted(drained) if state == "dead" else pen
    SHOULDERS[race](paint, look)
    tilt = 0.03 if look % 2 else -0.03
    head = paint.at(0, 3, 0.96, tilt * 4) if state == "misfortune" else paint.at(0, -1, 0.98, tilt)
    HEADS[race](head, look, expression or EXPRESSIONS[state])
    if state == "misfortune":
        wound(head, look)
    elif state == "dead":
        mourning(pen.at(6, 0))
