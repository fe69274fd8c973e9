"""Keeps a name that runs from right to left from turning round the sentence that holds it."""

import unicodedata

ISOLATE, END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def has_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)


def isolated(text: str) -> str:
    return f"{ISOLATE}{text}{END_ISOLATE}" if has_right_to_left(text) else text


def without_isolates(text: str) -> str:
    """For a terminal, a voice or a file, which have no use for them."""
    return text.replace(ISOLATE, "").replace(END_ISOLATE, "")
