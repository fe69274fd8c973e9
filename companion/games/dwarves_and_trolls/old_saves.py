"""Flows that were saved at a screen which only asked whether to show the next."""

from msgspec.structs import replace

from companion.games.dwarves_and_trolls.flow import Flow
from companion.games.dwarves_and_trolls.rules.band import Band
from companion.games.dwarves_and_trolls.step_names import AT_PICK, AT_ROLL, AT_SACRIFICE, AT_SETBACK


def upgrade_flow(flow: Flow, state: Band) -> Flow:
    match flow.step:
        case "speak" if state.to_roll:
            step = AT_SACRIFICE if state.failure_kills else AT_ROLL
            return replace(flow, step=step, seat=state.to_roll[0])
        case "hindrance":
            return replace(flow, step=AT_SETBACK, seat=state.scene.picker)
        case "disaster":
            return replace(flow, step=AT_SETBACK)
        case "recovery":
            return replace(flow, step=AT_PICK, seat=state.next_picker())
    return flow
