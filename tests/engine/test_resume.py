"""A pulled plug, a random crowd and a bug in a game all leave a game that can go on."""

import logging
import shutil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.api import DEADLINE
from companion.engine.games import BUILT_IN
from companion.engine.steps import steps_of
from companion.games.glass_towers import GlassTowers
from tests.masher import mash
from tests.party import DWARVES, SHORTEST, TOWERS, Party


@pytest.mark.sweep
@pytest.mark.parametrize("game", [DWARVES, TOWERS])
def test_a_game_switched_off_again_and_again_ends_as_one_never_stopped(switch_on, tmp_path, game):
    unbroken = switch_on(folder=tmp_path / "unbroken")
    unbroken.start(game, range(1, 6), *SHORTEST[game]).bots_play(game)
    ending = unbroken.state
    party = switch_on().start(game, range(1, 6), *SHORTEST[game])
    party.bots_play(game, until=lambda: party.match and len(party.journal.moves) > 2)

    def a_little_further():
        return len(party.journal.entries) > enough and party.flow.step != "cards"

    while not party.state.finished:
        enough = len(party.journal.entries) + 23
        party.bots_play(game, until=a_little_further)
        if not party.state.finished:
            party = switch_on()
            party.tap(1, "bb")
    assert party.state == ending


def test_after_a_pulled_plug_the_cards_and_the_clock_are_where_they_were(switch_on, tmp_path):
    party = switch_on().to_war()
    party.tap(2, "c")
    party.wait(11)
    shutil.copytree(party.folder, tmp_path / "as it was")
    party = switch_on(folder=tmp_path / "as it was")
    assert "Resume game 1: Battle 1, Hour 1 of 10" in party.text
    party.tap(1, "b")
    assert (party.view.instruction, party.state.hour.cards) == (
        "Paused",
        {"human-sorcerer": "eldritch-blast"},
    )
    assert 19 <= party.view.clock.seconds <= 24
    assert party.seen.cues == []


def test_a_resumed_deployment_tells_the_other_side_to_turn_away(switch_on):
    party = switch_on().start(TOWERS, (1, 3))
    party.turn_pages()
    party.tap(1, "cba")
    party = switch_on()
    party.tap(1, "bb")
    assert "Dragonlords, turn away" in party.text
    assert not any("Armies at" in view.instruction for view in party.views_seen)


@pytest.mark.parametrize("game", BUILT_IN)
def test_random_presses_undos_and_waits_never_raise_or_strand_the_table(tmp_path, game):
    let_a_crowd_loose(tmp_path, game, seed=1, players=4, rounds=4)


@pytest.mark.sweep
@pytest.mark.parametrize("game", BUILT_IN)
@settings(max_examples=4)
@given(seed=st.integers(0, 10_000), players=st.integers(1, 5))
def test_nor_do_they_for_longer_at_a_table_of_any_size(tmp_path_factory, game, seed, players):
    let_a_crowd_loose(tmp_path_factory.mktemp("box"), game, seed, players, rounds=8)


def let_a_crowd_loose(folder, game, seed, players, rounds):
    faults = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = faults.append
    logging.getLogger("companion").addHandler(handler)
    try:
        with Party(folder, seed=seed, record=False) as party:
            party.start(game, range(1, players + 1))
            for _ in range(rounds):
                mash(party, Random(f"{seed} {party.clock.now()}"), 40)
                if match := party.match:
                    assert (
                        any(each.offers for each in party.view.stations)
                        or match.next_action_at() < float("inf")
                        or party.state.finished
                    )
    finally:
        logging.getLogger("companion").removeHandler(handler)
    assert [fault.exc_info for fault in faults] == []


@pytest.fixture
def plant_bug(monkeypatch):
    """Makes a method fail whenever `fails` says so, until `mend` is called."""

    def plant(owner, name, fails):
        sound = getattr(owner, name)

        def faulty(self, *arguments):
            if fails(*arguments):
                raise ZeroDivisionError
            return sound(self, *arguments)

        patch.setattr(owner, name, faulty)

    with monkeypatch.context() as patch:
        plant.mend = patch.undo
        yield plant


def always(*arguments):
    return True


def step(name):
    return type(steps_of(GlassTowers)[name])


@pytest.mark.parametrize(
    "bug",
    [
        (step("cards"), "act", lambda table, seat, action: seat == DEADLINE),
        (step("reveal"), "view", always),
        (step("reveal"), "prompt", always),
    ],
)
def test_a_bug_in_a_game_is_logged_and_stops_at_the_last_good_step(
    switch_on, plant_bug, bug, caplog
):
    plant_bug(*bug)
    party = switch_on().to_war()
    party.play_cards("abab")
    party.wait(60)
    assert (party.view.instruction, party.flow.step, len(party.flow.picked)) == (
        "Paused",
        "cards",
        4,
    )
    assert [record.exc_info[0] for record in caplog.records if record.exc_info] == [
        ZeroDivisionError
    ]
    plant_bug.mend()
    party = switch_on()
    party.tap(1, "bb")
    party.wait(4)
    assert party.state.hour.revealed


def test_a_jump_in_the_wall_clock_changes_no_timer(party, monkeypatch):
    party.to_war()
    monkeypatch.setattr("time.time", lambda: 86_400.0)
    party.wait(5)
    assert party.view.clock.digits == "0:25"


def test_a_failing_device_stops_no_game(party, caplog):
    def fail(*_):
        raise OSError("the wire fell out")

    party.seen.show = party.seen.light = party.seen.play = fail
    party.bots_play(DWARVES, until=lambda: party.match and party.state.scene.number == 2)
    assert party.view.title == "Scene 2: The march"
    assert len(caplog.records) == 1


@pytest.mark.parametrize(
    "bug",
    [
        (GlassTowers, "apply", lambda war, move: len(war.deployed) == 2),
        (step("cards"), "view", always),
        (GlassTowers, "hide_secrets", always),
    ],
)
def test_a_bug_met_in_resuming_leaves_the_save_as_it_was(switch_on, plant_bug, bug):
    switch_on().to_war().tap(2, "c")
    party = switch_on()
    plant_bug(*bug)
    party.tap(1, "b")
    assert "Game 1 is kept as it was." in party.view.notice
    plant_bug.mend()
    party = switch_on()
    party.choose("Play something else")
    party.choose("Resume game 1")
    assert (party.flow.picked, party.view.notice) == ((2,), "")


def test_the_offer_to_resume_keeps_its_picture_on_every_line(switch_on):
    switch_on().to_war()
    party = switch_on()
    cover = party.view.widgets[0].pictures[0]
    party.tap(1, "c")
    assert party.view.widgets[0].cursor == 1
    assert party.view.widgets[0].pictures[0] == cover == party.config.games[TOWERS].cover()
