"""Every pod and Tower on the box, found and served by one thread."""

import logging
from contextlib import suppress
from time import monotonic

from companion.io.devices import Beam, Lamps, Tower
from companion.io.events import Now, Post
from companion.io.inputs.hotplug import HotplugThread
from companion.io.inputs.pods.faults import Fault, NoPod
from companion.io.inputs.pods.link import Link
from companion.io.inputs.pods.port import Plug, PlugFinder, Port
from companion.settings.sections import PodSettings

SCAN_SECONDS = 0.5  # a pod pulled out in mid-Hour should be back at once
IDLE_SCAN_SECONDS = 2.0  # until there has been a port: most boxes never have one
log = logging.getLogger(__name__)


class Pods(HotplugThread, Lamps, Tower):
    """Posts `pod:<id>:a`, `b` and `c`, and lights `pod:<id>`, for pods that come and go."""

    def __init__(self, settings: PodSettings, post: Post, now: Now) -> None:
        self._finder = PlugFinder(settings.ports)
        self._scan_seconds = IDLE_SCAN_SECONDS
        self._lit: dict[str, bool] = {}  # kept for absent pods too, against their return
        self._beam = Beam()
        self._open: dict[Plug, tuple[Port, Link]] = {}
        self._faults: dict[Plug, Fault] = {}
        super().__init__("pods", post, now)

    def light(self, lamp: str, on: bool) -> None:
        if lamp.startswith("pod:"):
            self._lit[lamp] = on
            self._wake()

    def shine(self, beam: Beam) -> None:
        self._beam = beam
        if any(link.tower for _, link in list(self._open.values())):
            self._wake()

    def plugged_in(self) -> list[str]:
        links = [(plug, link) for plug, (_port, link) in list(self._open.items())]
        return [
            f"{link.pod or link.tower}, {plug.path}" for plug, link in links if link.is_answering
        ]

    def _close_devices(self) -> None:
        for port, link in self._open.values():
            if link.is_answering:
                with suppress(Fault):
                    port.write(link.goodbye())
                port.close()
            else:
                port.abandon()

    def _scan(self) -> float:
        plugs = self._finder.find()
        # Only a fault that has lasted a scan is shown: udev takes a moment to grant access.
        earlier = self._faults
        self._faults = {plug: earlier[plug] for plug in plugs if plug in earlier}
        busy = {plug.path for plug in self._open}
        for plug in plugs:
            if plug.path not in busy and not isinstance(earlier.get(plug), NoPod):
                self._connect(plug)
        notices = (fault.notice for plug, fault in self._faults.items() if plug in earlier)
        self._set_notice(next(filter(None, notices), ""))
        if plugs:
            self._scan_seconds = SCAN_SECONDS
        return self._scan_seconds

    def _connect(self, plug: Plug) -> None:

        try:
            self._open[plug] = Port(plug.path), Link(self._post, self._now, self._taken)
        except Fault as fault:
            self._blame(plug, fault)
        else:
            self._faults.pop(plug, None)

    def _serve(self, until: float) -> None:
        """Sleep until a port speaks, a lamp changes or something is due, and deal with it."""
        due = min([until, *(link.due for _, link in self._open.values())])
        ready = self._wait((port for port, _ in self._open.values()), due)
        for plug, (port, link) in list(self._open.items()):
            try:
                if port in ready:
                    link.hear(port.read(), monotonic())
                lit = self._lit.get(link.device, False)
                if words := link.speak(lit, monotonic(), self._beam):
                    port.write(words)
            except Fault as fault:
                del self._open[plug]
                port.abandon()
                link.drop()
                self._blame(plug, fault)

    def _blame(self, plug: Plug, fault: Fault) -> None:
        if str(fault) != str(self._faults.get(plug)):
            log.warning("%s: %s", plug.path, fault)
        self._faults[plug] = fault

    def _taken(self, pod: str) -> bool:
        return any(link.pod == pod for _, link in self._open.values())
