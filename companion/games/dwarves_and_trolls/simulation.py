"""Whole games between bots, with no table and no clock."""

from functools import partial
from itertools import count
from random import Random

from companion.contracts.story import Trial
from companion.games.dwarves_and_trolls import moves as m
from companion.games.dwarves_and_trolls.band import Band, kind_of, start
from companion.games.dwarves_and_trolls.bots import ADDS_A_TRAIT, OPPOSES, SACRIFICES
from companion.games.dwarves_and_trolls.house import House
from companion.games.dwarves_and_trolls.rules import apply

ENDINGS = ("some live", "all die")
CALLED_AT = 60  # scenes; a lucky band might otherwise never stop


def trials(house: House) -> tuple[Trial, ...]:
    return tuple(
        Trial(
            f"The last Trait {rules.last_trait}, {players} players",
            partial(campaign, m.Header("dwarves", players, rules)),
            ENDINGS,
            "scenes",
        )
        for rules in (m.HouseRules("saves"), m.HouseRules("kills"))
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
        if die >= 4:
            return apply(band, m.Win(traits(rng.random() < ADDS_A_TRAIT)))
        if band.failure_kills:
            return apply(band, m.Death(traits(3)))
        return apply(band, m.Twist(band.clockwise_from(seat)[1], tuple(band.traits)[:2]))

    band = start(header)
    for seat in band.players:
        band = apply(band, m.Create(seat, traits(2)))
    while not band.finished:
        if band.scene.number == CALLED_AT:
            band = apply(band, m.LastBattle())
        picker = band.next_picker() if band.scene.number else 1
        band = apply(band, m.BeginScene(picker, rng.choice(band.stars_for(picker))))
        stormy = kind_of(band.scene.number) == "action" or rng.random() < OPPOSES
        while band.living and band.scene.conflicts < stormy + band.scene.final:
            band = apply(band, m.Oppose(rng.choice(band.players)))
            for seat in band.to_roll:
                band = roll(band, seat)
        band = apply(band, m.EndScene())
    return ENDINGS[not band.living], band.scene.number
