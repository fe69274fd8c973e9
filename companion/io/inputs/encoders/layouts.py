"""Chooses the layout by which a keyboard types."""

import logging
from typing import Protocol

from companion.io.inputs.encoders import keys
from companion.io.inputs.encoders.xkb import XkbLayout

log = logging.getLogger(__name__)


class Layout(Protocol):
    """Keys are Linux's codes."""

    def character(self, code: int) -> str: ...
    def press(self, code: int) -> str: ...
    def release(self, code: int) -> None: ...
    def close(self) -> None: ...


class UsLayout:
    """Enough for a name, on a machine that has no libxkbcommon."""

    def __init__(self) -> None:
        self._down: set[int] = set()

    def character(self, code: int) -> str:
        name, shifted = keys.NAMES.get(code, ""), bool(self._down & keys.SHIFTS)
        if len(name) != 1:
            return ""
        if name.isalpha():
            return name.upper() if shifted else name
        return name if name in "0123456789-'" and not shifted else ""

    def press(self, code: int) -> str:
        self._down.add(code)
        return self.character(code)

    def release(self, code: int) -> None:
        self._down.discard(code)

    def close(self) -> None:
        pass


def system_layout() -> Layout:

    try:
        return XkbLayout()
    except OSError as error:
        log.warning("Keys type as on a US keyboard (%s): install libxkbcommon0 and xkb-data", error)
        return UsLayout()


def legends(layout: Layout) -> dict[str, str]:
    """What is printed on each key that differs from a US keyboard's, by its US name."""
    printed = {name: layout.character(code) for code, name in keys.NAMES.items() if len(name) == 1}
    return {name: legend for name, legend in printed.items() if legend not in ("", name)}
