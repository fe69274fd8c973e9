"""The great moments: they take the screen, and take nothing from the game."""

import pytest

from companion.api import Cue
from companion.api.testing.fit import oled_sheets
from companion.io.audio.narration import narration
from tests.party import GM, HUMAN_GENERAL


def headline(party):
    return party.view.moment and party.view.moment.headline


def cues(party):
    return [cue for _at, cue in party.seen.cues]


@pytest.fixture
def revealed(party):
    """The cards have just turned, and the Humans have a combination that wins."""
    party.to_war()
    for station, button in enumerate("bbac", 1):
        party.tap(station, button)
    party.wait(3)
    return party


@pytest.fixture
def shattered(revealed):
    revealed.wait(6)
    revealed.order("Surprise")
    revealed.give_no_orders()
    revealed.judge("bbbb")
    return revealed


def test_the_reveal_gives_way_to_the_combination_and_then_to_the_battlefield(revealed):
    seen = [headline(revealed)]
    for seconds in (3.5, 2.5):
        revealed.wait(seconds)
        seen.append(headline(revealed))
    assert seen == ["The cards favour the Humans", "The Humans combine!", None]
    assert [cue for cue in cues(revealed) if cue in (Cue.REVEAL, Cue.COMBINATION)] == [
        Cue.REVEAL,
        Cue.COMBINATION,
    ]


def test_a_press_cannot_skip_the_reveal_until_its_two_deaf_seconds_are_over(revealed):
    revealed.tap(HUMAN_GENERAL, "a")
    assert headline(revealed) == "The cards favour the Humans"
    revealed.wait(2)
    steps = len(revealed.journal.entries)
    revealed.tap(HUMAN_GENERAL, "a")
    assert headline(revealed) is None
    revealed.wait(2)
    assert (headline(revealed), len(revealed.journal.entries)) == (None, steps)


def test_the_shield_can_be_lowered_after_the_strike(revealed):
    revealed.wait(6)
    revealed.order("Strike")
    assert headline(revealed) == "A strike on the shield!"
    revealed.wait(3)
    revealed.order("Lower")
    assert (revealed.state.hour.shielded, headline(revealed)) == (False, None)


def test_the_press_that_skips_a_shatter_does_not_also_move_on(shattered):
    assert (headline(shattered), shattered.labels(GM)) == ("The Tower shatters!", [])
    shattered.tap(GM, "b")
    assert (headline(shattered), shattered.flow.step) == (None, "bell")
    shattered.wait(1.5)
    shattered.tap(GM, "b")
    assert shattered.flow.step == "cards"
    assert cues(shattered).count(Cue.SHATTER) == 1


def test_a_shatter_delays_no_deadline(shattered):
    shattered.wait(19.5)
    assert shattered.flow.step == "bell"
    shattered.wait(0.5)
    assert shattered.flow.step == "cards"


def test_menu_still_pauses_at_once(shattered):
    shattered.menu()
    assert (shattered.view.instruction, headline(shattered)) == ("Paused", None)


def test_a_tower_that_falls_again_after_an_undo_shatters_again(shattered):
    shattered.undo()
    shattered.menu()
    shattered.press("Next")
    assert headline(shattered) == "The Tower shatters!"


def test_the_oled_and_the_voice_have_it_too(shattered):
    first_page = " ".join(text for text, _box in next(oled_sheets(shattered.view)).written)
    assert "The Tower shatters!" in first_page
    assert first_page.startswith("0:20")
    assert narration(shattered.shown)[0] == "The Tower shatters!"


def test_the_verdict_names_its_hero_and_its_villain(party):
    party.bots_play("glass-towers", until=lambda: party.match and party.flow.step == "cards")
    party.menu()
    party.choose("End the game")
    party.agree()
    named = [each.name for each in party.view.moment.widget.exhibits]
    assert named == [party.state.names["human-general"], party.state.names["dragonlord-general"]]


def test_the_idle_show_plays_moments_of_both_games_in_silence(party):
    party.wait(60)
    played = {view.title for view in party.views_seen if view.moment}
    assert (len(played), cues(party)) == (2, [])


def test_keys_are_shown_only_once_a_keyboard_is_used_and_not_beside_real_buttons(party):
    party.to_war()
    assert [each.keys for each in party.view.stations] == [()] * 5
    party.switch("key:q")
    assert [each.number for each in party.view.stations if each.keys] == [1]
    party.tap(1, "b")
    assert not party.station(1).keys
