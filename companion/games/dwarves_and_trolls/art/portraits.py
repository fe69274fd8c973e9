"""A character's portrait."""

from companion.api.art import Layer, Picture
from companion.games.dwarves_and_trolls.art.pen import standing_pen
from companion.games.dwarves_and_trolls.art.people.bust import bust
from companion.games.dwarves_and_trolls.art.people.features import State
from companion.games.dwarves_and_trolls.art.pixels.busts import stamp_bust
from companion.games.dwarves_and_trolls.art.pixels.sprite import Grid
from companion.games.dwarves_and_trolls.art.sketches import sketched_bust
from companion.games.dwarves_and_trolls.rules.band import Band
from companion.games.dwarves_and_trolls.rules.moves import Race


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

    def sketch(self) -> tuple[str, ...]:
        return sketched_bust(self.race, self.look, self.state)


def look_of(band: Band, seat: int) -> int:
    """It follows from the record's header, so the record need not store it."""
    return band.header.minutes + 3 * band.header.players + seat
