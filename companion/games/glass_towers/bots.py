"""When a bot presses what. A bot in a person's seat, as in a demo, also runs the ceremonies."""

from companion.contracts.table import Due
from companion.contracts.view import Act
from companion.games.glass_towers import hour, muster
from companion.games.glass_towers.cards import HAND, SIDE_OF
from companion.games.glass_towers.flow import GM, ROLE_AT, Table, chairs, people_of, war_in_play
from companion.games.glass_towers.moves import Strike, Surprise
from companion.games.glass_towers.rules import TOWERS, allowed, public
from companion.games.glass_towers.tactics import Sensible

MIND = Sensible()


def bot(table: Table, seat: int) -> Due | None:
    flow = table.flow
    if flow.step == "cards" and seat != GM and seat not in flow.picked:
        rng, role = table.luck.fresh("card", flow.screen, seat), ROLE_AT[seat]
        at = flow.since + rng.uniform(1, 4)  # drawn first, so that it says nothing of the card
        card = MIND.card(public(war_in_play(table)), role, rng)
        return Due(at, Act("card", HAND[role].index(card)))
    order = _order(table, seat) if flow.step == "tellings" else None
    return order or (_as_a_person(table, seat) if seat in table.people else None)


def _order(table: Table, seat: int) -> Due | None:
    """Orders wait for the awards, or for the last safe moment."""
    flow, war = table.flow, public(war_in_play(table))
    closes = hour.orders_close(table)
    told = flow.spotlight not in ROLE_AT
    at = min(flow.since if told else flow.bell_at, closes - 3)
    answer = at + 0.6 if flow.struck_at is None else flow.struck_at + 0.5
    still_open = table.now < closes
    match ROLE_AT.get(seat):
        case "dragonlord-sorcerer" if still_open and allowed(war, Strike()) and MIND.strikes(war):
            return Due(at + 0.3, Act("strike"))
        case "human-general" if still_open and allowed(war, Surprise()) and MIND.surprises(war):
            return Due(max(at + 0.6, answer), Act("surprise"))
        case "human-sorcerer" if war.hour.strike and not war.hour.surprise:
            if not MIND.surprises(war) and MIND.shields(war) != war.hour.shield:
                return Due(answer, Act("shield", int(not war.hour.shield)))
    return None


def _as_a_person(table: Table, seat: int) -> Due | None:
    flow = table.flow
    if flow.step in muster.STEPS:
        act = _deploy(table, seat) if seat != GM else None
        return Due(table.now + 1, act) if act else None
    if seat not in chairs(table):
        return None
    match flow.step:
        case "speech":
            return Due(flow.since + 6, Act("page"))
        case "tellings" if seat in hour.judges(table):
            moved = table.luck.d6("moved", flow.screen, flow.spotlight) >= 4
            return Due(flow.since + 4, Act("award" if moved else "pass", flow.spotlight))
        case "tellings" if flow.spotlight not in ROLE_AT:
            return Due(flow.since + 7, Act("ring"))
        case "bell":
            return Due(flow.since + 8, Act("next-hour"))
        case "committee":
            return Due(flow.since + 10, Act("law"))
    return None


def _deploy(table: Table, seat: int) -> Act | None:
    flow, side = table.flow, SIDE_OF[ROLE_AT[seat]]
    if side in flow.ready or seat != people_of(table, side)[0]:
        return None
    if flow.step == "muster":
        return Act("ready" if side in table.state.deployed else "divide")
    if flow.side != side:
        return None
    if flow.step == "turn-away":
        return Act("unseen")
    if flow.tower == TOWERS:
        return Act("seal")
    short = muster.plan(table, side)[flow.tower] - flow.draft[flow.tower]
    return Act("adjust", 1 if short > 0 else -1) if short else Act("next")
