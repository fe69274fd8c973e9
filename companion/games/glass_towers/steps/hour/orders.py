"""The orders that can be given during the tellings: strike, shield and surprise attack."""

from math import inf

from msgspec.structs import replace

from companion.api import HOLD_SECONDS, Action, Change, Offer, _
from companion.games.glass_towers.flow import ROLE_AT, SEAT_OF, Table, scaled, war_in_play
from companion.games.glass_towers.rules.battle import sorcery
from companion.games.glass_towers.rules.cards import PARTNER, ROLES, Role
from companion.games.glass_towers.rules.moves import Shield, Strike, Surprise
from companion.games.glass_towers.rules.war import allowed, apply, tower_will_fall
from companion.games.glass_towers.steps.hour.base import is_relaxed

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


def about_to_close(table: Table) -> bool:
    is_late = close_at(table) - closed_for(table) <= table.now < close_at(table)
    return is_late and any(
        order_for(table, role) for role in ("dragonlord-sorcerer", "human-general")
    )


def changes(table: Table) -> tuple[float, ...]:
    """When one of those answers changes by itself."""
    closing = (close_at(table) - closed_for(table), close_at(table))
    struck_at = table.flow.struck_at
    if struck_at is None:
        return closing
    return *closing, struck_at + ANSWER_SECONDS, struck_at + 2 * ANSWER_SECONDS


def giver_for(table: Table, role: Role) -> int:
    """The seat that gives this role's orders. A bot leaves its own to a person on its side."""
    seat, partner = SEAT_OF[role], SEAT_OF[PARTNER[role]]
    return partner if seat not in table.people and partner in table.people else seat


def offers_to(table: Table, seat: int) -> list[Offer]:
    """A seat's own order is a hold of B, and its bot partner's is a hold of A."""
    offers = []
    for role in ROLES:
        if giver_for(table, role) == seat and (offer := order_for(table, role)):
            offers.append(offer if SEAT_OF[role] == seat else replace(offer, button="a"))
    return offers


def order_for(table: Table, role: Role) -> Offer | None:
    war, still_open = war_in_play(table), table.now < close_at(table)
    match role:
        case "dragonlord-sorcerer" if still_open and allowed(war, Strike()) and not _doomed(table):
            price = sorcery("dragonlords", war.battle.number)
            label = _("Strike the Tower (you -{price}, their shield -5)", price=price)
            order = Order(Strike())
        case "human-general" if still_open and allowed(war, Surprise()):
            label, order = _("Surprise attack (lose Tower, kill a foe)"), Order(Surprise())
        case "human-sorcerer" if war.hour.shielded:
            label, order = _("Lower the shield (+5 to your total)"), Order(Shield(on=False))
            if apply(war, order.move).forecast.shatters and not war.forecast.shatters:
                label = _("Lower the shield (+5, lose the Tower)")
        case "human-sorcerer" if war.hour.strike and not war.hour.surprise:
            label, order = _("Raise the shield (-5 to your total)"), Order(Shield(on=True))
        case _:
            return None
    return Offer(label, order, "b", "hold")


def _doomed(table: Table) -> bool:
    """The Tower is given up or, with every award made, is about to lose its last defender."""
    war = war_in_play(table)
    return war.hour.surprise or (table.flow.spotlight not in ROLE_AT and tower_will_fall(war))


def give(table: Table, order: Order) -> Change:
    match order.move:
        case Strike():
            return Change(replace(table.flow, struck_at=table.now), (order.move,), _("the strike"))
        case Shield(on):
            undo = _("raising the shield") if on else _("lowering the shield")
            return Change(table.flow, (order.move,), undo)
        case Surprise():
            return Change(table.flow, (order.move,), _("the surprise attack"))
