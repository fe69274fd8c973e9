"""The family setting's test of a name, a word or a line."""

import fnmatch
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from companion.api.errors import require
from companion.api.locale_folder import LOCALE, language_codes, left_out_if_wrong, read_file
from companion.api.spellings import Phrase, plain_words, readings, ways_to_write
from companion.api.text import _
from companion.api.words import PLAIN_SIGNS
from companion.reading.text_files import read_text
from companion.reading.toml_files import LIMIT_MB

NOT_FOR_FAMILIES = _("This is a family table. Try another word.")


class Amendments(Struct, frozen=True, forbid_unknown_fields=True):
    """A `family.toml`."""

    refused: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()  # for one word, in which a star is any letters
    allowed: tuple[str, ...] = ()
    allowed_as_spelt: tuple[str, ...] = ()  # Spanish "año" is "ano" but for its tilde


class Listed(NamedTuple):
    refused: set[Phrase]
    allowed: set[Phrase]
    amendments: Amendments


class WordFilter:
    """Matches whole words, whatever their case and accents, so Scunthorpe and "assassin" pass.

    Every language's list counts, but for a word that is ordinary in another. The lists of
    `languages` count in full, and the last has the last word. `refused` and `allowed` are the
    owner's own words or phrases, and they overrule the lists.
    """

    def __init__(
        self,
        languages: Iterable[str] = ("en",),
        refused: Iterable[str] = (),
        allowed: Iterable[str] = (),
    ) -> None:
        self._languages = tuple(languages)
        self._own_refused, self._own_allowed = tuple(refused), tuple(allowed)
        every = [_list_of(code) for code in language_codes()]
        ordinary = {phrase for each in every for phrase in each.allowed}
        listed = {phrase for each in every for phrase in each.refused} - ordinary
        for each in map(_list_of, self._languages):
            listed = (listed | each.refused) - each.allowed
        self._refused = listed - _phrases(self._own_allowed) | _phrases(self._own_refused)
        self._lengths = {len(phrase) for phrase in self._refused}
        self._let_off = ordinary | _phrases(self._own_allowed)  # the patterns
        patterns = (pattern for each in every for pattern in each.amendments.patterns)
        self._pattern = re.compile("|".join(["$^", *map(fnmatch.translate, patterns)]))
        as_spelt = {word for each in every for word in each.amendments.allowed_as_spelt}
        own = {word.strip().lower() for word in self._own_refused}
        innocent = "|".join(re.escape(word) for word in sorted(as_spelt) if word.lower() not in own)
        self._innocent = re.compile(rf"(?<!\w)({innocent})(?!\w)", re.IGNORECASE)
        self._is_rude = lru_cache(4096)(self._is_rude_in_any_reading)  # each prompt asks afresh

    def with_language(self, code: str) -> "WordFilter":
        """With that language's list in full too."""
        return WordFilter((*self._languages, code), self._own_refused, self._own_allowed)

    def allows(self, text: str) -> bool:
        return not self._is_rude(text)

    def check(self, text: str) -> None:
        """Raises Refused, with a reason that does not repeat the word."""
        require(self.allows(text), NOT_FOR_FAMILIES)

    def _is_rude_in_any_reading(self, text: str) -> bool:
        text = self._innocent.sub("", unicodedata.normalize("NFC", text).translate(PLAIN_SIGNS))
        phrases = map(plain_words, set(readings(text)))
        return any(
            self._has_a_listed_phrase(each) or any(map(self._matches, each)) for each in phrases
        )

    def _has_a_listed_phrase(self, words: Phrase) -> bool:
        return any(
            words[start : start + length] in self._refused
            for length in self._lengths
            for start in range(len(words) - length + 1)
        )

    def _matches(self, word: str) -> bool:
        if "*" in word:  # each stands for a letter that its writer left out
            firsts = (phrase[0] for phrase in self._refused if len(phrase) == 1)
            return bool(fnmatch.filter(firsts, word.replace("*", "?")))
        return bool(self._pattern.match(word)) and (word,) not in self._let_off


@cache
def _list_of(code: str) -> Listed:
    """A language need have neither file."""
    published, ours = LOCALE / code / "family.json", LOCALE / code / "family.toml"
    amendments = (read_file(ours, Amendments) if ours.exists() else None) or Amendments()
    words = list(amendments.refused)
    if published.exists():
        with left_out_if_wrong(published):
            words += msgspec.json.decode(read_text(published, LIMIT_MB), type=list[str])
    return Listed(_phrases(words), _phrases(amendments.allowed), amendments)


def _phrases(texts: Iterable[str]) -> set[Phrase]:
    return {phrase for text in texts for phrase in ways_to_write(text)}
