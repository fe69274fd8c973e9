"""The words and story ideas that the box offers each race. They are in `locale/en/lore.toml`."""

from functools import cache
from pathlib import Path

import msgspec

from companion.api import ConfigSection
from companion.games.dwarves_and_trolls.rules.moves import Race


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


@cache
def lore(race: Race) -> Lore:
    text = (Path(__file__).parent / "locale/en/lore.toml").read_bytes()
    tables = msgspec.toml.decode(text)
    return msgspec.convert(tables[race] | tables["goals"], Lore)
