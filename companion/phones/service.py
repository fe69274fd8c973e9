"""Turns phones on and off, as the settings say, and joins them to the box."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from pathlib import Path

from companion.api.text import _
from companion.api.widgets import Widget
from companion.io.clocks import RealClock
from companion.io.devices import Device
from companion.io.events import Call
from companion.phones.connection import Connection, Listening, MakeSite, News, Wanted
from companion.phones.guests import Guests
from companion.phones.join import JoinByPhone, way_in
from companion.phones.network.addresses import phones_address
from companion.phones.pages import PhonePresence
from companion.phones.phones_file import PhonesFile
from companion.screens.feature import Feature, MenuLine
from companion.screens.stack import ScreenStack
from companion.settings.config import Config
from companion.settings.sections import Settings, parse_address
from companion.storage.folder import PHONES

log = logging.getLogger(__name__)


class PhoneService(Feature, Device):
    def __init__(self, stack: ScreenStack, clock: RealClock, folder: Path) -> None:
        self.guests: Guests | None = None  # while phones are on
        self.listening: Listening | None = None  # None while the server starts
        self._stack, self._services, self._clock = stack, stack.services, clock
        self._path = folder / PHONES
        self._file: PhonesFile | None = None
        self._connection: Connection | None = None
        self._pages_failed = False

    def start(self, config: Config, other_sites: Sequence[MakeSite]) -> None:
        """Until this, there are no phones to turn on. The server will have these sites too."""
        folder = self._path.parent
        self._connection = Connection(self._clock, self._tell, folder, config, other_sites)
        self._services.settings.watchers.append(self._follow_settings)
        self._follow_settings(Settings())

    @property
    def is_started(self) -> bool:
        return self._connection is not None

    @property
    def link(self) -> str:
        """Empty until phones can join."""
        if not (self._file and self.listening and self.listening.address):
            return ""
        return f"{self.listening.address}/#{self._file.stored.register.invitation.code}"

    @property
    def big_screens_link(self) -> str:
        if not (self._file and self.listening and self.listening.address):
            return ""
        return f"{self.listening.address}/?screen#{self._file.stored.register.big_screen.code}"

    def turn_on(self) -> None:
        if not self.guests:
            self._services.settings.choose("phones.enabled", True)

    # As a feature

    def menu_lines(self) -> list[MenuLine]:
        def show_code(now: float) -> None:
            self.turn_on()
            self._stack.push(
                now, JoinByPhone(self._stack, lambda: (self.listening, self.link), now)
            )

        if not self.is_started or (self._services.has_pin() and not self.guests):
            return []
        note = _("A private hand and a keyboard. Shows the code to scan.")
        return [MenuLine(_("Phones"), note, show_code)]

    def chronicle_line(self) -> MenuLine | None:
        has_hotspot = self._services.settings.now.phones.network != "joined"
        if (lines := self.menu_lines()) and (has_hotspot or phones_address()):
            return lines[0]._replace(label=_("All of it, by phone"))
        return None

    def seating_widgets(self) -> list[Widget]:
        return way_in(self.listening, self.link)

    def follow(self, now: float) -> None:
        if self.guests:
            self.guests.follow(now)

    def changes_at(self, now: float) -> float:
        at = self.guests.changes_at() if self.guests else inf
        return at if at > now else inf

    def prepare(self, now: float) -> Callable[[], None] | None:
        """A fault here leaves the phones as they were, and the game goes on at the buttons."""
        try:
            if self.guests and self._connection:
                return partial(self._connection.show, self.guests.pages(now))
        except Exception:
            if not self._pages_failed:
                log.exception("The phones' pages cannot be made")
            self._pages_failed = True
        return None

    def on_games_edited(self) -> None:
        if self.guests:
            self.guests.note_edits()

    # As a device

    def tend(self, now: float) -> float:
        return self._connection.tend(now) if self._connection and self.guests else inf

    def settle(self) -> None:
        for each in filter(None, (self._connection, self._file)):
            each.settle()

    def close(self) -> None:
        for each in filter(None, (self._connection, self._file)):
            each.close()

    def _tell(self, news: News) -> None:
        self._clock.post(Call(self._clock.now(), partial(self._hear, news)))

    def _hear(self, news: News, now: float) -> None:
        if not self.guests:
            return
        if isinstance(news, Listening):
            self.listening = news
            self._services.notices.fault("phones", news.fault, now)
        elif isinstance(news, PhonePresence):
            self.guests.note_presence(news)
        elif self.guests.tap(news, now):
            self._stack.last_press = now

    def _follow_settings(self, before: Settings) -> None:
        phones, wanted = self._services.settings.now.phones, None
        if phones == before.phones or not self._connection:
            return
        if phones.enabled:
            file = self._file = self._file or PhonesFile(self._path)
            self.guests = self.guests or Guests(self._stack, file.stored.register, file.save)
            self.listening = None
            wanted = Wanted(parse_address(phones.address), phones, file.hotspot_login())
        else:
            self.guests = self.listening = None
            self._services.presence.on_a_live_phone = {}
            for source in ("phones", "phones away"):
                self._services.notices.fault(source, "", self._clock.now())
        self._connection.want(wanted)
        self._clock.post(Call(self._clock.now(), lambda now: None))  # so that pages are made
