"""What the beats of an Hour share: its heading, its board and the walk-through."""

from math import inf
from typing import Any

from msgspec.structs import replace

from companion.api import Change, Notes, Step, Text, View, Widget, _
from companion.games.glass_towers.art.moments.shatter import Shatter
from companion.games.glass_towers.art.moments.strike import ShieldStrike
from companion.games.glass_towers.flow import Flow, Table, battle_on_show, not_overdue, war_in_play
from companion.games.glass_towers.rules.war import War, tower_will_fall
from companion.games.glass_towers.step_names import AT_BELL, AT_CARDS
from companion.games.glass_towers.steps.hour.timing import BELL_SECONDS, cards_seconds, scaled
from companion.games.glass_towers.steps.plans import with_newer_plans
from companion.games.glass_towers.text import report
from companion.games.glass_towers.views import light, widgets


class HourStep(Step[Table, Any]):
    def pauses_after(self, table: Table) -> float:
        return table.state.header.hour_seconds if self.deadline(table) else inf

    def after_pause(self, table: Table) -> Flow:
        return not_overdue(table)

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        return with_newer_plans(table, undone)


def begin_hour(table: Table, **changes: Any) -> Flow:
    return table.go(
        AT_CARDS,
        ends=table.now + cards_seconds(table),
        bell_at=table.now + table.state.header.hour_seconds - scaled(table, BELL_SECONDS),
        picked=(),
        award_dice=(),
        changing_an_award=False,
        struck_at=None,
        **changes,
    )


def unless_practice(change: Change) -> Change:
    """The walk-through's moves are kept in the flow, and never reach the rules or the record."""
    if not isinstance(change.flow, Flow) or change.flow.practice is None:
        return change
    practice = (*change.flow.practice, *change.moves)
    return replace(change, flow=replace(change.flow, practice=practice), moves=())


def rule(table: Table, text: Text) -> Text:
    """It is shown in the walk-through and the War's first Hour, and then left to the Menu."""
    rung = 1 if table.flow.step == AT_BELL else 0
    return text if table.flow.practice is not None or table.state.hours_fought <= rung else ""


def hour_view(
    table: Table, instruction: Text, *subject: Widget, note: Text = "", announcement: Text = ""
) -> View:
    war, has_rung = war_in_play(table), table.flow.step == AT_BELL
    clash = war.forecast if war.hour.revealed else None
    if has_rung:
        clash = battle_on_show(table).clashes[-1]
    board = widgets.battlefield(table, clash, landed=has_rung)
    return View(
        _title(table),
        instruction,
        (*subject, board, Notes((note,))),
        scenery=board.picture,
        next_scenery=_likely_next(war) if war.hour.revealed else None,
        light=light.of_the_battle(table),
        details=report.how_it_stands(war, battle_on_show(table), clash),
        announcement=announcement,
    )


def _title(table: Table) -> Text:
    if table.flow.practice is not None:
        return _("Walk-through")
    rung = len(battle_on_show(table).clashes)
    return _(
        "Battle {battle}, Hour {hour} of {hours}",
        battle=table.flow.battle,
        hour=rung if table.flow.step == AT_BELL else rung + 1,
        hours=table.state.rules.hours,
    )


def _likely_next(war: War) -> Shatter | ShieldStrike | None:
    if tower_will_fall(war):
        return Shatter(war.battle.number)
    may_strike = war.battle.tower_stands and not war.hour.strike
    return ShieldStrike(war.battle.number) if may_strike else None
