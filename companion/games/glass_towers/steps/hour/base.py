"""What the four steps of an Hour share: its timing, its heading and the practice Hour."""

from math import inf
from typing import Any

from msgspec.structs import replace

from companion.api import Change, Notes, Step, Text, View, _, join
from companion.games.glass_towers.art.moments.shatter import Shatter
from companion.games.glass_towers.art.moments.strike import ShieldStrike
from companion.games.glass_towers.flow import (
    BELL_AT,
    CARDS_SECONDS,
    TELLING_ORDER,
    Flow,
    Table,
    battle_on_show,
    scaled,
    war_in_play,
)
from companion.games.glass_towers.rules.cards import SIDES, Side
from companion.games.glass_towers.rules.war import War, tower_will_fall
from companion.games.glass_towers.step_names import AT_BELL, AT_CARDS
from companion.games.glass_towers.steps.plans import with_newer_plans
from companion.games.glass_towers.text import help, names, report
from companion.games.glass_towers.views import light, widgets


class HourStep(Step[Table, Any]):
    def pauses_after(self, table: Table) -> float:
        return table.state.header.hour_seconds if self.deadline(table) else inf

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        return with_newer_plans(table, undone)


def is_relaxed(table: Table) -> bool:
    return table.state.header.relaxed and bool(table.people)


def begin_hour(table: Table, **changes: Any) -> Flow:
    first: Side = "dragonlords" if table.state.hours_fought % 2 else "humans"
    return table.go(
        AT_CARDS,
        ends=table.now + scaled(table, CARDS_SECONDS),
        bell_at=table.now + scaled(table, BELL_AT),
        picked=(),
        first_to_tell=first,
        spotlight=TELLING_ORDER[first][0],
        award_dice=(),
        out_of_time=0,
        changing_an_award=False,
        struck_at=None,
        chimed=False,
        **changes,
    )


def unless_practice(change: Change) -> Change:
    """The practice Hour's moves are kept in the flow, and never reach the rules or the record."""
    if not isinstance(change.flow, Flow) or change.flow.practice is None:
        return change
    practice = (*change.flow.practice, *change.moves)
    return replace(change, flow=replace(change.flow, practice=practice), moves=())


def hour_title(table: Table) -> Text:
    if table.flow.practice is not None:
        return _("Practice Hour: nothing counts")
    rung = len(battle_on_show(table).clashes)
    return _(
        "Battle {battle}, Hour {hour} of {hours}",
        battle=table.flow.battle,
        hour=rung if table.flow.step == AT_BELL else rung + 1,
        hours=table.state.rules.hours,
    )


def revealed_view(table: Table, instruction: Text, *news: Text) -> View:
    war = war_in_play(table)
    warning: Text = _("The Tower WILL fall!") if war.forecast.shatters else ""
    if war.hour.surprise:
        warning = _("Ambush! The Tower WILL fall!")
    cards = widgets.cards_in_play(table, join(". ", [report.forecast(war.forecast), warning]))
    notes = Notes((*news, report.orders_given(war) or report.card_bonuses(war), *_reminders(war)))
    board = widgets.battlefield(table, war.forecast)
    return View(
        hour_title(table),
        instruction,
        (cards, board, notes),
        scenery=board.picture,
        next_scenery=_likely_next(war),
        light=light.of_the_battle(table),
    )


def _likely_next(war: War) -> Shatter | ShieldStrike | None:
    if tower_will_fall(war):
        return Shatter(war.battle.number)
    may_strike = war.battle.tower_stands and not war.hour.strike
    return ShieldStrike(war.battle.number) if may_strike else None


def _reminders(war: War) -> list[Text]:
    """The rules that bear on this Hour."""
    battle = war.battle
    lines: list[Text] = [
        _("The {side} are shocked: they can only defend.", side=names.SIDE[side])
        for side in SIDES
        if battle.armies[side].shocked
    ]
    if not battle.tower_stands:
        lines.append(_("The Tower is down. If its defenders all die, it is 0-10 and not 5-5."))
    if lines or war.hour.strike or war.hour.surprise:
        return lines
    return [help.BLOWS]
