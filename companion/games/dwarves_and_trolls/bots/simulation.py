"""Whole games between bots, with no table and no clock."""

from functools import partial
from itertools import count
from random import Random

from companion.api import Simulation
from companion.games.dwarves_and_trolls.bots import (
    ADDS_A_TRAIT,
    OPPOSES,
    SACRIFICES,
    wants_a_conflict,
)
from companion.games.dwarves_and_trolls.rules import moves as m
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.band import WINS_FROM, Band, start

SOME_LIVE, ALL_DIE = ENDINGS = ("some live", "all die")
CALLED_AT = 60  # scenes; a lucky band might otherwise never stop


def simulations() -> tuple[Simulation, ...]:
    return tuple(
        Simulation(
            f"The last Trait {rules.last_trait}, {players} players",
            {"last_trait": rules.last_trait, "players": players},
            partial(campaign, m.Header("dwarves", players, rules)),
            ENDINGS,
            "scenes",
        )
        for rules in (m.HouseRules("saves", "round"), m.HouseRules("kills", "round"))
        for players in (2, 4, 8)
    )


def campaign(header: m.Header, rng: Random) -> tuple[str, int]:
    words = count()

    def traits(n: int) -> tuple[m.Trait, ...]:
        return tuple(m.Trait(str(next(words)), kind) for kind in m.KINDS[:n])

    def roll(band: Band, seat: int) -> Band:
        for comrade in band.living if band.failure_kills else ():
            if not band.characters[comrade].crippled and rng.random() < SACRIFICES:
                band = apply(band, m.Misfortune(comrade, rng.randint(1, 6), traits(3)))
                break
        die = rng.randint(1, 6)
        band = apply(band, m.Roll(seat, die))
        if die >= WINS_FROM:
            return apply(band, m.Win(traits(1 if rng.random() < ADDS_A_TRAIT else 0)))
        if band.failure_kills:
            return apply(band, m.Death(traits(3)))
        narrator = next(each for each in band.clockwise_from(seat) if each != seat)
        return apply(band, m.Twist(narrator, tuple(band.traits)[:2]))

    band = start(header)
    for seat in band.players:
        band = apply(band, m.Create(seat, traits(2)))
    while not band.finished:
        if band.scene.number == CALLED_AT:
            band = apply(band, m.LastBattle())
        picker = band.next_picker() if band.scene.number else 1
        band = apply(band, m.BeginScene(picker, rng.choice(band.stars_for(picker))))
        stormy = band.scene.kind == "action" or rng.random() < OPPOSES
        while wants_a_conflict(band, stormy):
            band = apply(band, m.Oppose(rng.choice(band.players)))
            for seat in band.to_roll:
                band = roll(band, seat)
        band = apply(band, m.EndScene())
    return SOME_LIVE if band.living else ALL_DIE, band.scene.number
