"""A thread for USB devices that come and go: it looks for new ones, and serves those it has."""

import logging
import os
import select
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic
from typing import Protocol

from companion.api.text import Text
from companion.io.devices import Device
from companion.io.events import Notice, Now, Post

log = logging.getLogger(__name__)


class Readable(Protocol):
    def fileno(self) -> int: ...


def has_unix_devices() -> bool:
    """False on Windows, where the pods' and encoders' packages cannot even be imported."""
    try:
        import fcntl  # noqa: F401
    except ImportError:
        return False
    return True


class HotplugThread(Device, ABC):
    """The thread starts at once, so a subclass calls this constructor last."""

    def __init__(self, name: str, post: Post, now: Now) -> None:
        self._name = name
        self._post = post
        self._now = now
        self._notice: Text = ""
        self._closed = False
        self._wake_reader, self._wake_writer = os.pipe()
        os.set_blocking(self._wake_writer, False)
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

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
    def _scan(self) -> float:
        """Open whatever is new, and return the seconds until the next scan."""

    @abstractmethod
    def _serve(self, until: float) -> None:
        """Call `_wait` once, and deal with whatever has happened."""

    @abstractmethod
    def _close_devices(self) -> None: ...

    def _wait(self, devices: Iterable[Readable], until: float) -> list[Readable | int]:
        """Sleep until a device has something to read or `_wake` is called. Returns those ready."""
        sources: list[Readable | int] = [self._wake_reader, *devices]
        ready, _, _ = select.select(sources, [], [], max(0, until - monotonic()))
        if self._wake_reader in ready:
            os.read(self._wake_reader, 4096)
        return ready

    def _wake(self) -> None:
        if not self._closed:
            with suppress(OSError):  # a full pipe will wake the thread just as well
                os.write(self._wake_writer, b".")

    def _set_notice(self, notice: Text) -> None:
        if notice != self._notice:
            self._notice = notice
            self._post(Notice(self._now(), self._name, notice))

    def _run(self) -> None:
        next_scan = 0.0
        try:
            while not self._closed:
                if monotonic() >= next_scan:
                    pause = self._scan()
                    next_scan = monotonic() + pause
                self._serve(until=next_scan)
        except Exception:
            log.exception("the %s' thread failed", self._name)
        finally:
            self._close_devices()
            os.close(self._wake_reader)
