"""The one-use codes that open the owner's page, and the tokens that they are exchanged for.

None is stored, so a restart ends them all.
"""

import os
import threading

from companion.io.events import Now
from companion.phones.register import new_code

CODE_LENGTH = 12
CODE_SECONDS = 10 * 60
TOKEN_SECONDS = 12 * 3600


class Keys:
    """Any thread may use it."""

    def __init__(self, now: Now) -> None:
        self._now, self._lock = now, threading.Lock()
        # When each ends, by its hash, so that the time of a look-up gives nothing away.
        self._codes: dict[bytes, float] = {}
        self._tokens: dict[bytes, float] = {}

    def new_code(self) -> str:
        code = new_code(CODE_LENGTH)
        with self._lock:
            self._codes[_hashed(code)] = self._now() + CODE_SECONDS
        return code

    def exchange(self, code: str) -> str | None:
        """A token, if the code is good. It is never good again."""
        with self._lock:
            ends = self._codes.pop(_hashed(code), None)
            if ends is None or self._now() >= ends:
                return None
            token = os.urandom(24).hex()
            self._tokens[_hashed(token)] = self._now() + TOKEN_SECONDS
            return token

    def admits(self, token: str) -> bool:
        ends = self._tokens.get(_hashed(token))
        return ends is not None and self._now() < ends

    def withdraw_code(self, code: str) -> None:
        with self._lock:
            self._codes.pop(_hashed(code), None)

    def withdraw_token(self, token: str) -> None:
        with self._lock:
            self._tokens.pop(_hashed(token), None)

    def withdraw_all(self, but_this_token: str = "") -> None:
        kept = _hashed(but_this_token)
        with self._lock:
            self._codes = {}
            self._tokens = {each: ends for each, ends in self._tokens.items() if each == kept}


def _hashed(secret: str) -> bytes:
    from hashlib import sha256

    return sha256(secret.encode(errors="replace")).digest()
