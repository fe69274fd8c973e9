"""Talking to systemd: readiness, the watchdog, and asking for the Pi to be switched off."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path

from companion.io.devices import Device

log = logging.getLogger(__name__)

# Only the installed unit sets this. A path unit powers down when the file it names appears.
POWER_OFF_FILE = "COMPANION_POWER_OFF_FILE"
UPGRADING_FILE = "COMPANION_UPGRADING_FILE"  # likewise. It is there while an upgrade may be undone
RETRY_SECONDS = 1.0
SLOW_STEP_SECONDS = 300


class Supervisor(Device):
    """Reports to the service manager, if there is one. A hung loop reports by its silence."""

    def __init__(self, healthy: Callable[[], bool]) -> None:
        self._healthy = healthy
        self._address = _notify_address()
        self._interval = _watchdog_seconds() / 2 if self._address else inf
        self._due = -inf if self._interval < inf else inf
        self._failing = False

    def ready(self) -> None:
        self._send("READY=1")

    def tend(self, now: float) -> float:
        if now >= self._due:
            fed = self._healthy() and self._send("WATCHDOG=1")
            # Half the time is gone already, so a missed feed cannot wait for another half.
            self._due = now + (self._interval if fed else min(RETRY_SECONDS, self._interval / 4))
        return self._due

    def close(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> bool:
        if not self._address:
            return False
        try:
            _notify(self._address, message)
        except OSError as error:
            if not self._failing:
                log.warning("cannot send %s to systemd: %s", message, error)
            self._failing = True
        else:
            self._failing = False
        return not self._failing


@contextmanager
def slow_step(healthy: Callable[[], bool]) -> Iterator[None]:
    """Lengthen the watchdog for a call that holds up every thread, as opening a screen does.

    Changing its length also feeds it, so a box that is not healthy must leave it alone.
    """
    address, usual = _notify_address(), _watchdog_seconds()
    lengthen = bool(address) and usual < SLOW_STEP_SECONDS and healthy()
    if lengthen:
        _set_watchdog(address, SLOW_STEP_SECONDS)
    try:
        yield
    finally:
        if lengthen:
            _set_watchdog(address, usual)


def can_power_off() -> bool:
    return bool(os.environ.get(POWER_OFF_FILE))


def power_off() -> str:
    """Ask for a shutdown, which arrives as SIGTERM. Returns why not, or "" once asked."""
    if not can_power_off():
        return "Only the installed service can switch the box off."
    try:
        Path(os.environ[POWER_OFF_FILE]).touch()
    except OSError as error:
        return f"Cannot switch off: {error.strerror}."
    return ""


def _set_watchdog(address: str, seconds: float) -> None:
    with suppress(OSError):  # the supervisor reports a socket that fails
        _notify(address, f"WATCHDOG_USEC={round(seconds * 1e6)}")


def _notify(address: str, message: str) -> None:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.sendto(message.encode(), socket.MSG_DONTWAIT, address)


def is_upgrading() -> bool:
    return UPGRADING_FILE in os.environ and Path(os.environ[UPGRADING_FILE]).exists()


def is_the_service() -> bool:
    return "NOTIFY_SOCKET" in os.environ


def _notify_address() -> str:
    if not hasattr(socket, "AF_UNIX"):  # as on Windows
        return ""
    address = os.environ.get("NOTIFY_SOCKET", "")
    return "\0" + address[1:] if address.startswith("@") else address  # @ means abstract


def _watchdog_seconds() -> float:
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    ours = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    if ours and microseconds.isdecimal() and int(microseconds) > 0:
        return int(microseconds) / 1e6
    return inf
