from collections import Counter
from functools import reduce
from random import Random

import pytest

from companion.games.glass_towers.bots.simulation import MATCHES, fight
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.rules.cards import HAND, ROLES
from companion.games.glass_towers.rules.moves import (
    CONVENTION,
    Deploy,
    Header,
    PlayCard,
    Resolve,
    Reveal,
    Strike,
)
from companion.games.glass_towers.rules.war import War, apply, as_known_to


def humans_share(match, wars):
    rng = Random(1)
    verdicts = Counter(fight(Header(CONVENTION), MATCHES[match], rng)[0] for _ in range(wars))
    return verdicts["humans"] / (verdicts["humans"] + verdicts["dragonlords"])


@pytest.mark.sweep
def test_a_side_that_repeats_one_combination_loses_to_one_that_notices():
    assert humans_share("humans repeat", 60) < 0.2
    assert humans_share("dragonlords repeat", 60) > 0.8


def after(*hours):
    moves = [Deploy(side, (16, 1, 1, 1, 1)) for side in ("humans", "dragonlords")]
    for buttons in hours:
        moves += [
            PlayCard(role, HAND[role]["abc".index(b)])
            for role, b in zip(ROLES, buttons, strict=True)
        ]
        moves += [Reveal(), Resolve()]
    return reduce(apply, moves[:-1], War(Header(CONVENTION)))


def test_a_bot_completes_the_combination_of_a_partner_who_never_changes():
    war = as_known_to(apply(after("caab", "cbba", "ccca", "cabc"), Resolve()), None)
    cards = Counter(Sensible().card(war, "human-sorcerer", Random(n)) for n in range(40))
    assert cards.most_common(1)[0][0] == "eldritch-blast"


def test_a_bot_keeps_up_a_shield_that_saves_the_tower_at_no_cost():
    assert Sensible().shields(apply(after("baab"), Strike()))
