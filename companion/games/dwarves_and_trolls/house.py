"""The owner's settings for Dwarves and Trolls, the word bank, and what the lobby asks."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from companion.contracts.errors import Refused
from companion.contracts.game import Load, Option, Question
from companion.contracts.settings import Section
from companion.contracts.words import entered
from companion.games.dwarves_and_trolls.moves import LONGEST_WORD, HouseRules, Race

RACES = {
    "dwarves": "From the mountain cliffs, with steamworks and the white magic that heals.",
    "trolls": "From the swamps, with warbeasts and the black magic that curses and destroys.",
}


class Words(Section, frozen=True):
    names: tuple[str, ...] = ()
    nouns: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()
    adjectives: tuple[str, ...] = ()


class Lore(Words, frozen=True):
    party: tuple[str, ...] = ()
    march: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    far: tuple[str, ...] = ()
    last: tuple[str, ...] = ()
    misfortunes: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()


class OwnWords(Words, frozen=True):
    def __post_init__(self) -> None:
        for key, words in asdict(self).items():
            for word in words:
                try:
                    entered(word, LONGEST_WORD)
                except Refused as reason:
                    raise ValueError(f"{word[:40]!r} in `{key}`: {reason}") from None


class WordFile(Section, frozen=True):
    dwarves: OwnWords = OwnWords()
    trolls: OwnWords = OwnWords()


class Settings(Section, frozen=True):
    words: str = ""
    rules: HouseRules = HouseRules()


class House(Struct, frozen=True):
    settings: Settings = Settings()
    own: WordFile = WordFile()

    def bank(self, race: Race, kind: str) -> list[str]:
        sources = (lore(race), getattr(self.own, race))
        return [word.strip() for source in sources for word in getattr(source, f"{kind}s")]


@cache
def lore(race: Race) -> Lore:
    text = Path(__file__).with_name("lore.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[Race, Lore])[race]


def load_house(settings: Settings, load: Load) -> House:
    return House(settings, load(Path(settings.words), WordFile) if settings.words else WordFile())


def questions(house: House, seats: int) -> tuple[Question, ...]:
    table = {"players": seats, "rules": msgspec.to_builtins(house.settings.rules)}
    races = tuple(
        Option(race.title(), note, table | {"race": race}) for race, note in RACES.items()
    )
    note = "The box suggests the last battle as the time runs out."
    slots = tuple(Option(f"{n} minutes", note, {"minutes": n}, n) for n in (120, 90, 60, 30))
    return Question("Who are you?", races), Question("How long do you have?", slots)
