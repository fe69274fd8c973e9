"""The engine takes only what it offered, and shows each viewer only what is theirs."""

import pytest

from companion.api import SCREEN, SPECTATOR, Change, Choose, Chosen, Cue, Prompt, Written
from companion.api.testing import SimulatedTable
from companion.engine.dice import SeededDice
from companion.engine.match import NotOffered
from companion.games.glass_towers import GlassTowers
from companion.games.glass_towers.steps.hour.cards import Pick, TimeUp
from companion.games.glass_towers.steps.preparation.deploy import Adjust
from pearl_divers import PearlDivers
from pearl_divers.steps import dive
from tests.party import GM, HUMAN_GENERAL

DEPTHS = ("shallows", "reef", "trench")


@pytest.fixture
def dividing():
    """The Humans have put five Armies at the first Tower."""
    table = SimulatedTable(GlassTowers, people=5, answers=["As written"])
    while table.flow.step == "speech":
        table.press(GM, "Next")
    table.press(GM, "All have answered")
    for label in ("We divide", "Nobody is looking", "More"):
        table.press(HUMAN_GENERAL, label)
    return table


@pytest.mark.parametrize(
    ("seat", "action"),
    [
        (3, Adjust(1)),  # another side's
        (1, Adjust(9)),
        (1, Pick("stand-fast")),  # another step's
        (0, TimeUp()),  # a deadline's
        (9, Adjust(1)),
        (1, Chosen(0)),
        (1, Written("noun", "mud")),
    ],
)
def test_an_action_that_was_not_offered_is_refused_and_changes_nothing(dividing, seat, action):
    before = dividing.flow
    with pytest.raises(NotOffered) as refusal:
        dividing.submit(seat, action)
    assert dividing.flow == before
    assert "stand-fast" not in str(refusal.value)


def test_a_deployment_is_seen_by_its_own_side_and_the_screen_alone(dividing):
    viewers = [1, 2, 3, 4, GM, SCREEN, SPECTATOR]
    assert [each for each in viewers if "1 too many" in dividing.text(each)] == [1, 2, SCREEN]


def test_a_seat_sees_every_lamp_and_only_its_own_offers(dividing):
    stations = dividing.view(2).stations
    assert [each.seat for each in stations if each.offers] == [2]
    assert [each.lamp for each in stations] == [each.lamp for each in dividing.view().stations]


def test_a_view_cannot_foresee_a_roll(monkeypatch):
    monkeypatch.setattr(dive.Dive, "view", lambda self, table, viewer: table.dice.d6("tide", 0))
    with pytest.raises(PermissionError, match="only `act` may roll"):
        SimulatedTable(PearlDivers, people=2).view()


def test_a_place_for_the_dice_is_never_an_enum():
    with pytest.raises(TypeError, match="plain strings"):
        SeededDice(1).d6(Cue.DIE)


def test_seats_with_a_question_each_take_the_buttons_in_turn(switch_on, monkeypatch, pearl_divers):
    def prompt(self, table, seat):
        return Prompt() if seat in table.state.depths else Prompt(question=Choose(DEPTHS))

    def act(self, table, seat, action):
        return Change(table.flow, (dive.rules.Dive(seat, DEPTHS[action.index]),))

    monkeypatch.setattr(dive.Dive, "prompt", prompt)
    monkeypatch.setattr(dive.Dive, "act", act)
    party = switch_on().start("pearl-divers", (1, 2, 3))
    assert [each.number for each in party.view.stations if each.offers] == [1]
    party.tap(1, "c")
    party.match.submit(3, Chosen(2), party.clock.now())  # from some other source, out of turn
    party.tap(1, "b")
    party.tap(2, "b")
    assert party.state.depths == {1: "reef", 2: "shallows", 3: "trench"}
