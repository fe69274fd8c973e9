"""The words and story ideas that the box offers each race. Each language has its own."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import get_args

import msgspec

from companion.api import ENGLISH, ConfigSection, Language, Text, Versions, WordFilter, languages
from companion.games.dwarves_and_trolls.rules.moves import Header, Race


class WordBank(ConfigSection, frozen=True):
    names: tuple[str, ...] = ()
    nouns: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    adjectives: tuple[str, ...] = ()

    def of_kind(self, kind: str) -> tuple[str, ...]:
        kinds = {
            "name": self.names,
            "noun": self.nouns,
            "verb": self.verbs,
            "adjective": self.adjectives,
        }
        return kinds[kind]


class Lore(WordBank, frozen=True):
    party: tuple[str, ...] = ()
    march: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    far: tuple[str, ...] = ()
    last: tuple[str, ...] = ()
    drama_goals: tuple[str, ...] = ()
    action_goals: tuple[str, ...] = ()
    last_goals: tuple[str, ...] = ()
    bonds: tuple[str, ...] = ()
    last_words: tuple[str, ...] = ()
    misfortunes: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()
    grim: frozenset[str] = frozenset()  # what the family setting leaves out of all the above
    topics: dict[str, frozenset[str]] = msgspec.field(default={})  # likewise, by topic


NO_IDEAS = (*WordBank.__struct_fields__, "grim", "topics")
SUBJECTS = [name for name in Lore.__struct_fields__ if name not in NO_IDEAS]


@cache
def lore(race: Race, language: Language = ENGLISH) -> Lore:
    tables = language.word_lists("dwarves-and-trolls")
    shared = tables["goals"] | tables["family"] | {"topics": tables["topics"]}
    return msgspec.convert(tables[race] | shared, Lore)


def as_told(line: str) -> Text:
    """One of the box's ideas is read in the reader's language, and any other line as written."""
    return _ideas().get(line, line) if line else ""


@cache
def _ideas() -> dict[str, Versions]:
    """The languages' lists go line for line. One of another length has no such match."""
    ideas: dict[str, Versions] = {}
    for race, subject in product(get_args(Race), SUBJECTS):
        lists = {each.code: getattr(lore(race, each), subject) for each in languages()}
        alike = {code: lines for code, lines in lists.items() if len(lines) == len(lists["en"])}
        for lines in zip(*alike.values(), strict=True):
            versions = Versions(lines[0], tuple(zip(alike, lines, strict=True)))
            ideas |= dict.fromkeys(lines, versions)
    return ideas


def fit_to_offer(
    ideas: Sequence[str], header: Header, family: WordFilter | None, language: Language = ENGLISH
) -> Sequence[str]:
    """If the owner's own words would leave too few to choose from, the box refuses them later."""
    own, english = lore(header.race, language), lore(header.race)
    for topic in header.ruled_out:
        unwanted = own.topics.get(topic, frozenset()) | english.topics.get(topic, frozenset())
        ideas = [idea for idea in ideas if not {idea, str(as_told(idea))} & unwanted]
    if not family:
        return ideas
    mild = [idea for idea in ideas if idea not in own.grim]
    allowed = [idea for idea in mild if family.allows(idea)]
    return allowed if len(allowed) >= 3 else mild
