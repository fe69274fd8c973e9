"""Where the table is, and where it goes when a piece of business is done."""

from typing import Any, Literal, NamedTuple

from msgspec import field
from msgspec.structs import replace

from companion import api
from companion.api import Change, Text
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.band import Band
from companion.games.dwarves_and_trolls.rules.moves import AnyMove, Trait
from companion.games.dwarves_and_trolls.settings import Settings
from companion.games.dwarves_and_trolls.step_names import (
    AT_HONOUR,
    AT_INTRO,
    AT_NAME,
    AT_OBSTACLE,
    AT_PICK,
    AT_ROLL,
    AT_SACRIFICE,
    AT_SCENE,
    AT_TWIST,
)

Cause = Literal["create", "recruit", "conflict", "death", "misfortune"]


class Place(NamedTuple):
    """Which die of the game this is."""

    scene: int
    conflict: int  # 0 for a Misfortune's
    seat: int


class SeenRoll(NamedTuple):
    place: Place
    by_the_box: bool


class Sheet(NamedTuple):
    """A character that is being made on a phone, while another is on screen."""

    seat: int
    step: str = AT_NAME
    name: str = ""
    traits: tuple[Trait, ...] = ()


class Flow(api.Flow, frozen=True):
    step: str = AT_INTRO
    seat: int = 0  # whose step it is
    page: int = 0  # of the introduction
    cause: Cause = "create"  # what the die or the words are for
    die: int = 0
    name: str = ""
    traits: tuple[Trait, ...] = ()  # written so far; they join the list together
    sheets: tuple[Sheet, ...] = ()
    crossing: tuple[str, ...] = ()
    roller: int = 0
    teller: int = 0  # of the twist that the price of a Misfortune has interrupted
    proposer: int = 0  # of the scene's end
    recovered: tuple[int, ...] = ()  # from Misfortune, as the last scene ended
    skips_before: int = 0  # as this scene was set
    seen_rolls: tuple[SeenRoll, ...] = field(default=(), name="seen")  # these outlast an undo


Table = api.Table[Band, Flow, Settings]


def next_step(table: Table) -> Flow:
    band, now = table.state, table.now
    flow = replace(
        table.flow, traits=(), name="", crossing=(), teller=0, proposer=0, cause="conflict"
    )
    if band.finished:
        return flow.go(AT_HONOUR, now)
    if sheets := unfinished_sheets(table):
        # The buttons can only take turns, so nobody on them waits for a phone.
        sheet = min(sheets, key=lambda each: table.has_only_a_phone(each.seat))
        return with_on_screen(flow, sheet).go(sheet.step, now, cause="create")
    if not band.scene.number:
        return flow.go(AT_PICK, now, seat=table.dice.fixed("lot").choice(band.players))
    if not band.scene.open:
        return flow.go(AT_PICK, now, seat=band.next_picker())
    if not band.to_roll:
        return flow.go(AT_SCENE, now, seat=0)
    return flow.go(AT_SACRIFICE if band.failure_kills else AT_ROLL, now, seat=band.to_roll[0])


def unfinished_sheets(table: Table) -> list[Sheet]:
    band, begun = table.state, {sheet.seat: sheet for sheet in table.flow.sheets}
    return [
        begun.get(seat, Sheet(seat))
        for seat in band.players
        if seat in begun or not band.characters[seat].created
    ]


def with_on_screen(flow: Flow, sheet: Sheet) -> Flow:
    others = tuple(each for each in flow.sheets if each.seat != sheet.seat)
    return replace(
        flow, step=sheet.step, seat=sheet.seat, name=sheet.name, traits=sheet.traits, sheets=others
    )


def sheet_on_screen(flow: Flow) -> Sheet:
    return Sheet(flow.seat, flow.step, flow.name, flow.traits)


def traits_being_written(flow: Flow) -> list[Trait]:
    return [*flow.traits, *(trait for sheet in flow.sheets for trait in sheet.traits)]


def name_so_far(table: Table, seat: int) -> Text:
    """A new name joins the band only with its character's last Trait."""
    flow = table.flow
    names = {sheet.seat: sheet.name for sheet in flow.sheets} | {flow.seat: flow.name}
    return names.get(seat) or table.state.name(seat)


def make_move(table: Table, move: AnyMove, undo: Text) -> Change:
    after = replace(table, state=apply(table.state, move))
    return Change(next_step(after), (move,), undo)


def make_move_then(table: Table, move: AnyMove, undo: Text, step: str, **changes: Any) -> Change:
    """As `make_move`, with one step to go through before the next piece of business."""
    tidied = make_move(table, move, undo).flow
    return Change(tidied.go(step, table.now, **changes), (move,), undo)


def is_teaching(table: Table) -> bool:
    """The band's first conflict is a walk-through, with one rule on each screen."""
    band, step = table.state, table.flow.step
    if step == AT_OBSTACLE:
        return not band.conflicts
    return band.conflicts == 1 and (bool(band.to_roll) or step == AT_TWIST)


def whose_turn(table: Table) -> Text:
    return name_so_far(table, table.flow.seat)


def is_quiet(table: Table) -> bool:
    """Someone may join the band now, or leave it."""
    band = table.state
    is_between = table.flow.step in (AT_SCENE, AT_PICK, AT_TWIST) and not band.to_roll
    return is_between and bool(band.scene.number)
