"""What each viewer may not know: face-down cards, and Armies that the War has not reached."""

from msgspec.structs import replace

from companion.api import SCREEN, Viewer
from companion.games.glass_towers.flow import (
    GM,
    NO_DRAFT,
    ROLE_AT,
    Flow,
    Table,
    people_of,
    side_of,
)
from companion.games.glass_towers.rules.battle import Hour
from companion.games.glass_towers.rules.cards import Role
from companion.games.glass_towers.rules.moves import PlayCard, Reveal
from companion.games.glass_towers.rules.war import as_known_to
from companion.games.glass_towers.step_names import (
    AT_CARDS,
    AT_CHARACTERS,
    AT_DEPLOY,
    AT_MUSTER,
    AT_SPEECH,
)
from companion.games.glass_towers.steps.hour.timing import cards_seconds
from companion.games.glass_towers.steps.plans import is_on_screen, without_plan


def forget_secrets(table: Table, seat: int, of_team: bool) -> Flow:
    """A card that is not in `picked` counts for nothing, and is shown to nobody."""
    flow = table.flow
    if flow.step == AT_CARDS and seat in flow.picked:
        picked = tuple(other for other in flow.picked if other != seat)
        ends = max(flow.ends, flow.started + cards_seconds(table))
        flow = replace(flow, picked=picked, ends=ends)
    if of_team:
        flow = without_plan(flow, side_of(seat))
        if is_on_screen(flow, side_of(seat)):
            flow = flow.go(AT_MUSTER, table.now, draft=NO_DRAFT, tower=0)
    return flow


def may_have_a_plan(table: Table, seat: int) -> bool:
    """Whether it has begun one is itself a secret. A sealed plan is shown to nobody."""
    is_early = table.flow.step in (AT_SPEECH, AT_CHARACTERS)
    return seat != GM and not is_early and side_of(seat) not in table.state.deployed


def hide_secrets(table: Table, viewer: Viewer) -> Table:
    role = ROLE_AT.get(viewer) if isinstance(viewer, int) else None
    has_a_card = viewer in table.flow.picked
    war = as_known_to(table.state, role)
    if not has_a_card and not war.hour.revealed:
        war = replace(war, hour=Hour())
    flow = _hide_practice_cards(table.flow, role if has_a_card else None)
    has_draft = flow.draft != NO_DRAFT or flow.tower != 0
    if has_draft and not _may_see_draft(table, viewer):
        flow = replace(flow, draft=NO_DRAFT, tower=0)
    if flow.plans:
        own = (plan for plan in flow.plans if viewer in people_of(table, plan.side))
        flow = replace(flow, plans=tuple(own))
    return replace(table, state=war, flow=flow)


def _may_see_draft(table: Table, viewer: Viewer) -> bool:
    others_have_turned_away = viewer == SCREEN and table.flow.step == AT_DEPLOY
    return others_have_turned_away or viewer in people_of(table, table.flow.side)


def _hide_practice_cards(flow: Flow, role: Role | None) -> Flow:
    if not flow.practice or Reveal() in flow.practice:
        return flow
    own = (move for move in flow.practice if isinstance(move, PlayCard) and move.role == role)
    return replace(flow, practice=tuple(own))
