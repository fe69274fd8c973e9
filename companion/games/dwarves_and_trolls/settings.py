"""The owner's settings for Dwarves and Trolls, and what the lobby asks."""

from pathlib import Path

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from companion.api import (
    ConfigSection,
    Language,
    LobbyQuestion,
    Option,
    OwnFile,
    OwnText,
    ReadToml,
    Refused,
    _,
    ngettext,
    pace_question,
    words,
)
from companion.games.dwarves_and_trolls.rules.moves import LONGEST_WORD, LastTrait, Picking, Race
from companion.games.dwarves_and_trolls.text.lore import WordBank, lore
from companion.games.dwarves_and_trolls.text.names import PEOPLES

SLOT_MINUTES = (120, 90, 60, 30)


class OwnRules(ConfigSection, frozen=True):
    """As `HouseRules`, with the defaults for a new game and not those for an old record."""

    last_trait: LastTrait = "saves"
    picking: Picking = "round"


class Config(ConfigSection, frozen=True):
    words: str = ""
    rules: OwnRules = OwnRules()


class OwnWords(WordBank, frozen=True):
    def __post_init__(self) -> None:
        for key, listed in asdict(self).items():
            for word in listed:
                try:
                    words.check_new(words.check_stored(word, LONGEST_WORD), LONGEST_WORD)
                except Refused as reason:
                    raise ValueError(f"{word[:40]!r} in `{key}`: {reason}") from None


class WordFile(ConfigSection, frozen=True):
    dwarves: OwnWords = OwnWords()
    trolls: OwnWords = OwnWords()


class Settings(Struct, frozen=True):
    config: Config = Config()
    own_words: WordFile = WordFile()

    def word_banks(self, race: Race, language: Language) -> tuple[WordBank, WordBank]:
        """The owner's, and the box's."""
        own = self.own_words.dwarves if race == "dwarves" else self.own_words.trolls
        return own, lore(race, language)


def load(config: Config, read_toml: ReadToml) -> Settings:
    if not config.words:
        return Settings(config)
    return Settings(config, read_toml(Path(config.words), WordFile))


def lobby_questions(settings: Settings, seats: int) -> tuple[LobbyQuestion, ...]:
    header = {"players": seats, "rules": to_builtins(settings.config.rules)}
    races = tuple(
        Option(people.title, people.blurb, header | {"race": race})
        for race, people in PEOPLES.items()
    )
    note = _("The box asks for the last battle in good time.")
    slots = tuple(
        Option(ngettext("{n} minute", "{n} minutes", minutes), note, {"minutes": minutes}, minutes)
        for minutes in SLOT_MINUTES
    )
    who, how_long = _("Who are you?"), _("How long do you have?")
    return LobbyQuestion(who, races), LobbyQuestion(how_long, slots), pace_question()


LABELS = {
    ("dwarves", "names"): _("Names for dwarves"),
    ("dwarves", "nouns"): _("Nouns for dwarves"),
    ("dwarves", "verbs"): _("Verbs for dwarves"),
    ("dwarves", "adjectives"): _("Adjectives for dwarves"),
    ("trolls", "names"): _("Names for trolls"),
    ("trolls", "nouns"): _("Nouns for trolls"),
    ("trolls", "verbs"): _("Verbs for trolls"),
    ("trolls", "adjectives"): _("Adjectives for trolls"),
}


def words_file() -> OwnFile:
    note = _(
        "These are offered as well as the box's own. Write one to a line, "
        "of up to {most} characters.",
        most=LONGEST_WORD,
    )
    texts = tuple(
        OwnText(keys, label, is_list=True, longest=LONGEST_WORD) for keys, label in LABELS.items()
    )
    return OwnFile("words", _("Words"), note, WordFile, texts)
