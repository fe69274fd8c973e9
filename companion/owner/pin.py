"""`pin.json`: the hash of the owner's PIN, and the count of wrong tries."""

import logging
import os
import threading
from contextlib import suppress
from math import inf
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.api.errors import Refused
from companion.api.text import Text, _
from companion.io.events import Now
from companion.storage.folder import save_file

log = logging.getLogger(__name__)
PIN_PRESSES = 6
FREE_TRIES = 3
FIRST_DELAY, LONGEST_DELAY = 30, 900  # seconds; it doubles with each wrong try
ROUNDS = 50_000


class Stored(Struct, frozen=True):
    salt: bytes = b""
    hash: bytes = b""  # empty with no PIN
    wrong_tries: int = 0
    forget_pin: int = 0  # the setting's last value, which has had its effect


class Pin:
    """`matches` and `set` wait for the disk, so they are kept off the main thread."""

    def __init__(self, path: Path, forget_pin: int | None, now: Now) -> None:
        """`forget_pin` is None if the file that would give it cannot be read."""
        self._path, self._now, self._changing = path, now, threading.Lock()
        self._stored, self.opens_at = Stored(forget_pin=forget_pin or 0), -inf
        self.fault: Text = ""
        self.was_forgotten = False
        try:
            self._stored = msgspec.json.decode(path.read_bytes(), type=Stored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            log.warning("%s: %s", path, error)
            self.fault = _("The PIN cannot be read, so there is none. Set it again.")
        if forget_pin not in (None, self._stored.forget_pin):
            self._follow_the_setting(forget_pin or 0)
        self._begin_delay()  # in full, since a Pi cannot tell how long it was off

    def is_set(self) -> bool:
        return bool(self._stored.hash)

    def matches(self, presses: str) -> bool:
        from hmac import compare_digest

        with self._changing:
            stored = self._stored
            if self._now() < self.opens_at:
                return False
            # Counted first, so that pulling the plug at the right moment gains nothing.
            self._keep_if_possible(replace(stored, wrong_tries=stored.wrong_tries + 1))
            if is_right := compare_digest(_hashed(presses, stored.salt), stored.hash):
                self._keep_if_possible(replace(stored, wrong_tries=0))
            self._begin_delay()
            return is_right

    def set(self, presses: str) -> None:
        """Empty removes it. Raises Refused."""
        salt = os.urandom(16)
        with self._changing:
            hashed = _hashed(presses, salt) if presses else b""
            stored = Stored(salt, hashed, forget_pin=self._stored.forget_pin)
            try:
                self._write(stored)
            except OSError as error:
                cause = error.strerror or str(error)
                raise Refused(_("The PIN cannot be saved: {cause}.", cause=cause)) from None
            self._stored, self.opens_at, self.fault = stored, -inf, ""

    def _follow_the_setting(self, forget_pin: int) -> None:
        """Once the line is taken out, any number will work again."""
        self.was_forgotten = bool(forget_pin) and self.is_set()
        kept = Stored() if forget_pin else self._stored
        self._keep_if_possible(replace(kept, forget_pin=forget_pin))

    def _begin_delay(self) -> None:
        too_many = self._stored.wrong_tries - FREE_TRIES
        if too_many >= 0:
            self.opens_at = self._now() + min(FIRST_DELAY * 2 ** min(too_many, 10), LONGEST_DELAY)

    def _keep_if_possible(self, stored: Stored) -> None:
        """A full disk must not lock the owner out."""
        self._stored = stored
        with suppress(OSError):
            self._write(stored)

    def _write(self, stored: Stored) -> None:
        save_file(self._path, msgspec.json.encode(stored), is_secret=True)


def _hashed(presses: str, salt: bytes) -> bytes:
    from hashlib import pbkdf2_hmac

    return pbkdf2_hmac("sha256", presses.encode(), salt, ROUNDS)
