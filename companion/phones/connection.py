"""Brings the hotspot and the server up and down, on a worker, since either can take seconds."""

import logging
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.api.text import Text, _
from companion.io.clocks import RealClock
from companion.io.devices import Device, Unavailable
from companion.io.worker import Worker
from companion.phones.network import hotspot
from companion.phones.network.addresses import HOTSPOT_ADDRESS, LOOPBACK, phones_address
from companion.phones.network.listener import open_listener
from companion.phones.network.requests import ANY_PORT, HTTP_PORT
from companion.phones.pages import Pages, PhonePresence, PhoneTap
from companion.settings.config import Config
from companion.settings.sections import Address, PhoneSettings

if TYPE_CHECKING:
    from companion.phones.site.chronicles import Chronicles
    from companion.phones.site.routes import TableSite
    from companion.web.server import Server, Site

log = logging.getLogger(__name__)
TIDY_SECONDS = 1
LOOK_SECONDS = 5  # the box's address can change, and what failed may work later
RETRY_HOTSPOT_SECONDS = 60
EVERY_ADDRESS = ("0.0.0.0", "::")
NO_NETWORK = _("The box is on no network, so phones cannot reach it.")
FAILED = _("Phones could not start. The buttons still work.")


class Listening(Struct, frozen=True):
    """Where phones can find the box, or else why they cannot."""

    address: str = ""  # "http://10.42.0.1"
    wifi_name: str = ""  # of the box's own hotspot
    wifi_password: str = ""
    fault: Text = ""
    is_cut_off: bool = False  # then only a browser on this machine can use the address


News = PhoneTap | PhonePresence | Listening
MakeSite = Callable[["Chronicles"], "Site"]


class Wanted(NamedTuple):
    address: Address
    settings: PhoneSettings
    login: hotspot.Login

    def is_served_as(self, other: "Wanted") -> bool:
        return (self.address, self.settings.host_name) == (other.address, other.settings.host_name)


class Connection(Device):
    def __init__(
        self,
        clock: RealClock,
        tell: Callable[[News], None],
        folder: Path,
        config: Config,
        other_sites: Sequence[MakeSite],
    ) -> None:
        """`tell` is called on other threads."""
        self._clock, self._tell_box, self._other_sites = clock, tell, other_sites
        self._folder, self._config = folder, config
        self._wanted: Wanted | None = None
        self._pages: Pages | None = None
        self._server: Server | None = None
        self._site: TableSite | None = None
        self._handing_over = threading.Lock()
        self._look_at = self._tidy_at = clock.now()
        # Only the worker touches these.
        self._running_for: Wanted | None = None
        self._bound = Address("", None)
        self._raised: hotspot.Login | None = None
        self._raised_for = ("", HTTP_PORT)  # a country, and the port that guests may reach
        self._may_be_up = False  # a request that is refused leaves the last hotspot as it was
        self._hotspot_fault: Text = ""
        self._retry_hotspot_at = clock.now()
        self._told: Listening | None = None
        self._worker: Worker[None] = Worker("network", lambda nothing: self._follow())

    def want(self, wanted: Wanted | None) -> None:
        self._wanted, self._pages = wanted, None
        self._worker.give(None)

    def show(self, pages: Pages) -> None:
        with self._handing_over:
            is_the_first, self._pages = self._pages is None, pages
            self._on_server(lambda site: site.show(pages))
        if is_the_first:
            self._worker.give(None)

    def tend(self, now: float) -> float:
        if now >= self._look_at:
            self._look_at = now + LOOK_SECONDS
            self._worker.give(None)
        if now >= self._tidy_at:
            self._tidy_at = now + TIDY_SECONDS
            self._on_server(lambda site: site.tidy())
        return min(self._look_at, self._tidy_at)

    def settle(self) -> None:
        self._worker.settle()
        if server := self._server:
            server.settle()

    def close(self) -> None:
        """The hotspot stays up, so that phones stay on it while the box restarts."""
        self._pages = None
        self._worker.close()
        self._stop_server()

    def _on_server(self, job: "Callable[[TableSite], None]") -> None:
        server, site = self._server, self._site
        if server and site:
            server.call(partial(job, site))

    def _follow(self) -> None:
        wanted = self._wanted
        if wanted is not self._running_for:
            if not (wanted and self._running_for and wanted.is_served_as(self._running_for)):
                self._stop_server()
            self._running_for, self._told = wanted, None
            self._retry_hotspot_at = self._clock.now()
        try:
            if wanted is None:
                self._lower_hotspot()
            elif pages := self._pages:
                if wanted.address.port == ANY_PORT:  # the firewall must be told which it got
                    self._listen(wanted, pages)
                self._follow_hotspot(wanted)
                self._tell(self._listen(wanted, pages))
        except Unavailable as refusal:
            self._tell(Listening(fault=refusal.args[0]))
        except Exception:
            if self._told != Listening(fault=FAILED):
                log.exception("Phones could not start")
            self._tell(Listening(fault=FAILED))

    def _lower_hotspot(self) -> None:
        self._raised, self._hotspot_fault = None, ""
        if self._may_be_up:
            self._may_be_up = False
            hotspot.lower_hotspot()

    def _follow_hotspot(self, wanted: Wanted) -> None:
        if wanted.settings.network == "joined":
            self._lower_hotspot()
            return
        login = wanted.login
        if wanted.settings.network == "open-hotspot":
            login = replace(login, password="")
        address = self._bound if wanted.address.port == ANY_PORT else wanted.address
        terms = (wanted.settings.country, address.port or HTTP_PORT)
        is_up = (login, terms) == (self._raised, self._raised_for)
        if is_up or self._clock.now() < self._retry_hotspot_at:
            return
        self._may_be_up = True
        try:
            hotspot.raise_hotspot(login, *terms)
            self._raised, self._raised_for, self._hotspot_fault = login, terms, ""
        except Unavailable as refusal:  # phones can still join over any network that it is on
            self._raised, self._hotspot_fault = None, refusal.args[0]
            self._retry_hotspot_at = self._clock.now() + RETRY_HOTSPOT_SECONDS

    def _listen(self, wanted: Wanted, pages: Pages) -> Listening:
        if not (self._server and self._server.is_running):
            self._start_server(wanted, pages)
        host, port = self._bound
        is_cut_off = False
        if host in EVERY_ADDRESS:
            host = phones_address() or (HOTSPOT_ADDRESS if self._raised else LOOPBACK)
            is_cut_off = host == LOOPBACK
        host = wanted.settings.host_name or (f"[{host}]" if ":" in host else host)
        address = f"http://{host}" if port == 80 else f"http://{host}:{port}"
        if self._raised:
            return Listening(address, self._raised.name, self._raised.password)
        fault = self._hotspot_fault or (NO_NETWORK if is_cut_off else "")
        return Listening(address, fault=fault, is_cut_off=is_cut_off)

    def _start_server(self, wanted: Wanted, pages: Pages) -> None:
        """aiohttp is heavy, so it is loaded only now."""
        from companion.phones.site.chronicles import Chronicles
        from companion.phones.site.routes import TableSite
        from companion.web.server import Server

        listener = open_listener(*wanted.address)
        host, port, *_scope = listener.getsockname()
        self._bound = Address(host, port)
        chronicles = Chronicles(self._folder, self._config)
        site = TableSite(pages, self._tell_box, self._clock.now, chronicles)
        sites = [site, *(make(chronicles) for make in self._other_sites)]
        server = Server(listener, sites, wanted.settings.host_name)
        with self._handing_over:
            self._server, self._site = server, site
            server.call(partial(site.show, self._pages or pages))

    def _stop_server(self) -> None:
        server, self._server, self._site = self._server, None, None
        if server:
            server.close()

    def _tell(self, listening: Listening) -> None:
        if listening != self._told:
            self._told = listening
            self._tell_box(listening)
