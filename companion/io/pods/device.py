"""Every pod on the box, found and served by one thread."""

import logging
import os
import select
import threading
from contextlib import suppress
from time import monotonic

from companion.contracts.devices import Lamps
from companion.contracts.events import Notice, Now, Post
from companion.contracts.settings import PodSettings
from companion.io.pods import protocol
from companion.io.pods.faults import Fault, Refused
from companion.io.pods.link import Link
from companion.io.pods.ports import Plug, Port, find_plugs

SCAN_SECONDS = 0.5  # a pod pulled out in mid-Hour should be back at once
IDLE_SCAN_SECONDS = 2.0  # until there has been a port: most boxes never have one
log = logging.getLogger(__name__)


class Pods(Lamps):
    """Posts `pod:<id>:a`, `b` and `c`, and lights `pod:<id>`, for pods that come and go."""

    def __init__(self, settings: PodSettings, post: Post, now: Now) -> None:
        self._patterns = settings.ports
        self._post = post
        self._now = now
        self._lit: dict[str, bool] = {}  # kept for absent pods too, against their return
        self._open: dict[Plug, tuple[Port, Link]] = {}
        self._faults: dict[Plug, Fault] = {}
        self._notice = ""
        self._closed = False
        self._woken, self._wake = os.pipe()
        os.set_blocking(self._wake, False)
        self._thread = threading.Thread(target=self._run, name="pods", daemon=True)
        self._thread.start()

    def light(self, lamp: str, on: bool) -> None:
        if lamp.startswith("pod:") and not self._closed:
            self._lit[lamp] = on
            with suppress(OSError):  # a full pipe will wake the thread just as well
                os.write(self._wake, b".")

    def alive(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            os.close(self._wake)
            self._thread.join(0.25)

    def _run(self) -> None:
        next_scan, interval = 0.0, IDLE_SCAN_SECONDS
        try:
            while not self._closed:
                if monotonic() >= next_scan:
                    self._scan()
                    if self._open or self._faults:
                        interval = SCAN_SECONDS
                    next_scan = monotonic() + interval
                self._serve(until=next_scan)
        except Exception:
            log.exception("the pods' thread failed")
        finally:
            for port, link in self._open.values():
                if link.pod:
                    with suppress(Fault):
                        port.write(protocol.lamp(False))
                    port.close()
                else:
                    port.abandon()
            os.close(self._woken)

    def _scan(self) -> None:
        plugs = find_plugs(self._patterns)
        # Only a fault that has lasted a scan is shown: udev takes a moment to grant access.
        earlier = self._faults
        self._faults = {plug: earlier[plug] for plug in plugs if plug in earlier}
        busy = {plug.path for plug in self._open}
        for plug in plugs:
            if plug.path not in busy and not isinstance(earlier.get(plug), Refused):
                self._connect(plug)
        notices = (fault.notice for plug, fault in self._faults.items() if plug in earlier)
        notice = next(filter(None, notices), "")
        if notice != self._notice:
            self._notice = notice
            self._post(Notice(self._now(), "pods", notice))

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
        sources: list[int | Port] = [self._woken, *(port for port, _ in self._open.values())]
        ready, _, _ = select.select(sources, [], [], max(0, due - monotonic()))
        if self._woken in ready:
            os.read(self._woken, 4096)
        for plug, (port, link) in list(self._open.items()):
            try:
                if port in ready:
                    link.hear(port.read(), monotonic())
                if words := link.speak(self._lit.get(link.device, False), monotonic()):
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
