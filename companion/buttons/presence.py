"""Which stations can be reached, so that a dead pod never holds up the rest of the table."""

from companion.api.table import is_phone
from companion.api.text import Language
from companion.buttons.button_map import ButtonMap, device_of
from companion.engine.view import MOST_STATIONS


class Presence:
    def __init__(self, button_map: ButtonMap) -> None:
        # Stations, paired or the phones' own, each with any language that its phone asks for.
        self.on_a_live_phone: dict[int, Language | None] = {}
        self.once_paired: dict[int, int] = {}  # a phone's own station, and the one it was beside
        self._button_map = button_map
        self._plugged_in: set[str] = set()
        self._last_used: dict[int, str] = {}  # a device, by station

    def pressed(self, control: str, station: int) -> None:
        self._last_used[station] = device_of(control)
        self.plug_in(device_of(control))

    def plug_in(self, device: str) -> None:
        self._plugged_in.add(device)

    def unplug(self, device: str) -> None:
        self._plugged_in.discard(device)

    def can_reach(self, station: int) -> bool:
        if station in self.on_a_live_phone:
            return True
        if is_phone(station):
            return False
        if station in self._last_used:
            return self._last_used[station] in self._plugged_in
        on_usb = {
            device_of(control)
            for control, position in self._button_map.buttons.items()
            if position.station == station and control.startswith(("pod:", "joy:"))
        }
        if on_usb:
            return bool(on_usb & self._plugged_in)
        return station in self._button_map.stations(MOST_STATIONS)
