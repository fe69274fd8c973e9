"""A pulled plug, a random crowd and a bug in a game all leave a game that can go on."""

import logging
import shutil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.app.config import default_config
from companion.app.games import GAMES
from companion.session.journal import Journal
from companion.session.play import Play
from companion.session.playing import Playing
from tests.masher import mash
from tests.party import DWARVES, TOWERS, Party


def looks(playing, now):
    return playing.view(now), playing.stations(now)


@pytest.mark.parametrize("game", GAMES)
def test_at_every_step_the_saved_game_equals_the_one_never_stopped(party, game):
    checked = {}

    def compare():
        playing, now = party.box.mode, party.clock.now()
        if isinstance(playing, Playing) and len(playing.play.journal.entries) not in checked:
            live, archive = playing.play, party.loop.archive
            journal = Journal(GAMES[game], live.row.header, archive.journal(live.row.id))
            again = Play(
                live.table(0).house, replace(live.row, clock=live.time(now)), journal, archive
            )
            assert again.table(0) == live.table(0)
            assert looks(Playing(party.box.venue, again), now) == looks(
                Playing(party.box.venue, live), now
            )
            checked[len(journal.entries)] = True

    party.bots_play(game, until=compare)
    assert len(checked) > 200


@pytest.mark.parametrize("game", GAMES)
def test_a_game_switched_off_again_and_again_ends_as_one_never_stopped(switch_on, tmp_path, game):
    unbroken = switch_on(folder=tmp_path / "unbroken")
    unbroken.bots_play(game)
    ending = unbroken.state
    party = switch_on()
    party.bots_play(game, until=lambda: party.box.mode.play and len(party.journal.moves) > 2)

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
    assert (party.view.prompt, party.state.hour.cards) == (
        "Paused",
        {"human-sorcerer": "eldritch-blast"},
    )
    assert 19 <= party.view.clock.seconds <= 24
    assert party.seen.cues == []


def test_a_resumed_deployment_tells_the_other_side_to_turn_away(switch_on):
    party = switch_on().start(TOWERS, (1, 3))
    party.turn_pages()
    party.tap(1, "bba")
    party = switch_on()
    party.tap(1, "bb")
    assert "Dragonlords, turn away" in party.text
    assert not any("Armies at" in view.prompt for _, view in party.seen.views)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(seed=st.integers(0, 10_000), players=st.integers(1, 5))
def test_random_presses_undos_and_waits_never_raise_or_strand_the_table(
    tmp_path_factory, game, seed, players
):
    faults = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = faults.append
    logging.getLogger("companion").addHandler(handler)
    try:
        with Party(tmp_path_factory.mktemp("box"), seed=seed, record=False) as party:
            party.start(game, range(1, players + 1))
            for _ in range(8):
                mash(party, Random(f"{seed} {party.clock.now()}"), 40)
                if play := party.box.mode.play:
                    assert (
                        any(each.controls for each in party.view.stations)
                        or play.next_act_at() < float("inf")
                        or party.state.finished
                    )
    finally:
        logging.getLogger("companion").removeHandler(handler)
    assert [fault.exc_info for fault in faults] == []


def buggy(part, name, fails):
    """The first game, with one of its functions failing whenever `fails` says so."""
    config = default_config()
    game, house = config.games[0]
    sound = getattr(getattr(game, part), name)

    def faulty(table, *more):
        if fails(table, *more):
            raise ZeroDivisionError
        return sound(table, *more)

    config.games[0] = (
        replace(game, **{part: replace(getattr(game, part), **{name: faulty})}),
        house,
    )
    return config


@pytest.mark.parametrize(
    "config",
    [
        buggy("conduct", "act", lambda table, seat, act: act.verb == "reveal"),
        buggy("views", "view", lambda table: table.flow.step == "reveal"),
        buggy("views", "station", lambda table, seat: table.flow.step == "reveal"),
    ],
)
def test_a_bug_in_a_game_is_logged_and_stops_at_the_last_good_step(switch_on, config, caplog):
    party = switch_on(config=config).to_war()
    party.play_cards("abab")
    party.wait(60)
    assert (party.view.prompt, party.flow.step, len(party.flow.picked)) == ("Paused", "cards", 4)
    assert [record.exc_info[0] for record in caplog.records if record.exc_info] == [
        ZeroDivisionError
    ]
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
    party.bots_play(DWARVES, until=lambda: party.box.mode.play and party.state.scene.number == 2)
    assert party.view.title == "Scene 2: The march"
    assert len(caplog.records) == 1


@pytest.mark.parametrize(
    "config",
    [
        buggy("rules", "apply", lambda war, move: len(war.deployed) == 2),
        buggy("views", "view", lambda table: table.flow.step == "cards"),
        buggy("views", "view", lambda table: True),
    ],
)
def test_a_bug_met_in_resuming_leaves_the_save_as_it_was(switch_on, config):
    switch_on().to_war().tap(2, "c")
    party = switch_on(config=config)
    party.tap(1, "b")
    assert "Game 1 is kept as it was." in party.view.notice
    party = switch_on()
    party.choose("Play something else")
    party.choose("Resume game 1")
    assert (party.flow.picked, party.view.notice) == ((2,), "")
