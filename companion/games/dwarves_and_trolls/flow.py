"""Where the table is, and the small facts that every step needs."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.contracts import table as contract
from companion.games.dwarves_and_trolls.band import Band
from companion.games.dwarves_and_trolls.house import House
from companion.games.dwarves_and_trolls.moves import Move, Trait

Name = Literal[
    "intro",
    "name",
    "words",
    "pick",
    "hindrance",
    "scene",
    "speak",
    "sacrifice",
    "roll",
    "own-die",
    "tumble",
    "won",
    "failed",
    "cross",
    "twist",
    "last-words",
    "crippled",
    "disaster",
    "honour",
]
Cause = Literal["create", "recruit", "conflict", "death", "misfortune"]
Place = tuple[int, int, int]  # of a die in the game: scene, conflict (0 for Misfortune), seat


class Flow(Struct, frozen=True, omit_defaults=True):
    step: Name = "intro"
    screen: int = 0
    since: float = 0
    seat: int = 0  # whose step it is
    page: int = 0  # of the introduction; in a conflict, how many have spoken
    cause: Cause = "create"  # what the die or the words are for
    die: int = 0
    name: str = ""
    traits: tuple[Trait, ...] = ()  # written so far; they join the list together
    crossing: tuple[str, ...] = ()
    roller: int = 0
    proposer: int = 0  # of the scene's end
    # Dice that the table has seen, and whether the box rolled each. These outlast an undo.
    seen: tuple[tuple[Place, bool], ...] = ()

    def go(self, step: Name, now: float, **changes: Any) -> "Flow":
        return replace(self, step=step, screen=self.screen + 1, since=now, **changes)


Table = contract.Table[Band, Flow, House]
Step = contract.Step[Move, Flow]

SACRIFICE_SECONDS = 5
TUMBLE_SECONDS = 1.2


def onward(table: Table, band: Band) -> Flow:
    """The step that the game stands at, once a piece of business is done."""
    flow = replace(table.flow, traits=(), name="", crossing=(), proposer=0, cause="conflict")
    now = table.now
    if band.finished:
        return flow.go("honour", now)
    if unmade := [seat for seat in band.players if not band.characters[seat].created]:
        return flow.go("name", now, seat=unmade[0], cause="create")
    if not band.scene.open:
        lot = table.luck.fixed("lot").choice(band.players)
        return flow.go("pick", now, seat=band.next_picker() if band.scene.number else lot)
    if not band.to_roll:
        return flow.go("scene", now, seat=0)
    if flow.page < len(band.to_roll):
        return flow.go("speak", now, seat=band.to_roll[flow.page])
    return flow.go("sacrifice" if band.failure_kills else "roll", now, seat=band.to_roll[0])


def place(table: Table) -> Place:
    scene, flow = table.state.scene, table.flow
    return scene.number, 0 if flow.cause == "misfortune" else scene.conflicts, flow.seat


def roll_is_owed(table: Table) -> bool:
    """A roll was undone and has not come up again, so the table knows how it falls."""
    scene = table.state.scene
    seen = {at for at, _ in table.flow.seen if at[0] >= scene.number and at[1]}
    return len(seen) > scene.rolls


def may_invoke(table: Table, seat: int) -> bool:
    flow, character = table.flow, table.state.characters.get(seat)
    between_rolls = (
        flow.step in ("scene", "speak", "sacrifice", "roll") and flow.cause == "conflict"
    )
    able = character is not None and character.alive and not character.crippled
    return between_rolls and able and not roll_is_owed(table)
