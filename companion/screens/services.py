"""What the screens need from the rest of the box."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct, field

from companion.api.game import AnyGame
from companion.api.text import ENGLISH, Language, Text, _, language
from companion.buttons.button_map import ButtonMap
from companion.buttons.presence import Presence
from companion.engine.archive import Archive
from companion.io.events import Listening
from companion.io.live_settings import LiveSettings
from companion.screens.notices import Notices
from companion.screens.offered import offered_games
from companion.screens.seats.requests import SeatRequests

if TYPE_CHECKING:
    from companion.screens.owner.desk import Desk

BOX_TITLE = _("Table Companion")
VOLUMES = (100, 75, 50, 25)  # per cent


class PhoneSwitch(Protocol):
    is_on: bool
    listening: Listening | None  # None while the server starts

    @property
    def link(self) -> str:
        """Empty until phones can join."""


class Services(Struct, dict=True):
    games: Mapping[str, AnyGame]
    archive: Archive
    button_map: ButtonMap
    presence: Presence
    new_seed: Callable[[], int]
    time_in: Callable[[int], str]  # the time of day in so many minutes; empty if it is unknown
    today: Callable[[], str]
    switch_off: Callable[[], str]  # returns why it could not
    powers_down: bool = False
    settings: LiveSettings = field(default_factory=LiveSettings)
    has_display: bool = True
    has_voice: bool = False
    phones: PhoneSwitch | None = None  # None until the first screen is up, and in a demo
    desk: "Desk | None" = None  # None in the test kit
    language: Language = ENGLISH  # the box's own, unless a table has changed it for one game
    language_changed: Callable[[Language], None] = lambda language: None
    notices: Notices = field(default_factory=Notices)

    @cached_property
    def seat_requests(self) -> SeatRequests:
        return SeatRequests(self.presence, self.notices)

    @property
    def title(self) -> Text:
        return self.settings.now.table.name or BOX_TITLE

    @property
    def games_on_offer(self) -> list[AnyGame]:
        return [self.games[name] for name in offered_games(self.games, self.settings.now.table)]

    @property
    def has_pin(self) -> bool:
        return self.desk is not None and self.desk.has_pin

    def use_language(self, chosen: Language) -> None:
        """Until the box is next idle."""
        if chosen is not self.language:
            self.language = chosen
            self.language_changed(chosen)

    def use_own_language(self) -> None:
        self.use_language(language(self.settings.now.language))

    def is_narrating(self) -> bool:
        return self.has_voice and self.settings.now.sound.narration

    def step_volume(self) -> None:
        """One level quieter, and from the quietest round to the loudest."""
        quieter = (each for each in VOLUMES if each < self.settings.now.sound.volume)
        self.settings.choose("sound.volume", next(quieter, VOLUMES[0]))
