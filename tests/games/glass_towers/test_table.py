"""Glass Towers as the table meets it."""

import pytest

from companion.api import Passage
from companion.api.step import Cue
from companion.io.audio.narration import narration
from tests.party import (
    DRAGON_SORCERER,
    GM,
    HUMAN_GENERAL,
    HUMAN_SORCERER,
    SHORTEST,
    TOWERS,
)


@pytest.fixture
def war(party):
    return party.to_war()


@pytest.mark.sweep
def test_a_whole_game_is_played_on_the_pins_to_the_verdict(party):
    party.start(TOWERS, range(1, 6), *SHORTEST[TOWERS]).bots_play(TOWERS)
    assert party.state.finished
    assert party.view.title == "The verdict"
    firsts = [view.widgets[0] for _, view in party.seen.views]
    said = " ".join(f"{each.body}{each.headline}" for each in firsts if isinstance(each, Passage))
    for line in (
        "two peoples woke",
        "Blue Ocean",
        "Dark sorcery feeds",
        "Clear Sky",
        "make this Law",
    ):
        assert line in said
    party.hold(GM, "b")
    assert party.view.resting


def test_the_other_side_turns_away_before_a_deployment_and_again_after_a_pause(party):
    party.start(TOWERS, (1, 2, 3, 4, 5)).turn_pages()
    party.tap(HUMAN_SORCERER, "c")
    assert "Dragonlords, turn away" in party.text
    party.tap(HUMAN_GENERAL, "baa")
    assert "Blue Ocean: 2" in party.text
    assert "2 left to place" in party.text
    party.menu()
    assert "Blue Ocean" not in party.text
    party.menu()
    assert "Dragonlords, turn away" in party.text
    assert "Blue Ocean: 2" not in party.text


def test_a_deployment_is_sealed_only_when_it_adds_up(party):
    party.start(TOWERS, (1, 2, 3, 4, 5)).turn_pages()
    party.tap(1, "cb" + "a" * 9 + "bbbbb")
    assert party.view.instruction == "Humans: Armies at the Blue Ocean?"
    party.tap(1, "bccc" + "bbbb" + "b")
    assert party.state.deployed == {"humans": (1, 7, 4, 4, 4)}


@pytest.mark.sweep
def test_after_ten_minutes_of_character_generation_an_untouched_plan_stands(party):
    party.start(TOWERS, (1, 2, 3, 4, 5)).turn_pages()
    assert party.view.clock.digits == "10:00"
    party.wait(600)
    assert party.view.title == "The War"
    assert set(party.state.deployed.values()) == {(4, 4, 4, 4, 4)}


def test_a_lamp_blinks_for_your_turn_and_stays_lit_once_you_have_picked(war):
    war.tap(1, "a")
    blinks = []
    for _ in range(6):
        blinks.append((war.lamp_is_lit(1), war.lamp_is_lit(2), war.lamp_is_lit(GM)))
        war.wait(0.6)
    assert blinks == [(True, True, False), (True, False, False)] * 3


def test_the_last_press_counts_and_the_reveal_comes_three_seconds_after_the_last_first_one(war):
    for station in (1, 2, 3, 4):
        war.tap(station, "a")
    war.wait(2.7)
    war.tap(4, "c")
    assert war.flow.step == "cards"
    war.wait(0.11)
    assert f"{war.state.names['dragonlord-sorcerer']}: Eldritch Blast" in war.text
    assert war.view.moment.caption == "Humans +3, Dragonlords +1"


def test_an_hour_lasts_120_seconds_and_deals_to_the_undecided(war):
    began = war.flow.started
    war.wait(31)
    assert war.text.count("dealt") == 4
    war.tap(GM, "c")
    war.wait(90)
    assert (war.state.hours_fought, war.flow.started - began) == (1, pytest.approx(120))
    assert Cue.TEN_SECONDS in [cue for _, cue in war.seen.cues]


def test_the_steps_scale_with_a_shorter_hour(switch_on):
    war = switch_on(config="[glass-towers]\nhour_seconds = 60").to_war()
    assert war.view.clock.digits == "0:15"
    war.wait(18)
    war.tap(GM, "c")
    war.wait(41)
    assert war.flow.step == "bell"


def test_a_late_feint_gives_no_order(war):
    for station in (1, 2, 3, 4):
        war.tap(station, "a")
    war.wait(2.5)
    war.tap(DRAGON_SORCERER, "a", seconds=6)
    assert (war.flow.step, war.flow.weighing) == ("orders", ())


def test_the_bell_tells_what_befell_and_why(war):
    war.play_cards("abba")
    war.order("Strike")
    war.order("Lower")
    war.ring_the_bell()
    bell = war.view.widgets[0]
    assert bell.headline == "A Dragonlord Army is shocked.\nThe Tower shatters!"
    assert (
        bell.small == "Humans: Steel 3 + Sorcery 5 + bonus 0\xa0=\xa08\n"
        "Dragonlords: Steel 5 + bonus 2\xa0=\xa07"
    )
    assert [cue for _, cue in war.seen.cues][-3:] == [Cue.BELL, Cue.SHATTER, Cue.TURN]


def test_a_shorter_slot_cuts_hours(party):
    assert party.to_war((1,), "As written", "40 minutes").view.title == "Battle 1, Hour 1 of 2"
    assert (party.state.rules.human_armies, party.view.clock.digits) == (20, "0:30")


def test_bots_fill_the_seats_without_showing_their_plan(party):
    party.to_war((HUMAN_GENERAL,))
    assert not any("Dragonlords: Armies" in view.instruction for view in party.views_seen)
    party.tap(1, "a")
    party.wait(110)
    assert party.state.hours_fought == 1


def test_undoing_a_reveal_restarts_the_cards_for_good(war):
    war.wait(12)
    war.play_cards("abab")
    war.undo()
    assert war.view.clock.digits == "0:30"
    assert (war.flow.picked, war.state.hour.cards) == ((), {})
    war.undo()
    assert war.flow.step == "speech"


def test_undoing_a_bell_leaves_time_to_change_an_award(war):
    war.play_cards("ccca")
    war.wait(104)
    war.undo()
    assert (war.view.notice, war.view.clock.digits) == ("Took back the bell.", "0:10")
    assert war.state.battle.clashes == ()


def test_dealt_cards_are_dealt_afresh_after_an_undo(war):
    deals = set()
    for _ in range(4):
        war.wait(31)
        deals.add(tuple(war.state.hour.cards.values()))
        war.undo()
        war.menu()
    assert len(deals) > 1


def test_a_player_can_become_the_gm(war):
    war.menu()
    war.choose("Seats", station=2)
    war.choose("Become the GM")
    war.tap(5, "c")
    assert (war.station(2).name, war.station(5).name) == ("GM", "Human Sorcerer")


def test_an_owner_can_replace_a_speech(switch_on, tmp_path):
    (tmp_path / "mine.toml").write_text('Opening = """One page.\n\nAnother."""')
    party = switch_on(config='[glass-towers]\nspeeches = "mine.toml"', folder=tmp_path)
    party.start(TOWERS, (1,))
    assert party.view.widgets[0].body == "One page."
    party.press("Next")
    assert party.view.widgets[0].body == "Another."


def test_every_card_is_always_on_the_same_button(war):
    assert [war.labels(n) for n in (1, 3)] == [
        ["Loose the Fury!", "Stand Fast!", "Treachery of Steel"]
    ] * 2
    for station in (2, 4):
        war.tap(station, "c")
    assert set(war.state.hour.cards.values()) == {"eldritch-blast"}


def test_no_voice_reads_out_a_deployment(party):
    party.start(TOWERS, (1, 3)).turn_pages()
    party.tap(1, "cb")
    said = narration(party.view)
    party.tap(1, "cc")
    assert narration(party.view) == said


def test_undoing_a_reveal_unseats_nobody(party):
    party.to_war((1, 2, 3, 5)).menu()
    party.choose("Seats", station=4)
    party.choose("Take over")
    party.play_cards("abab")
    party.undo()
    assert party.journal.last.seats[DRAGON_SORCERER] == 4


def test_a_second_undo_says_that_it_takes_back_the_change_of_seats(party):
    party.to_war((1, 2, 3, 5)).menu()
    party.choose("Seats", station=4)
    party.choose("Take over")
    party.play_cards("abab")
    party.undo()
    party.undo()
    assert party.view.notice == "Took back the change of seats. Dragonlord Sorcerer: now a bot."
    assert party.flow.step == "cards"


def test_a_plan_that_time_runs_out_on_is_finished_and_the_table_is_told(party):
    party.start(TOWERS, (1, 3), "Convention", "60 minutes").turn_pages()
    party.tap(3, "b")
    party.tap(1, "cb" + "ccc")
    party.wait(240)
    assert party.state.deployed["humans"] == (2, 2, 2, 3, 3)
    assert "Time ran out, so the box finished dividing for the Humans." in party.text


@pytest.mark.parametrize("seals", [True, False])
def test_a_side_that_was_turned_away_until_the_last_second_still_has_a_minute(party, seals):
    party.start(TOWERS, (1, 3), "Convention", "60 minutes").turn_pages()
    party.tap(1, "cb" + "b" * 5)
    party.wait(party.view.clock.seconds - 2)
    if seals:
        party.press("Seal it")
    party.wait(2.5)
    assert party.view.clock.seconds >= 57 and "We divide" in party.labels(3)
    assert ("the box finished dividing for the Humans." in party.text) != seals
    party.tap(3, "cb")
    party.wait(60)
    assert party.flow.step == "speech" and "Dragonlords." in party.text


def test_the_gm_pages_back_in_a_speech(party):
    party.start(TOWERS, (1, 2, 3, 4, 5)).wait(1)
    first = party.text
    party.tap(GM, "ba")
    assert party.text == first


def test_deploying_shows_dark_sorcery_and_the_extra_armies(party):
    party.start(TOWERS, (1, 3), "Convention").turn_pages()
    party.tap(1, "cb")
    assert "Dragonlord Sorcery 3" in party.text
    party.tap(1, "bbbb")
    assert "Dragonlord Sorcery 7, Humans +3" in party.text
