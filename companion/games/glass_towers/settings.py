"""The owner's settings for Glass Towers, and what the lobby asks."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, to_builtins

from companion.api import Option, Question, ReadToml, Section, Text, _, join, ngettext
from companion.games.glass_towers.rules.moves import AS_WRITTEN, CONVENTION, HourSeconds, HouseRules
from companion.games.glass_towers.rules.war import TOWERS
from companion.games.glass_towers.speeches import OwnSpeeches

OUTSIDE_THE_WAR = 20  # minutes of character generation and Committee


class Config(Section, frozen=True):
    hour_seconds: HourSeconds = 120
    relaxed: bool = False
    speeches: str = ""
    rules: HouseRules | None = None


class RuleSet(NamedTuple):
    name: Text
    note: Text
    rules: HouseRules


class Settings(Struct, frozen=True):
    config: Config
    own_speeches: OwnSpeeches

    @property
    def rule_sets(self) -> list[RuleSet]:
        fair = _("Tuned for a fair fight. Best for a first game.")
        lopsided = _("The author's rules, which favour the Humans heavily.")
        sets = [
            RuleSet(_("Convention"), fair, CONVENTION),
            RuleSet(_("As written"), lopsided, AS_WRITTEN),
        ]
        if self.config.rules is not None:
            note = _("The rules in this box's config.")
            sets.insert(0, RuleSet(_("House rules"), note, self.config.rules))
        return sets


def load(config: Config, read_toml: ReadToml) -> Settings:
    if not config.speeches:
        return Settings(config, OwnSpeeches())
    return Settings(config, read_toml(Path(config.speeches), OwnSpeeches))


def lobby_questions(settings: Settings) -> tuple[Question, ...]:
    config = settings.config
    clock = {"hour_seconds": config.hour_seconds, "relaxed": config.relaxed}
    rule_sets = tuple(
        Option(each.name, each.note, clock | {"rules": to_builtins(each.rules)})
        for each in settings.rule_sets
    )
    usual = (config.rules or AS_WRITTEN).hours
    lengths = dict.fromkeys((usual, 10, 7, 4, 2, 1))
    slots = tuple(_slot(hours, config.hour_seconds) for hours in lengths)
    return Question(_("Which rules?"), rule_sets), Question(_("How long do you have?"), slots)


def _slot(hours: int, hour_seconds: int) -> Option:
    minutes = OUTSIDE_THE_WAR + round(TOWERS * hours * hour_seconds / 60)
    note: Text = ngettext(
        "Five battles, each of up to {n} round, called Hours.",
        "Five battles, each of up to {n} rounds, called Hours.",
        hours,
    )
    if hours < AS_WRITTEN.hours:
        note = join(" ", [note, _("Short battles favour the Humans.")])
    label = ngettext("{n} minute", "{n} minutes", minutes)
    return Option(label, note, {"rules": {"hours": hours}}, minutes)
