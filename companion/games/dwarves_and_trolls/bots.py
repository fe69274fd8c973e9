"""When a bot presses what. Beside people it follows their pace; among bots it sets its own."""

from random import Random

from companion.contracts.table import Choose, Due, Write
from companion.contracts.view import Act
from companion.games.dwarves_and_trolls.band import kind_of
from companion.games.dwarves_and_trolls.conduct import ask
from companion.games.dwarves_and_trolls.controls import station
from companion.games.dwarves_and_trolls.flow import Table, may_invoke
from companion.games.dwarves_and_trolls.pace import running_late

SACRIFICES, STUMBLES, OPPOSES, ADDS_A_TRAIT = 0.1, 0.03, 0.4, 0.6


def bot(table: Table, seat: int) -> Due | None:
    flow = table.flow
    rng = table.luck.fresh("bot", flow.screen, seat)
    act = _choice(table, seat, rng)
    # A person gets the first chance to narrate.
    patience = 12 if flow.step == "failed" and not _leads(table, seat) else 2
    return Due(flow.since + patience + rng.uniform(0, 2), act) if act else None


def _leads(table: Table, seat: int) -> bool:
    return seat in table.people or not table.people


def _choice(table: Table, seat: int, rng: Random) -> Act | None:
    flow = table.flow
    match ask(table) if seat == flow.seat else None:
        case Write(offers=offers):
            return Act("write", 0, next(iter(offers.values()))[0])
        case Choose(items=items):
            return Act("choose", rng.randrange(len(items)))
    acts = {each.act.verb: each.act for each in station(table, seat).controls}
    match flow.step:
        case "scene":
            return _in_a_scene(table, seat, rng, acts)
        case "sacrifice":
            return acts.get("invoke") if rng.random() < SACRIFICES else None
        case "won":
            return acts.get("add" if rng.random() < ADDS_A_TRAIT else "no-trait")
        case "intro" | "hindrance" | "disaster" if not _leads(table, seat):
            return None
    return next((act for verb, act in acts.items() if verb not in ("invoke", "leave")), None)


def _in_a_scene(table: Table, seat: int, rng: Random, acts: dict[str, Act]) -> Act | None:
    band, scene = table.state, table.state.scene
    if table.flow.proposer:
        return acts.get("second")
    if not _leads(table, seat):
        return None
    if may_invoke(table, seat) and not running_late(table) and rng.random() < STUMBLES:
        return acts["invoke"]
    stormy = table.luck.fresh("stormy", scene.number).random() < OPPOSES
    wanted = 2 if scene.final else int(stormy or kind_of(scene.number) == "action")
    return acts["oppose"] if band.living and scene.conflicts < wanted else acts["propose"]
