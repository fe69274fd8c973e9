"""Nobody with a phone is left with no word, before the game or after it."""

import pytest

from tests.party import DWARVES
from tests.phones.phone_party import ON, Phone, PhoneParty
from tests.phones.seating import phones


@pytest.fixture
def pair(table):
    first, second = phones(table, 2)
    first.tap("Glass Towers")
    first.tap("Be the Human General")
    second.tap("Be the GM")
    return first, second


def walk_off(phone):
    phone.hang_up()
    phone.party.wait(7)


def test_a_latecomer_at_the_questions_can_still_sit_down(table, pair):
    for label in ("Begin", "Convention"):
        pair[0].tap(label)

    late = table.phone()
    assert late.page["instruction"] == "About to begin. There is room for you"
    late.tap("Be the Human Sorcerer")

    assert late.page["seat"] == "Human Sorcerer"
    assert pair[0].page["notice"] == "Someone else has sat down."
    assert "Begin" in pair[0].labels


def test_the_seat_of_a_phone_that_walks_off_is_free_to_take(table, pair):
    walk_off(pair[1])

    assert '"away"' in pair[0].text
    table.phone().tap("Be the GM")
    pair[0].tap("Begin")

    assert pair[0].page["instruction"] == "Which rules?"


@pytest.mark.parametrize(("answer", "people"), [("Keep the seat", 2), ("Begin without them", 1)])
def test_the_table_says_whether_a_sleeping_phone_plays(table, pair, answer, people):
    walk_off(pair[1])

    pair[0].tap("Begin")
    assert pair[0].page["instruction"] == "Phone asleep or away: GM"
    for label in (answer, "Convention", "30 minutes", "By the clock", "Begin"):
        pair[0].tap(label)

    assert sum(map(bool, table.match.seats.values())) == people


def test_the_lobby_waits_half_an_hour_for_phones(table, pair):
    table.wait(29 * 60)
    assert pair[0].page["seat"] == "Human General"

    table.wait(2 * 60)
    assert table.view.resting


def test_a_sleeping_phone_does_not_hold_up_the_topics(table, pair):
    for label in ("Begin", "Convention", "30 minutes", "By the clock", "Rule some out"):
        pair[0].tap(label)
    walk_off(pair[1])

    pair[0].tap("Fine by me")

    assert "2 of 5" in pair[0].text


def test_one_phone_s_leaving_closes_the_ending_for_nobody_else(table):
    first, second = table.to_creation(phones(table, 2))
    for phone, label in ((first, "Pause"), (first, "End the game"), (second, "Yes")):
        phone.tap(label)

    first.tap("Leave the table")
    assert (first.page["instruction"], second.labels) == (
        "Thank you for playing",
        ["Leave the table"],
    )
    assert first.page["chronicle"] and table.match

    second.tap("Leave the table")
    assert table.match is None


def test_what_acts_on_the_whole_table_says_so_and_needs_two_taps(table):
    (phone,) = table.to_muster(phones(table, 1))
    offers = list(phone.page["offers"])
    for label in ("Pause", "Seats", "Go back", "More…"):
        phone.tap(label)
        offers += phone.page["offers"]

    for label in ("Walk-through", "Park the game", "Pace:", "Hand over"):
        offer = next(each for each in offers if each["label"].startswith(label))
        assert offer["needs_two_taps"]
        assert "whole table" in offer["note"] or label == "Hand over"


def test_everyone_sees_the_hours_that_they_are_to_agree_on(table):
    player, gm = table.sit_down("glass-towers", phones(table, 2), [2, 3, 4], "Convention", "30 min")
    watcher = table.phone()
    table.play_on(until=lambda: table.flow.step == "remember")

    assert len(gm.labels) > 1
    for hour in gm.labels:
        assert all(hour in each.text for each in (player, watcher, table))


def test_a_spectator_can_skip_a_part_but_not_again_and_again(table):
    table.to_scene()
    watcher = table.phone()

    watcher.send(key="skip")
    table.wait(1)
    assert "tell it another way" in table.text
    table.press("Go on")
    watcher.send(key="skip")
    table.wait(0.1)

    assert table.is_playing
    assert watcher.page["notice"] == "Wait a little before you ask again."
    table.wait(21)
    assert watcher.page["notice"] == ""


def test_why_a_game_was_paused_is_not_said_once_it_goes_on(table):
    (phone,) = table.to_cards(phones(table, 1))
    while table.is_playing:
        table.wait(1)
    assert "nobody has played" in phone.page["notice"]

    phone.tap("Resume")

    assert phone.page["notice"] == ""


def test_the_big_screen_s_link_outlives_tables_and_restarts_and_can_do_nothing(tmp_path):
    with PhoneParty(tmp_path) as table:
        link, port = table.phone_service.big_screens_link, table.port
        (player,) = table.to_creation(phones(table, 1))
        for label in ("Pause", "End the game", "Yes", "Yes", "Leave the table"):
            player.tap(label)

    with PhoneParty(tmp_path, ON, port) as table:
        assert table.phone_service.big_screens_link == link
        television, code = Phone(table), link.partition("#")[2]
        assert television.offer_code(code).status == 403
        cookie = television.request("POST", "/join?screen", {"code": code}).getheader("Set-Cookie")
        television.token = cookie.split(";")[0].partition("=")[2]
        table.sit_down(DWARVES, phones(table, 1))
        television.open_stream()
        table.wait(0.1)

        assert (television.page["instruction"], television.labels) == (
            "Someone read this aloud",
            [],
        )
        assert television.send(key="skip").status == 403
        assert television.offer_code("").status == 403
