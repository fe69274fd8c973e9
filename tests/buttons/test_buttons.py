"""Bouncing, mashed and stuck buttons, and the other things that stand in for them."""

import json

import pytest

from companion.io.events import Held, Jammed, Switch, Unplugged
from tests.party import DRAGON_SORCERER, TOWERS, Party


def cursor(party):
    return party.view.widgets[0].cursor


def chatter(party, station, button, edges):
    for n in range(edges):
        party.push(station, button, n % 2 == 0)
        party.wait(0.002)


def test_a_15_ms_tap_counts_once(party):
    party.menu()
    party.tap(1, "c", seconds=0.015)
    assert cursor(party) == 1


def stall(party, seconds):
    """Time passes, and the loop does not turn."""
    party.clock._now += seconds


@pytest.mark.parametrize("pass_time", [Party.wait, stall])
def test_a_spike_on_the_wire_picks_no_card_and_leaves_its_lamp_dark(party, pass_time):
    party.to_war().wait(0.7)
    party.push(1, "a", True)
    pass_time(party, 0.0004)
    party.push(1, "a", False)
    party.wait(0.001)
    assert not party.lamp_is_lit(1)
    party.wait(0.1)
    assert not party.state.hour.cards


def test_a_15_ms_tap_picks_a_card_though_the_loop_is_stalled(party):
    party.to_war().push(1, "a", True)
    stall(party, 0.015)
    party.push(1, "a", False)
    stall(party, 0.2)
    party.wait(0.1)
    assert len(party.state.hour.cards) == 1


def test_a_press_that_bounces_while_the_loop_is_stalled_counts_once(party):
    party.menu()
    party.wait(1)
    for down in (True, False, True):
        party.push(1, "c", down)
        stall(party, 0.002)
    stall(party, 0.1)
    party.wait(0.1)
    assert cursor(party) == 1


def test_a_pin_that_changes_with_no_edge_is_noticed(party):
    party.devices.backend.factory.pin(17).edges = "none"
    party.push(1, "b", True)
    party.wait(1)
    party.wait(1)
    assert party.view.instruction == "Choose a game"


def test_a_press_that_bounces_going_down_and_coming_up_counts_once(party):
    party.menu()
    party.wait(1)
    chatter(party, 1, "c", 15)
    party.wait(0.1)
    chatter(party, 1, "c", 16)
    party.wait(1)
    assert cursor(party) == 1


def test_holding_repeats_in_a_list(party):
    party.menu()
    party.tap(1, "c", seconds=1.15)
    assert cursor(party) == 3


def test_a_release_whose_edge_was_lost_gives_no_order(party):
    party.to_war().play_cards("abab")
    party.push(DRAGON_SORCERER, "b", True)
    party.wait(0.1)
    party.devices.backend.factory.pin(8).edges = "falling"
    party.push(DRAGON_SORCERER, "b", False)
    party.wait(2)
    assert not party.state.hour.strike


def test_a_palm_across_a_station_gives_no_order(party):
    party.to_war().play_cards("abab")
    for button in "bac":
        party.push(DRAGON_SORCERER, button, True)
    party.wait(3)
    assert not party.state.hour.strike


def test_of_many_stuck_buttons_two_are_named(party):
    for station in (1, 2, 3, 4, 5):
        party.push(station, "a", True)
    party.wait(20)
    assert party.view.notice == (
        "Button A at station 1 is stuck. Button A at station 2 is stuck. So are 3 others."
    )


def test_a_stuck_button_is_reported_and_blocks_no_other(party):
    party.to_war().push(DRAGON_SORCERER, "a", True)
    party.wait(16)
    assert party.view.notice == "Button A at station 4 is stuck."
    party.play_cards("abab")
    party.tap(DRAGON_SORCERER, "b")
    assert "dragonlord-sorcerer" not in party.flow.to_order
    party.push(DRAGON_SORCERER, "a", False)
    party.wait(0.1)
    assert party.view.notice == ""


def test_a_button_that_is_down_at_start_up_is_no_press(party):
    party.clock.post(Jammed(party.clock.now(), "gpio:17"))
    party.wait(1)
    assert (party.view.resting, party.view.notice) == (True, "Button B at station 1 is stuck.")
    party.clock.post(Switch(party.clock.now(), "gpio:17", False, lambda: False))
    party.tap(1, "b")
    assert (party.view.instruction, party.view.notice) == ("Choose a game", "")


def test_a_press_begun_on_one_screen_never_acts_on_the_next(party):
    party.start(TOWERS, (1, 2)).wait(1)
    for station in (1, 2):
        party.push(station, "b", True)
    party.wait(0.1)
    assert party.flow.page == 1


def test_two_people_racing_to_turn_a_page_turn_only_one(party):
    party.start(TOWERS, (1, 2)).wait(1)
    for station in (1, 2):
        party.push(station, "b", True)
        party.wait(0.3)
    assert party.flow.page == 1


def press_just_after(party, first, second):
    party.wait(1)
    party.tap(*first)
    party.wait(0.1)
    for down in (True, False):
        party.push(*second, down)
        party.wait(0.05)


def test_two_people_who_choose_the_pace_together_do_not_skip_the_topics(party):
    party.tap(1, "bba")
    party.tap(2, "a")
    party.hold(1, "b")
    party.tap(1, "bb")
    press_just_after(party, (1, "b"), (2, "b"))
    assert party.view.instruction == "This story may touch on"


def test_two_people_who_end_the_introductions_together_give_no_plan_to_the_box(party):
    party.start(TOWERS, (1, 3))
    while party.flow.step != "characters":
        party.press("Next")
    press_just_after(party, (3, "b"), (1, "b"))
    assert (party.flow.step, party.flow.ready) == ("muster", ())


def test_a_press_for_a_surprise_attack_as_a_strike_lands_does_not_lower_the_shield(party):
    party.to_war((1, 3)).play_cards("abab")
    while party.flow.step != "orders":
        party.wait(1)
    party.press("Strike")
    press_just_after(party, (3, "c"), (1, "a"))
    assert party.state.hour.strike and party.labels(1) == ["Lower the shield", "Keep it up"]


def test_a_press_for_the_game_as_someone_opens_the_menu_does_not_resume(party):
    party.start(TOWERS, (1, 2)).wait(1)
    party.menu()
    party.push(2, "b", True)
    party.wait(0.1)
    assert party.view.instruction == "Paused"


def test_a_pick_that_is_ignored_as_late_lights_no_lamp(party):
    party.to_war().menu()
    party.choose("Resume", 2)
    party.wait(0.3)
    lamps = len(party.seen.lamps)
    party.push(1, "a", True)
    party.wait(0.01)
    assert (len(party.seen.lamps), party.state.hour.cards) == (lamps, {})


def test_keys_and_drawn_buttons_are_stations_and_the_arrows_are_whoever_s_turn(party):
    party.to_war().switch("key:e")
    party.switch("station:3:a")
    party.switch("key:down")
    assert list(party.state.hour.cards.values()) == [
        "treachery-of-steel",
        "loose-the-fury",
        "uncanny-strength",
    ]


def test_a_terminal_s_shifted_key_is_a_hold(party):
    party.tap(1, "bba")
    party.clock.post(Held(party.clock.now(), "key:w"))
    party.wait(0.1)
    assert party.view.instruction == "Which rules?"


def test_a_pod_is_seated_by_a_press_and_remembered(switch_on):
    party = switch_on()
    party.switch("pod:e661:b")
    assert (party.view.resting, party.view.notice) == (True, "That pod is station 6.")
    party = switch_on()
    party.switch("pod:e661:b")
    party.switch("pod:e661:b")
    party.switch("pod:e661:a")
    assert party.station(6).name == "Human General"
    assert ("pod:e661", True) in [each[1:] for each in party.seen.lamps]


def test_unplugging_in_the_middle_of_a_hold_gives_no_order(party):
    party.to_war().play_cards("abab")
    party.clock.post(Switch(party.clock.now(), "key:s", True))
    party.wait(0.5)
    party.clock.post(Unplugged(party.clock.now(), "key"))
    party.wait(2)
    assert not party.state.hour.strike


def test_an_encoder_is_bound_by_pressing(switch_on):
    party = switch_on()
    for code in (
        288,
        288,
        291,
        288,
        289,
        289,
        290,
        291,
    ):  # wake, card, Menu, A, B, B again, C, done
        party.switch(f"joy:usb-1:{code}")
    for code in (291,) * 5 + (288,):  # no lamp is seen, and A saves
        party.switch(f"joy:usb-1:{code}")
    party = switch_on()
    party.switch("joy:usb-1:291")
    party.switch("joy:usb-1:290")
    assert (party.view.instruction, cursor(party)) == ("Menu", 1)


def test_the_guided_test_learns_crossed_wires_and_saves_them(party):
    party.menu()
    party.choose("Test the buttons")
    party.tap(1, "a")
    party.menu()
    party.tap(2, "cba")
    party.tap(1, "abc")
    party.menu()
    assert [party.lamp_is_lit(n) for n in (1, 2)] == [True, False]
    party.tap(2, "a")
    party.wait(80)
    assert "Nobody saw the lamp on gpio:25." in party.text
    party.tap(2, "c")
    saved = json.loads((party.folder / "wiring.json").read_text())
    assert (saved["buttons"]["gpio:11"], saved["lamps"]) == ([1, "a"], {"gpio:22": 1})


def test_a_guided_test_that_is_walked_away_from_changes_nothing(party):
    party.menu()
    party.choose("Test the buttons")
    party.tap(1, "bbac")
    party.wait(200)
    assert (party.view.instruction, (party.folder / "wiring.json").exists()) == ("Menu", False)


def test_a_picks_lamp_does_not_wait_for_the_spike_filter(party):
    party.to_war().wait(0.7)
    party.push(1, "a", True)
    party.wait(0.0002)
    assert (party.lamp_is_lit(1), party.flow.picked) == (True, ())


def test_in_a_list_up_and_down_move_and_enter_chooses(party):
    party.tap(1, "b")
    for key in ("down", "down", "up"):
        party.switch(f"key:{key}")
    assert (party.view.instruction, party.view.widgets[0].cursor) == ("Choose a game", 1)
    party.switch("key:return")
    assert party.view.title == "Dwarves and Trolls Hate Each Other"
