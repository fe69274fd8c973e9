"""How a bot thinks. It is given only the public War, as a player at the table would be."""

from functools import cache
from itertools import product
from math import ceil
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.glass_towers.bots.odds import prospects, prospects_at_start
from companion.games.glass_towers.rules.battle import Hour, clash, ring_bell
from companion.games.glass_towers.rules.cards import (
    COMBINATIONS,
    ENEMY,
    GENERALS,
    HAND,
    PARTNER,
    SIDE_OF,
    SORCERERS,
    Card,
    Play,
    Role,
    Side,
    card_bonus,
)
from companion.games.glass_towers.rules.moves import HouseRules
from companion.games.glass_towers.rules.war import TOWERS, War

PLAYS: tuple[Play, ...] = tuple(Play(*cards) for cards in product(GENERALS, SORCERERS))
MEMORY = 4  # Hours
AT_RANDOM = 0.15  # the share of cards played at random, so as not to be read in turn


def _scatter(armies: int, rng: Random) -> tuple[int, ...]:
    spare = rng.choices(range(TOWERS), k=armies - TOWERS)
    return tuple(1 + spare.count(tower) for tower in range(TOWERS))


def _about_evenly(armies: int, rng: Random) -> tuple[int, ...]:
    """A battle of one Army against five is over before it is a story."""
    plan = [max(min(2, armies // TOWERS), armies // TOWERS - 1)] * TOWERS
    most = ceil(armies / TOWERS) + 1
    while sum(plan) < armies:
        plan[rng.choice([tower for tower in range(TOWERS) if plan[tower] < most])] += 1
    return tuple(plan)


def _pierces_shield(war: War) -> bool:
    hour = replace(war.hour, strike=True, shield=True, surprise=False)
    return clash(war.battle, hour, hour.bonuses(war.rules), war.rules).shatters


class Naive:
    """Scattered Armies, random cards, and orders that look no further than the Tower."""

    def deploy(self, side: Side, rules: HouseRules, rng: Random) -> tuple[int, ...]:
        return _scatter(rules.armies(side), rng)

    def card(self, war: War, role: Role, rng: Random) -> Card:
        return rng.choice(HAND[role])

    def strikes(self, war: War) -> bool:
        return _pierces_shield(war)

    def shields(self, war: War) -> bool:
        return not _pierces_shield(war)

    def surprises(self, war: War) -> bool:
        return war.hour.strike and _pierces_shield(war)


class Sensible:
    def deploy(self, side: Side, rules: HouseRules, rng: Random) -> tuple[int, ...]:
        """The best of some plans, against an enemy who divides about evenly."""
        enemy = round(rules.armies(ENEMY[side]) / TOWERS)

        def worth_of_one(battle: int, ours: int) -> float:
            if side == "humans":
                return -prospects_at_start(battle, ours, enemy, rules)
            return prospects_at_start(battle, enemy, ours, rules)

        def worth(plan: tuple[int, ...]) -> float:
            return sum(worth_of_one(battle, ours) for battle, ours in enumerate(plan, 1))

        return max((_about_evenly(rules.armies(side), rng) for _ in range(40)), key=worth)

    def card(self, war: War, role: Role, rng: Random) -> Card:
        """Its half of the best answer to what the enemy has been playing."""
        if rng.random() < AT_RANDOM:
            return rng.choice(HAND[role])
        side, partner = SIDE_OF[role], PARTNER[role]
        recent = [each.hour for battle in war.battles[-MEMORY:] for each in battle.clashes]
        recent = recent[-MEMORY:]
        plays = PLAYS
        partners_cards = {hour.cards[partner] for hour in recent}
        if len(recent) == MEMORY and len(partners_cards) == 1:
            plays = tuple(play for play in PLAYS if _half_of(play, partner) in partners_cards)
        expected = tuple(hour.play(ENEMY[side]) for hour in recent)
        needs_win = war.rules.combination == "needs-win"
        # Partners reason alike from the same facts, which is how they meet without conferring.
        best = max(plays, key=lambda play: sum(_edge(play, them, needs_win) for them in expected))
        return _half_of(best, role)

    def strikes(self, war: War) -> bool:
        struck = replace(war.hour, strike=True, shield=True)
        return _best_answer(war, struck).prospects > _best_answer(war, war.hour).prospects

    def shields(self, war: War) -> bool:
        return _best_answer(war, war.hour).hour.shield

    def surprises(self, war: War) -> bool:
        return _best_answer(war, war.hour).hour.surprise


class Stubborn(Sensible):
    """Sensible, but for playing one combination all War."""

    def card(self, war: War, role: Role, rng: Random) -> Card:
        return _half_of(COMBINATIONS[0], role)


Mind = Naive | Sensible


def _half_of(play: Play, role: Role) -> Card:
    return play.general if HAND[role] == GENERALS else play.sorcerer


@cache
def _edge(ours: Play, theirs: Play, needs_win: bool) -> int:
    return card_bonus(ours, theirs, needs_win) - card_bonus(theirs, ours, needs_win)


class Answer(NamedTuple):
    hour: Hour  # with the Humans' orders given
    prospects: float  # the points that the Dragonlords can then expect


def _best_answer(war: War, hour: Hour) -> Answer:
    battle = war.battle
    answers = [replace(hour, shield=True), replace(hour, shield=False)] if hour.strike else [hour]
    if battle.tower_stands and not battle.armies["humans"].shocked:
        answers.append(replace(hour, surprise=True))
    bonus = hour.bonuses(war.rules)
    weighed = []
    for answer in answers:
        after = ring_bell(battle, clash(battle, answer, bonus, war.rules), war.rules)
        weighed.append(Answer(answer, prospects(after, war.rules)))
    return min(weighed, key=lambda each: each.prospects)
