"""Character generation: each side divides its Armies in secret, and says when it is ready."""

from msgspec.structs import replace

from companion.contracts.table import Due
from companion.contracts.view import Act
from companion.games.glass_towers.cards import SIDE_OF, SIDES, Side
from companion.games.glass_towers.ceremony import speak
from companion.games.glass_towers.flow import EVEN, ROLE_AT, Flow, Step, Table, people_of
from companion.games.glass_towers.moves import Deploy
from companion.games.glass_towers.names import SIDE
from companion.games.glass_towers.rules import ARMIES, TOWERS
from companion.games.glass_towers.tactics import Sensible

STEPS = ("muster", "turn-away", "deploy")


def remainder(flow: Flow) -> int:
    return ARMIES - sum(flow.draft)


def plan(table: Table, side: Side) -> tuple[int, ...]:
    return Sensible().deploy(side, table.state.rules, table.luck.fresh("deploy", side))


def due(table: Table) -> Due:
    for n, side in enumerate(SIDES):
        if side not in table.flow.ready and not people_of(table, side):
            return Due(table.now, Act("bots-deploy", n))
    return Due(table.flow.ends, Act("time-up"))


def act(table: Table, seat: int, act: Act) -> Step:
    flow, now = table.flow, table.now
    theirs = f"the {SIDE[flow.side]}' deployment"
    match act.verb:
        case "divide":
            side = SIDE_OF[ROLE_AT[seat]]
            started = flow.go("turn-away", now, side=side, draft=EVEN, tower=0)
            return Step(started, undo=f"starting the {SIDE[side]}' deployment")
        case "unseen":
            return Step(flow.go("deploy", now))
        case "adjust":
            draft = list(flow.draft)
            draft[flow.tower] += act.n
            return Step(replace(flow, draft=tuple(draft)))  # an undo label would count the changes
        case "next":
            tower = flow.tower + 1
            if tower > TOWERS or (tower == TOWERS and remainder(flow)):
                tower = 0
            return Step(flow.go("deploy", now, tower=tower), undo=f"a step in {theirs}")
        case "seal":
            sealed = flow.go("muster", now, draft=EVEN)
            return Step(sealed, (Deploy(flow.side, flow.draft),), undo=f"sealing {theirs}")
        case "ready":
            side = SIDE_OF[ROLE_AT[seat]]
            return Step(_ready(flow, side, now), undo=f"the {SIDE[side]} being ready")
        case "bots-deploy":
            side = SIDES[act.n]
            if flow.step != "muster" and flow.side == side:
                flow = flow.go("muster", now, draft=EVEN)
            moves = () if side in table.state.deployed else (Deploy(side, plan(table, side)),)
            return Step(_ready(flow, side, now), moves)
    return _time_up(table)


def _ready(flow: Flow, side: Side, now: float) -> Flow:
    flow = replace(flow, ready=(*flow.ready, side))
    return speak(flow, "war", now) if len(flow.ready) == len(SIDES) else flow


def _time_up(table: Table) -> Step:
    """A side that has not sealed goes to War with its draft if that adds up, or else evenly."""
    flow = table.flow
    drafts = {} if remainder(flow) else {flow.side: flow.draft}
    late = [side for side in SIDES if side not in table.state.deployed]
    moves = tuple(Deploy(side, drafts.get(side, EVEN)) for side in late)
    return Step(speak(replace(flow, draft=EVEN), "war", table.now), moves)
