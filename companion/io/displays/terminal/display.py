"""The terminal as a display and a keyboard. It cannot see a key go up, so Shift makes a hold."""

import logging
import os
import re
import threading
from contextlib import ExitStack, suppress

import blessed
from blessed.keyboard import Keystroke

from companion.engine.view import TableView
from companion.io.devices import Display
from companion.io.displays.terminal.drawing import Drawing
from companion.io.events import Held, KeyLegends, Now, Post, Stop, Switch, Typed
from companion.io.key_layouts import chosen_layout, layout_typing, legends_of, position_of
from companion.io.worker import Worker
from companion.settings.sections import KeyboardLayout

PAGE_SECONDS = 4.0
RESIZE_SECONDS = 0.5
AUTO_REPEAT = 0.08  # the same key again this soon is the keyboard's doing, not a second press
CURSOR_REPORT = re.compile(r"\x1b\[\d+;\d+R")
KEYS = {
    "KEY_ESCAPE": "escape",
    "KEY_LEFT": "left",
    "KEY_UP": "up",
    "KEY_DOWN": "down",
    "KEY_RIGHT": "right",
    "KEY_ENTER": "return",
}
SHIFTED = {"KEY_SLEFT": "left", "KEY_SDOWN": "down", "KEY_SF": "down", "KEY_SRIGHT": "right"}
SHIFTED |= {f"KEY_SHIFT_{arrow.upper()}": arrow for arrow in ("left", "down", "right")}
EDITING = {"KEY_ENTER": "\n", "KEY_BACKSPACE": "\b", "KEY_DELETE": "\b", "KEY_TAB": "\t"}


class Terminal(Display):
    def __init__(self, post: Post, now: Now, keyboard: KeyboardLayout = "auto") -> None:
        self._post, self._now = post, now
        self._layout = self._usual_layout = chosen_layout(keyboard)
        if legends := legends_of(self._layout):
            post(KeyLegends(now(), legends))
        self._term = term = blessed.Terminal()
        self._view = TableView("", "")
        self._drawn: object = None
        self._lines: list[str] = []
        self._paged = False
        self._last_key, self._last_key_at = "", 0.0
        self._closing = threading.Event()
        self._modes = ExitStack()
        for mode in (term.fullscreen, term.hidden_cursor, term.cbreak):
            self._modes.enter_context(mode())
        if os.isatty(2):  # a log line would scribble over the picture
            logging.disable()
            self._modes.callback(logging.disable, logging.NOTSET)
        # A slow or frozen link blocks the writer, and must not block the game.
        self._writer: Worker[list[str]] = Worker("terminal", self._write)
        self._reader = threading.Thread(target=self._read, name="keys", daemon=True)
        if os.isatty(0):
            self._reader.start()

    def reads_keys(self) -> bool:
        return True

    def show(self, view: TableView) -> None:
        self._view = view

    def tend(self, now: float) -> float:
        term, page = self._term, int(now / PAGE_SECONDS)
        wanted = (self._view, term.width, term.height, page if self._paged else 0)
        if wanted != self._drawn:
            drawing = Drawing(term, self._view, term.width - 1, term.height, page)
            self._drawn, self._paged = wanted, drawing.paged
            self._writer.give(drawing.lines)
        return now + RESIZE_SECONDS

    def settle(self) -> None:
        self._writer.settle()

    def close(self) -> None:
        self._closing.set()
        self._writer.close()
        if self._reader.is_alive():
            self._reader.join(0.3)
        self._modes.close()

    def _write(self, lines: list[str]) -> None:
        term = self._term
        if term.does_styling:
            rows = (
                term.move_xy(0, y) + term.clear_eol + term.truncate(line, term.width)
                for y, line in enumerate(lines)
            )
            print("".join(rows), end="", flush=True)
        elif lines[4:] != self._lines[4:]:  # into a pipe, each step once and not each second
            print("\n".join(lines), end="\n\n", flush=True)
        self._lines = lines

    def _read(self) -> None:
        with suppress(OSError, EOFError):
            while not self._closing.is_set():
                with suppress(UnicodeDecodeError):
                    if key := self._term.inkey(timeout=0.2, esc_delay=0.05):
                        self._hear(key)
            return
        self._post(Stop(self._now()))  # the terminal has gone

    def _hear(self, key: Keystroke) -> None:
        now, name = self._now(), key.name or ""
        if CURSOR_REPORT.fullmatch(key):  # a slow terminal's late answer to blessed
            return
        repeated = key == self._last_key and now - self._last_key_at < AUTO_REPEAT
        self._last_key, self._last_key_at = key, now
        text = EDITING.get(name) or ("" if key.is_sequence else str(key))
        self._follow_the_layout(text, now)
        if text and self._view.typing:
            self._post(Typed(now, text))
        elif repeated:
            return
        elif name in SHIFTED or text.isupper():
            self._post(Held(now, f"key:{SHIFTED.get(name) or position_of(text, self._layout)}"))
        else:
            control = f"key:{KEYS.get(name) or position_of(text, self._layout)}"
            self._post(Switch(now, control, True))
            self._post(Switch(now, control, False))

    def _follow_the_layout(self, text: str, now: float) -> None:
        """A terminal says nothing of a change of layout, but a letter's alphabet shows it."""
        if text.isalpha() and (layout := layout_typing(text, self._usual_layout)) != self._layout:
            self._layout = layout
            self._post(KeyLegends(now, legends_of(layout)))
