"""The family setting's test of a name, a word or a line."""

import re
import unicodedata
from collections.abc import Iterable

import msgspec

from companion.api.errors import require
from companion.api.locale_folder import LOCALE
from companion.api.text import _
from companion.api.words import visible

NOT_FOR_FAMILIES = _("This is a family table. Try another word.")
# A run of letters, a run of digits, or one sign outside ASCII, such as an emoji.
PIECE = r"[^\W\d_]+|\d+|[^\w\x00-\x7f\u2000-\u206f]"

Phrase = tuple[str, ...]


class WordFilter:
    """Matches whole words, whatever their case and accents, so Scunthorpe and "assassin" pass.

    `refused` and `allowed` are the owner's own words or phrases, and they overrule the lists.
    """

    def __init__(
        self,
        languages: Iterable[str] = ("en",),
        refused: Iterable[str] = (),
        allowed: Iterable[str] = (),
    ) -> None:
        self._languages = tuple(languages)
        self._own_refused, self._own_allowed = tuple(refused), tuple(allowed)
        listed: set[Phrase] = set()
        self._innocent: set[str] = set()  # only as spelt: Spanish "año" is "ano" but for its tilde
        for language in self._languages:
            listed = _with_the_list_of(language, listed)
            self._innocent.update(map(visible, _amendments(language).get("allowed_as_spelt", ())))
        self._innocent.difference_update(map(visible, self._own_refused))
        listed -= _with_plurals(self._own_allowed)
        self._refused = listed | _with_plurals(self._own_refused)
        self._lengths = {len(phrase) for phrase in self._refused}

    def with_language(self, code: str) -> "WordFilter":
        """With that language's list too, if it has one."""
        if code in self._languages or not (LOCALE / code / "family.json").exists():
            return self
        return WordFilter((*self._languages, code), self._own_refused, self._own_allowed)

    def allows(self, text: str) -> bool:
        words = _phrase(" ".join(self._suspects_in(text)))
        return not any(
            words[start : start + length] in self._refused
            for length in self._lengths
            for start in range(len(words) - length + 1)
        )

    def check(self, text: str) -> None:
        """Raises Refused, with a reason that does not repeat the word."""
        require(self.allows(text), NOT_FOR_FAMILIES)

    def _suspects_in(self, text: str) -> list[str]:
        words = visible(text).split()
        return [word for word in words if word.strip(".,;:!?¡¿") not in self._innocent]


def _with_the_list_of(language: str, listed: set[Phrase]) -> set[Phrase]:
    """What a language allows is let off the earlier lists too: "dick" is German for "thick"."""
    published, ours = LOCALE / language / "family.json", _amendments(language)
    if not published.exists():
        raise ValueError(f"there is no word list for {language!r}")
    words = msgspec.json.decode(published.read_bytes(), type=list[str])
    refused = listed | _with_plurals([*words, *ours.get("refused", ())])
    return refused - _with_plurals(ours.get("allowed", ()))


def _amendments(language: str) -> dict[str, list[str]]:
    file = LOCALE / language / "family.toml"
    if not file.exists():
        return {}
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, list[str]])


def _with_plurals(texts: Iterable[str]) -> set[Phrase]:
    """Only with an s: any other ending would catch "butter" or "spices"."""
    phrases = {phrase for text in texts if (phrase := _phrase(text))}
    return phrases | {(*phrase[:-1], f"{phrase[-1]}s") for phrase in phrases}


def _phrase(text: str) -> Phrase:
    letters = unicodedata.normalize("NFKD", visible(text))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(PIECE, bare))
