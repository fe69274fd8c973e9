"""An Hour's beats: orders that are no trap, time for each telling, and a fair award."""

from itertools import groupby

import pytest

from companion.api import Cue, Lamp, Notes
from companion.engine.dice import SeededDice
from companion.games.glass_towers.rules.slots import CONVENTION_SLOTS
from tests.party import DRAGON_GENERAL, DRAGON_SORCERER, GM, HUMAN_GENERAL, HUMAN_SORCERER


@pytest.fixture
def war(party):
    return party.to_war()


def tellings_of_this_hour(party):
    """Who had how long, and how long the whole Hour was, once the next has begun."""
    while party.flow.step != "bell":
        party.wait(1)
        party.switch("key:pause")  # nothing, but that the table is not deserted
    party.wait(party.flow.ends - party.match.clock.time(party.clock.now()) + 0.01)
    entries = party.journal.entries
    rung = max(n for n, entry in enumerate(entries) if entry.flow.step == "bell")
    first = max(
        n for n in range(1, rung) if entries[n].flow.step == "cards" != entries[n - 1].flow.step
    )
    began = entries[first].at
    flows = (entry.flow for entry in entries[first:rung])
    telling = (flow for flow in flows if flow.step == "tellings" and not flow.is_told)
    times = [(seat, next(same)) for seat, same in groupby(telling, lambda flow: flow.spotlight)]
    return {seat: flow.ends - flow.started for seat, flow in times}, party.flow.started - began


@pytest.mark.parametrize("slot", CONVENTION_SLOTS, ids=lambda slot: slot.minutes)
@pytest.mark.parametrize(("cards_in", "least"), [(11.5, 20), (None, 15)])
def test_with_the_latest_strike_every_telling_has_its_time_and_the_hour_does_not_run_over(
    party, slot, cards_in, least
):
    party.to_war(rules="Convention", slot=f"{slot.minutes} minutes")
    if cards_in:
        party.wait(cards_in)
        party.play_cards("aabb")
    while party.flow.step != "orders":
        party.wait(0.1)
    party.wait(9.4)
    party.order("Strike")
    seconds, whole = tellings_of_this_hour(party)
    assert party.state.clashes[0].hour.strike
    assert len(seconds) == slot.header.tellings
    assert min(seconds.values()) >= least - 0.001
    assert whole <= slot.header.hour_seconds + 0.001


def test_the_sides_take_turns_to_go_first(war):
    assert [list(tellings_of_this_hour(war)[0]) for _ in range(2)] == [[1, 2, 3, 4], [3, 4, 1, 2]]


def test_in_a_short_slot_partners_take_turns_and_a_bot_leaves_its_turn_to_a_person(party):
    party.to_war((1, 2, 4), "Convention", "40 minutes")
    order = []
    for _ in range(2):
        order.append(list(tellings_of_this_hour(party)[0]))
        party.turn_pages()
    assert order == [[1, 4], [4, 2]]


def test_time_that_one_teller_saves_goes_to_the_rest(war):
    war.play_cards("abab")
    war.give_no_orders()
    before = war.view.clock.seconds
    war.judge("a")
    assert war.view.clock.seconds >= before + 7


def test_after_a_telling_that_takes_all_its_time_the_gm_has_a_moment_though_bots_follow(party):
    party.to_war((HUMAN_GENERAL, GM))
    party.tap(HUMAN_GENERAL, "a")
    while party.flow.step != "tellings":
        party.wait(0.5)
    party.wait(party.view.clock.seconds + 1.5)
    assert party.view.instruction.startswith("GM: +1 for")


def test_an_award_that_comes_a_second_late_goes_to_the_telling_that_was_heard(war):
    war.play_cards("abab")
    war.give_no_orders()
    while war.flow.spotlight == HUMAN_GENERAL:
        war.wait(0.5)
    war.wait(1)
    war.double_press(GM, "a")
    assert (war.state.hour.awards, war.flow.spotlight) == ({"human-general"}, HUMAN_SORCERER)


def test_a_surprise_attack_is_announced_whoever_tells_first(war):
    war.play_an_hour("abab")
    war.play_cards("abab")
    war.order("Surprise")
    assert war.flow.spotlight == DRAGON_GENERAL and "Surprise attack!" in war.text


def test_the_last_hour_s_shock_is_not_said_to_tell_in_the_next(party):
    party.to_war(rules="Convention", slot="30 minutes")
    party.play_an_hour("abab")
    party.play_an_hour("abab")
    party.play_cards("abba")
    party.ring_the_bell()
    assert party.view.title == "Battle 1, Hour 3 of 3"
    assert "is shocked" in party.text and "Next Hour" not in party.text


def test_a_teller_has_a_face_a_card_a_prompt_and_only_b(war):
    war.play_cards("babb")
    war.give_no_orders()
    passage, teller, *_rest = war.view.widgets
    assert (passage.headline, passage.body) == ("Who nearly runs, and stays?", "Stand Fast!")
    assert teller.members[0].name == war.state.names["human-general"]
    war.tap(HUMAN_GENERAL, "b")  # as if still to give no order
    war.wait(2)
    assert [war.labels(n) for n in (1, 2, 3, 4)] == [["Done"], [], [], []]
    war.hold(HUMAN_GENERAL, "b")
    assert (war.flow.is_told, war.state.hour.surprise) == (True, False)


def test_an_order_names_its_price_is_confirmed_on_another_button_and_can_be_left(war):
    war.play_cards("abab")
    assert war.labels(DRAGON_SORCERER) == ["Strike the Tower", "No order"]
    war.double_press(DRAGON_SORCERER, "a")
    assert war.labels(DRAGON_SORCERER) == ["No order", "Strike: 3 weaker in the field"]
    war.tap(DRAGON_SORCERER, "b")
    assert (war.state.hour.strike, war.labels(DRAGON_SORCERER)) == (False, [])
    war.tap(HUMAN_GENERAL, "b")
    assert war.flow.step == "tellings"


def test_a_strike_leaves_a_surprise_attack_waiting_to_be_confirmed(war):
    war.play_cards("abab")
    war.press("Surprise")
    war.press("Strike")
    war.tap(DRAGON_SORCERER, "c")
    war.tap(HUMAN_GENERAL, "c")
    assert war.state.hour.strike and war.state.hour.surprise


def test_one_undo_takes_an_order_back(war):
    war.play_cards("abab")
    war.order("Surprise")
    assert war.flow.step == "tellings"  # no strike is offered at a Tower that is given up
    war.undo()
    war.menu()
    assert war.labels(HUMAN_GENERAL) == ["Surprise attack", "No order"]
    assert not war.state.hour.surprise


def test_after_a_strike_b_keeps_the_shield_up_and_lowering_it_names_its_price(party):
    party.to_war(rules="Convention").play_cards("abab")
    party.order("Strike")
    assert party.labels(HUMAN_SORCERER) == ["Lower the shield", "Keep it up"]
    party.tap(HUMAN_SORCERER, "a")
    assert party.labels(HUMAN_SORCERER) == ["Keep it up", "5 stronger, but the Tower falls"]
    party.tap(HUMAN_SORCERER, "b")
    assert party.state.hour.shielded
    assert str(party.match.undo_label()) == "keeping the shield up"


@pytest.mark.parametrize(
    ("armies", "forecast"), [(1, "The last Army will fall"), (2, "The strike will fail")]
)
def test_a_shield_that_costs_the_last_army_is_not_said_to_save_the_tower(party, armies, forecast):
    party.to_war(rules="Convention", slot="30 minutes" if armies == 1 else "120 minutes")
    party.play_cards("abba")
    party.order("Strike")
    party.wait(3)
    assert forecast in party.text
    party.ring_the_bell()
    assert party.state.battles[0].tower_stands == (armies > 1)


def test_with_no_order_to_give_there_is_no_such_beat(war):
    war.play_cards("abab")
    war.order("Surprise")
    war.ring_the_bell()
    war.wait(5)
    war.press("Move on")
    war.play_cards("abab")
    assert war.flow.step == "tellings"


def test_a_person_gives_a_bot_partner_s_orders(party):
    party.to_war((HUMAN_GENERAL, DRAGON_GENERAL, GM))
    party.tap(HUMAN_GENERAL, "a")
    party.tap(DRAGON_GENERAL, "a")
    party.wait(12)
    party.order("Strike", DRAGON_GENERAL)
    assert party.station(HUMAN_GENERAL).lamp is Lamp.TURN
    party.order("Lower the shield", HUMAN_GENERAL)
    assert (party.state.hour.strike, party.state.hour.shield) == (True, False)


def test_an_award_cuts_no_telling_short(war):
    war.play_cards("abab")
    war.give_no_orders()
    war.wait(2)
    war.tap(GM, "a")
    assert (war.flow.spotlight, war.state.hour.awards) == (HUMAN_GENERAL, {"human-general"})
    war.press("Done")
    assert war.flow.spotlight == HUMAN_SORCERER


@pytest.mark.parametrize("button", "ab")
def test_neither_a_double_press_nor_a_late_one_judges_the_next_teller(war, button):
    war.play_cards("abab")
    war.judge("")
    war.wait(2)
    war.press("Done")
    assert war.view.instruction == f"GM: +1 for {war.state.names['human-general']}?"
    war.double_press(GM, button)
    war.tap(GM, button)
    assert (war.flow.spotlight, war.flow.is_told) == (HUMAN_SORCERER, False)
    assert "human-sorcerer" not in war.state.hour.awards


def test_the_gm_changes_any_award_until_the_bell_and_the_list_outlasts_a_telling(war):
    war.play_cards("abab")
    war.judge("a")
    war.press("Awards")
    war.tap(GM, "c")
    war.wait(40)
    war.tap(GM, "b")
    assert (war.flow.spotlight, war.state.hour.awards) == (DRAGON_GENERAL, set())


def test_the_balance_follows_the_awards(war):
    war.play_cards("abcc")
    assert "10 against 11" in war.text
    war.judge("bba")
    assert "10 against 12" in war.text


@pytest.mark.parametrize(("die", "applauds", "earns"), [(1, 0, 0), (4, 0, 1), (1, 1, 1)])
def test_with_no_gm_an_opponent_can_only_applaud_and_otherwise_the_d6_decides(
    party, monkeypatch, die, applauds, earns
):
    monkeypatch.setattr(SeededDice, "d6", lambda *_: die)
    party.to_war((1, 2, 3, 4)).play_cards("abab")
    party.give_no_orders()
    party.wait(2)
    assert [party.labels(n) for n in (HUMAN_SORCERER, DRAGON_GENERAL)] == [[], ["Applaud: +1"]]
    party.tap(DRAGON_GENERAL, "bc" + "a" * applauds)
    party.press("Done")
    assert (f"The die shows {die}" in party.text) != applauds
    assert ("human-general" in party.state.hour.awards) == earns


def test_a_bot_tells_its_move_and_its_low_roll_leaves_an_award_that_the_gm_gave(party, monkeypatch):
    monkeypatch.setattr(SeededDice, "d6", lambda *_: 1)
    party.to_war((HUMAN_GENERAL, GM)).tap(HUMAN_GENERAL, "a")
    party.wait(12)
    party.give_no_orders()
    party.press("Awards")
    assert len(party.view.widgets[-1].lines) == 1 and "tell your move" in party.view.instruction
    party.choose(f"{party.state.names['human-sorcerer']}: +1", GM)
    party.judge("b")
    assert party.view.widgets[0].headline.startswith(party.state.names["human-sorcerer"])
    party.wait(9)
    assert "The die shows 1" in party.text
    assert party.state.hour.awards == {"human-sorcerer"}


def test_a_late_press_for_the_last_telling_does_not_skip_the_bell(war):
    war.play_cards("abab")
    war.judge("bbbb")
    war.tap(GM, "b")
    assert war.flow.step == "bell"


def test_a_rule_is_shown_in_the_first_hour_and_the_rest_is_in_the_pause(war):
    assert "Partners who match letters get +3." in war.text
    war.play_an_hour("bccb")
    assert "match letters" not in war.text
    war.menu()
    for line in ("Fury beats Steel beats Stand", "Previous Hour: Humans: Stand Fast! and Eld"):
        assert line in war.text


def test_unhurried_every_beat_chimes_once_and_waits(party):
    party.to_war(pace="Unhurried")
    for beat, go_on in (
        ("cards", lambda: party.play_cards("abab")),
        ("orders", party.give_no_orders),
        ("tellings", party.ring_the_bell),
        ("bell", lambda: party.press("Move on")),
    ):
        party.seen.cues.clear()
        party.wait(100)
        assert (party.flow.step, party.view.clock.left) == (beat, None)
        assert [cue for _, cue in party.seen.cues] == [Cue.TEN_SECONDS]
        go_on()
    assert party.state.hours_fought == 1


def test_the_pace_changes_in_mid_game_and_outlasts_an_undo_and_a_restart(war, switch_on):
    war.tap(1, "a")
    war.menu()
    war.choose("Pace: By the clock")
    war.undo()
    war = switch_on()
    war.tap(1, "b")
    war.menu()
    war.wait(100)
    assert war.flow.step == "cards"
    war.menu()
    war.choose("Pace: Unhurried")
    assert war.view.clock.digits == "0:15"  # and nobody is cut off at once
    war.menu()
    assert war.view.clock.digits == "0:15"


def test_going_back_to_the_clock_in_an_hour_that_has_run_over_squeezes_nobody(party):
    party.to_war(pace="Unhurried").wait(110)
    party.play_cards("abab")
    party.menu()
    party.choose("Pace: Unhurried")
    party.menu()
    party.wait(party.view.clock.seconds - 1)
    party.press("Strike")
    party.wait(3)
    party.tap(DRAGON_SORCERER, "c")
    assert party.state.hour.strike
    party.give_no_orders()
    party.wait(party.view.clock.seconds + 1.5)
    assert party.view.instruction.startswith("GM: +1 for")
    party.tap(GM, "b")
    party.judge("bbb")
    assert (party.flow.step, party.view.clock.digits) == ("bell", "0:10")


def test_relaxed_in_the_config_makes_unhurried_the_usual_pace(switch_on):
    assert switch_on(config="[glass-towers]\nrelaxed = true").to_war(pace="").match.unhurried


def test_the_walk_through_is_untimed_teaches_a_beat_at_a_time_and_counts_for_nothing(party):
    party.start("glass-towers", (1, 2, 3, 4, 5)).turn_pages()
    party.press("Walk-through")
    left_to_deploy = party.flow.muster_ends - party.flow.started
    for idea, go_on in (
        ("match letters", lambda: party.play_cards("ccca")),
        ("General meets General", lambda: party.press("Go on")),
        ("An order has a price", party.give_no_orders),
        ("A vivid telling earns +1", party.ring_the_bell),
        ("A lead of 1 shocks", lambda: party.press("Move on")),
    ):
        party.wait(100)
        assert party.view.title == "Walk-through"
        assert party.view.clock is None or party.view.clock.left is None
        [note] = (
            line for each in party.view.widgets if isinstance(each, Notes) for line in each.lines
        )
        assert idea in note
        go_on()
    assert (party.flow.step, party.state.battles) == ("muster", ())
    assert {type(move).__name__ for move in party.journal.moves} == {"Name"}
    assert party.view.clock.seconds == pytest.approx(left_to_deploy, abs=1)
    assert "That was practice" in party.text
    party.press("The box divides")
    assert "That was practice" not in party.text


def test_the_longer_countdown_while_a_name_is_chosen_says_what_it_is(party):
    party.start("glass-towers", (1, 2))
    while party.flow.step != "characters":
        party.press("Next")
    party.press("Other name")
    assert party.view.clock.caption == "to the War" and party.view.clock.left <= 1


def test_the_table_is_told_of_an_order_that_was_not_confirmed(war):
    war.play_cards("abab")
    war.press("Strike")
    assert war.view.instruction == "Confirm your order?"
    war.wait(11)
    assert "An order was not confirmed in time." in war.text


def test_a_surprise_attack_chosen_at_the_last_second_can_still_be_confirmed(war):
    war.play_cards("abab")
    war.tap(4, "b")
    war.wait(war.view.clock.seconds - 1.5)
    war.press("Surprise")
    war.wait(3)
    war.tap(HUMAN_GENERAL, "c")
    assert "Surprise attack! The Tower will fall." in war.text


def test_the_introductions_end_when_their_own_countdown_does(party):
    party.start("glass-towers", (1, 2, 3, 4, 5))
    while party.flow.step == "speech":
        party.press("Next")
    party.wait(party.view.clock.seconds - 1)
    assert party.flow.step == "characters"
    party.wait(2)
    assert party.flow.step == "muster"
