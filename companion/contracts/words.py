"""What the box accepts as a word or a name from a player."""

import unicodedata

from companion.contracts.errors import require

# These reorder the text around them, so one word could garble a whole screen or page.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and symbols by their category, which draw nothing.
FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(letter) in DIRECTION_CONTROLS
    )


def checked(text: str, longest: int) -> str:
    """The text as typed, trimmed. Raises Refused with a reason that fits on one line."""
    word = text.strip()
    require(
        len(unicodedata.normalize("NFC", word)) <= longest, f"that is over {longest} characters"
    )
    require(not any(map(is_control, word)), "control characters are not allowed")
    require(any(unicodedata.category(letter) != "Cf" for letter in word), "a word cannot be blank")
    return word


def folded(word: str) -> str:
    """The form in which words are compared."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word.strip()).casefold())


def visible(word: str) -> str:
    """The form in which a new word is compared: folded, and without what draws nothing."""
    return " ".join(folded("".join(filter(_takes_room, word))).split())


def entered(text: str, longest: int) -> str:
    """As `checked`, and stricter, for a new word. Stored games hold words that this refuses."""
    word = checked(text, longest)
    shows = any(not unicodedata.category(letter).startswith("M") for letter in visible(word))
    require(shows, "a word cannot be blank")
    return word


def _takes_room(letter: str) -> bool:
    if unicodedata.category(letter) == "Cf" or letter in FILLERS:
        return False
    return "VARIATION SELECTOR" not in unicodedata.name(letter, "")
