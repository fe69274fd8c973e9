"""The fiction that the box keeps, the game's beats, and people who come and go."""

import pytest

from companion.games.dwarves_and_trolls.rules import moves as m
from companion.games.dwarves_and_trolls.text.lore import Lore, WordBank, lore
from tests.games.dwarves_and_trolls.plays import end_scene, own_die, to_the_rolls
from tests.party import DWARVES


@pytest.fixture
def scene(party):
    return party.to_scene()


def win_a_conflict(party):
    to_the_rolls(party)
    while party.state.to_roll:
        own_die(party, 6)
        party.press("Go on")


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
    subjects = set(Lore.__struct_fields__) - set(WordBank.__struct_fields__)
    offers = [getattr(lore(race), subject) for subject in subjects]
    assert min(map(len, offers)) >= 3
    assert max(len(line) for each in offers for line in each) <= m.LONGEST_LINE


def test_a_line_is_taken_typed_or_skipped_and_stays_in_sight_and_in_the_chronicle(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    party.tap(1, "aaa")
    party.type("My <b>Goat</b>\n")
    party.tap(2, "aaa")
    party.hold(2, "c")
    picker, place = party.flow.seat, party.view.widgets[0].options[2]
    party.tap(picker, "c")
    party.type("Ola Sings\n")
    assert f"Where: {place}\nEnds when: Ola Sings" in party.text
    to_the_rolls(party)
    assert "Ends when: Ola Sings" in party.text
    for line in (place, "Ola Sings", "held dear: My &lt;b&gt;Goat"):
        assert line in party.chronicle
    assert party.state.characters[2].bond == ""


def test_a_misfortune_is_shown_while_it_lasts_and_its_recovery_is_marked(scene):
    scene.hold(1, "b")
    own_die(scene, 1)
    scene.tap(1, "b")
    scene.type("Lost a boot\n")
    scene.tap(1, "abc")
    end_scene(scene)
    assert "Lost a boot" in scene.open_scene().text
    assert "in Misfortune for 1 scene" in scene.text
    end_scene(scene)
    assert f"{scene.state.name(1)} is out of Misfortune." in scene.text
    assert "Lost a boot" not in scene.text
    assert "What befell: Lost a boot" in scene.chronicle
    assert f"{scene.state.name(1)} recovered." in scene.chronicle
    assert not any("crippled" in str(view.widgets).lower() for view in scene.views_seen)


def test_the_box_warns_of_hard_times_and_keeps_the_hindrance(scene):
    play_until(scene, 4)
    assert "Hard times" not in scene.text
    end_scene(scene)
    assert "This is an Action scene" in scene.text
    assert "Hard times come next scene" in scene.open_scene().text
    win_a_conflict(scene)
    end_scene(scene)
    scene.tap(scene.flow.seat, "bb")
    scene.type("No beer\n")
    assert "Hindrance: No beer" in scene.open_scene().text
    assert "The Hindrance: No beer" in scene.chronicle


def test_the_opposer_states_the_obstacle_and_everyone_is_told_to_appear(scene):
    assert "Everyone appears in it" in scene.text
    scene.tap(2, "a")
    assert scene.view.instruction == f"{scene.state.name(2)}: what stands in the way?"
    scene.press("Think again")
    assert (scene.flow.step, scene.state.scene.conflicts) == ("scene", 0)


def test_a_picker_who_retires_is_given_no_more_orders(scene):
    scene.menu()
    scene.choose("Seats", scene.state.scene.picker)
    scene.choose("Retire")
    scene.wait(1)
    assert scene.open_scene().view.instruction.startswith("Anyone: open the scene")


def test_one_of_the_two_who_end_a_scene_is_its_picker(scene):
    picker = scene.state.scene.picker
    one, other = (seat for seat in (1, 2, 3) if seat != picker)
    scene.tap(one, "c")
    scene.tap(other, "c")
    assert scene.state.scene.open
    scene.tap(picker, "c")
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
    assert not any("pick this scene's star" in view.instruction for view in party.views_seen)
    to_the_rolls(party)
    for presses in ("bbb", "b"):  # the second time, the last two words go by themselves
        own_die(party, 1)
        narrator = 3 - party.flow.seat
        party.tap(narrator, presses)
        assert party.flow.step == "twist"
        party.tap(narrator, "b")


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
    assert (scene.is_playing, scene.flow.step) == (True, "roll")


def test_a_story_that_is_ended_in_mid_conflict_has_its_roll_of_honour(scene):
    to_the_rolls(scene)
    scene.menu()
    scene.choose("End the game")
    scene.agree()
    assert "Roll of honour" in scene.text
    assert "Roll of honour" in scene.chronicle


def test_the_speller_has_capitals_and_accents(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    party.hold(1, "b")
    for wanted in ("e", "àé", "Aa", "v", "a"):
        entry = party.view.widgets[0]
        party.tap(
            1, "c" * ((entry.options.index(wanted) - entry.cursor) % len(entry.options)) + "b"
        )
    party.hold(1, "b")
    assert party.flow.name == "Éva"
