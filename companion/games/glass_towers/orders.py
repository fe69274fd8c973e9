"""The orders that can be given during the tellings: strike, shield and surprise attack."""

from math import inf

from msgspec.structs import replace

from companion.api import HOLD_SECONDS, Action, Change, Offer, _
from companion.games.glass_towers.flow import ROLE_AT, Table, war_in_play
from companion.games.glass_towers.hour import is_relaxed, scaled
from companion.games.glass_towers.rules.battle import sorcery
from companion.games.glass_towers.rules.moves import Shield, Strike, Surprise
from companion.games.glass_towers.rules.war import allowed

CLOSE_BEFORE_BELL = 10  # seconds of a 120-second Hour
ANSWER_SECONDS = 3  # that the Humans need to answer a strike, however long the Hour is


class Order(Action, frozen=True):
    move: Strike | Shield | Surprise


def closed_for(table: Table) -> float:
    return max(scaled(table, CLOSE_BEFORE_BELL), ANSWER_SECONDS + HOLD_SECONDS)


def close_at(table: Table) -> float:
    return inf if is_relaxed(table) else table.flow.bell_at - closed_for(table)


def strike_was_answerable(table: Table) -> bool:
    """The bell cannot be rung early until the Humans have had their moment."""
    struck_at = table.flow.struck_at
    return struck_at is None or table.now >= struck_at + ANSWER_SECONDS


def just_struck(table: Table) -> bool:
    """For a few seconds, the Humans' answer matters more than anyone's telling."""
    struck_at = table.flow.struck_at
    is_recent = struck_at is not None and table.now < struck_at + 2 * ANSWER_SECONDS
    return is_recent and war_in_play(table).hour.shielded


def moments(table: Table) -> tuple[float, ...]:
    """When one of those answers changes by itself."""
    struck_at = table.flow.struck_at
    if struck_at is None:
        return (close_at(table),)
    return close_at(table), struck_at + ANSWER_SECONDS, struck_at + 2 * ANSWER_SECONDS


def offer_to(table: Table, seat: int) -> Offer | None:
    war, still_open = war_in_play(table), table.now < close_at(table)
    match ROLE_AT.get(seat):
        case "dragonlord-sorcerer" if still_open and allowed(war, Strike()):
            price = sorcery("dragonlords", war.battle.number)
            label, order = (
                _("Strike the Tower (-{price} to your total)", price=price),
                Order(Strike()),
            )
        case "human-general" if still_open and allowed(war, Surprise()):
            label, order = _("Surprise attack (lose Tower, kill an Army)"), Order(Surprise())
        case "human-sorcerer" if war.hour.shielded:
            label, order = _("Lower the shield (+5 to your total)"), Order(Shield(on=False))
        case "human-sorcerer" if war.hour.strike and not war.hour.surprise:
            label, order = _("Raise the shield (-5 to your total)"), Order(Shield(on=True))
        case _:
            return None
    return Offer(label, order, "b", "hold")


def give(table: Table, order: Order) -> Change:
    match order.move:
        case Strike():
            return Change(replace(table.flow, struck_at=table.now), (order.move,), _("the strike"))
        case Shield(on):
            undo = _("raising the shield") if on else _("lowering the shield")
            return Change(table.flow, (order.move,), undo)
        case Surprise():
            return Change(table.flow, (order.move,), _("the surprise attack"))
