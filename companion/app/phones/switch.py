"""Turns phones on and off, as the settings say."""

from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from companion.app.loop import Loop
from companion.app.owner.desk import OwnersDesk
from companion.io.events import Listening
from companion.io.live_settings import Values
from companion.io.phones import Pages, PhoneDisplay
from companion.io.settings import Address, Settings, parse_address
from companion.io.systemd import is_the_service
from companion.storage.folder import PHONES

if TYPE_CHECKING:
    from companion.app.phones.network import Network
    from companion.app.phones.phones_file import PhonesFile


def _flags_of(web: Address) -> Values:
    flags: Values = {"phones.enabled": True}
    if web != Address("", None):
        host = f"[{web.host}]" if ":" in web.host else web.host
        flags["phones.address"] = host if web.port is None else f"{host}:{web.port}"
    return flags


class Phones(PhoneDisplay):
    def __init__(
        self,
        loop: Loop,
        desk: OwnersDesk,
        config_file: Path | None = None,
        flag: Address | None = None,
    ) -> None:
        """`flag` is what `--web` said. With it, the link is printed whenever it changes."""
        self.is_on = False
        self.listening: Listening | None = None
        self._settings = loop.box.services.settings
        self._loop, self._desk, self._path, self._flag = loop, desk, desk.folder / PHONES, flag
        self._config_file = config_file
        self._file: PhonesFile | None = None
        self._network: Network | None = None
        self._printed = self._owners_address = ""
        loop.box.services.phones = self
        loop.outputs.devices.append(self)
        loop.outputs.phones.append(self)
        if flag:
            self._settings.add_flags(_flags_of(flag))
        self._settings.watchers.append(self._follow)
        if self._settings.now.phones.enabled:
            self._start()

    @property
    def link(self) -> str:
        if not (self._file and self.listening and self.listening.address):
            return ""
        return f"{self.listening.address}/#{self._file.stored.register.invitation.code}"

    def show_pages(self, pages: Pages) -> None:
        if self._network and self.is_on:
            self._network.show(pages)
        if self._flag and self.link not in ("", self._printed):
            self._printed = self.link
            print(self.link, flush=True)
            self._print_owners_link()

    def _print_owners_link(self) -> None:
        """Once for each address, and never under the service, whose output is kept in a log."""
        address = self.listening.address if self.listening else ""
        if address != self._owners_address and not is_the_service():
            self._owners_address = address
            print(f"{address}/owner#{self._desk.new_page_code()}", flush=True)

    def tend(self, now: float) -> float:
        return self._network.tend(now) if self._network and self.is_on else inf

    def settle(self) -> None:
        for each in (self._network, self._file):
            if each:
                each.settle()

    def close(self) -> None:
        for each in (self._network, self._file):
            if each:
                each.close()

    def _follow(self, before: Settings) -> None:
        phones = self._settings.now.phones
        if phones == before.phones:
            return
        if phones.enabled:
            self._start()
        elif self.is_on:
            self._stop()

    def _opened_file(self) -> "PhonesFile":
        from companion.app.phones.phones_file import PhonesFile

        self._file = self._file or PhonesFile(self._path)
        return self._file

    def _start(self) -> None:
        from companion.app.phones.network import Network, Wanted
        from companion.screens.phones.guests import Guests

        box, file = self._loop.box, self._opened_file()
        if not self.is_on:
            self.is_on, box.guests = True, Guests(box.stack, file.stored.register, file.save)
        phones = self._settings.now.phones
        self._network = self._network or Network(self._loop.clock, self._config_file, self._desk)
        self._network.want(Wanted(parse_address(phones.address), phones, file.hotspot_login()))
        self._loop.refresh()

    def _stop(self) -> None:
        box = self._loop.box
        self.is_on, self.listening, box.guests = False, None, None
        box.services.presence.on_a_live_phone = set()
        for source in ("phones", "phones away"):
            box.services.notices.fault(source, "", self._loop.clock.now())
        if self._network:
            self._network.want(None)
