"""The owner's settings for Glass Towers, and the rule sets that come of them."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from companion.api import ConfigSection, ReadToml, Text, _
from companion.games.glass_towers.rules.moves import AS_WRITTEN, CONVENTION, HourSeconds, HouseRules
from companion.games.glass_towers.rules.slots import Slot, convention_slots, plain_slots
from companion.games.glass_towers.text.speeches import OwnSpeeches


class Config(ConfigSection, frozen=True):
    hour_seconds: HourSeconds | None = None
    relaxed: bool = False
    speeches: str = ""
    rules: HouseRules | None = None


class RuleSet(NamedTuple):
    key: str
    name: Text
    rules: HouseRules
    slots: list[Slot]  # the first is the usual one


class Settings(Struct, frozen=True):
    config: Config
    own_speeches: OwnSpeeches

    @property
    def rule_sets(self) -> list[RuleSet]:
        own, seconds = self.config.rules, self.config.hour_seconds
        sets = [
            RuleSet("convention", _("Convention"), CONVENTION, convention_slots(seconds)),
            RuleSet("as-written", _("As written"), AS_WRITTEN, plain_slots(AS_WRITTEN, seconds)),
        ]
        if own is not None:
            sets.insert(0, RuleSet("house-rules", _("House rules"), own, plain_slots(own, seconds)))
        return sets


def load(config: Config, read_toml: ReadToml) -> Settings:
    if not config.speeches:
        return Settings(config, OwnSpeeches())
    return Settings(config, read_toml(Path(config.speeches), OwnSpeeches))
