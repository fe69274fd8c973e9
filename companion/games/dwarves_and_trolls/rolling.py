"""Casting the d6, whether it is the box's or a player's own."""

from msgspec.structs import replace

from companion.api import Change, Cue, _
from companion.games.dwarves_and_trolls.flow import Flow, Place, SeenRoll, Table
from companion.games.dwarves_and_trolls.rules.band import WINS_FROM
from companion.games.dwarves_and_trolls.rules.moves import Roll


def place_of_die(table: Table) -> Place:
    scene, flow = table.state.scene, table.flow
    return Place(scene.number, 0 if flow.cause == "misfortune" else scene.conflicts, flow.seat)


def cast(table: Table, die: int, by_the_box: bool) -> Change:
    flow, scene = table.flow, table.state.scene.number
    seen = dict(roll for roll in flow.seen_rolls if roll.place.scene >= scene)
    seen[place_of_die(table)] = by_the_box
    flow = replace(flow, die=die, seen_rolls=tuple(SeenRoll(*each) for each in seen.items()))
    moves = (Roll(flow.seat, die),) if flow.cause == "conflict" else ()
    undo = _("{name}'s roll", name=table.state.name(flow.seat))
    if by_the_box:
        return Change(flow.go("tumble", table.now), moves, undo, cues=(Cue.DIE,))
    return Change(landed(replace(table, flow=flow)), moves, undo)


def landed(table: Table) -> Flow:
    if table.flow.cause == "misfortune":
        return table.go("crippled")
    if table.flow.die >= WINS_FROM:
        return table.go("won")
    return table.go("dies" if table.state.failure_kills else "failed")
