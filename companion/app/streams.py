"""Standard streams that are closed, or that cannot be written."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare_streams() -> None:
    """Puts the null device in place of each closed stream, before a file can take its number."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            null = open(os.devnull, mode, encoding="utf-8")  # noqa: PTH123, SIM115
            setattr(sys, name, null)
            setattr(sys, f"__{name}__", null)  # which the terminal's library uses
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # for a player's word that the locale lacks


def complain(text: str) -> None:
    with suppress(OSError):
        print(f"companion: {text}", file=sys.stderr, flush=True)


def drop_what_cannot_be_written(stream: TextIO) -> None:
    """Otherwise Python tries again as it exits, and reports the failure in its own words."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
