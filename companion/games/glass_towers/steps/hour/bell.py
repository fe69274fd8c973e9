"""The Hour's result, and a few seconds to tell how it happened."""

from msgspec.structs import replace

from companion.api import (
    DEADLINE,
    Change,
    Moment,
    Passage,
    Prompt,
    Scheduled,
    Text,
    Timer,
    View,
    Viewer,
    _,
    join,
)
from companion.games.glass_towers.flow import (
    MoveOn,
    Table,
    battle_on_show,
    begin_speech,
    bot_moves_on,
    countdown,
    fit_to_offer,
    has_gm,
    prompt_to_move_on,
    time_up,
)
from companion.games.glass_towers.rules.battle import Battle
from companion.games.glass_towers.step_names import AT_MUSTER
from companion.games.glass_towers.steps.hour.base import HourStep, begin_hour, hour_view, rule
from companion.games.glass_towers.text import help, report, story
from companion.games.glass_towers.text.names import SITES
from companion.games.glass_towers.views import moments

LATE_PRESS_SECONDS = 1.5
SHOCKS_EXPLAINED = 2
LEFT_TO_DEPLOY_SECONDS = 120  # at the least, after the walk-through


class Bell(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        battle = battle_on_show(table)
        clash = battle.clashes[-1]
        events, said = report.at_the_bell(battle), report.what_happened(clash)[0]
        sums = rule(table, report.sums_in_words(clash)) or report.short_sums(clash)
        passage = Passage(join("\n" if len(events) <= 2 else " ", events), small=sums)
        instruction = _("GM: tell how it happened") if has_gm(table) else _("Tell how it happened")
        note = rule(table, help.BLOWS) or _idea(table, battle)
        return hour_view(table, instruction, passage, note=note, announcement=said)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if table.now < _may_move_on_at(table):
            return Prompt()
        return prompt_to_move_on(table, seat, _("Move on"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        if table.flow.practice is not None:
            left = table.flow.muster_ends - (table.flow.practice_began or table.now)
            ends = table.now + max(left, LEFT_TO_DEPLOY_SECONDS)
            flow = table.go(AT_MUSTER, practice=None, ends=ends)
        elif battle_on_show(table).outcome:
            flow = begin_speech(table.flow, "outcome", table.now)
        else:
            flow = begin_hour(table)
        return Change(flow, undo="" if seat == DEADLINE else _("moving on from the bell"))

    def deadline(self, table: Table) -> Scheduled | None:
        return time_up(table, MoveOn())

    def timer(self, table: Table) -> Timer:
        length = table.flow.ends - table.flow.started
        return countdown(table, "", length, _may_move_on_at(table))

    def moments(self, table: Table) -> tuple[Moment, ...]:
        battle = battle_on_show(table)
        if not battle.fell_this_hour:
            return ()
        caption = _("{tower} is no more.", tower=SITES[battle.number - 1].tower)
        shatter = moments.shatter(table.flow.started, battle.number, caption)
        # Half of the bell is left for the telling of it.
        seconds = min(shatter.seconds, (table.flow.ends - table.flow.started) / 2)
        return (replace(shatter, seconds=seconds),)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.bell(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return bot_moves_on(table, seat, after=7)


def _may_move_on_at(table: Table) -> float:
    """A late press for the last telling must not skip the result."""
    return table.flow.started + LATE_PRESS_SECONDS


def _idea(table: Table, battle: Battle) -> Text:
    """A shock changes little on the board, so the narrator is given something to make of it."""
    *earlier, latest = ("shocked" in clash.blow.values() for clash in battle.clashes)
    if not latest:
        return ""
    shocks = (each.blow.values() for fought in table.state.battles for each in fought.clashes)
    if sum("shocked" in blows for blows in shocks) <= SHOCKS_EXPLAINED and not battle.outcome:
        return _("Next Hour, a shocked side inflicts nothing.")
    ideas = fit_to_offer(table, story.SHOCKS[SITES[battle.number - 1].landscape])
    return ideas[(earlier.count(True) + table.skips) % len(ideas)]
