"""A thread that opens and reads the USB devices of one kind, as the lookout finds them."""

import logging
import os
import select
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Generic, Protocol, TypeVar

from companion.api.text import Text
from companion.io.devices import Device, Pluggable, Unavailable
from companion.io.events import Notice, Now, Post

Plug = TypeVar("Plug")
Opened = TypeVar("Opened")
log = logging.getLogger(__name__)


class Readable(Protocol):
    def fileno(self) -> int: ...


class Fault(Unavailable):
    """The message gives the cure. `notice` is empty if the table need not know."""

    lasts_until_replugged = False

    def __init__(self, message: str, notice: Text = "") -> None:
        super().__init__(message)
        self.notice = notice


def has_unix_devices() -> bool:
    """False on Windows, where the pods' and encoders' packages cannot even be imported."""
    try:
        import fcntl  # noqa: F401
    except ImportError:
        return False
    return True


class UsbReader(Device, Pluggable, ABC, Generic[Plug, Opened]):
    """The thread starts at once, so a subclass calls this constructor last."""

    def __init__(self, name: str, post: Post, now: Now) -> None:
        self._name = name
        self._post = post
        self._now = now
        self._found: list[Plug] = []
        self._open: dict[Plug, Opened] = {}
        self._faults: dict[Plug, Fault] = {}
        self._notice: Text = ""
        self._is_plug_news = self._closed = False
        self._wake_reader, self._wake_writer = os.pipe()
        os.set_blocking(self._wake_writer, False)
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def is_out_of_step(self) -> bool:
        self._found = self._find()
        return bool(self._faults) or set(self._found) != self._open.copy().keys()

    def follow_the_plug(self) -> None:
        self._is_plug_news = True
        self._wake()

    def alive(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            os.close(self._wake_writer)
            self._thread.join(0.25)

    @abstractmethod
    def plugged_in(self) -> list[str]:
        """The name and path of each that is working. Any thread may ask."""

    @abstractmethod
    def _find(self) -> list[Plug]:
        """On the lookout's thread. It opens nothing."""

    @abstractmethod
    def _connect(self, plug: Plug) -> None:
        """Add it to `_open`, or else `_blame` it."""

    @abstractmethod
    def _serve(self) -> None:
        """Call `_wait` once, and deal with whatever has happened."""

    @abstractmethod
    def _close_devices(self) -> None: ...

    def _take_up(self, found: list[Plug]) -> None:
        # Only a fault that has lasted two looks is shown: udev takes a moment to grant access.
        lasting = [plug for plug in found if plug in self._faults]
        self._faults = {plug: self._faults[plug] for plug in lasting}
        for plug in found:
            fault = self._faults.get(plug)
            if plug not in self._open and not (fault and fault.lasts_until_replugged):
                self._connect(plug)
            if plug in self._open:
                self._faults.pop(plug, None)
        notices = (self._faults[plug].notice for plug in lasting if plug in self._faults)
        if (notice := next(filter(None, notices), "")) != self._notice:
            self._notice = notice
            self._post(Notice(self._now(), self._name, notice))

    def _blame(self, plug: Plug, path: object, fault: Fault) -> None:
        if str(fault) != str(self._faults.get(plug)):
            log.warning("%s: %s", path, fault)
        self._faults[plug] = fault

    def _wait(self, devices: Iterable[Readable], until: float = inf) -> list[Readable | int]:
        """Sleep until a device has something to read or `_wake` is called. Returns those ready."""
        sources: list[Readable | int] = [self._wake_reader, *devices]
        seconds = None if until == inf else max(0, until - monotonic())
        ready, _, _ = select.select(sources, [], [], seconds)
        if self._wake_reader in ready:
            os.read(self._wake_reader, 4096)
        return ready

    def _wake(self) -> None:
        if not self._closed:
            with suppress(OSError):  # a full pipe will wake the thread just as well
                os.write(self._wake_writer, b".")

    def _run(self) -> None:
        try:
            while not self._closed:
                if self._is_plug_news:
                    self._is_plug_news = False
                    self._take_up(self._found)
                self._serve()
        except Exception:
            log.exception("the %s' thread failed", self._name)
        finally:
            self._close_devices()
            os.close(self._wake_reader)
