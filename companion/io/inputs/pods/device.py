"""Every pod and Tower on the box, served by one thread."""

from contextlib import suppress
from math import inf
from time import monotonic

from companion.io.devices import Beam, Lamps, Tower
from companion.io.events import Now, Post
from companion.io.inputs.pods.link import Link
from companion.io.inputs.pods.port import Plug, PlugFinder, Port
from companion.io.inputs.usb_reader import Fault, UsbReader
from companion.settings.sections import PodSettings

EAGER_SECONDS = 0.5  # once there has been a port: a pod pulled out in mid-Hour must be back at once


class Pods(UsbReader[Plug, tuple[Port, Link]], Lamps, Tower):
    """Posts `pod:<id>:a`, `b` and `c`, and lights `pod:<id>`, for pods that come and go."""

    def __init__(self, settings: PodSettings, post: Post, now: Now) -> None:
        self._finder = PlugFinder(settings.ports)
        self._has_had_a_port = False
        self._lit: dict[str, bool] = {}  # kept for absent pods too, against their return
        self._beam = Beam()
        super().__init__("pods", post, now)

    def light(self, lamp: str, on: bool) -> None:
        if lamp.startswith("pod:"):
            self._lit[lamp] = on
            self._wake()

    def shine(self, beam: Beam) -> None:
        self._beam = beam
        if any(link.tower for _, link in list(self._open.values())):
            self._wake()

    def seconds_between_looks(self) -> float:
        return EAGER_SECONDS if self._has_had_a_port else super().seconds_between_looks()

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

    def _find(self) -> list[Plug]:
        plugs = self._finder.find()
        self._has_had_a_port |= bool(plugs)
        return plugs

    def _connect(self, plug: Plug) -> None:
        if any(plug.path == other.path for other in self._open):
            return  # an open node looks new when udev changes its permissions
        try:
            self._open[plug] = Port(plug.path), Link(self._post, self._now, self._taken)
        except Fault as fault:
            self._blame(plug, plug.path, fault)

    def _serve(self) -> None:
        """Sleep until a port speaks, a lamp changes or something is due, and deal with it."""
        due = min((link.due for _, link in self._open.values()), default=inf)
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
                self._blame(plug, plug.path, fault)

    def _taken(self, pod: str) -> bool:
        return any(link.pod == pod for _, link in self._open.values())
