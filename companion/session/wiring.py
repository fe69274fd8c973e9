"""Which physical control is which station's button, and which lamp is whose."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.contracts.settings import GpioSettings
from companion.contracts.view import BUTTONS, MOST_STATIONS, Button

StationNumber = Annotated[int, Meta(ge=0, le=MOST_STATIONS)]
Socket = tuple[StationNumber, Button | Literal["menu"]]

BUILT_IN = 5
WHOEVER = 0  # the station whose turn it is
MENU: Socket = (WHOEVER, "menu")
KEYS = ("qwe", "rty", "uio", "asd", "fgh", "jkl", "zxc", "vbn")
ARROWS = ("left", "down", "right")

STAND_INS: dict[str, Socket] = {"key:escape": MENU, "station:menu": MENU}
for _n, _keys in enumerate((ARROWS, *KEYS)):
    for _button, _key in zip(BUTTONS, _keys, strict=True):
        STAND_INS[f"key:{_key}"] = STAND_INS[f"station:{_n}:{_button}"] = (_n, _button)


class Learned(Struct):
    """What the box has found out by having buttons pressed. It overrides the config."""

    buttons: dict[str, Socket] = {}
    lamps: dict[str, StationNumber] = {}


class Wiring:
    def __init__(
        self, gpio: GpioSettings | None, learned: Learned, keep: Callable[[Learned], None]
    ) -> None:
        self.keyboard = False  # a display is taking keys
        self.legends: dict[str, str] = {}  # where they differ from a US keyboard's
        self._learned, self._keep = learned, keep
        self._heard: set[int] = set()
        self.buttons: dict[str, Socket] = {}
        self.lamps: dict[str, int] = {}
        if gpio:
            self.buttons[f"gpio:{gpio.menu}"] = MENU
            for n, pins in enumerate(gpio.stations, 1):
                self.buttons |= {f"gpio:{getattr(pins, button)}": (n, button) for button in BUTTONS}
                if pins.lamp != "none":
                    self.lamps[f"gpio:{pins.lamp}"] = n
        self.buttons |= learned.buttons
        self.lamps |= learned.lamps

    def socket(self, control: str, typing: bool = False) -> Socket | None:
        if socket := self.buttons.get(control):
            self._heard.add(socket[0])
            return socket
        is_letter = len(control) == len("key:q")
        return None if typing and is_letter else STAND_INS.get(control)

    def stations(self, wanted: int = 0) -> range:
        """The stations to offer: every real one, and as many as `wanted` on a keyboard."""
        wired = max((station for station, _ in self.buttons.values()), default=0)
        by_keys = max(BUILT_IN, wanted) if self.keyboard or not wired else 0
        return range(1, max(wired, by_keys) + 1)

    def keys(self, station: int, typing: bool) -> tuple[str, ...]:
        if not self.keyboard:
            return ()
        if typing:
            return ARROWS
        return tuple(self.legends.get(key, key) for key in KEYS[station - 1])

    def seat_pod(self, pod: str) -> int | None:
        """Give a new pod the first bare station or, failing that, the place of a silent pod."""
        wired = {station for station, _ in self.buttons.values()}
        bare = [n for n in range(1, MOST_STATIONS + 1) if n not in wired]
        silent = [
            n for lamp, n in self.lamps.items() if lamp.startswith("pod:") and n not in self._heard
        ]
        station = next(iter(bare + silent), None)
        if station:
            self._heard.add(station)
            self.learn(Learned({f"{pod}:{b}": (station, b) for b in BUTTONS}, {pod: station}))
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
        self._keep(Learned(dict(self._learned.buttons), self._learned.lamps))

    def describe(self, control: str) -> str:
        station, button = self.buttons.get(control) or STAND_INS.get(control) or (None, "")
        if button == "menu":
            return "The Menu button"
        return (
            f"Button {button.upper()} at station {station}" if station else f"The button {control}"
        )
