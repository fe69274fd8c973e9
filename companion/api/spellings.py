"""A text as plain words, in each of the ways that a rude word may have been disguised in it."""

import re
import unicodedata
from collections.abc import Iterator

from companion.api.words import takes_room, visible

Phrase = tuple[str, ...]

# A run of letters and stars, a run of digits, or one sign outside ASCII, such as an emoji.
PIECE = r"[^\W\d_]+(?:\*+[^\W\d_]+)*(?:\*\*+)?|\d+|[^\w\x00-\xbf\u2000-\u206f]"
SIGNS_FOR_LETTERS = str.maketrans("013457@$!", "oieastasi")
WITH_SIGNS = r"[\w@$]*[^\W\d_][\w@$]*(?:![\w@$]+)*"  # a word with at least one true letter
SPELT_OUT = r"(?<![\w'])(?:[^\W\d_][ ._-]+){2,}[^\W\d_](?![\w'])"
MASK = r"(?<=[^\W\d_])[#@](?=\w)|(?<=\b[^\W\d_])[-_](?=\w\w)"  # in place of a star
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def plain_words(text: str) -> Phrase:
    """In lower case, and without accents."""
    letters = unicodedata.normalize("NFKD", visible(text))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(PIECE, bare))


def ways_to_write(listed: str) -> set[Phrase]:
    """With a plural only in s: any other ending would catch "butter" or "spices"."""
    phrases = {plain_words(listed), plain_words(visible(listed).translate(UMLAUTS))} - {()}
    return phrases | {(*phrase[:-1], f"{phrase[-1]}s") for phrase in phrases}


def readings(text: str) -> Iterator[str]:
    """As it stands, and as meant if it is like "BadWord", "b4d", "b#d", "baaad" or "b.a.d"."""
    yield (plain := visible(text))
    yield visible(_parted_at_capitals(text))
    yield re.sub(WITH_SIGNS, lambda word: word[0].translate(SIGNS_FOR_LETTERS), plain)
    yield re.sub(r"([^\W\d_])\1{2,}", r"\1", plain)
    yield re.sub(r"([^\W\d_])\1{2,}", r"\1\1", plain)
    yield re.sub(r"([iu])\1", r"\1", plain)
    yield re.sub(MASK, "*", plain)
    yield re.sub(SPELT_OUT, lambda word: re.sub(r"[ ._-]", "", word[0]), plain)


def _parted_at_capitals(text: str) -> str:
    letters = "".join(filter(takes_room, text))
    pairs = zip(f" {letters}", letters, strict=False)
    return "".join(
        f" {each}" if last.islower() and each.isupper() else each for last, each in pairs
    )
