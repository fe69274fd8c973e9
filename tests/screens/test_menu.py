"""The lobby, the Menu, and what happens when people wander off."""

import pytest

from companion.io import systemd
from companion.io.events import Notice, Unplugged
from companion.screens.idle import POSTER_SECONDS
from tests.party import DWARVES, TOWERS


def test_the_idle_show_goes_through_every_game_and_lights_no_lamp(party):
    party.wait(40)
    assert len({view.title for _, view in party.seen.views}) == 3
    assert all("Press any button" in view.instruction for view in party.views_seen)
    assert party.seen.lamps == []


def test_an_idle_box_with_no_display_wakes_only_to_turn_a_page(party):
    turns = 0
    while party.clock.now() < 900:
        party.loop.turn()
        turns += 1
    assert turns <= 900 / POSTER_SECONDS + 1


def test_changing_a_setting_over_the_list_of_games_adds_no_line_to_the_menu(party):
    party.tap(1, "b")
    party.menu()
    lines = len(party.view.widgets[0].items)
    party.choose("Volume")
    assert len(party.view.widgets[0].items) == lines


def test_players_take_roles_and_the_lobby_says_when_they_will_finish(party):
    party.tap(1, "bb")
    party.tap(1, "a")
    party.tap(2, "ac")
    assert [party.station(n).name for n in (1, 2, 3)] == ["Human General", "Dragonlord General", ""]
    party.hold(1, "b")
    party.tap(1, "b")
    assert "You should finish by" in party.text


def test_browsing_the_roles_at_a_full_table_moves_nobody_until_a_swap_is_chosen(party):
    def roles():
        return [station.name for station in party.view.stations]

    party.tap(1, "bb")
    for station in range(1, 6):
        party.tap(station, "a")
    before = roles()
    party.tap(1, "cccc")
    assert (roles(), party.labels(1)[0]) == (before, "Swap with the GM")
    party.tap(1, "a")
    assert roles() == ["GM", *before[1:4], "Human General"]


def test_the_menu_in_the_lobby_keeps_the_seats_and_has_a_way_to_start_again(party):
    party.tap(1, "bba")
    party.menu()
    party.menu()
    assert party.station(1).name == "Human General"
    party.hold(1, "b")
    party.menu()
    party.choose("Close")
    assert party.view.instruction == "Which rules?"
    party.menu()
    party.choose("Start again")
    assert party.view.resting


def test_the_lobby_gives_each_game_s_length(party):
    party.tap(1, "b")
    assert "One to five players. 30 minutes to 2 hours." in party.text


def test_a_game_can_be_parked_for_later(party):
    party.to_war().tap(2, "c")
    party.menu()
    party.choose("Park the game")
    assert (party.view.resting, "Game 1 is parked" in party.text) == (True, True)
    party.tap(1, "b")
    party.choose("Resume game 1")
    assert party.flow.picked == (2,)


def test_the_menu_stops_the_clock_and_can_add_to_it(party):
    party.to_war().wait(10)
    party.menu()
    party.wait(200)
    assert party.view.clock.digits == "0:20"
    party.choose("Add 30 seconds")
    party.menu()
    party.wait(45)
    assert (party.flow.step, party.view.clock.digits) == ("cards", "0:05")


def test_undo_needs_a_second_person_and_leaves_the_clock_where_it_stood(party):
    party.to_war().wait(8)
    party.tap(1, "a")
    party.wait(9)
    party.menu()
    party.choose("Undo", station=1)
    assert "Take back the Human General's card?" in party.text
    party.tap(1, "ccc")
    assert party.flow.picked == (1,)
    party.tap(3, "c")
    assert (party.flow.picked, party.view.instruction, party.view.clock.digits) == (
        (),
        "Paused",
        "0:22",
    )


def test_a_lone_player_confirms_twice(party):
    party.start(TOWERS, (1,)).menu()
    party.choose("End the game")
    party.tap(1, "c")
    assert party.flow.step == "speech"
    party.tap(1, "c")
    assert (party.view.title, party.loop.archive.unfinished()) == ("The verdict", [])


def test_undo_passes_over_what_bots_did(party):
    party.to_war((1,)).tap(1, "a")
    party.wait(3.5)
    party.undo()
    assert party.view.notice == "Took back the Human General's card."


def test_the_rules_for_this_step_follow_the_rule_set(party):
    party.to_war((1,), "Convention").menu()
    party.choose("Rules")
    party.tap(1, "bbb")
    assert "only if one of them also wins" in party.text


def test_b_reads_the_rules_to_their_end_and_then_closes_them(party):
    party.to_war().menu()
    party.choose("Rules")
    assert party.labels(1) == ["Next", "Close"]
    party.tap(1, "b")
    assert ("2 of" in party.text, party.labels(1)) == (True, ["Previous", "Next", "Close"])
    while "Next" in party.labels(1):
        party.tap(1, "b")
    assert party.labels(1) == ["Previous", "Close"]
    party.tap(1, "b")
    assert party.view.instruction == "Paused"


def test_someone_takes_over_from_a_bot_and_someone_hands_over_to_one(party):
    party.to_war((1,)).menu()
    party.choose("Seats", station=3)
    party.choose("Take over: Dragonlord Sorcerer")
    party.menu()
    party.choose("Seats", station=1)
    party.choose("Hand over")
    party.wait(5)
    assert [(each.number, each.name) for each in party.view.stations] == [
        (3, "Dragonlord Sorcerer")
    ]
    assert sorted(party.flow.picked) == [1, 2, 3]


def test_sound_can_be_switched_off(party):
    party.to_war().menu()
    party.choose("Sound: on")
    party.menu()
    party.seen.cues.clear()
    party.play_cards("abab")
    assert party.seen.cues == []


def test_an_hour_with_no_press_pauses_and_ten_minutes_more_park_the_game(party):
    party.to_war().wait(121)
    assert party.view.instruction == "Paused"
    party.wait(600)
    assert party.view.resting
    party.tap(1, "b")
    party.choose("Resume game 1")
    assert party.view.instruction == "Paused"


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "minutes"), [(TOWERS, 10), (DWARVES, 30)])
def test_a_game_that_waits_on_nobody_is_parked(party, game, minutes):
    party.start(game, (1, 2)).wait(minutes * 60 - 2)
    assert not party.view.resting
    party.wait(3)
    assert party.view.resting


def test_switching_off_says_when_it_is_safe_and_then_asks_systemd(switch_on, tmp_path, monkeypatch):
    monkeypatch.setenv(systemd.POWER_OFF_FILE, str(tmp_path / "off"))
    party = switch_on().to_war()
    party.menu()
    party.choose("Switch off")
    party.agree()
    assert "safe to unplug" in party.text
    party.wait(4)
    assert (tmp_path / "off").exists()
    assert len(party.loop.archive.unfinished()) == 1


def test_on_a_laptop_switching_off_ends_the_program(party):
    party.menu()
    party.choose("Switch off")
    party.agree()
    assert party.loop.stopped


@pytest.fixture
def one_pod_dead(party):
    """Two people play Glass Towers, at station 1 and on a pod, and then the pod dies."""
    party.switch("pod:e661:a")
    party.tap(1, "bba")
    party.switch("pod:e661:a")
    party.hold(1, "b")
    while not party.match:
        party.tap(1, "b")
    party.turn_pages()
    party.clock.post(Unplugged(party.clock.now(), "pod:e661"))
    party.menu()
    return party


def test_with_the_other_pod_dead_one_player_can_undo_and_end_by_confirming_twice(one_pod_dead):
    party = one_pod_dead
    party.choose("Undo")
    party.tap(1, "cc")
    assert party.view.notice == "Took back the introductions."
    party.choose("End the game")
    party.tap(1, "cc")
    assert party.view.title == "The verdict"


@pytest.mark.parametrize(
    ("station", "choice", "seats"),
    [(1, "Take over", (0, 1)), (3, "Take over", (1, 3)), (1, "Hand over", (1, 0))],
)
def test_a_dead_pod_s_seat_can_be_taken_or_given_to_a_bot(one_pod_dead, station, choice, seats):
    one_pod_dead.choose("Seats", station)
    one_pod_dead.choose(f"{choice}: Human Sorcerer")
    one_pod_dead.agree()
    assert tuple(one_pod_dead.journal.last.seats.values())[:2] == seats


def test_a_pod_that_comes_back_has_its_say_again(one_pod_dead):
    party = one_pod_dead
    party.choose("End the game")
    party.clock.post(Notice(party.clock.now(), "pod:e661", ""))
    party.tap(1, "ccc")
    assert party.view.instruction == "Another player: press C to agree"


def test_a_pod_that_has_not_answered_since_a_restart_is_not_waited_for(one_pod_dead, switch_on):
    party = switch_on()
    party.tap(1, "b")
    party.choose("End the game")
    party.tap(1, "cc")
    assert party.view.title == "The verdict"
