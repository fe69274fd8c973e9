"""The Hours that History might remember."""

from typing import NamedTuple

from companion.api import Text, _, join
from companion.games.glass_towers.rules.battle import LOSSES, Clash
from companion.games.glass_towers.rules.cards import ENEMY, SIDES, Side
from companion.games.glass_towers.rules.moves import RememberHour
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.text.names import SIDE, SITES

MOST_OFFERED = 4


class Deed(NamedTuple):
    side: Side | None  # whose it was
    text: Text


def greatest_hours(war: War) -> list[RememberHour]:
    """The best of each side, and then the greatest of the rest, with no two told alike."""
    drama = {
        RememberHour(battle.number, hour): _drama(clash)
        for battle in war.battles
        for hour, clash in enumerate(battle.clashes, 1)
    }
    deeds = {hour: _deed(war, hour) for hour in sorted(drama, key=drama.__getitem__, reverse=True)}
    best = [next((hour for hour in deeds if deeds[hour].side == side), None) for side in SIDES]
    offered: dict[Text, RememberHour] = {}
    for hour in (*filter(None, best), *deeds):
        offered.setdefault(deeds[hour].text, hour)
    return sorted(list(offered.values())[:MOST_OFFERED], key=list(drama).index)


def _drama(clash: Clash) -> int:
    """Roughly, how much there is to retell."""
    points = len(clash.hour.awards) + abs(clash.total["humans"] - clash.total["dragonlords"])
    if clash.hour.strike:
        points += 1
    if any(blow in LOSSES for blow in clash.blow.values()):
        points += 5
    if clash.shatters:
        points += 20
    return points


def label(war: War, hour: RememberHour) -> Text:
    return join(": ", [SITES[hour.battle - 1].place, _deed(war, hour).text])


def remembered(war: War) -> Text:
    if (hour := war.remembered) is None:
        return ""
    return _(
        "History remembers the {place}, Hour {hour}: {event}.",
        place=SITES[hour.battle - 1].place,
        hour=hour.hour,
        event=_deed(war, hour).text,
    )


def _deed(war: War, hour: RememberHour) -> Deed:
    battle = war.battles[hour.battle - 1]
    clash, is_last = battle.clashes[hour.hour - 1], hour.hour == len(battle.clashes)
    if clash.hour.surprise:
        return Deed("humans", _("the ambush"))
    if clash.shatters:
        return Deed("dragonlords", _("the Tower shatters"))
    for side, armies in battle.armies.items():
        if is_last and not armies.fighting:
            return Deed(ENEMY[side], _("the last {side} fall", side=SIDE[side]))
    if is_last and battle.outcome == "saved":
        return Deed("humans", _("the Tower is saved"))
    for side, blow in clash.blow.items():
        if blow in LOSSES:
            return Deed(ENEMY[side], _("the {side} lose an Army", side=SIDE[side]))
        if blow:
            return Deed(ENEMY[side], _("the {side} waver", side=SIDE[side]))
    if clash.hour.shielded:
        return Deed("humans", _("the shield holds"))
    return Deed(None, _("the line holds"))
