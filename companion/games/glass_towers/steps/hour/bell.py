"""The Hour's result, and a few seconds to tell how it happened."""

from msgspec.structs import replace

from companion.api import (
    DEADLINE,
    Change,
    Moment,
    Notes,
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
    NARRATION_SECONDS,
    MoveOn,
    Table,
    battle_on_show,
    begin_speech,
    bot_moves_on,
    has_gm,
    page_turners,
    prompt_to_move_on,
    scaled,
)
from companion.games.glass_towers.rules.battle import Battle
from companion.games.glass_towers.rules.cards import SIDES
from companion.games.glass_towers.step_names import AT_MUSTER
from companion.games.glass_towers.steps.hour.base import (
    HourStep,
    begin_hour,
    hour_title,
    is_relaxed,
)
from companion.games.glass_towers.text import help, report, story
from companion.games.glass_towers.text.names import SIDE, SITES
from companion.games.glass_towers.views import light, moments
from companion.games.glass_towers.views.widgets import battlefield

LATE_RING_SECONDS = 2
LEFT_TO_DEPLOY_SECONDS = 120  # at the least, after the practice Hour


class Bell(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        battle = battle_on_show(table)
        clash = battle.clashes[-1]
        events = report.what_happened(clash)
        if battle.fell_this_hour and not clash.shatters:
            events.append(_("Undefended, the Tower falls."))
        if battle.overrun:
            events.append(_("The wounded are overrun."))
        sums = report.sums(clash, table.state.rules.shatter_at)
        passage = Passage(
            join("\n" if len(events) <= 2 else " ", events),
            join(" ", [report.degree_of_success(clash), *report.overruns(battle)]),
            sums,
        )
        instruction = _("GM: tell how it happened") if has_gm(table) else _("Tell how it happened")
        cards = (join(": ", [SIDE[side], report.cards_played(clash, side)]) for side in SIDES)
        notes = Notes((*cards, _idea(battle, bool(table.family))))
        board = battlefield(table, clash, landed=True)
        shown, lit = (passage, board, notes), light.of_the_battle(table)
        return View(hour_title(table), instruction, shown, scenery=board.picture, light=lit)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if table.now < _may_move_on_at(table):
            return Prompt()
        return prompt_to_move_on(table, seat, _("Move on"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        if table.flow.practice is not None:
            ends = max(table.flow.muster_ends, table.now + LEFT_TO_DEPLOY_SECONDS)
            flow = table.go(AT_MUSTER, practice=None, ends=ends)
        elif battle_on_show(table).outcome:
            flow = begin_speech(table.flow, "outcome", table.now)
        else:
            flow = begin_hour(table)
        return Change(flow, undo="" if seat == DEADLINE else _("moving on from the bell"))

    def deadline(self, table: Table) -> Scheduled | None:
        return None if is_relaxed(table) else Scheduled(table.flow.ends, MoveOn())

    def timer(self, table: Table) -> Timer:
        return Timer(
            # Translators: it follows the time that is left, beside the clock.
            _("to narrate"),
            table.flow.ends,
            scaled(table, NARRATION_SECONDS),
            (_may_move_on_at(table),),
        )

    def moments(self, table: Table) -> tuple[Moment, ...]:
        battle = battle_on_show(table)
        if not battle.fell_this_hour:
            return ()
        caption = _("{tower} is no more.", tower=SITES[battle.number - 1].tower)
        shatter = moments.shatter(table.flow.started, battle.number, caption)
        seconds = min(shatter.seconds, max(3, scaled(table, shatter.seconds)))  # leave time to tell
        return (replace(shatter, seconds=seconds),)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.bell(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return bot_moves_on(table, seat, after=8)


def _may_move_on_at(table: Table) -> float:
    """With no GM, several may press to ring the bell, and the slower must not skip its result."""
    return table.flow.started + (LATE_RING_SECONDS if len(page_turners(table)) > 1 else 0)


def _idea(battle: Battle, family: bool) -> Text:
    """A shock changes little on the board, so the narrator is given something to make of it."""
    *earlier, latest = ("shocked" in clash.blow.values() for clash in battle.clashes)
    if not latest:
        return ""
    return story.shock_idea(SITES[battle.number - 1].landscape, earlier.count(True), family)
