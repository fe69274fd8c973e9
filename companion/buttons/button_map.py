"""Which physical control is which station's button, and which lamp is whose."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from companion.api.actions import BUTTONS, Button
from companion.api.text import Text, _
from companion.engine.view import ARROWS, MOST_STATIONS, WHOEVER
from companion.settings.sections import GpioSettings

StationNumber = Annotated[int, Meta(ge=0, le=MOST_STATIONS)]


class Position(NamedTuple):
    station: StationNumber
    button: Button | Literal["menu"]


BUILT_IN_STATIONS = 5
MENU = Position(WHOEVER, "menu")
KEYS = ("qwe", "rty", "uio", "asd", "fgh", "jkl", "zxc", "vbn")


def _stand_ins() -> dict[str, Position]:
    """The keys, and the stations drawn on screen. They work with no map."""
    positions = {"key:escape": MENU, "station:menu": MENU}
    for station, keys in enumerate((ARROWS, *KEYS)):
        for button, key in zip(BUTTONS, keys, strict=True):
            positions[f"key:{key}"] = Position(station, button)
            positions[f"station:{station}:{button}"] = Position(station, button)
    return positions


STAND_INS = _stand_ins()
IN_A_LIST = {  # where these keys mean what they do on any computer
    "key:up": Position(WHOEVER, "a"),
    "key:return": Position(WHOEVER, "b"),
    "key:down": Position(WHOEVER, "c"),
}


def device_of(control: str) -> str:
    """A control is named `device:switch`, and only a pod's or an encoder's device has parts."""
    if control.startswith(("pod:", "joy:")):
        device, _colon, _switch = control.rpartition(":")
    else:
        device, _colon, _switch = control.partition(":")
    return device


class Learned(Struct):
    """What the box has found out by having buttons pressed. It overrides the config."""

    buttons: dict[str, Position] = {}
    lamps: dict[str, StationNumber] = {}


class ButtonMap:
    def __init__(self, learned: Learned, save: Callable[[Learned], None]) -> None:
        self.has_keyboard = False  # a display is taking keys
        self.legends: dict[str, str] = {}  # where they differ from a US keyboard's
        self.buttons = dict(learned.buttons)
        self.lamps: dict[str, int] = dict(learned.lamps)
        self._learned, self._save = learned, save
        self._heard_from: set[int] = set()
        self._key_was_pressed = False
        self._on_own_buttons: set[int] = set()  # the stations last pressed on real buttons

    @property
    def keyboard_in_use(self) -> bool:
        """A screen always takes keys, but on a box with buttons there may be no keyboard."""
        return self.has_keyboard and (self._key_was_pressed or not self.buttons)

    def note_use(self, control: str) -> None:
        if position := self.buttons.get(control):
            self._on_own_buttons.add(position.station)
        elif control.startswith(("key:", "station:")):
            self._key_was_pressed = True
            self._on_own_buttons.discard(STAND_INS.get(control, MENU).station)

    def add_pins(self, gpio: GpioSettings) -> None:
        """What was learned still wins."""
        buttons, lamps = {f"gpio:{gpio.menu}": MENU}, {}
        for station, pins in enumerate(gpio.stations, 1):
            for button, pin in zip(BUTTONS, (pins.a, pins.b, pins.c), strict=True):
                buttons[f"gpio:{pin}"] = Position(station, button)
            if pins.lamp != "none":
                lamps[f"gpio:{pins.lamp}"] = station
        self.buttons, self.lamps = buttons | self.buttons, lamps | self.lamps

    def find(self, control: str, typing: bool = False) -> Position | None:
        if position := self.buttons.get(control):
            self._heard_from.add(position.station)
            return position
        is_letter = len(control) == len("key:q")
        return None if typing and is_letter else STAND_INS.get(control)

    def stations(self, wanted: int = 0) -> range:
        """The stations to offer: every real one, and as many as `wanted` on a keyboard."""
        count = max((position.station for position in self.buttons.values()), default=0)
        if self.has_keyboard or not count:
            count = max(count, BUILT_IN_STATIONS, wanted)
        return range(1, count + 1)

    def keys(self, station: int, typing: bool) -> tuple[str, ...]:
        if not self.keyboard_in_use:
            return ()
        if typing:
            return ARROWS
        if station in self._on_own_buttons:
            return ()
        return tuple(self.legends.get(key, key) for key in KEYS[station - 1])

    def seat_pod(self, pod: str) -> int | None:
        """Give a new pod the first bare station or, failing that, the place of a silent pod."""
        wired = {position.station for position in self.buttons.values()}
        bare = [station for station in range(1, MOST_STATIONS + 1) if station not in wired]
        silent = [
            station
            for lamp, station in self.lamps.items()
            if lamp.startswith("pod:") and station not in self._heard_from
        ]
        station = next(iter(bare + silent), None)
        if station:
            self._heard_from.add(station)
            buttons = {f"{pod}:{button}": Position(station, button) for button in BUTTONS}
            self.learn(Learned(buttons, {pod: station}))
        return station

    def learn(self, new: Learned) -> None:
        # A stand-in key that is learned as itself stays a stand-in, so it can still type.
        buttons = {name: at for name, at in new.buttons.items() if STAND_INS.get(name) != at}
        for name in new.buttons:
            self.buttons.pop(name, None)
            self._learned.buttons.pop(name, None)
        self.buttons |= buttons
        self.lamps |= new.lamps
        self._learned = Learned(self._learned.buttons | buttons, self._learned.lamps | new.lamps)
        self._save(Learned(dict(self._learned.buttons), self._learned.lamps))

    def describe(self, control: str) -> Text:
        position = self.buttons.get(control) or STAND_INS.get(control)
        if position and position.button == "menu":
            return _("The Menu button")
        if position and position.station != WHOEVER:
            button, number = position.button.upper(), position.station
            return _("Button {button} at station {number}", button=button, number=number)
        return _("The button {control}", control=control)
