"""Flows that were saved when orders were given during the tellings."""

from msgspec.structs import replace

from companion.games.glass_towers.flow import ROLE_AT, SEAT_OF, Flow
from companion.games.glass_towers.rules.cards import ROLES, tellers
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.step_names import AT_REVEAL, AT_TELLINGS
from companion.games.glass_towers.steps.hour.timing import SHORTEST_TELLING, TELLING_SECONDS


def upgrade_flow(flow: Flow, state: War) -> Flow:
    if flow.step not in (AT_REVEAL, AT_TELLINGS) or flow.least_to_tell:
        return flow
    flow = replace(flow, least_to_tell=SHORTEST_TELLING)
    if flow.step == AT_REVEAL:
        return flow
    order = tuple(SEAT_OF[role] for role in tellers(state.hours_fought, len(ROLES)))
    if flow.spotlight not in ROLE_AT:  # all had told, and the bell was waited for
        return replace(flow, tellers=order[-1:], spotlight=order[-1], is_told=True)
    to_tell = order[order.index(flow.spotlight) :]
    share = max(TELLING_SECONDS, (flow.bell_at - flow.started) / len(to_tell))
    return replace(flow, tellers=to_tell, ends=flow.started + share)
