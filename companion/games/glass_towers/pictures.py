"""The War as panels: cards, a Tower with its Armies, and all five Towers."""

from typing import Literal

from companion.contracts.panels import Card, Cards, Host, Skyline, Tower
from companion.contracts.table import BOT
from companion.games.glass_towers import names
from companion.games.glass_towers.battle import POINTS, STEEL, Battle, Blow, clash, sorcery
from companion.games.glass_towers.cards import (
    BEATS,
    COMBINATIONS,
    ENEMY,
    GENERALS,
    SIDE_OF,
    SIDES,
    SORCERERS,
    TEAM,
    Side,
)
from companion.games.glass_towers.flow import ROLE_AT, Flow, Table
from companion.games.glass_towers.report import fell_this_hour, field_sum
from companion.games.glass_towers.rules import War

Fate = Literal["standing", "struck", "shielded", "shattering", "fallen"]


def all_six(caption: str) -> Cards:
    cards = (
        Card(
            f"{rank} {letter}",
            names.CARD[card],
            names.EMBLEM[card],
            f"beats {names.CARD[BEATS[card]]}",
        )
        for rank, hand in (("General", GENERALS), ("Sorcerer", SORCERERS))
        for letter, card in zip("ABC", hand, strict=True)
    )
    return Cards(tuple(cards), caption)


def in_play(table: Table, war: War, caption: str) -> Cards:
    return Cards(tuple(_card(table, war, seat) for seat in ROLE_AT), caption)


def _card(table: Table, war: War, seat: int) -> Card:
    flow, role = table.flow, ROLE_AT[seat]
    side = SIDE_OF[role]
    owner = names.ROLE[role] + " (bot)" * (table.seats[seat] == BOT)
    if not war.hour.revealed:
        done = seat in flow.picked
        return Card(owner, note="Picked" if done else "Choosing", side=SIDES.index(side), lit=done)
    card = war.hour.cards[role]
    against = war.hour.cards[TEAM[ENEMY[side]][TEAM[side].index(role)]]
    notes = ["Wins" if BEATS[card] == against else "Ties" if card == against else "Loses"]
    notes += ["dealt"] * (seat not in flow.picked) + ["told well +1"] * (role in war.hour.awards)
    lit = flow.step == "tellings" and flow.spotlight == seat
    return Card(
        owner, names.CARD[card], names.EMBLEM[card], ", ".join(notes), SIDES.index(side), lit
    )


def card_bonuses(war: War) -> str:
    def told(side: Side) -> str:
        bonus = war.hour.card_bonus(side, war.rules)
        combined = war.hour.play(side) in COMBINATIONS
        why = (" (combination)" if bonus else " (combination, but no win)") if combined else ""
        return f"{names.SIDE[side]} +{bonus}{why}"

    return "Cards: " + ", ".join(map(told, SIDES))


def tower(war: War, battle: Battle, flow: Flow) -> Tower:
    fate: Fate = "standing" if battle.tower_stands else "fallen"
    strength = {
        side: f"Steel {STEEL[side]}, Sorcery {sorcery(side, battle.number)}" for side in SIDES
    }
    blow: dict[Side, Blow] = dict.fromkeys(SIDES, "")
    clashed = None
    if flow.step == "bell":
        clashed = battle.clashes[-1]
        blow = dict(clashed.blow) | ({"dragonlords": "destroyed"} if clashed.hour.surprise else {})
    elif flow.step in ("reveal", "tellings"):
        clashed = clash(battle, war.hour, war.hour.bonuses(war.rules), war.rules)
    if clashed:
        strength = {side: field_sum(clashed, side) for side in SIDES}
        if clashed.hour.strike:
            fate = "shielded" if clashed.hour.shielded else "struck"
    if flow.step == "bell" and fell_this_hour(battle):
        fate = "shattering"
    hosts = tuple(
        Host(
            names.SIDE[side],
            a.fighting,
            a.wounded,
            a.destroyed,
            strength[side],
            a.shocked,
            blow[side],
        )
        for side, a in battle.armies.items()
    )
    n = battle.number - 1
    return Tower(names.LANDSCAPES[n], names.TOWER_NAMES[n], fate, hosts)


def skyline(
    marks: tuple[str, ...] = ("",) * 5, cursor: int | None = None, caption: str = ""
) -> Skyline:
    places = zip(names.LANDSCAPES, names.PLACES, marks, strict=True)
    return Skyline(
        tuple(Tower(land, name, mark=mark) for land, name, mark in places), cursor, caption
    )


def aftermath(war: War, caption: str = "") -> Skyline:
    return Skyline(
        tuple(
            Tower(
                names.LANDSCAPES[n],
                names.PLACES[n],
                "standing" if battle.tower_stands else "fallen",
                mark="{} {}-{}".format(
                    names.OUTCOME[battle.outcome], *POINTS[battle.outcome].values()
                ),
            )
            for n, battle in enumerate(war.battles)
            if battle.outcome
        ),
        caption=caption,
    )
