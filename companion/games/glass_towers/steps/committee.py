"""The Committee's three steps. They share one clock, at whose end the Law is read."""

from abc import abstractmethod
from typing import Any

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
    page_turners,
    player_name,
    prompt_to_move_on,
    side_of,
)
from companion.games.glass_towers.rules.moves import EndWar
from companion.games.glass_towers.step_names import AT_COMMITTEE, AT_PORTRAYAL, AT_REMEMBER
from companion.games.glass_towers.text import help, memory, story
from companion.games.glass_towers.text.names import SIDE
from companion.games.glass_towers.text.report import score_line
from companion.games.glass_towers.views import cast
from companion.games.glass_towers.views.widgets import aftermath, war_map

TITLE = _("The Committee")


class GoToCommittee(Action, frozen=True):
    pass


class CommitteeStep(Step[Table, Any]):
    @abstractmethod
    def act_for_player(self, table: Table, seat: int, action: Any) -> Change: ...

    def act(self, table: Table, seat: int, action: Action) -> Change:
        if seat == DEADLINE:
            return Change(begin_speech(table.flow, "law", table.now))
        return self.act_for_player(table, seat, action)

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.ends, MoveOn())

    def timer(self, table: Table) -> Timer:
        return Timer(_("to the Law"), table.flow.ends, table.state.header.phase_seconds)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.SCORING


def may_go_early(table: Table) -> bool:
    return table.state.is_decided and not table.state.finished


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


PURPOSE = _("Actors will play this War for ever after. Your Law says how.")


class Committee(CommitteeStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        shown = (Passage(score_line(table.state.score), PURPOSE), aftermath(table.state))
        return View(
            TITLE,
            _("The War is over. You now speak for History"),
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
        if verdict == "tragedy":
            body = _("The score is tied, so History mourns both peoples.")
        elif verdict == side:
            body = _("You won, so History lionizes your people.")
        else:
            body = _("You lost, so History demonizes your people.")
        ideas = story.PORTRAYALS[side]
        passage = Passage(headline, body, _("An idea: {idea}", idea=ideas[seat % len(ideas)]))
        instruction = _("{name}: address the Committee", name=player_name(table, ROLE_AT[seat]))
        war, role = table.state, ROLE_AT[seat]
        face = cast.portrait(war, role)
        speaker = Member(cast.leader_name(war, role), SIDE[side], lit=True, picture=face)
        shown = (passage, Roster(_("Speaking"), (speaker,), portraits=True))
        return View(TITLE, instruction, shown, scenery=RevealWindow())

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == table.flow.spotlight or seat in page_turners(table):
            return Prompt((Offer(_("It is said"), MoveOn(), "b", turns_page=True),))
        return Prompt()

    def act_for_player(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(next_to_speak(table, after=table.flow.spotlight), undo=_("moving on"))

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return Scheduled(table.flow.started + 5, MoveOn()) if seat == table.flow.spotlight else None


class Remember(CommitteeStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return View(TITLE, _("Which Hour shall History remember?"), scenery=war_map(table.state))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != _chair(table):
            return Prompt()
        war = table.state
        hours = tuple(memory.label(war, each) for each in memory.greatest_hours(war))
        return Prompt(question=Choose(hours, _("Agree on one, and retell it before you choose.")))

    def act_for_player(self, table: Table, seat: int, action: Chosen) -> Change:
        move = memory.greatest_hours(table.state)[action.index]
        law = begin_speech(table.flow, "law", table.now)
        return Change(law, (move,), _("the choice of Hour"))

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return Scheduled(table.flow.started + 5, Chosen(0)) if seat == _chair(table) else None


def _chair(table: Table) -> int:
    return min(page_turners(table), default=GM)
