"""Which stations can be reached, so that a dead pod never holds up the rest of the table."""

from companion.contracts.view import MOST_STATIONS
from companion.session.wiring import Wiring


def device_of(control: str) -> str:
    """A control is named `device:switch`, and only a pod's or an encoder's device has parts."""
    if control.startswith(("pod:", "joy:")):
        return control.rpartition(":")[0]
    return control.partition(":")[0]


class Presence:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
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
        if station in self._last_used:
            return self._last_used[station] in self._plugged_in
        on_usb = {
            device_of(control)
            for control, (number, _) in self._wiring.buttons.items()
            if number == station and control.startswith(("pod:", "joy:"))
        }
        if on_usb:
            return bool(on_usb & self._plugged_in)
        return station in self._wiring.stations(MOST_STATIONS)
