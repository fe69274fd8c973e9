"""Dwarves and Trolls as the table meets it."""

from collections import Counter

import pytest

from companion.api import Cue, WordList
from companion.api.words import check_new, folded
from companion.engine.dice import SeededDice
from companion.games.dwarves_and_trolls.text.lore import lore
from tests.games.dwarves_and_trolls.plays import (
    end_scene,
    fail,
    own_die,
    take_a_misfortune,
    to_the_rolls,
    win_a_conflict,
)
from tests.party import DWARVES


@pytest.fixture
def scene(party):
    return party.to_scene()


@pytest.fixture
def first_word(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    party.tap(1, "a")
    return party


def traits(party):
    return next(each.words for each in party.view.widgets if isinstance(each, WordList))


def test_a_whole_game_is_played_on_the_pins_with_no_keyboard(party):
    party.box.services.button_map.has_keyboard = False
    party.bots_play(DWARVES)
    assert party.state.finished
    assert party.view.widgets[0].title == "Roll of honour"


def test_the_die_is_fair():
    rolls = [
        SeededDice(seed).d6(scene, 1, seat)
        for seed in range(100)
        for scene in range(30)
        for seat in range(4)
    ]

    def chi_squared(outcomes, kinds):
        expected = len(outcomes) / kinds
        return sum((count - expected) ** 2 / expected for count in Counter(outcomes).values())

    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert chi_squared(rolls, 6) < 15.1  # the 1% points, for 5 and for 35 degrees of freedom
    assert chi_squared(list(zip(rolls[::2], rolls[1::2], strict=True)), 36) < 57.3


def test_the_seed_comes_from_the_system_unless_one_is_given(switch_on):
    seeds = {switch_on(seed=None).start(DWARVES, (1, 2)).match.row.seed for _ in range(3)}
    assert len(seeds) == 3


@pytest.mark.parametrize("race", ["dwarves", "trolls"])
@pytest.mark.parametrize("kind", ["noun", "verb", "adjective"])
def test_the_word_bank_has_sixty_good_words_of_each_kind(race, kind):
    assert len({folded(check_new(word, 24)) for word in lore(race).of_kind(kind)}) >= 60


def test_an_owner_can_add_words(switch_on, tmp_path):
    (tmp_path / "words.toml").write_text('[Trolls]\nNouns = ["Gloop"]')
    party = switch_on(config='[dwarves-and-trolls]\nwords = "words.toml"', folder=tmp_path)
    assert party.config.games[DWARVES].settings.own_words.trolls.nouns[-1].strip() == "Gloop"


def test_a_word_is_one_press_and_a_hold_brings_three_more(first_word):
    offers = first_word.view.widgets[0].options
    first_word.hold(1, "a")
    more = first_word.view.widgets[0].options
    first_word.tap(1, "c")
    assert not set(offers) & set(more)
    assert traits(first_word) == (more[2],)


def test_typing_fires_no_station_key(first_word):
    first_word.type("qwerty Été 泥\n")
    assert traits(first_word) == ("qwerty Été 泥",)


def test_the_key_that_opens_word_entry_is_not_typed(party):
    party.start(DWARVES, (1, 2))
    party.type("ww")
    assert (party.view.typing, party.view.widgets[0].typed) == (True, "")


def test_a_word_can_be_spelt(first_word):
    first_word.hold(1, "c")
    assert first_word.spell(1, "homesick") <= 28
    assert traits(first_word) == ("homesick",)


def test_a_new_character_s_two_words_are_of_two_kinds(first_word):
    first_word.hold(1, "b")
    first_word.tap(1, "a")
    first_word.hold(1, "b")
    first_word.tap(1, "a")
    assert len({trait.kind for trait in first_word.journal.moves[0].traits}) == 2


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "A word cannot be blank."),
        ("MUD", '"MUD" is already on the list.'),
        ("x" * 25, "That is over 24 characters."),
    ],
)
def test_a_bad_word_gets_a_reason_and_another_try_with_nothing_lost(first_word, typed, reason):
    first_word.type(f"mud\n{typed}\n")
    slate = first_word.view.widgets[0]
    assert (slate.note, slate.typed, traits(first_word)) == (reason, typed, ("mud",))


def test_a_control_character_is_refused(first_word):
    first_word.type("a\x07")
    assert (first_word.view.widgets[0].typed, first_word.view.widgets[0].refused) == ("a", True)


def test_half_a_word_outlasts_the_menu(first_word):
    first_word.type("lan")
    first_word.menu()
    first_word.menu()
    assert first_word.view.widgets[0].typed == "lan"


def test_a_scene_ends_when_another_seat_seconds_it(scene):
    assert scene.labels(1) == ["Misfortune", "End the scene", "Oppose"]
    scene.tap(1, "bba")
    assert scene.state.scene.open
    end_scene(scene)
    assert scene.view.title == "Scene 2: The march"


def test_nobody_presses_to_say_that_they_have_spoken_and_the_die_hides_until_it_lands(scene):
    scene.press("Oppose", 2)
    assert scene.labels(2) == ["Think again", "Roll", "Own die"]
    scene.tap(2, "b")
    assert scene.view.widgets[0].value is None
    scene.wait(1.2)
    assert scene.view.widgets[0].value == scene.state.roll.die


@pytest.mark.sweep
def test_a_conflict_of_four_takes_seventeen_presses_at_most_on_average(switch_on, tmp_path):
    """The bots' habits: three wins in five add a Trait, and any word may be crossed out."""
    counts = []
    for seed in range(8):
        party = switch_on(seed=seed, folder=tmp_path / str(seed), record=False).to_scene(4)
        push = party.push

        def counted(station, button, down, party=party, push=push):
            band, flow = party.state, party.flow
            if down and len(band.living) == 4:
                if flow.step == "obstacle":
                    counts.append(1)  # for the press that opposed
                if flow.step == "obstacle" or (band.to_roll and flow.cause == "conflict"):
                    counts[-1] += 1
            push(station, button, down)

        party.push = counted
        party.bots_play(DWARVES, until=lambda party=party: party.state.deaths)
    assert len(counts) > 40
    assert sum(counts) / len(counts) <= 17


@pytest.mark.parametrize("seconds", [0.7, 1.3])
def test_a_slow_press_of_b_rolls_and_takes_no_misfortune(scene, seconds):
    to_the_rolls(scene)
    own_die(scene, 6)
    scene.press("Go on")
    scene.tap(2, "b", seconds)
    assert (scene.state.roll.seat, scene.flow.cause) == (2, "conflict")


def test_after_a_failed_roll_the_first_other_seat_to_press_picks_the_words(scene):
    words = sorted(traits(scene))
    to_the_rolls(scene)
    own_die(scene, 2)
    assert scene.labels(1) == []
    scene.tap(3, "b")
    scene.tap(2, "b")
    scene.tap(3, "a")
    scene.hold(3, "a")
    scene.tap(3, "cb" + "aa")
    assert scene.view.widgets[2].struck == (words[5], words[0])
    assert scene.journal.moves[-1].narrator == 3
    assert (scene.labels(3), scene.labels(2)[1]) == (["Misfortune"], "Roll")


def test_a_roll_that_could_kill_waits_for_a_sacrifice(scene):
    to_the_rolls(scene)
    for _ in range(3):
        fail(scene)
    to_the_rolls(scene)
    scene.wait(300)
    assert "Will anyone sacrifice?" in scene.text
    assert (scene.view.clock.left, scene.labels(2)) == (None, ["Sacrifice"])
    take_a_misfortune(scene, 2, 3)
    assert "In Misfortune for 4 scenes" in scene.text and "Failure kills" not in scene.text
    scene.tap(2, "babc")
    assert (len(traits(scene)), scene.flow.step, scene.flow.seat) == (3, "roll", 1)


def test_a_death_has_its_last_words_and_the_player_keeps_things_to_do(scene):
    to_the_rolls(scene)
    for _ in range(3):
        fail(scene)
    to_the_rolls(scene)
    scene.press("Nobody does")
    own_die(scene, 3)
    assert scene.view.widgets[1].members[0].note == "dead"
    scene.wait(5.1)
    assert f"Someone else tells how {scene.state.name(1)} falls" in scene.text
    scene.type("Mind the goat\n")
    assert scene.state.characters[1].last_words == "Mind the goat"
    assert scene.view.widgets[1].members[0].note == "dead"
    scene.tap(1, "abc")
    own_die(scene, 1)
    assert scene.labels(1) == ["I will tell it"]


@pytest.mark.parametrize(("die", "ending"), [(3, "dies"), (4, "lives!")])
def test_a_roll_for_a_life_and_its_end_take_the_whole_screen(scene, die, ending):
    to_the_rolls(scene)
    assert scene.view.moment is None
    for _ in range(3):
        fail(scene)
    to_the_rolls(scene)
    scene.press("Nobody does")
    name = scene.state.name(1)
    assert scene.view.moment.headline == f"{name}'s life is on the die"
    own_die(scene, die)
    assert scene.view.moment.headline == f"{name} {ending}"
    scene.tap(5, "a")  # at a free station, which would otherwise be welcomed
    assert (scene.is_playing, scene.view.moment) == (True, None)


def test_a_sacrifice_takes_the_whole_screen(scene):
    to_the_rolls(scene)
    for _ in range(3):
        fail(scene)
    to_the_rolls(scene)
    scene.tap(2, "ac")
    own_die(scene, 2)
    assert scene.view.moment.headline == f"{scene.state.name(2)} shields {scene.state.name(1)}"


def test_an_undone_roll_comes_up_the_same_and_no_misfortune_can_slip_in(scene):
    to_the_rolls(scene)
    scene.tap(1, "b")
    die = scene.state.roll.die
    for _ in range(2):  # right back to before the conflict
        scene.undo()
    scene.menu()
    assert scene.labels(2) == ["End the scene", "Oppose"]
    to_the_rolls(scene)
    assert scene.labels(1) == ["Think again", "Roll"]
    scene.tap(1, "b")
    assert scene.state.roll.die == die


def test_a_slip_in_entering_your_own_die_can_be_mended(scene):
    to_the_rolls(scene)
    own_die(scene, 2)
    scene.undo()
    scene.menu()
    scene.choose("5")
    assert scene.state.roll.die == 5


@pytest.mark.sweep
@pytest.mark.parametrize("minutes_a_scene", [4, 7, 11])
def test_a_table_that_says_yes_when_it_is_asked_keeps_its_slot(party, minutes_a_scene):
    party.to_scene(3, "Dwarves", "60 minutes").wait(60 * minutes_a_scene)  # as if for characters
    while not party.state.finished:
        if party.flow.step == "time":
            party.press("The last battle")
            party.agree()
        party.open_scene().wait(60 * minutes_a_scene * (1.5 if party.state.scene.final else 1))
        if party.state.scene.kind == "action":
            win_a_conflict(party)
        end_scene(party)
    assert 60 - 2 * minutes_a_scene <= party.match.row.clock / 60 <= 60
    assert '"format": 2' in party.record


def test_a_scene_that_is_late_and_cannot_end_yet_asks_for_its_conflict(party):
    party.to_scene(2, "Dwarves", "30 minutes")
    while party.state.scene.kind != "action":
        end_scene(party)
        party.open_scene()
    party.wait(25 * 60)
    assert party.view.instruction == "Time is short: who opposes?"
    win_a_conflict(party)
    assert "bring this scene to its end" in party.view.instruction


def test_the_minutes_left_are_in_sight_and_the_question_can_be_put_off(party):
    party.to_scene(2, "Dwarves", "30 minutes").wait(21 * 60)
    assert (str(party.view.clock.digits), party.view.clock.caption) == ("9 min", "left")
    assert party.view.instruction == "Time is short: bring this scene to its end"
    end_scene(party)
    party.press("The last battle")
    party.press("No")
    party.press("Not yet")
    assert party.open_scene().view.title == "Scene 2: The march"
    party.wait(11 * 60)
    assert party.view.clock.caption == "over"


def test_an_unhurried_band_only_hears_a_chime_and_can_still_end_from_the_menu(party):
    party.to_scene(3, "Dwarves", "30 minutes", "Unhurried").wait(21 * 60)
    end_scene(party)
    assert (party.flow.step, "Time is short." in party.text) == ("pick", True)
    assert Cue.TEN_SECONDS in [cue for _, cue in party.seen.cues]
    party.menu()
    party.choose("Make the next scene the last")
    party.agree()
    party.menu()
    assert party.open_scene().view.title == "Scene 2: The last battle"
    assert party.labels(1) == ["Misfortune", "Oppose"]


def test_a_recruit_joins_and_a_player_retires(scene):
    scene.menu()
    scene.choose("Seats", station=5)
    scene.choose("recruit")
    scene.tap(5, "aaaa")
    scene.menu()
    scene.choose("Seats", station=2)
    scene.choose("Retire")
    assert f"Farewell, {scene.state.name(2)}" in scene.text
    assert scene.state.players == [1, 3, 4]
    assert [station.number for station in scene.view.stations] == [1, 3, 5]


def test_a_lone_player_has_two_bots_who_follow_their_pace(party):
    party.start(DWARVES, (1,)).turn_pages()
    party.tap(1, "aaaa")
    party.wait(60)
    party.open_scene()
    party.wait(120)
    assert (party.flow.step, len(traits(party))) == ("scene", 6)
    party.tap(1, "b")
    party.wait(4)
    assert party.view.title == "Scene 2: The march"


def test_a_bot_does_not_roll_over_a_person_who_is_telling_a_twist(party):
    party.start(DWARVES, (1,)).turn_pages()
    party.tap(1, "aaaa")
    party.open_scene()
    party.bots_play(
        DWARVES,
        until=lambda: (
            party.flow.step == "twist" and party.flow.seat == 1 and party.state.to_roll[:1] == (3,)
        ),
    )
    party.wait(120)
    assert (party.flow.step, party.labels(1)) == ("twist", ["Go on"])


def test_misfortune_cannot_slip_in_even_a_scene_before_an_undone_roll(scene):
    end_scene(scene)
    to_the_rolls(scene.open_scene())
    scene.tap(1, "b")
    while scene.state.scene.number > 1 or not scene.state.scene.open:
        scene.undo()
    scene.menu()
    assert [label for n in (1, 2, 3) for label in scene.labels(n) if "Misfortune" in label] == []


def test_misfortune_shows_its_price_and_can_be_thought_better_of(party):
    party.to_scene(2).double_press(1, "a")
    assert "1 + d6 scenes" in party.text
    assert "It will be a Disaster" in party.text
    party.tap(1, "b")
    assert (party.flow.step, party.state.scene.misfortunes) == ("scene", 0)


def test_the_menu_says_who_is_in_misfortune_for_a_display_that_shows_no_faces(scene):
    take_a_misfortune(scene, 2, 3)
    while scene.flow.step != "scene":
        scene.tap(2, "b")
    scene.menu()
    assert f"{scene.state.name(2)}: Misfortune 4" in scene.view.widgets[-1].lines


def test_the_pickers_of_the_first_two_scenes_are_told_what_they_are(scene):
    end_scene(scene)
    scene.open_scene()
    asked = {str(view.instruction).partition(": ")[2] for _, view in scene.seen.views}
    star = scene.state.name(scene.state.scene.star)
    assert {"set the going-away party", f"set {star} on the march"} <= asked


def test_one_undo_takes_back_a_whole_misfortune(scene):
    before = scene.state
    take_a_misfortune(scene, 2, 5)
    scene.tap(2, "aabc")
    assert scene.state.characters[2].crippled == 6
    scene.undo()
    assert scene.view.notice == f"Took back {before.name(2)}'s Misfortune."
    assert (scene.state, scene.flow.step) == (before, "scene")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("\ufe0f", "A word cannot be blank."),
        ("\u0301\u200d \u3164\u2800", "A word cannot be blank."),
        ("Bob", "Someone is already called Bob."),
        ("BOB\u200b", "Someone is already called Bob."),
    ],
)
def test_a_name_must_show_and_be_the_character_s_own(party, typed, reason):
    party.start(DWARVES, (1, 2)).turn_pages()
    party.type("Bob\n")
    party.tap(1, "aaa")
    party.type(f"{typed}\n")
    assert (party.flow.step, party.view.widgets[0].note) == ("name", reason)


def test_a_trait_cannot_be_repeated_behind_an_invisible_letter(first_word):
    first_word.type("mud\nmud\ufe0f\n")
    assert traits(first_word) == ("mud",)


def test_the_number_on_a_player_s_own_die_can_be_typed(scene):
    to_the_rolls(scene)
    scene.press("Own die")
    scene.type("4\n")
    assert scene.state.roll.die == 4


def test_a_misfortune_in_the_last_battle_lasts_to_the_end_and_needs_no_roll(scene):
    scene.menu()
    scene.choose("Make the next scene the last")
    scene.agree()
    scene.menu()
    scene.press("End the scene", scene.state.scene.picker)
    scene.tap(1 + scene.state.scene.picker % 3, "b")
    scene.open_scene()

    scene.press("Misfortune", 2)
    assert "Suffer to the end" in scene.text
    scene.press("Pay the price")

    assert "In Misfortune to the end" in scene.text
    assert scene.flow.step == "crippled"


def test_only_the_last_battle_s_end_is_said_to_end_the_story(party):
    party.start(DWARVES, (1, 2, 3), "Dwarves", "30 minutes")
    party.bots_play(DWARVES, until=lambda: party.flow.proposer)
    assert "The story ends" not in party.text
    party.bots_play(DWARVES, until=lambda: party.flow.proposer and party.state.scene.final)
    assert "The story ends with this scene." in party.text


def test_the_demo_s_bots_find_their_way_out_of_the_speller(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    party.hold(1, "c")

    party.bots_play(DWARVES, until=lambda: party.flow.step != "name" or party.clock.now() > 120)

    assert party.flow.step == "words"
