"""The Hours that History might remember."""

from companion.api import Text, _
from companion.games.glass_towers.names import SIDE, SITES
from companion.games.glass_towers.rules.battle import Clash
from companion.games.glass_towers.rules.cards import ENEMY
from companion.games.glass_towers.rules.moves import RememberHour
from companion.games.glass_towers.rules.war import War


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
        points += 3
    if clash.shatters:
        points += 20
    return points


def label(war: War, hour: RememberHour) -> Text:
    battle = war.battles[hour.battle - 1]
    return _(
        "{place}, Hour {hour}: {event}",
        place=SITES[hour.battle - 1].place,
        hour=hour.hour,
        event=_event(battle.clashes[hour.hour - 1]),
    )


def remembered(war: War) -> Text:
    if war.remembered is None:
        return ""
    return _("History remembers the {hour}.", hour=label(war, war.remembered))


def _event(clash: Clash) -> Text:
    if clash.hour.surprise:
        return _("the ambush")
    if clash.shatters:
        return _("the Tower shatters")
    if clash.hour.shielded:
        return _("the shield holds")
    for side, blow in clash.blow.items():
        if blow:
            return _("the {side} break through", side=SIDE[ENEMY[side]])
    return _("neither side gives way")
