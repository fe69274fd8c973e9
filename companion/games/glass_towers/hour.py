"""The Hour at the table: cards, the reveal, tellings and orders, the bell."""

from math import inf

from msgspec.structs import replace

from companion.contracts.devices import Cue
from companion.contracts.table import BOT, Due
from companion.contracts.view import HOLD_SECONDS, Act
from companion.games.glass_towers.cards import ENEMY, HAND, SIDE_OF
from companion.games.glass_towers.ceremony import speak
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    Flow,
    Step,
    Table,
    battle_on_show,
    has_gm,
    people_of,
    war_in_play,
)
from companion.games.glass_towers.moves import (
    Award,
    Move,
    PlayCard,
    Resolve,
    Reveal,
    Shield,
    Strike,
    Surprise,
)
from companion.games.glass_towers.names import ROLE
from companion.games.glass_towers.rules import apply

STEPS = ("cards", "reveal", "tellings", "bell")

# Seconds of a 120-second Hour; they scale with its length.
CARDS, BELL, NARRATION, ORDERS_CLOSE = 30, 105, 15, 10
# Seconds that people need, however long the Hour is.
FEINT, DEAF, ANSWER, BOT_TELLING, TO_DEPLOY = 3, 2, 3, 3, 120


def scaled(table: Table, seconds: float) -> float:
    return seconds * table.state.header.hour_seconds / 120


def relaxed(table: Table) -> bool:
    return table.state.header.relaxed and bool(table.people)


def closed_for(table: Table) -> float:
    return max(scaled(table, ORDERS_CLOSE), ANSWER + HOLD_SECONDS)


def orders_close(table: Table) -> float:
    return inf if relaxed(table) else table.flow.bell_at - closed_for(table)


def may_ring(table: Table) -> bool:
    struck_at = table.flow.struck_at
    return struck_at is None or table.now >= struck_at + ANSWER


def just_struck(table: Table) -> bool:
    """For a few seconds, the Humans' answer matters more than anyone's telling."""
    struck_at = table.flow.struck_at
    fresh = struck_at is not None and table.now < struck_at + 2 * ANSWER
    return fresh and war_in_play(table).hour.shielded


def judges(table: Table) -> list[int]:
    """Who awards the telling in the spotlight. With nobody, a d6 does."""
    teller = table.flow.spotlight
    if teller not in ROLE_AT or table.seats[teller] == BOT:
        return []
    return [GM] if has_gm(table) else people_of(table, ENEMY[SIDE_OF[ROLE_AT[teller]]])


def judging_opens(table: Table) -> float:
    """Two judges may both press for one telling, and the slower must not judge the next."""
    return table.flow.since + (table.flow.spotlight > 1 and len(judges(table)) > 1)


def begin(table: Table, flow: Flow) -> Flow:
    now = table.now
    clocks = {"ends": now + scaled(table, CARDS), "bell_at": now + scaled(table, BELL)}
    return flow.go("cards", now, picked=(), spotlight=1, struck_at=None, chimed=False, **clocks)


def due(table: Table) -> Due | None:
    flow = table.flow
    match flow.step:
        case "cards":
            return Due(flow.ends, Act("reveal"))
        case "reveal":
            return Due(flow.since + DEAF, Act("tell"))
        case "bell":
            return None if relaxed(table) else Due(flow.ends, Act("next-hour"))
    dues = []
    if flow.spotlight in ROLE_AT and table.seats[flow.spotlight] == BOT:
        dues.append(Due(flow.since + BOT_TELLING, Act("told", flow.spotlight)))
    if not relaxed(table):
        dues.append(Due(flow.bell_at, Act("ring")))
    elif not flow.chimed:
        dues.append(Due(flow.bell_at, Act("chime")))
    return min(dues, key=lambda each: each.at, default=None)


def act(table: Table, seat: int, act: Act) -> Step:
    step = _act(table, seat, act)
    if step.flow.practice is None:
        return step
    practice = (*step.flow.practice, *step.moves)
    return replace(step, flow=replace(step.flow, practice=practice), moves=())


def _act(table: Table, seat: int, act: Act) -> Step:
    flow, now = table.flow, table.now
    match act.verb:
        case "card":
            return _pick(table, seat, act.n)
        case "reveal":
            return _reveal(table)
        case "tell":
            return Step(flow.go("tellings", now, ends=flow.bell_at))
        case "award" | "pass" | "told":
            return _judge(table, act.verb)
        case "strike":
            return Step(replace(flow, struck_at=now), (Strike(),), "the strike")
        case "shield":
            return Step(
                flow, (Shield(bool(act.n)),), f"{('lowering', 'raising')[act.n]} the shield"
            )
        case "surprise":
            return Step(flow, (Surprise(),), "the surprise attack")
        case "chime":
            return Step(replace(flow, chimed=True), cues=(Cue.BELL,))
        case "ring":
            return _ring(table)
    return Step(_next_hour(table), undo="moving on from the bell" if seat else "")


def _pick(table: Table, seat: int, button: int) -> Step:
    flow, role = table.flow, ROLE_AT[seat]
    if seat not in flow.picked:
        flow = replace(flow, picked=(*flow.picked, seat))
        if len(flow.picked) == len(ROLE_AT):
            flow = replace(flow, ends=min(flow.ends, table.now + FEINT))
    move = PlayCard(role, HAND[role][button])
    return Step(flow, (move,), f"the {ROLE[role]}'s card", cues=(Cue.GOT_IT,))


def _reveal(table: Table) -> Step:
    flow = table.flow
    dealer = table.luck.fresh("deal", flow.screen)
    dealt: list[Move] = [
        PlayCard(role, dealer.choice(HAND[role]))
        for seat, role in ROLE_AT.items()
        if seat not in flow.picked
    ]
    revealed = flow.go("reveal", table.now, ends=flow.bell_at)
    return Step(revealed, (*dealt, Reveal()), "the reveal", restarts=True)


def _judge(table: Table, verb: str) -> Step:
    flow = table.flow
    role = ROLE_AT[flow.spotlight]
    place = (
        "telling",
        flow.battle,
        len(battle_on_show(table).clashes),
        role,
        flow.practice is None,
    )
    earned = verb == "award" or (verb == "told" and table.luck.d6(*place) >= 4)
    # The screen stays the same, so an order being held outlasts the spotlight's move.
    onward = replace(flow, spotlight=flow.spotlight + 1, since=table.now)
    by_itself = table.seats[flow.spotlight] == BOT
    undo = "" if by_itself else f"the ruling on the {ROLE[role]}'s telling"
    return Step(onward, (Award(role, True),) * earned, undo, cues=(Cue.GOT_IT,) * earned)


def _ring(table: Table) -> Step:
    flow, war = table.flow, war_in_play(table)
    stands = apply(war, Resolve()).battles[flow.battle - 1].tower_stands
    cues = (Cue.BELL, Cue.SHATTER) if war.battle.tower_stands and not stands else (Cue.BELL,)
    rung = flow.go("bell", table.now, ends=table.now + scaled(table, NARRATION))
    return Step(rung, (Resolve(),), "the bell", cues=cues)


def _next_hour(table: Table) -> Flow:
    flow, now = table.flow, table.now
    if flow.practice is not None:
        return flow.go("muster", now, practice=None, ends=max(flow.muster_ends, now + TO_DEPLOY))
    return speak(flow, "outcome", now) if battle_on_show(table).outcome else begin(table, flow)
