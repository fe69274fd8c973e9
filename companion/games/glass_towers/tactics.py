"""How a bot thinks. It is given only the public War, as a player at the table would be."""

from functools import cache
from itertools import product
from random import Random
from typing import Protocol

from msgspec.structs import replace

from companion.games.glass_towers.battle import Battle, Hour, clash, ring_bell
from companion.games.glass_towers.cards import (
    COMBINATIONS,
    ENEMY,
    GENERALS,
    HAND,
    SIDE_OF,
    SIDES,
    SORCERERS,
    TEAM,
    Card,
    Play,
    Role,
    Side,
    card_bonus,
)
from companion.games.glass_towers.moves import HouseRules
from companion.games.glass_towers.odds import prospects, prospects_at_dawn
from companion.games.glass_towers.rules import ARMIES, TOWERS, War

PLAYS: tuple[Play, ...] = tuple(product(GENERALS, SORCERERS))
MEMORY = 4  # Hours
WHIM = 0.15  # the share of cards played at random, so as not to be read in turn


class Mind(Protocol):
    def deploy(self, side: Side, rules: HouseRules, rng: Random) -> tuple[int, ...]: ...
    def card(self, war: War, role: Role, rng: Random) -> Card: ...
    def strikes(self, war: War) -> bool: ...
    def shields(self, war: War) -> bool: ...
    def surprises(self, war: War) -> bool: ...


def _scatter(rng: Random, each: int) -> tuple[int, ...]:
    spare = rng.choices(range(TOWERS), k=ARMIES - each * TOWERS)
    return tuple(each + spare.count(tower) for tower in range(TOWERS))


def _shatters(war: War, shield: bool) -> bool:
    hour = replace(war.hour, strike=True, shield=shield, surprise=False)
    return clash(war.battle, hour, hour.bonuses(war.rules), war.rules).shatters


class Naive(Mind):
    """Scattered Armies, random cards, and orders that look no further than the Tower."""

    def deploy(self, side: Side, rules: HouseRules, rng: Random) -> tuple[int, ...]:
        return _scatter(rng, each=1)

    def card(self, war: War, role: Role, rng: Random) -> Card:
        return rng.choice(HAND[role])

    def strikes(self, war: War) -> bool:
        return _shatters(war, shield=True)

    def shields(self, war: War) -> bool:
        return not _shatters(war, shield=True)

    def surprises(self, war: War) -> bool:
        return war.hour.strike and _shatters(war, shield=True)


class Sensible(Mind):
    def deploy(self, side: Side, rules: HouseRules, rng: Random) -> tuple[int, ...]:
        """The best of some plans, against an enemy who divides about evenly."""

        def worth(plan: tuple[int, ...]) -> float:
            if side == "humans":
                return -sum(prospects_at_dawn(n, a, 4, rules) for n, a in enumerate(plan, 1))
            return sum(prospects_at_dawn(n, 4, a, rules) for n, a in enumerate(plan, 1))

        return max((_scatter(rng, each=1) for _ in range(40)), key=worth)

    def card(self, war: War, role: Role, rng: Random) -> Card:
        """Its half of the best answer to what the enemy has been playing."""
        if rng.random() < WHIM:
            return rng.choice(HAND[role])
        side = SIDE_OF[role]
        mine = TEAM[side].index(role)
        recent = [each.hour for battle in war.battles[-MEMORY:] for each in battle.clashes]
        recent = recent[-MEMORY:]
        plays = PLAYS
        partners = {hour.play(side)[1 - mine] for hour in recent}
        if len(recent) == MEMORY and len(partners) == 1:
            plays = tuple(play for play in PLAYS if play[1 - mine] in partners)
        expected = tuple(hour.play(ENEMY[side]) for hour in recent)
        edge = _edges(war.rules.combination == "needs-win")
        # Partners reason alike from the same facts, which is how they meet without conferring.
        return max(plays, key=lambda play: sum(edge[play][them] for them in expected))[mine]

    def strikes(self, war: War) -> bool:
        struck = replace(war.hour, strike=True, shield=True)
        return _best_answer(war, struck)[0] > _best_answer(war, war.hour)[0]

    def shields(self, war: War) -> bool:
        return _best_answer(war, war.hour)[1].shield

    def surprises(self, war: War) -> bool:
        return _best_answer(war, war.hour)[1].surprise


class Stubborn(Sensible):
    """Sensible, but for playing one combination all War."""

    def card(self, war: War, role: Role, rng: Random) -> Card:
        return COMBINATIONS[0][TEAM[SIDE_OF[role]].index(role)]


@cache
def _edges(needs_win: bool) -> dict[Play, dict[Play, int]]:
    return {
        ours: {
            theirs: card_bonus(ours, theirs, needs_win) - card_bonus(theirs, ours, needs_win)
            for theirs in PLAYS
        }
        for ours in PLAYS
    }


def _best_answer(war: War, hour: Hour) -> tuple[float, Hour]:
    """The Humans' best orders in this Hour, and what the Dragonlords can then expect."""
    battle: Battle = war.battle
    answers = [replace(hour, shield=True), replace(hour, shield=False)] if hour.strike else [hour]
    if battle.tower_stands and not battle.armies[SIDES[0]].shocked:
        answers.append(replace(hour, surprise=True))
    bonus = hour.bonuses(war.rules)
    weighed = [
        (
            prospects(
                ring_bell(battle, clash(battle, each, bonus, war.rules), war.rules), war.rules
            ),
            each,
        )
        for each in answers
    ]
    return min(weighed, key=lambda pair: pair[0])
