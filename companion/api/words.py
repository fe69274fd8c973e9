"""Checks on the words and names that players write."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from companion.api.errors import require
from companion.api.text import Text, _

__all__ = ["Reword", "Word", "check_new", "check_stored", "folded", "is_control", "visible"]

# These reorder the text around them, so one word could garble a whole screen or page.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# What a phone's keyboard puts in place of ', " and -.
PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)
FILLERS = (
    "\u034f\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols by category, which draw nothing
)
NO_CONTROLS = _("Control characters are not allowed.")


class Word(Struct, frozen=True):
    """Something that a player wrote or chose, and that can be changed afterwards."""

    text: str
    kind: Literal["name", "word", "line"]
    longest: int
    shown: Text = ""  # if readers know it by other words, as they do a translated idea


Reword = Callable[[Word], str]  # returns the text that is to stand in its place


def is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(letter) in DIRECTION_CONTROLS
    )


def check_stored(text: str, longest: int) -> str:
    """A word from a record, trimmed. Raises Refused, with a reason for the command line."""
    word = text.strip()
    require(_length(word) <= longest, f"that is over {longest} characters")
    require(not any(map(is_control, word)), "control characters are not allowed")
    require(any(unicodedata.category(letter) != "Cf" for letter in word), "a word cannot be blank")
    return word


def check_new(text: str, longest: int) -> str:
    """A word from a player, trimmed. Stored games hold words that this refuses."""
    word = text.strip()
    require(_length(word) <= longest, _("That is over {most} characters.", most=longest))
    require(not any(map(is_control, word)), NO_CONTROLS)
    shows = any(not unicodedata.category(letter).startswith("M") for letter in visible(word))
    require(shows, _("A word cannot be blank."))
    return word


def folded(word: str) -> str:
    """The form in which stored words are compared."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word.strip()).casefold())


@lru_cache(maxsize=1024)
def visible(word: str) -> str:
    """The form in which new words are compared: folded, plain, and without what draws nothing."""
    return " ".join(folded("".join(filter(takes_room, word)).translate(PLAIN_SIGNS)).split())


def _length(word: str) -> int:
    return len(unicodedata.normalize("NFC", word))


def takes_room(letter: str) -> bool:
    if unicodedata.category(letter) == "Cf" or letter in FILLERS:
        return False
    return "VARIATION SELECTOR" not in unicodedata.name(letter, "")
