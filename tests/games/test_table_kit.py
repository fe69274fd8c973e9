"""The table kit, as a GM would use it."""

from pathlib import Path

import pytest

from companion.api import Lamp
from companion.games import table_kit
from companion.reading.mistakes import BadInput
from companion.settings.config import parse_config
from tests.every_screen import roll_in_the_kit
from tests.owner.page import OwnersPhone
from tests.owner.volunteer import go_to, lines, open_owners_menu
from tests.phones.phone_party import PhoneParty


def open_kit(party, station=1):
    party.tap(station, "b")
    party.choose("Table kit", station)
    return party


@pytest.fixture
def kit(party):
    return open_kit(party)


def test_it_has_under_800_lines_with_its_art():
    files = Path(table_kit.__file__).parent.glob("*.py")
    assert sum(file.read_text().count("\n") for file in files) < 800


def test_it_needs_no_setting_up_and_whoever_presses_has_a_seat_and_the_list(party):
    open_kit(party, station=3)
    assert (party.view.instruction, party.match.seats) == ("Choose a tool", {3: 3})

    party.tap(5, "bc")
    party.tap(3, "b")

    assert (party.view.instruction, party.match.seats) == ("Which dice?", {3: 3, 5: 5})


def test_a_vote_is_three_presses_away_and_by_count_keeps_no_names(kit):
    kit.tap(1, "bbb")

    for station, button in ((1, "c"), (2, "a"), (4, "c"), (1, "a"), (5, "b")):
        kit.tap(station, button)
    assert {each.lamp for each in kit.view.stations} == {Lamp.GOT_IT}
    kit.wait(8)

    assert kit.text.splitlines()[1:5] == ["The vote says: Yes", "Yes: 2", "Abstain: 1", "No: 1"]
    assert '"voters": {}' in kit.record


def test_a_change_of_vote_that_comes_just_too_late_leaves_the_result_on_show(kit):
    kit.tap(1, "bbba")
    kit.tap(2, "a")
    kit.wait(8.1)

    kit.push(2, "c", True)
    kit.wait(0.1)

    assert kit.view.instruction == "The vote says: Yes"


def test_letters_that_name_nobody_are_counted_as_abstaining(kit):
    kit.tap(1, "b")
    kit.choose("For a player")
    kit.choose("Count only")
    kit.tap(2, "a")

    kit.tap(1, "ab")
    kit.tap(2, "bc")
    kit.wait(8)

    assert kit.text.splitlines()[1:4] == ["The vote says: Player 2", "Player 2: 1", "Abstain: 1"]


def test_a_vote_for_a_player_is_two_letters_of_which_the_first_shows_nothing(switch_on, tmp_path):
    sights = []
    for first in "ab":
        kit = open_kit(switch_on(folder=tmp_path / first))
        kit.tap(1, "b")
        kit.choose("For a player")
        kit.choose("With names")
        for station in (2, 4):
            kit.tap(station, "a")
        kit.tap(1, first)
        sights.append(kit.view)
    assert sights[0] == sights[1] and "Player 4: B A" in kit.text

    kit.tap(1, "a")
    kit.tap(2, "ba")
    kit.double_press(4, "a")
    kit.wait(8)

    assert kit.text.splitlines()[1:4] == [
        "The vote says: Player 4",
        "Player 1: 1: by player 4",
        "Player 4: 2: by players 1, 2",
    ]


@pytest.mark.parametrize(("count", "sides"), [(1, 6), (3, 6), (1, 20)])
def test_dice_are_within_five_presses_and_an_undo_rolls_no_others(kit, count, sides):
    kit.tap(1, "cb")
    assert roll_in_the_kit(kit, f"{count if count > 1 else ''}d{sides}") <= 3
    kit.wait(2)
    first = kit.state.last

    assert (first.sides, len(first.dice)) == (sides, count)
    assert kit.view.instruction == f"The roll is {sum(first.dice)}"
    kit.press("Roll again")
    kit.wait(2)
    second = kit.state.last
    kit.undo()
    kit.menu()
    kit.press("Roll again")
    kit.wait(2)
    assert kit.state.last == second


def test_the_lamp_carries_the_turn_round_and_the_talk_is_shared_out(kit):
    kit.tap(1, "ccbb")
    kit.tap(3, "b")
    kit.wait(19.7)

    kit.tap(1, "b")
    assert [each.lamp for each in kit.view.stations] == [Lamp.OFF, Lamp.TURN]
    kit.wait(60)
    assert kit.view.instruction == "Player 1: your turn"
    kit.press("Stop")

    assert kit.text.splitlines()[2:4] == ["Player 1: 25%", "Player 3: 75%"]


def test_a_countdown_rings_and_the_slot_s_clock_runs_on_under_it(kit):
    for label in ("Slot", "30 min"):
        kit.choose(label)
    kit.press("Tools")
    for label in ("Timer", "2 min"):
        kit.choose(label)
    kit.wait(60)
    assert (kit.view.clock.digits, kit.labels(1)) == ("1:00", ["Start again", "Stop"])

    kit.wait(10 * 60)
    assert (kit.view.instruction, kit.view.clock.seconds) == ("Time is up", 19 * 60)
    kit.wait(25 * 60)
    assert kit.flow.slot_has_rung and kit.view.clock.caption == "over"


def test_a_lot_lights_one_lamp_and_falls_to_everyone_in_time(kit):
    kit.tap(2, "b")
    kit.tap(1, "aab")
    picked = set()
    for _each in range(12):
        kit.wait(2)
        (lit,) = (each for each in kit.view.stations if each.lamp is Lamp.GOT_IT)
        assert kit.view.instruction == f"It falls to {lit.name}"
        picked.add(lit.number)
        kit.press("Draw again")
    assert picked == {1, 2}


def with_deck(tmp_path, data):
    (tmp_path / "Omens.txt").write_bytes(data)
    return parse_config('[table-kit]\ndecks = ["Omens.txt"]', tmp_path / "config.toml")


def test_a_deck_is_drawn_without_repeats_and_a_skipped_card_is_replaced(switch_on, tmp_path):
    config = with_deck(tmp_path, b"\xef\xbb\xbfA Crow\r\n\r\n  A bell \r\nA Crow\r\nSmoke\r\n")
    kit = open_kit(switch_on(config=config))
    kit.tap(1, "abb")
    cards = [kit.view.widgets[0].headline]

    kit.menu()
    kit.choose("Skip this part")
    kit.press("Go on")
    cards.append(kit.view.widgets[0].headline)
    kit.press("Next card")
    cards.append(kit.view.widgets[0].headline)

    assert sorted(cards) == ["A Crow", "A bell", "Smoke"]
    assert kit.view.instruction == "The deck starts again next"
    kit.press("Next card")
    assert kit.view.instruction == "2 more in the deck"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\n", "a deck has 1 to 2000 cards"), (b"ok\n" + b"x" * 161, "line 2: That is over 160")],
)
def test_a_bad_deck_is_refused_by_its_file_and_line(tmp_path, data, cause):
    with pytest.raises(BadInput, match=f"Omens.txt, .*{cause}"):
        with_deck(tmp_path, data)


def test_a_deck_that_the_owner_pastes_is_three_presses_away_and_outlives_a_restart(tmp_path):
    with PhoneParty(tmp_path) as party:
        owner = OwnersPhone(party).scan()
        assert (
            owner.post("texts", name="table-kit/edited/decks/pasted", text="A Crow\r\n") == "Saved."
        )
    with PhoneParty(tmp_path) as party:
        party.add_extras()

        open_kit(party).tap(1, "abb")

        assert party.view.widgets[0].headline == "A Crow"


def test_putting_it_away_offers_no_story_to_take_home(tmp_path):
    with PhoneParty(tmp_path) as party:
        phone = party.phone()
        phone.tap("Table kit")
        party.tap(2, "b")
        phone.tap("Finish")
        phone.tap("Finish")

        assert phone.page["instruction"] == "The kit is put away" and not phone.page["chronicle"]
        assert party.labels(2) and "Take the story home" not in party.labels(2)

        party.press("Leave")
        assert [game["has_a_story"] for game in OwnersPhone(party).scan().get("games")] == [False]
        open_owners_menu(party)
        go_to(party, "Games", "Game 1")
        assert "Delete the game" in lines(party) and "Take the story home" not in lines(party)


def test_phones_sit_at_one_tap_vote_for_a_player_by_name_and_read_cards_in_their_language(tmp_path):
    with PhoneParty(tmp_path) as party:
        first, second = party.phone(), party.phone().open_stream("de")
        first.tap("Table kit")
        second.tap(second.labels[0])
        for label in ("Vote", "For a player", "Count only", "Player 2"):
            first.tap(label)
        second.tap(second.labels[1])
        party.wait(8)
        assert first.page["instruction"] == "The vote says: Player 2"

        for label in ("Tools", "Cards", "Sparks"):
            first.tap(label)

        english, german = (each.page["widgets"][0]["headline"] for each in (first, second))
        assert english in party.text and german != english


def test_the_owner_s_list_names_a_parked_kit_once(kit):
    kit.menu()
    kit.choose("Park")
    (listed,) = kit.owner.games.lines().job()
    assert str(listed.note).count("Table kit") == 1
