"""Each screen as it stands on the table, and the height of the letters that the box draws on it."""

from dataclasses import dataclass
from math import atan2, degrees, hypot

from companion.io.displays.oled.band import DIGITS
from companion.io.displays.oled.sheet import SMALL
from companion.io.displays.pygame.ruler import SHARES
from hardware.model.scad import dimension
from hardware.model.vector import Vector
from hardware.seating.layouts import Layout, Place

CAPITAL = 0.69  # a capital's share of the type size, in the faces that the box uses
COUNTDOWN_SHARE = 0.1  # of the screen's height
OLED_PIXEL = 0.43
BEZEL = 34  # under the picture


@dataclass(frozen=True)
class Screen:
    place: Place
    middle: Vector  # of the picture, in the place's own frame
    tilt: float  # from lying flat
    width: float
    height: float
    capitals: dict[str, float]  # the height of each kind of lettering

    @property
    def facing(self) -> Vector:
        return Vector(0, 0, 1).tilted(self.tilt).turned(self.place.turn)

    def point(self, across: float, up: float) -> Vector:
        """From -1 to 1 each way, and just in front of the glass."""
        on_glass = Vector(across * self.width / 2, up * self.height / 2, 1)
        return self.place.on_table(self.middle + on_glass.tilted(self.tilt))


def hdmi(layout: Layout, inches: float) -> Screen:
    """A 16:9 screen on the printed stand."""
    width, height = (inches * 25.4 * side / hypot(16, 9) for side in (16, 9))
    lift, thickness = dimension("screen_lift"), dimension("screen_size.z")
    tilt, middle = 0, Vector(0, 0, lift + thickness)
    if not layout.is_flat:
        tilt = 90 - dimension("screen_lean")
        middle = Vector(0, 0, lift) + Vector(0, BEZEL + height / 2, thickness).tilted(tilt)
    capitals = {
        "countdown": CAPITAL * COUNTDOWN_SHARE * height,
        "small print": CAPITAL * SHARES["normal"][0] * height,
    }
    return Screen(layout.screen, middle, tilt, width, height, capitals)


def oled(layout: Layout) -> Screen:
    inward, rise = dimension("lid_slope")
    middle = Vector(
        dimension("oled_x"), (inward - dimension("hub_width")) / 2, dimension("hub_rim") + rise / 2
    )
    capitals = {
        "countdown": CAPITAL * DIGITS * OLED_PIXEL,
        "small print": CAPITAL * SMALL * OLED_PIXEL,
    }
    tilt = degrees(atan2(rise, inward))
    return Screen(layout.hub, middle, tilt, 128 * OLED_PIXEL, 64 * OLED_PIXEL, capitals)
