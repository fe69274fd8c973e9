"""The fiction that the box keeps, the game's beats, and people who come and go."""

import pytest

from companion.games.dwarves_and_trolls.rules import moves as m
from companion.games.dwarves_and_trolls.text.lore import SUBJECTS, lore
from tests.games.dwarves_and_trolls.plays import (
    end_scene,
    own_die,
    take_a_misfortune,
    to_the_rolls,
    win_a_conflict,
)
from tests.party import DWARVES


@pytest.fixture
def scene(party):
    return party.to_scene()


def play_until(party, number):
    """With no Misfortune, and no roll failed."""
    while party.open_scene().state.scene.number < number:
        if "End the scene" not in party.labels(1):
            win_a_conflict(party)
        end_scene(party)


def test_every_new_game_is_written_with_the_round(scene):
    assert '"picking": "round"' in scene.record.partition("\n")[0]


@pytest.mark.parametrize("race", ["dwarves", "trolls"])
def test_every_offer_of_fiction_is_short_enough_to_take(race):
    subjects = SUBJECTS
    offers = [getattr(lore(race), subject) for subject in subjects]
    assert min(map(len, offers)) >= 3
    assert max(len(line) for each in offers for line in each) <= m.LONGEST_LINE


def test_a_line_is_said_taken_or_typed_and_only_a_chosen_one_is_kept(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    party.tap(1, "aaa")
    party.type("My <b>Goat</b>\n")
    party.tap(2, "aaa")
    assert party.labels(2) == ["Take it", "Go on", "Other idea", "Your own"]
    party.tap(2, "b")
    picker, [first] = party.flow.seat, party.view.widgets[0].options
    party.tap(picker, "c")
    [place] = party.view.widgets[0].options
    party.tap(picker, "a")
    party.type("Ola Sings")
    party.tap(picker, "b")
    to_the_rolls(party)
    assert f"{place}\nUntil: Ola Sings" in party.text
    for line in (place, "Ola Sings", "held dear: My &lt;b&gt;Goat"):
        assert line in party.chronicle
    assert (party.state.characters[2].bond, first in party.chronicle) == ("", False)


def test_a_misfortune_is_shown_while_it_lasts_and_its_recovery_is_marked(scene):
    take_a_misfortune(scene, 1, 1)
    scene.type("Lost a boot\n")
    scene.tap(1, "abc")
    end_scene(scene)
    assert "Misfortune 1" in scene.open_scene().text
    assert "Lost a boot" in str(scene.view.details)
    end_scene(scene)
    assert f"{scene.state.name(1)} is out of Misfortune." in scene.text
    assert "Lost a boot" not in str(scene.view.details)
    assert "What befell: Lost a boot" in scene.chronicle
    assert f"{scene.state.name(1)} recovered." in scene.chronicle
    assert not any("crippled" in str(view.widgets).lower() for view in scene.views_seen)


def test_the_box_warns_of_hard_times_and_keeps_the_hindrance(scene):
    play_until(scene, 4)
    assert "Hard times" not in scene.text
    end_scene(scene)
    assert "It cannot end until someone opposes." in scene.open_scene().text
    win_a_conflict(scene)
    assert "Hard times will come" in scene.text
    end_scene(scene)
    scene.tap(scene.flow.seat, "b")
    assert "all take a Hindrance" in scene.text
    scene.type("No beer\n")
    assert "Hindrance: No beer" in scene.open_scene().view.details
    assert [each.marks for each in scene.view.widgets[0].members] == [1, 1, 1]
    assert "The Hindrance: No beer" in scene.chronicle


def test_the_opposer_states_the_obstacle_and_can_think_again(scene):
    scene.tap(2, "c")
    assert scene.view.instruction == f"{scene.state.name(2)}: what stands in the way?"
    scene.press("Think again")
    assert (scene.flow.step, scene.state.scene.conflicts) == ("scene", 0)


def test_a_picker_who_retires_is_not_needed_to_end_the_scene(scene):
    scene.menu()
    scene.choose("Seats", scene.state.scene.picker)
    scene.choose("Retire")
    scene.wait(1)
    scene.open_scene().press("End the scene")
    assert scene.view.instruction.endswith(": is the scene over?")
    scene.press("It is over")
    assert scene.state.scene.number == 2


def test_one_of_the_two_who_end_a_scene_is_its_picker(scene):
    picker = scene.state.scene.picker
    one, other = (seat for seat in (1, 2, 3) if seat != picker)
    scene.tap(one, "b")
    scene.tap(other, "b")
    assert scene.state.scene.open
    scene.tap(picker, "b")
    assert not scene.state.scene.open


def test_the_last_battle_opens_as_the_last_battle(scene):
    scene.menu()
    scene.choose("Call the last battle")
    scene.agree()
    scene.menu()
    play_until(scene, 4)
    end_scene(scene)
    scene.tap(scene.flow.seat, "b")
    assert scene.view.widgets[0].headline == "The last battle"


def test_a_choice_of_one_is_not_asked(party):
    party.to_scene(2)
    assert not any("pick a star" in view.instruction for view in party.views_seen)
    to_the_rolls(party)
    for presses in ("baa", "b"):  # the second time, the last two words go by themselves
        own_die(party, 1)
        party.tap(3 - party.flow.seat, presses)
        assert party.flow.step == "twist"


def test_the_first_conflict_is_a_walk_through_with_one_rule_on_each_screen(scene):
    def notes():
        return [line for line in scene.view.widgets[-1].lines if line not in scene.view.details]

    assert notes() == ["What you say happens, unless someone opposes. Try it!"]
    to_the_rolls(scene)
    own_die(scene, 6)
    assert (scene.view.title, notes()) == ("Your first conflict", ["Traits keep the band alive."])
    scene.press("Go on")
    assert notes() == ["4 to 6: it goes as you said."]
    own_die(scene, 1)
    assert notes() == ["On 1 to 3, another player twists it."]
    scene.tap(1, "b")
    assert notes() == ["You will work them into the twist."]
    scene.bots_play(DWARVES, until=lambda: not scene.state.to_roll)
    to_the_rolls(scene)
    own_die(scene, 1)
    assert (scene.view.title, notes()) == ("Scene 1: The going-away party", [])


def test_the_own_die_list_has_a_way_back(scene):
    to_the_rolls(scene)
    own_die(scene, "Go back")
    assert "Roll" in scene.labels(1)


def test_a_latecomer_is_welcomed_with_a_recap_and_joins(scene):
    scene.tap(5, "c")
    assert "Welcome, station 5!" in scene.text
    assert scene.state.scene.place in scene.text
    scene.tap(5, "b" + "aaaa")
    assert (scene.flow.step, scene.match.seats[4]) == ("scene", 5)


def test_in_a_conflict_a_latecomer_is_asked_to_wait_and_an_elbow_stops_nothing(scene):
    to_the_rolls(scene)
    scene.tap(5, "a")
    assert "next quiet moment" in scene.text
    scene.wait(60)
    assert (scene.is_playing, scene.flow.step) == (True, "obstacle")


def test_a_story_that_is_ended_in_mid_conflict_has_its_roll_of_honour(scene):
    to_the_rolls(scene)
    scene.menu()
    scene.choose("End the game")
    scene.agree()
    assert "Roll of honour" in scene.text
    assert "Roll of honour" in scene.chronicle


def test_thinking_again_about_a_misfortune_goes_back_to_the_twist(scene):
    to_the_rolls(scene)
    own_die(scene, 1)
    scene.press("I will tell it")
    while scene.flow.step == "cross":
        scene.tap(scene.flow.seat, "a")
    twist = scene.text
    scene.press("Misfortune")
    scene.press("Think again")
    assert scene.text == twist and "rolls." in twist
