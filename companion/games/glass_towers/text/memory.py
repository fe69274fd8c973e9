"""The Hours that History might remember."""

from companion.api import Text, _
from companion.games.glass_towers.rules.battle import LOSSES, Battle, Clash
from companion.games.glass_towers.rules.moves import RememberHour
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.text.names import SIDE, SITES


def greatest_hours(war: War) -> list[RememberHour]:
    """One from each battle that was fought."""
    hours = []
    for battle in war.battles:
        if battle.clashes:
            _most, hour = max((_drama(each), n) for n, each in enumerate(battle.clashes, 1))
            hours.append(RememberHour(battle.number, hour))
    return hours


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
    battle = war.battles[hour.battle - 1]
    return _(
        "{place}, Hour {hour}: {event}",
        place=SITES[hour.battle - 1].place,
        hour=hour.hour,
        event=_event(battle, hour.hour),
    )


def remembered(war: War) -> Text:
    if war.remembered is None:
        return ""
    return _("History remembers the {hour}.", hour=label(war, war.remembered))


def _event(battle: Battle, hour: int) -> Text:
    clash = battle.clashes[hour - 1]
    if clash.hour.surprise:
        return _("the ambush")
    if clash.shatters:
        return _("the Tower shatters")
    if hour == len(battle.clashes):
        for side, armies in battle.armies.items():
            if not armies.fighting:
                return _("the last {side} fall", side=SIDE[side])
    for side, blow in clash.blow.items():
        if blow in LOSSES:
            return _("the {side} lose an Army", side=SIDE[side])
    return _("the shield holds") if clash.hour.shielded else _("the line holds")
