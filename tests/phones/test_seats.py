"""People come and go, and no seat gives away a secret."""

import pytest

from companion.screens import seat_requests
from tests.party import DRAGON_GENERAL, GM, HUMAN_GENERAL, TOWERS
from tests.phones.phone_party import PhoneParty
from tests.phones.seating import phones

FEWER = "\N{MINUS SIGN}"


def taps(phone, *labels):
    for label in labels:
        phone.tap(label)


def note_on(phone, label):
    return next(offer["note"] for offer in phone.page["offers"] if offer["label"] == label)


def shift_an_army(phone):
    phone.tap("+", about="Ocean")
    phone.tap(FEWER, about="Sky")
    assert phone.plan == (5, 4, 4, 4, 3)


def fall_asleep(table, *sleepers):
    for phone in sleepers:
        phone.hang_up()
    table.wait(7)


def test_crossing_to_an_enemy_bot_needs_a_yes_and_shows_no_card(table):
    general, sorcerer = table.to_cards(phones(table, 2))
    table.wait(5)
    assert DRAGON_GENERAL in table.flow.picked
    taps(general, "Pause", "Seats", "Take over: Dragonlord General")
    assert (general.page["seat"], general.labels) == ("Human General", ["No"])
    assert "A request from Human General" in sorcerer.text
    sorcerer.tap("Yes")
    assert (general.page["seat"], general.page["picked"]) == ("Dragonlord General", [])
    assert general.page["lamp"] == "your turn"
    assert f"Dragonlord General: now {general.called}." in sorcerer.page["notice"]


def test_leaving_first_or_going_by_the_gms_seat_is_still_crossing(table):
    general, _sorcerer = table.to_cards(phones(table, 2))
    taps(general, "Pause", "Seats", "Take over: GM", "Pause", "Seats")
    assert note_on(general, "Take over: Dragonlord General") == "Someone at the table must agree."
    general.tap("Hand over: GM")
    assert note_on(general, "Take over: Dragonlord General") == "Someone at the table must agree."
    assert note_on(general, "Take over: Human General") == "A bot is playing it."


def test_only_a_person_on_that_side_can_let_a_newcomer_see_its_plan(table):
    (human,) = table.to_muster([table.phone()], stations=[3, 5])
    shift_an_army(human)
    late = table.phone()
    late.tap("Take over: Human Sorcerer")
    table.menu()
    table.tap(3, "b")
    table.tap(3, "c")
    table.tap(5, "c")
    assert late.page["seat"] == ""
    taps(human, "Yes", "Resume")
    assert late.plan == human.plan == (5, 4, 4, 4, 3)


def test_with_that_side_asleep_a_newcomer_plans_afresh_and_undo_brings_the_plan_back(table):
    (human,) = table.to_muster([table.phone()], stations=[3, 5])
    shift_an_army(human)
    fall_asleep(table, human)
    late = table.phone()
    late.tap("Take over: Human Sorcerer")
    table.menu()
    table.tap(3, "bcb")
    assert late.plan == (4, 4, 4, 4, 4)
    assert "That side plans afresh." in table.view.notice
    table.undo()
    table.menu()
    assert human.open_stream().plan == (5, 4, 4, 4, 3)
    assert "You no longer have a seat." in late.page["notice"]


def test_a_plan_that_its_side_leaves_to_the_bots_is_the_one_that_they_seal(table):
    (human,) = table.to_muster([table.phone()], stations=[3])
    shift_an_army(human)
    human.tap("+", about="Ocean")
    taps(human, "Pause", "Seats", "Hand over: Human General")
    assert table.state.deployed["humans"] == (5, 4, 4, 4, 3)


def test_a_spectator_in_the_gms_seat_cannot_take_a_sleepers_seat_unasked(table):
    sleeper, partner, *_others = table.to_cards(phones(table, 4))
    sleeper.tap(sleeper.labels[1])
    fall_asleep(table, sleeper)
    spectator = table.phone()
    taps(spectator, "Take over: GM", "Pause", "Seats", "Take over: Human General")
    assert spectator.page["seat"] == "GM"
    partner.tap("Yes")
    assert (spectator.page["seat"], spectator.page["picked"]) == ("Human General", [])
    assert "You no longer have a seat." in sleeper.open_stream().page["notice"]


@pytest.mark.sweep
def test_a_seat_taken_with_nobody_to_ask_shows_no_card_and_is_given_back_after_a_restart(tmp_path):
    with PhoneParty(tmp_path) as table:
        general, sorcerer = table.to_cards(phones(table, 2))
        taps(general, general.labels[1], "Pause", "Park the game")
        fall_asleep(table, general, sorcerer)
        spectator = table.phone()
        spectator.tap("Resume game 1")
        assert "gets it back on return" in note_on(spectator, "Take over: Human General")
        taps(spectator, "Take over: Human General", "Resume")
        assert spectator.page["picked"] == []
        spectator.tap(spectator.labels[2])
        port = table.port
    with PhoneParty(tmp_path, port=port, phones=[general, spectator]) as table:
        taps(spectator.open_stream(), "Resume game 1", "Resume")
        assert (general.open_stream().page["seat"], general.page["picked"]) == ("Human General", [])
        assert "You no longer have a seat." in spectator.page["notice"]


def test_requests_wait_in_turn_and_each_says_who_asks(table):
    player, spectator = phones(table, 2)
    table.to_war()
    player.tap("Pair with: Human General")
    spectator.tap("Pair with: Human General")
    table.wait(15)
    assert f"{player.called}, {spectator.called}" in table.view.notice
    assert f"You are {player.called}. Your request is waiting." in player.page["notice"]
    table.menu()
    table.tap(1, "b")
    assert player.called in table.text
    table.tap(1, "cb")
    assert spectator.called in table.text
    table.press("No")
    assert (player.page["seat"], spectator.page["seat"]) == ("Human General", "")
    assert "Your request was refused." in spectator.page["notice"]


def test_a_request_is_seen_until_it_is_seen_to_lapse(table):
    phone = table.phone()
    table.start(TOWERS, (1, 2))
    phone.tap("Pair with: Human General")
    table.wait(seat_requests.WAIT_SECONDS - 2)
    assert "Pause to answer" in table.view.notice
    table.wait(3)
    assert table.view.notice == f"Lapsed: the request from {phone.called}."
    assert "Your request has lapsed." in phone.page["notice"]


def test_no_yes_unseats_a_player_who_has_come_back(table):
    sleeper, other = table.to_creation(phones(table, 2))
    fall_asleep(table, sleeper)
    table.phone().tap("Take over: Dwarf 1")
    taps(other, "Pause", "A request")
    yes = {"screen": other.page["screen"], "key": other.key("Yes")}
    sleeper.open_stream()
    other.send(**yes)
    table.wait(0.1)
    assert (sleeper.page["seat"], table.view.instruction) == ("Dwarf 1", "Paused")
    assert "Lapsed" in table.view.notice


def test_a_request_left_unanswered_does_not_trip_a_later_one(table):
    first, second = table.to_creation(phones(table, 2))
    fall_asleep(table, first)
    spare = table.phone()
    spare.tap("Take over: Dwarf 1")
    fall_asleep(table, second)
    taps(spare, "Take over: Dwarf 1", "Pause")
    assert spare.page["seat"] == "Dwarf 1"


def test_asking_again_and_again_never_keeps_the_table_from_its_menu(table):
    table.to_war().menu()
    table.choose("Volume")
    for _each in range(4):
        table.phone("127.0.0.9").tap("Pair with: Human General")
    menu = table.view.widgets[0]
    assert menu.items[menu.cursor].startswith("Volume")
    assert len(table.box.services.seat_requests.waiting) == seat_requests.MOST_FROM_ONE_ADDRESS
    for _each in range(seat_requests.MOST_FROM_ONE_ADDRESS):
        table.choose("A request")
        table.press("No")
    again = table.phone("127.0.0.9")
    again.tap("Pair with: Human General")
    assert "Wait a little" in again.page["notice"]
    assert table.view.widgets[0].items[0] == "Resume"


def test_nobody_at_the_buttons_can_work_another_players_list_of_seats(table):
    table.to_war((1, 2)).menu()
    table.choose("Seats", station=2)
    table.tap(1, "bbb")
    assert table.match.seats == {1: 1, 2: 2, 3: 0, 4: 0, 5: 0}


def test_the_gm_who_is_swapped_into_a_seat_picks_its_card_afresh(table):
    general, *_others, gm = table.to_cards(phones(table, 5))
    taps(general, general.labels[0], "Pause", "Seats", "Become the GM")
    gm.tap("Yes")
    assert (gm.page["seat"], gm.page["picked"]) == ("Human General", [])
    assert HUMAN_GENERAL not in table.flow.picked and table.match.seats[GM] > 100


@pytest.mark.parametrize("stations", [[], [1]], ids=["on a phone", "on the screen"])
def test_undoing_one_sides_seal_leaves_the_other_sides_newer_edits(table, stations):
    human, *_others, dragon = table.to_muster(phones(table, 3 - len(stations)), stations)
    if stations:
        table.tap(1, "cb")
    dragon.tap("Seal this plan")
    shift_an_army(human)
    taps(dragon, "Pause", "Undo")
    taps(human, "Yes", "Resume")
    assert (table.state.deployed, human.plan) == ({}, (5, 4, 4, 4, 3))


def test_in_a_game_that_leaves_it_to_the_box_a_secret_step_begins_again(pearl_divers, party):
    party.config.games.add_installed()
    party.start("pearl-divers", (1,)).tap(1, "c")
    party.wait(0.5)
    party.menu()
    party.choose("Seats", station=3)
    party.choose("Take over")
    assert (party.state.depths, party.match.seats) == ({}, {1: 1, 2: 3})
    assert party.view.clock.digits == "0:15"


def test_a_seat_that_is_kept_for_a_sleeper_cannot_be_retired(table):
    sleepers = table.to_creation(phones(table, 3))
    table.play_on(until=lambda: table.flow.step == "scene")
    name = sleepers[0].page["seat"]
    fall_asleep(table, *sleepers)
    stranger = table.phone()
    taps(stranger, f"Take over: {name}", "Pause", "Seats")
    assert "Retire" not in stranger.labels
    assert sleepers[0].open_stream().page["seat"] == name


def test_a_gm_who_is_replaced_while_asleep_has_the_seat_back(table):
    *_players, gm = sleepers = table.to_cards(phones(table, 5))
    fall_asleep(table, *sleepers)
    stranger = table.phone()
    taps(stranger, "Take over: Human General", "Pause", "Seats")
    assert note_on(stranger, "Become the GM") == "Its player is away, and gets it back on return."
    stranger.tap("Become the GM")
    assert gm.open_stream().page["seat"] == "GM"
    assert f"GM: now {gm.called}." in gm.page["notice"]
    assert "You no longer have a seat." in stranger.page["notice"]


def test_a_player_who_comes_back_does_not_wipe_a_partners_plan(table):
    general, sorcerer, enemy = table.to_muster(phones(table, 3))
    fall_asleep(table, general, sorcerer, enemy)
    table.phone().tap("Take over: Human General")
    shift_an_army(sorcerer.open_stream())
    assert general.open_stream().plan == sorcerer.plan == (5, 4, 4, 4, 3)


def test_a_paired_phone_that_leaves_and_crosses_needs_a_yes(table):
    phone = table.phone()
    table.to_war((1, 2))
    phone.tap("Pair with: Human General")
    table.menu()
    table.tap(1, "bc")
    table.menu()
    taps(phone, "Pause", "Seats", "Hand over: Human General")
    assert note_on(phone, "Take over: Dragonlord General") == "Someone at the table must agree."


def test_a_phone_cannot_come_and_go_again_and_again(table):
    table.to_cards(phones(table, 2))
    pest = table.phone()
    for _each in range(2):
        taps(pest, "Take over: GM", "Pause", "Seats", "Hand over: GM")
    pest.tap("Take over: GM")
    assert "Wait a little before you ask again." in pest.page["notice"]
    table.wait(seat_requests.FIRST_REST)
    pest.tap("Take over: GM")
    assert pest.page["seat"] == "GM"
