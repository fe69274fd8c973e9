"""The tellings: a share of the time for each, a GM in charge, and what each decision needs."""

import pytest

from companion.api import Lamp
from companion.engine.dice import SeededDice
from tests.party import DRAGON_GENERAL, DRAGON_SORCERER, GM, HUMAN_GENERAL, HUMAN_SORCERER, TOWERS


@pytest.fixture
def war(party):
    return party.to_war()


def seconds_in_the_spotlight(party):
    seconds = {}
    while party.flow.spotlight != GM:
        seconds[party.flow.spotlight] = seconds.get(party.flow.spotlight, 0) + 1
        party.wait(1)
    return seconds


@pytest.mark.sweep
def test_four_slow_tellers_each_get_a_share_and_the_sides_take_turns_to_go_first(war):
    war.play_cards("abab")
    assert seconds_in_the_spotlight(war) == {1: 23, 2: 22, 3: 22, 4: 23}
    war.hold(GM, "b")
    war.tap(GM, "b")
    war.play_cards("abab")
    assert list(seconds_in_the_spotlight(war)) == [3, 4, 1, 2]


def test_time_that_one_teller_saves_goes_to_the_rest(war):
    war.play_cards("abab")
    assert (war.view.clock.caption, war.view.clock.digits) == ("to tell it", "0:23")
    war.tap(GM, "a")
    assert war.view.clock.digits == "0:30"


@pytest.mark.parametrize("twice", ["aa", "cc"])
def test_a_double_press_judges_one_telling(war, twice):
    war.play_cards("abab")
    war.tap(GM, twice)
    assert war.flow.spotlight == HUMAN_SORCERER
    assert "human-sorcerer" not in war.state.hour.awards


def test_a_pass_takes_back_an_award_that_was_given_early(war):
    war.play_cards("abab")
    war.press("Edit awards")
    war.choose("Human General: give +1", GM)
    assert war.state.hour.awards == {"human-general"}
    war.press("Pass: no bonus")
    assert war.state.hour.awards == set()


def test_a_bot_s_low_roll_leaves_an_award_that_the_gm_gave(party, monkeypatch):
    party.to_war((HUMAN_GENERAL, GM))
    party.tap(HUMAN_GENERAL, "a")
    while party.flow.step != "tellings":
        party.wait(1)
    party.wait(5)
    monkeypatch.setattr(SeededDice, "d6", lambda *_: 1)
    party.press("Edit awards")
    party.choose("Human Sorcerer: give +1", GM)
    party.press("Pass: no bonus")
    party.wait(4)
    assert party.flow.award_dice[0] == (HUMAN_SORCERER, 1)
    assert party.state.hour.awards == {"human-sorcerer"}


def test_the_gm_is_told_when_a_teller_runs_out_of_time_unjudged(war):
    war.play_cards("abab")
    war.wait(23)
    assert "The Human General's time is up. GM: hold A to award +1." in war.text
    war.wait(6)
    assert "time is up" not in war.text


def test_lowering_the_shield_says_so_when_it_would_lose_the_tower(party):
    party.to_war(rules="Convention").play_cards("abab")
    party.hold(DRAGON_SORCERER, "b")
    assert party.labels(HUMAN_SORCERER) == ["Lower the shield (+5, lose the Tower)"]


def test_a_relaxed_clock_cuts_nobody_off(switch_on):
    war = switch_on(config="[glass-towers]\nrelaxed = true").to_war()
    war.play_cards("abab")
    war.wait(110)
    assert war.flow.spotlight == HUMAN_GENERAL


@pytest.mark.sweep
def test_the_gm_changes_any_award_until_the_bell_with_no_one_s_consent(war):
    war.play_cards("abab")
    war.tap(GM, "a")
    war.press("Edit awards")
    war.choose("Human General: take +1 back", GM)
    war.wait(92)
    war.press("Edit awards")
    war.choose("Dragonlord Sorcerer: give +1", GM)
    assert (war.flow.step, war.state.hour.awards) == ("tellings", {"dragonlord-sorcerer"})


def test_the_gm_pages_back_in_a_speech(party):
    party.start(TOWERS, (1, 2, 3, 4, 5))
    first = party.text
    party.tap(GM, "ba")
    assert party.text == first


def test_the_board_stays_in_a_pause_and_the_cards_while_the_gm_narrates(war):
    war.play_cards("abcc")
    war.menu()
    assert "Humans: 4 fighting" in war.text
    war.menu()
    war.hold(GM, "b")
    assert "Humans: Loose the Fury! and Uncanny Strength" in war.text


def test_picking_shows_what_beats_what_the_last_cards_and_the_score(war):
    for cards in ("abab", "bccb"):
        war.play_cards(cards)
        war.hold(GM, "b")
        war.tap(GM, "b")
    assert "Stand beats Fury beats Steel" in war.text
    assert "Humans: 0 points. Last: Stand + Blast; Fury + Strength" in war.text


def test_deploying_shows_dark_sorcery_and_the_extra_armies(party):
    party.start(TOWERS, (1, 3), "Convention").turn_pages()
    party.tap(1, "cb")
    assert "Blue Ocean: 4 (Dark Sorcery 3)" in party.text
    assert "Clear Sky: 4 (Dark Sorcery 7, Humans +2)" in party.text


def test_the_forecast_follows_the_awards_and_a_warning_comes_before_orders_close(war):
    war.play_cards("abcc")
    assert "Dragonlords lead by 1: a shock" in war.text
    war.judge("ccaa")
    assert "Dragonlords lead by 3: a wound" in war.text
    war.wait(war.view.clock.seconds - 22)
    assert "Last call" not in war.text
    war.wait(3)
    assert "Last call for orders!" in war.text
    war.wait(10)
    assert ("Last call" in war.text, war.view.instruction) == (False, "Orders are closed")


def test_a_telling_has_an_idea_for_its_card_and_its_tower(war):
    war.play_cards("babb")
    name = war.state.names["human-general"]
    assert f"An idea for {name}: Who nearly runs, and stays? Use the sea wall." in war.text


def test_a_person_gives_a_bot_partner_s_orders(party):
    party.to_war((HUMAN_GENERAL, DRAGON_GENERAL, GM))
    party.tap(HUMAN_GENERAL, "a")
    party.tap(DRAGON_GENERAL, "a")
    party.wait(9)
    party.press("Strike", DRAGON_GENERAL)
    assert party.station(HUMAN_GENERAL).lamp is Lamp.TURN
    party.press("Lower the shield", HUMAN_GENERAL)
    party.wait(20)
    assert (party.state.hour.strike, party.state.hour.shield) == (True, False)


def test_a_bot_s_award_die_is_shown(party):
    party.to_war((HUMAN_GENERAL, GM)).tap(HUMAN_GENERAL, "a")
    party.wait(9.1)
    party.tap(GM, "c")
    party.wait(3)
    die = SeededDice(party.match.row.seed).d6("telling", 1, 0, "human-sorcerer", True)
    assert f"The Human Sorcerer rolled {die}" in party.text
    assert f"rolled {die}" in party.view.widgets[0].cards[1].note


def test_no_strike_is_offered_at_a_tower_that_is_given_up(war):
    war.play_cards("abab")
    war.hold(HUMAN_GENERAL, "b")
    assert war.labels(DRAGON_SORCERER) == []


def test_the_gm_s_lamp_is_dark_while_the_bell_cannot_be_rung(war):
    war.play_cards("abab")
    war.judge("cccc")
    war.hold(DRAGON_SORCERER, "b")
    assert [war.station(n).lamp for n in (HUMAN_SORCERER, GM)] == [Lamp.TURN, Lamp.OFF]
    war.wait(3)
    assert (war.station(GM).lamp, "Ring the bell" in war.labels(GM)) == (Lamp.TURN, True)


def test_an_order_that_is_let_go_half_way_does_not_ring_the_bell(party):
    party.to_war((1, 2, 3, 4)).play_cards("abab")
    for judge in (3, 3, 1, 1):
        party.tap(judge, "c")
        party.wait(2)
    party.tap(DRAGON_SORCERER, "b", seconds=0.8)
    assert (party.flow.step, party.state.hour.strike) == ("tellings", False)


def test_with_no_gm_a_late_press_for_the_bell_does_not_skip_its_result(party):
    party.to_war(stations=(1, 2, 3, 4)).play_cards("abab")
    while "Ring the bell" not in party.labels(1):
        party.wait(1)
    party.tap(1, "b")
    party.wait(1)
    party.tap(2, "b")
    assert party.flow.step == "bell"
    party.wait(1)
    party.tap(2, "b")
    assert party.flow.step == "cards"
