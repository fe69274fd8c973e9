"""The order of the game, from the first page to the roll of honour."""

from msgspec.structs import replace

from companion.contracts.table import Choose, Due, Write
from companion.contracts.view import Act
from companion.games.dwarves_and_trolls import conflict, writing
from companion.games.dwarves_and_trolls.flow import (
    SACRIFICE_SECONDS,
    TUMBLE_SECONDS,
    Flow,
    Step,
    Table,
    onward,
)
from companion.games.dwarves_and_trolls.help import INTRO
from companion.games.dwarves_and_trolls.moves import (
    MOST_PLAYERS,
    BeginScene,
    EndScene,
    LastBattle,
    Move,
    Oppose,
    Retire,
)
from companion.games.dwarves_and_trolls.rules import apply


def act(table: Table, seat: int, act: Act) -> Step:
    band, flow, now = table.state, table.flow, table.now
    who = band.name(seat)
    match act.verb, flow.step:
        case "write", _:
            return writing.write(table, act)
        case "next", "intro" if flow.page + 1 < len(INTRO):
            return Step(flow.go("intro", now, page=flow.page + 1), undo="turning the page")
        case "next", _:
            return Step(onward(table, band), undo="moving on")
        case "choose", "pick":
            return _begin_scene(table, band.stars_for(seat)[act.n])
        case "oppose", _:
            return _move(
                replace(table, flow=replace(flow, page=0)), Oppose(seat), f"{who}'s conflict"
            )
        case "spoken", _:
            # Rolls shorten the queue, so once all have spoken the count is set past any queue.
            spoken = flow.page + 1 if flow.page + 1 < len(band.to_roll) else MOST_PLAYERS
            after = onward(replace(table, flow=replace(flow, page=spoken)), band)
            return Step(after, undo=f"{who}'s turn to speak")
        case "propose", _:
            undo = f"{who} {'proposing the end' if act.n else 'playing on'}"
            return Step(flow.go("scene", now, proposer=act.n), undo=undo)
        case "second", _:
            return _move(table, EndScene(), "the end of the scene")
        case "last-battle", _:
            return Step(flow, (LastBattle(),), "calling the last battle")
        case "recruit", _:
            recruit = len(band.ring) + 1
            joining = flow.go("name", now, seat=recruit, cause="recruit")
            return Step(joining, undo="the recruit", seats={**table.seats, recruit: act.n})
        case "retire", _:
            step = _move(table, Retire(act.n), f"{band.name(act.n)} retiring")
            return replace(step, seats={s: at for s, at in table.seats.items() if s != act.n})
    return conflict.act(table, seat, act)


def _move(table: Table, move: Move, undo: str) -> Step:
    return Step(onward(table, apply(table.state, move)), (move,), undo)


def _begin_scene(table: Table, star: int) -> Step:
    move = BeginScene(table.flow.seat, star)
    step = _move(table, move, "the choice of star")
    hindered = apply(table.state, move).scene.hindered
    return replace(step, flow=replace(step.flow, step="hindrance")) if hindered else step


def ask(table: Table) -> Choose | Write | None:
    band, flow = table.state, table.flow
    match flow.step:
        case "name" | "words":
            return writing.ask(table)
        case "pick":
            stars = tuple(map(band.name, band.stars_for(flow.seat)))
            return Choose(
                flow.seat, stars, "Choose from those who have starred least, and say why."
            )
        case "own-die":
            return Choose(flow.seat, tuple("123456"), "Roll your own d6, and enter what it shows.")
        case "cross":
            note = "You will work these words into what happens instead."
            return Choose(flow.seat, conflict.uncrossed(table), note)
    return None


def due(table: Table) -> Due | None:
    flow = table.flow
    if flow.step == "sacrifice":
        return Due(flow.since + SACRIFICE_SECONDS, Act("no-sacrifice"))
    if flow.step == "tumble":
        return Due(flow.since + TUMBLE_SECONDS, Act("land"))
    return None


def after_undo(table: Table, undone: Flow) -> Flow:
    return replace(table.flow, seen=tuple(dict(table.flow.seen + undone.seen).items()))


def screen(flow: Flow) -> str:
    """The wait for a sacrifice and the roll are one screen, so a hold begun late still counts."""
    return f"{'roll' if flow.step == 'sacrifice' else flow.step} {flow.screen}"
