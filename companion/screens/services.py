"""What the screens need from the rest of the box."""

from collections.abc import Callable, Mapping

from msgspec import Struct, field

from companion.api.game import AnyGame
from companion.buttons.button_map import ButtonMap
from companion.buttons.presence import Presence
from companion.engine.archive import Archive
from companion.screens.notices import Notices


class Services(Struct):
    games: Mapping[str, AnyGame]
    archive: Archive
    button_map: ButtonMap
    presence: Presence
    new_seed: Callable[[], int]
    time_in: Callable[[int], str]  # the time of day in so many minutes; empty if it is unknown
    today: Callable[[], str]
    switch_off: Callable[[], str]  # returns why it could not
    powers_down: bool = False
    sound: bool = True
    narration: bool | None = None  # None with no voice to switch
    notices: Notices = field(default_factory=Notices)
