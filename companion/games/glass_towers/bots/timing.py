"""When a bot gives an order: after the awards, or at the last safe moment."""

from companion.api import Scheduled
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.flow import ROLE_AT, Table, war_in_play
from companion.games.glass_towers.rules.moves import Shield, Strike, Surprise
from companion.games.glass_towers.steps.hour import orders
from companion.games.glass_towers.steps.hour.orders import Order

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
