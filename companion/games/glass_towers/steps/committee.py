"""The Committee's three steps. They share one clock, at whose end the Law is read."""

from abc import abstractmethod
from typing import Any

from msgspec.structs import replace

from companion.api import (
    DEADLINE,
    Action,
    Change,
    Choose,
    Chosen,
    Member,
    Offer,
    Passage,
    Prompt,
    Roster,
    Scheduled,
    Step,
    Text,
    Timer,
    View,
    Viewer,
    _,
    join,
)
from companion.games.glass_towers.art.moments.reveal import Reveal as RevealWindow
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    Flow,
    MoveOn,
    Table,
    begin_speech,
    bot_moves_on,
    countdown,
    not_overdue,
    page_turners,
    prompt_to_move_on,
    side_of,
    time_up,
)
from companion.games.glass_towers.rules.moves import EndWar
from companion.games.glass_towers.rules.slots import slot_minutes
from companion.games.glass_towers.step_names import AT_COMMITTEE, AT_PORTRAYAL, AT_REMEMBER
from companion.games.glass_towers.text import help, memory, story
from companion.games.glass_towers.text.names import SIDE
from companion.games.glass_towers.text.report import score_line
from companion.games.glass_towers.views import cast
from companion.games.glass_towers.views.widgets import aftermath, war_map

TITLE = _("The Committee")
SPARE_MINUTES = 3  # since a battle and the Committee seldom take all their time


class GoToCommittee(Action, frozen=True):
    pass


class CommitteeStep(Step[Table, Any]):
    @abstractmethod
    def act_for_player(self, table: Table, seat: int, action: Any) -> Change: ...

    def act(self, table: Table, seat: int, action: Action) -> Change:
        if seat == DEADLINE:
            return Change(begin_speech(table.flow, "law", table.now))
        return self.act_for_player(table, seat, action)

    def deadline(self, table: Table) -> Scheduled | None:
        return time_up(table, MoveOn())

    def timer(self, table: Table) -> Timer:
        return countdown(table, _("to the Law"), table.state.header.phase_seconds)

    def after_pause(self, table: Table) -> Flow:
        return not_overdue(table)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.SCORING


def why_go_early(table: Table) -> Text:
    """Empty if there is no reason to leave the rest of the War unfought."""
    war, header = table.state, table.state.header
    if war.finished or not any(battle.outcome for battle in war.battles):
        return ""
    if war.is_decided:
        return _("The War is decided.")
    needed = header.rules.hours * header.hour_seconds + header.phase_seconds
    is_late = table.now + needed > 60 * (slot_minutes(header) + SPARE_MINUTES)
    return _("Time is short.") if is_late else ""


def committee_flow(table: Table) -> Flow:
    return table.go(AT_COMMITTEE, ends=table.now + table.state.header.phase_seconds)


def open_committee(table: Table) -> Change:
    """Any battles that are left go unfought."""
    moves = () if table.state.finished else (EndWar(),)
    return Change(committee_flow(table), moves, _("going to the Committee"))


def next_to_speak(table: Table, after: int) -> Flow:
    for seat in table.people:
        if seat > after and seat in ROLE_AT:
            return table.go(AT_PORTRAYAL, spotlight=seat)
    return table.go(AT_REMEMBER)


PURPOSE = _("Actors will stage this War for ever. You write the Law on how they play each side.")


class Committee(CommitteeStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        shown = (Passage(score_line(table.state.score), PURPOSE), aftermath(table.state))
        return View(
            TITLE,
            _("You now speak for History"),
            shown,
            scenery=war_map(table.state),
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        return prompt_to_move_on(table, seat, _("Hear each side"))

    def act_for_player(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(next_to_speak(table, after=0), undo=_("opening the Committee"))

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return bot_moves_on(table, seat, after=10)


class Portrayal(CommitteeStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        seat, verdict = table.flow.spotlight, table.state.verdict
        side = side_of(seat)
        headline = _("How shall Actors portray the {side}?", side=SIDE[side])
        ideas = story.PORTRAYALS[side]
        passage = Passage(headline, small=ideas[(seat + table.skips) % len(ideas)])
        name = cast.leader_name(table.state, ROLE_AT[seat])
        instruction = _("{name}: address the Committee", name=name)
        standing = _("a hero on stage") if verdict == side else _("a villain on stage")
        if verdict == "tragedy":
            standing = _("mourned on stage")
        war, role = table.state, ROLE_AT[seat]
        face = cast.portrait(war, role)
        speaker = Member(name, standing, lit=True, picture=face)
        shown = (passage, Roster("", (speaker,), portraits=True))
        return View(TITLE, instruction, shown, scenery=RevealWindow(), announcement=instruction)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == table.flow.spotlight or seat in page_turners(table):
            return Prompt((Offer(_("Done"), MoveOn(), "b", turns_page=True),))
        return Prompt()

    def act_for_player(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(next_to_speak(table, after=table.flow.spotlight), undo=_("moving on"))

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return Scheduled(table.flow.started + 5, MoveOn()) if seat == table.flow.spotlight else None


RETELL = _("Retell it, then choose.")


class Remember(CommitteeStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        view = View(TITLE, _("Which Hour shall History remember?"), scenery=war_map(table.state))
        chair = _chair(table)
        sees_the_list = not isinstance(viewer, int) and not table.has_only_a_phone(chair)
        if viewer == chair or sees_the_list:
            return view
        return replace(view, widgets=(Passage(body=join("\n", _hours(table)), small=RETELL),))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != _chair(table):
            return Prompt()
        return Prompt(question=Choose(_hours(table), RETELL))

    def act_for_player(self, table: Table, seat: int, action: Chosen) -> Change:
        move = memory.greatest_hours(table.state)[action.index]
        law = begin_speech(table.flow, "law", table.now)
        return Change(law, (move,), _("the choice of Hour"))

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return Scheduled(table.flow.started + 5, Chosen(0)) if seat == _chair(table) else None


def _hours(table: Table) -> tuple[Text, ...]:
    return tuple(memory.label(table.state, each) for each in memory.greatest_hours(table.state))


def _chair(table: Table) -> int:
    return min(page_turners(table), default=GM)
