"""What the Committee's three steps share: one clock, at whose end the Law is read."""

from abc import abstractmethod
from typing import Any

from companion.api import DEADLINE, Action, Change, Scheduled, Step, Text, Timer, _
from companion.games.glass_towers import help
from companion.games.glass_towers.flow import ROLE_AT, Flow, MoveOn, Table, begin_speech
from companion.games.glass_towers.rules.moves import EndWar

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
    return table.go("committee", ends=table.now + table.state.header.phase_seconds)


def open_committee(table: Table) -> Change:
    """Any battles that are left go unfought."""
    moves = () if table.state.finished else (EndWar(),)
    return Change(committee_flow(table), moves, _("going to the Committee"))


def next_to_speak(table: Table, after: int) -> Flow:
    for seat in table.people:
        if seat > after and seat in ROLE_AT:
            return table.go("portrayal", spotlight=seat)
    return table.go("remember")
