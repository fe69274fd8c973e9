"""Whole Wars between bots, with no table and no clock."""

from functools import partial
from random import Random

from companion.api import Trial
from companion.games.glass_towers.bots.tactics import Mind, Naive, Sensible, Stubborn
from companion.games.glass_towers.rules.cards import ROLES, SIDE_OF, SIDES, Side
from companion.games.glass_towers.rules.moves import (
    Award,
    Deploy,
    Header,
    HouseRules,
    PlayCard,
    Resolve,
    Reveal,
    Shield,
    Strike,
    Surprise,
)
from companion.games.glass_towers.rules.war import War, allowed, apply, as_known_to
from companion.games.glass_towers.settings import Settings

AWARDED = 0.5  # a bot earns its award on a d6 of 4 or more
MATCHES: dict[str, tuple[Mind, Mind]] = {
    "sensible bots": (Sensible(), Sensible()),
    "naive bots": (Naive(), Naive()),
    "Humans repeat a combination": (Stubborn(), Sensible()),
    "Dragonlords repeat a combination": (Sensible(), Stubborn()),
}


def trials(settings: Settings) -> tuple[Trial, ...]:
    endings = ("humans", "dragonlords", "tragedy")
    return tuple(
        Trial(
            f"{each.name}, {match}",
            partial(fight, each.rules, minds),
            endings,
            "Hours",
            rivals=True,
        )
        for each in settings.rule_sets
        for match, minds in MATCHES.items()
    )


def fight(rules: HouseRules, rivals: tuple[Mind, Mind], rng: Random) -> tuple[str, int]:
    minds = dict(zip(SIDES, rivals, strict=True))
    war = War(Header(rules))
    for side in SIDES:
        war = apply(war, Deploy(side, minds[side].deploy(side, rules, rng)))
    while not war.finished:
        war = _hour(war, minds, rng)
    return str(war.verdict), sum(len(battle.clashes) for battle in war.battles)


def _hour(war: War, minds: dict[Side, Mind], rng: Random) -> War:
    seen = as_known_to(war, None)
    for role in ROLES:
        war = apply(war, PlayCard(role, minds[SIDE_OF[role]].card(seen, role, rng)))
    war = apply(war, Reveal())
    for role in ROLES:
        if rng.random() < AWARDED:
            war = apply(war, Award(role, True))
    if allowed(war, Strike()) and minds["dragonlords"].strikes(as_known_to(war, None)):
        war = apply(war, Strike())
        war = apply(war, Shield(minds["humans"].shields(as_known_to(war, None))))
    if allowed(war, Surprise()) and minds["humans"].surprises(as_known_to(war, None)):
        war = apply(war, Surprise())
    return apply(war, Resolve())
