"""Whose turn it is to tell, for how long, who judges it, and when a bot takes its turn."""

from math import inf

from companion.api import BOT, Scheduled
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.flow import (
    ALL_HAVE_TOLD,
    GM,
    ROLE_AT,
    TELLING_ORDER,
    Flow,
    Table,
    has_gm,
    people_of,
    side_of,
    war_in_play,
)
from companion.games.glass_towers.rules.cards import ENEMY
from companion.games.glass_towers.rules.moves import Shield, Strike, Surprise
from companion.games.glass_towers.steps.hour import orders
from companion.games.glass_towers.steps.hour.base import is_relaxed
from companion.games.glass_towers.steps.hour.orders import Order

BOT_SECONDS = 3
LEAST_SECONDS = 3
DOUBLE_PRESS_SECONDS = 1


def yet_to_tell(flow: Flow) -> tuple[int, ...]:
    """The seat in the spotlight, and those after it."""
    order = TELLING_ORDER[flow.first_to_tell]
    return order[order.index(flow.spotlight) :] if flow.spotlight in ROLE_AT else ()


def last_teller(flow: Flow) -> int | None:
    told = [seat for seat in TELLING_ORDER[flow.first_to_tell] if seat not in yet_to_tell(flow)]
    return told[-1] if told else None


def next_teller(flow: Flow) -> int:
    _teller, *later = yet_to_tell(flow)
    return later[0] if later else ALL_HAVE_TOLD


def share_ends(table: Table) -> float:
    """Those yet to tell share the time until orders close, and pass on any that they save."""
    flow, waiting = table.flow, yet_to_tell(table.flow)
    if table.seats[flow.spotlight] == BOT:
        return flow.started + BOT_SECONDS
    if is_relaxed(table):
        return inf
    people = [seat for seat in waiting if table.seats[seat] != BOT]
    left = orders.close_at(table) - flow.started - BOT_SECONDS * (len(waiting) - len(people))
    return flow.started + max(LEAST_SECONDS, left / len(people))


def judges(table: Table) -> list[int]:
    """Who awards the telling in the spotlight. With nobody, a d6 does."""
    teller = table.flow.spotlight
    if teller not in ROLE_AT or table.seats[teller] == BOT:
        return []
    return [GM] if has_gm(table) else people_of(table, ENEMY[side_of(teller)])


def judging_opens(table: Table) -> float:
    """A double press, or the slower of two judges, must not judge the next telling too."""
    follows_a_telling = len(yet_to_tell(table.flow)) < len(ROLE_AT)
    delay = DOUBLE_PRESS_SECONDS if follows_a_telling else 0
    return table.flow.started + delay


LAST_SAFE_MOMENT = 3  # seconds before orders close


def next_order(table: Table, seat: int) -> Scheduled | None:
    role = ROLE_AT.get(seat)
    if role is None or orders.giver_for(table, role) != seat:
        return None
    if (offer := orders.order_for(table, role)) is None:
        return None
    flow, war, mind = table.flow, war_in_play(table), Sensible()
    all_have_told = flow.spotlight not in ROLE_AT
    at = min(
        flow.started if all_have_told else flow.bell_at, orders.close_at(table) - LAST_SAFE_MOMENT
    )
    answer_at = at + 0.6 if flow.struck_at is None else flow.struck_at + 0.5
    match offer.action:
        case Order(Strike()) if mind.strikes(war):
            return Scheduled(at + 0.3, offer.action)
        case Order(Surprise()) if mind.surprises(war):
            return Scheduled(max(at + 0.6, answer_at), offer.action)
        case Order(Shield(on)) if not mind.surprises(war) and mind.shields(war) == on:
            return Scheduled(answer_at, offer.action)
    return None
