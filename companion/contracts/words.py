"""What the box accepts as a word or a name from a player."""

import unicodedata

from companion.contracts.errors import require

# These reorder the text around them, so one word could garble a whole screen or page.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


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
