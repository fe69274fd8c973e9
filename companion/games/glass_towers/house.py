"""The owner's settings for Glass Towers, and what the lobby asks."""

from pathlib import Path

from msgspec import Struct, to_builtins

from companion.contracts.game import Load, Option, Question
from companion.contracts.settings import Section
from companion.games.glass_towers.moves import AS_WRITTEN, CONVENTION, HourSeconds, HouseRules
from companion.games.glass_towers.speeches import Speeches

NOTES = {
    "Convention": "Tuned for a fair fight. Best for a first game.",
    "As written": "The author's rules, which favour the Humans heavily.",
    "House rules": "The rules in this box's config.",
}
OUTSIDE_THE_WAR = 20  # minutes of character generation and Committee


class Settings(Section, frozen=True):
    hour_seconds: HourSeconds = 120
    relaxed: bool = False
    speeches: str = ""
    rules: HouseRules | None = None


class House(Struct, frozen=True):
    settings: Settings = Settings()
    speeches: Speeches = Speeches()

    @property
    def rule_sets(self) -> dict[str, HouseRules]:
        own = {} if self.settings.rules is None else {"House rules": self.settings.rules}
        return own | {"Convention": CONVENTION, "As written": AS_WRITTEN}


def load_house(settings: Settings, load: Load) -> House:
    if not settings.speeches:
        return House(settings)
    return House(settings, load(Path(settings.speeches), Speeches))


def questions(house: House, seats: int) -> tuple[Question, ...]:
    settings = house.settings
    clock = {"hour_seconds": settings.hour_seconds, "relaxed": settings.relaxed}
    rule_sets = tuple(
        Option(name, NOTES[name], clock | {"rules": to_builtins(rules)})
        for name, rules in house.rule_sets.items()
    )
    usual = (settings.rules or AS_WRITTEN).hours
    slots = tuple(
        _slot(hours, settings.hour_seconds) for hours in dict.fromkeys((usual, 10, 7, 4, 2, 1))
    )
    return Question("Which rules?", rule_sets), Question("How long do you have?", slots)


def _slot(hours: int, hour_seconds: int) -> Option:
    minutes = OUTSIDE_THE_WAR + round(5 * hours * hour_seconds / 60)
    note = f"Five battles, each of up to {hours} round{'s' * (hours > 1)}, called Hours."
    note += " Short battles favour the Humans." * (hours < AS_WRITTEN.hours)
    return Option(f"{minutes} minutes", note, {"rules": {"hours": hours}}, minutes)
