"""The order of the game, from the opening speech to the verdict."""

from math import inf

from msgspec.structs import replace

from companion.contracts.table import BOT, Due
from companion.contracts.view import Act
from companion.games.glass_towers import hour, muster
from companion.games.glass_towers.ceremony import pages, speak
from companion.games.glass_towers.flow import GM, PHASE_SECONDS, Flow, Step, Table
from companion.games.glass_towers.rules import TOWERS

AFTER_UNDONE_BELL = 20
UNATTENDED_PAGE = 6


def act(table: Table, seat: int, act: Act) -> Step:
    flow, now = table.flow, table.now
    match act.verb:
        case "extend":
            longer = replace(
                flow, ends=max(flow.ends, now) + 30, bell_at=max(flow.bell_at, now) + 30
            )
            return Step(replace(longer, chimed=False), undo="the extra 30 seconds")
        case "become-gm":
            return _become_gm(table, act.n)
        case "practise":
            practice = replace(flow, practice=(), muster_ends=flow.ends)
            return Step(hour.begin(table, practice), undo="starting the practice Hour")
        case "page":
            return Step(_turn_page(table), undo="turning the page" if seat else "")
        case "law":
            return Step(speak(flow, "law", now), undo="calling for the Law" if seat else "")
    return (muster.act if flow.step in muster.STEPS else hour.act)(table, seat, act)


def due(table: Table) -> Due | None:
    flow = table.flow
    if flow.step in muster.STEPS:
        return muster.due(table)
    if flow.step in hour.STEPS:
        return hour.due(table)
    if flow.step == "committee":
        return Due(flow.ends, Act("law"))
    if flow.step == "speech" and not table.people:
        return Due(flow.since + UNATTENDED_PAGE, Act("page"))
    return None


def _turn_page(table: Table) -> Flow:
    flow, now = table.flow, table.now
    if flow.page + 1 < len(pages(table)):
        return flow.go("speech", now, page=flow.page + 1)
    match flow.speech:
        case "opening":
            return flow.go("muster", now, ends=now + PHASE_SECONDS)
        case "war":
            return speak(flow, "battle", now)
        case "battle":
            return hour.begin(table, flow)
        case "outcome" if flow.battle < TOWERS:
            return speak(replace(flow, battle=flow.battle + 1), "battle", now)
        case "outcome":
            return flow.go("committee", now, ends=now + PHASE_SECONDS)
    return flow.go("verdict", now)


def _become_gm(table: Table, station: int) -> Step:
    seats = {**table.seats, GM: station}
    if seat := table.seat_at(station):
        seats[seat] = table.seats.get(GM, BOT)
    return Step(table.flow, undo="the change of GM", seats=seats)


def after_undo(table: Table, undone: Flow) -> Flow:
    flow = table.flow
    if flow.step == "tellings" and undone.step != "tellings":
        left = max(AFTER_UNDONE_BELL, 2 * hour.closed_for(table))  # with time to give an order
        bell_at = max(flow.bell_at, table.now + left)
        return replace(flow, bell_at=bell_at, ends=bell_at, chimed=False)
    return flow


def after_pause(flow: Flow) -> Flow:
    """The other side may have turned back, so the draft is hidden until they are told again."""
    return flow.go("turn-away", flow.since) if flow.step == "deploy" else flow


def pauses_after(table: Table) -> float:
    running = table.flow.step in hour.STEPS and hour.due(table) is not None
    return table.state.header.hour_seconds if running else inf
