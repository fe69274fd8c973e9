"""The d6 and what follows it: a win, a twist, a death or a Misfortune."""

from msgspec.structs import replace

from companion.contracts.devices import Cue
from companion.contracts.view import Act
from companion.games.dwarves_and_trolls.flow import Flow, Step, Table, onward, place
from companion.games.dwarves_and_trolls.moves import Roll, Twist, Win
from companion.games.dwarves_and_trolls.rules import apply


def may_use_own_die(table: Table) -> bool:
    return (place(table), True) not in table.flow.seen


def may_use_box_die(table: Table) -> bool:
    return (place(table), False) not in table.flow.seen


def may_withdraw(table: Table) -> bool:
    """A Misfortune can be taken back until its die has been seen."""
    return table.flow.cause == "misfortune" and place(table) not in dict(table.flow.seen)


def uncrossed(table: Table) -> tuple[str, ...]:
    return tuple(word for word in table.state.traits.values() if word not in table.flow.crossing)


def act(table: Table, seat: int, act: Act) -> Step:
    band, flow, now = table.state, table.flow, table.now
    who = band.name(seat)
    match act.verb, flow.step:
        case "invoke", _:
            invoked = flow.go("roll", now, seat=seat, cause="misfortune")
            return Step(invoked, undo=f"{who}'s Misfortune")
        case "no-sacrifice", _:
            return Step(replace(flow, step="roll"))
        case "roll", _:
            return _cast(table, table.luck.d6(*place(table)), by_the_box=True)
        case "own-die", _:
            return Step(flow.go("own-die", now), undo=f"{who} taking up a die")
        case "choose", "own-die":
            return _cast(table, act.n + 1, by_the_box=False)
        case "land", _:
            return Step(_landed(table, flow))
        case "add", _:
            cause = "death" if flow.step == "last-words" else flow.cause
            return Step(flow.go("words", now, cause=cause), undo=f"{who} going on to the Traits")
        case "no-trait", _:
            return Step(onward(table, apply(band, Win(()))), (Win(()),), f"{who} adding no Trait")
        case "narrate", _:
            narrating = flow.go("cross", now, seat=seat, roller=flow.seat)
            return Step(narrating, undo=f"{who} taking up the tale")
    return _cross(table, uncrossed(table)[act.n])


def _cast(table: Table, die: int, by_the_box: bool) -> Step:
    flow, scene = table.flow, table.state.scene.number
    kept = {at: box for at, box in flow.seen if at[0] >= scene}
    flow = replace(flow, die=die, seen=tuple((kept | {place(table): by_the_box}).items()))
    moves = (Roll(flow.seat, die),) * (flow.cause == "conflict")
    undo = f"{table.state.name(flow.seat)}'s roll"
    if by_the_box:
        return Step(flow.go("tumble", table.now), moves, undo, cues=(Cue.DIE,))
    return Step(_landed(table, flow), moves, undo)


def _landed(table: Table, flow: Flow) -> Flow:
    if flow.cause == "misfortune":
        return flow.go("crippled", table.now)
    if flow.die >= 4:
        return flow.go("won", table.now)
    return flow.go("last-words" if table.state.failure_kills else "failed", table.now)


def _cross(table: Table, word: str) -> Step:
    flow = table.flow
    crossing, undo = (*flow.crossing, word), f'crossing out "{word}"'
    if len(crossing) < table.state.words_to_cross:
        return Step(flow.go("cross", table.now, crossing=crossing), undo=undo)
    return Step(flow.go("twist", table.now, crossing=crossing), (Twist(flow.seat, crossing),), undo)
