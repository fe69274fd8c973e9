"""Whole Wars between bots, with no table and no clock."""

from functools import partial
from random import Random

from companion.api import Simulation, require
from companion.games.glass_towers.bots.tactics import Mind, Naive, Sensible, Stubborn
from companion.games.glass_towers.rules.cards import ROLES, SIDE_OF, SIDES, Side, tellers
from companion.games.glass_towers.rules.moves import (
    Award,
    Deploy,
    Header,
    PlayCard,
    Resolve,
    Reveal,
    Shield,
    Strike,
    Surprise,
)
from companion.games.glass_towers.rules.war import War, allowed, apply, as_known_to
from companion.games.glass_towers.settings import RuleSet, Settings

AWARDED = 0.5  # a bot earns its award on a d6 of 4 or more
MATCHES: dict[str, tuple[Mind, Mind]] = {
    "sensible": (Sensible(), Sensible()),
    "naive": (Naive(), Naive()),
    "humans repeat": (Stubborn(), Sensible()),
    "dragonlords repeat": (Sensible(), Stubborn()),
}
LABELS = {
    "sensible": "sensible bots",
    "naive": "naive bots",
    "humans repeat": "Humans repeat a combination",
    "dragonlords repeat": "Dragonlords repeat a combination",
}
ENDINGS = ("humans", "dragonlords", "tragedy")


def simulations(settings: Settings, minutes: int | None) -> tuple[Simulation, ...]:
    rows = []
    for rule_set in settings.rule_sets:
        header = Header(rule_set.rules) if minutes is None else _longest_within(rule_set, minutes)
        for match, minds in MATCHES.items():
            label, play = f"{rule_set.name}, {LABELS[match]}", partial(fight, header, minds)
            keys: dict[str, str | int] = {"rules": str(rule_set.name), "bots": match}
            rows.append(Simulation(label, keys, play, ENDINGS, "Hours", rivals=True))
    return tuple(rows)


def _longest_within(rule_set: RuleSet, minutes: int) -> Header:
    fitting = [slot for slot in rule_set.slots if slot.minutes <= minutes]
    shortest = min(slot.minutes for slot in rule_set.slots)
    require(fitting, f"the shortest War under {rule_set.name} takes {shortest} minutes")
    return max(fitting, key=lambda slot: slot.minutes).header


def fight(header: Header, rivals: tuple[Mind, Mind], rng: Random) -> tuple[str, int]:
    minds = dict(zip(SIDES, rivals, strict=True))
    war = War(header)
    for side in SIDES:
        war = apply(war, Deploy(side, minds[side].deploy(side, header.rules, rng)))
    while not war.finished:
        war = _hour(war, minds, rng)
    return str(war.verdict), war.hours_fought


def _hour(war: War, minds: dict[Side, Mind], rng: Random) -> War:
    """In the table's own order, so an order is given before any award is known."""
    seen = as_known_to(war, None)
    for role in ROLES:
        war = apply(war, PlayCard(role, minds[SIDE_OF[role]].card(seen, role, rng)))
    war = apply(war, Reveal())
    if allowed(war, Strike()) and minds["dragonlords"].strikes(as_known_to(war, None)):
        war = apply(war, Strike())
        war = apply(war, Shield(minds["humans"].shields(as_known_to(war, None))))
    if allowed(war, Surprise()) and minds["humans"].surprises(as_known_to(war, None)):
        war = apply(war, Surprise())
    for role in tellers(war.hours_fought, war.header.tellings):
        if rng.random() < AWARDED:
            war = apply(war, Award(role, True))
    return apply(war, Resolve())
