"""What devices tell the loop. Any thread may post; `at` is the monotonic time it happened.

A *control* is one physical switch, named `device:switch`: `gpio:17`, `key:q`, `pod:e661ac:a`,
`joy:usb-0-1.2:288`, or `station:2:b` for one drawn on screen. `buttons/` maps it to a station.
"""

from collections.abc import Callable

from msgspec import Struct

from companion.api.text import Text


class Switch(Struct, frozen=True):
    """A control went down or up."""

    at: float
    control: str
    down: bool
    # Set for a bare contact, which bounces: the debouncer uses it to read the level again.
    read: Callable[[], bool] | None = None


class Closing(Struct, frozen=True):
    """A contact has closed. A `Switch` follows within a millisecond, unless this is a spike."""

    at: float
    control: str
    read: Callable[[], bool]


class Held(Struct, frozen=True):
    """A whole hold at once, from a device that cannot report a key going up."""

    at: float
    control: str


class Jammed(Struct, frozen=True):
    """A contact was already down when its device opened, so it is no press."""

    at: float
    control: str


class Typed(Struct, frozen=True):
    r"""Text from a keyboard. Enter is "\n", Backspace "\b" and Tab "\t"."""

    at: float
    text: str


class KeyLegends(Struct, frozen=True):
    """What is printed on the keys, by their names on a US keyboard: {"q": "a"} for AZERTY."""

    at: float
    legends: dict[str, str]


class Unplugged(Struct, frozen=True):
    """Every control named `device:...` is let go, with no tap or hold coming of it."""

    at: float
    device: str


class Notice(Struct, frozen=True):
    """One line for the table about a fault. It stays until `source` posts an empty one."""

    at: float
    source: str
    text: Text


class GamesEdited(Struct, frozen=True):
    """A saved game has been deleted or reworded, by the owner or by a command."""

    at: float


class Call(Struct, frozen=True):
    """Something that another thread wants done on the main one, which passes it the time."""

    at: float
    do: Callable[[float], None]


class Wake(Struct, frozen=True):
    """A worker has finished something that the loop may be waiting for."""

    at: float


class Stop(Struct, frozen=True):
    at: float


ButtonEvent = Switch | Closing | Held | Jammed | Typed | KeyLegends | Unplugged
Event = ButtonEvent | Notice | GamesEdited | Call | Wake | Stop
Post = Callable[[Event], None]
Now = Callable[[], float]
