"""Turning phones on, taking a seat, and coming back to it."""

import socket

import pytest

from companion.settings.sections import Address
from tests.party import DWARVES, TOWERS
from tests.phones.phone_party import Phone, PhoneParty
from tests.phones.seating import phones

OFF = '[phones]\naddress = "127.0.0.1:{port}"\n'


def test_nothing_listens_until_the_menu_turns_phones_on_and_the_choice_is_kept(tmp_path):
    with PhoneParty(tmp_path, OFF) as party:
        assert party.link == ""
        party.menu()
        party.choose("Phones")
        assert party.view.widgets[0].content == party.link
        assert party.link in party.text
        port, link = party.port, party.link

    with PhoneParty(tmp_path, OFF, port) as party:
        assert party.link == link
        party.menu()
        party.choose("Phones")
        party.press("Turn phones off")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))

    with PhoneParty(tmp_path) as party:  # the Menu's word comes before the config's
        assert party.link == ""


def test_a_port_in_use_is_named_on_screen_and_taken_once_it_is_free(tmp_path):
    other = socket.create_server(("127.0.0.1", 0))
    with PhoneParty(tmp_path, port=other.getsockname()[1]) as party:
        assert "Another program has the port" in party.view.notice
        other.close()
        party.wait(6)
        assert party.link
        assert party.view.notice == ""


def test_from_the_scan_to_a_seat_is_two_taps_even_while_the_code_is_on_screen(table):
    table.menu()
    table.choose("Phones")
    phone = table.phone()

    phone.tap("Ancient Dreams")
    phone.tap("Be the Human Sorcerer")

    assert phone.page["seat"] == "Human Sorcerer"
    assert "Human Sorcerer: a phone" in table.text
    assert "Or use a phone" in table.text


def test_of_two_phones_that_tap_one_role_at_once_the_first_has_it(table):
    first, second = phones(table, 2)
    first.tap("Ancient Dreams")

    first.send(key=first.key("Be the GM"))
    second.send(key=second.key("Be the GM"))
    table.wait(0.1)

    assert (first.page["seat"], second.page["seat"]) == ("GM", "")


def test_a_phone_pairs_only_if_that_station_agrees_and_the_buttons_stay_live(table):
    phone = table.phone()
    phone.tap("Ancient Dreams")
    table.tap(1, "a")
    table.tap(2, "a")

    phone.tap("Pair with: Human General")
    table.tap(2, "c")
    assert phone.page["seat"] == ""
    table.tap(1, "c")
    assert phone.page["seat"] == "Human General"

    phone.tap("Begin")
    while not table.match:
        table.tap(1, "b")
    table.play_on(until=lambda: table.flow.step == "cards")
    table.tap(1, "a")
    assert phone.page["picked"] == [phone.page["offers"][0]["key"]]


@pytest.mark.sweep
def test_a_pairing_ends_with_its_game(table):
    phone = table.phone()
    table.to_war()
    phone.tap("Pair with: Human General")
    assert table.is_playing
    table.menu()
    table.tap(1, "bc")
    assert phone.page["seat"] == "Human General"

    table.choose("Park the game")
    table.to_war()

    assert phone.page["isWatching"]


def test_a_spectator_takes_over_from_a_bot_and_the_table_is_told(table):
    table.to_cards([table.phone()])
    late = table.phone()

    late.tap("Take over: Dragonlord General")

    assert late.page["seat"] == "Dragonlord General"
    assert table.view.notice == f"Dragonlord General: now {late.called}."


def test_a_latecomer_joins_the_band_as_a_recruit(table):
    table.to_scene(2)
    late = table.phone()

    late.tap("Join as a recruit")
    for word in ("Brunhild", "anvil", "sing", "My mother's forge"):
        late.write(word)

    assert late.page["character"]["name"] == "Brunhild"
    assert table.flow.step == "scene"


def test_a_phone_that_is_gone_is_missed_and_its_seat_can_go_to_another_phone(table):
    gone, other = table.to_creation(phones(table, 2))
    gone.lock()
    table.wait(8)
    assert "Phone asleep or away: Dwarf 1" in other.page["notice"]

    spare = table.phone()
    spare.tap("Take over: Dwarf 1")
    other.tap("Pause")
    for label in ("A request from", "Yes", "Resume"):
        other.tap(label)

    assert spare.page["write"]
    assert gone.open_stream().page["isWatching"]


def test_the_seat_of_a_phone_that_is_gone_can_go_to_a_bot_or_a_station(table):
    first, second, third = table.to_creation(phones(table, 3))
    second.lock()
    third.lock()
    table.wait(8)

    for label in ("Pause", "Seats", "Hand over: Dwarf 2"):
        first.tap(label)
    table.menu()
    table.choose("Seats", station=4)
    table.choose("Take over: Dwarf 3", station=4)
    first.tap("Yes")

    assert (table.match.seats[2], table.match.seats[3]) == (0, 4)


def test_each_phone_is_offered_changes_to_its_own_seat_whoever_opened_the_list(table):
    general, sorcerer = table.to_cards(phones(table, 2))
    generals_station = table.match.seats[1]
    general.tap("Pause")
    general.tap("Seats")

    assert "Hand over: Human General" not in sorcerer.labels
    sorcerer.send(key=general.key("Hand over: Human General"))
    sorcerer.tap("Take over: Dragonlord General")
    general.tap("Yes")

    assert table.match.seats[1] == generals_station
    assert sorcerer.page["seat"] == "Dragonlord General"


@pytest.mark.sweep
def test_phones_come_back_to_their_seats_after_a_restart_and_an_old_tap_does_nothing(tmp_path):
    with PhoneParty(tmp_path) as party:
        first, second = party.to_cards(phones(party, 2))
        first.tap(first.labels[1])
        port, link, before = party.port, party.link, second.page

    with PhoneParty(tmp_path, port=port, phones=[first, second]) as party:
        assert party.link == link
        first.open_stream().tap("Resume game 1")
        second.open_stream().tap("Resume")
        second.send(screen=before["screen"], key=before["offers"][0]["key"])
        party.wait(0.1)

        assert (first.page["seat"], second.page["seat"]) == ("Human General", "Human Sorcerer")
        assert (first.page["picked"], second.page["picked"]) == ([first.key(first.labels[1])], [])
    assert first.token not in (tmp_path / "phones.json").read_text()


def test_a_new_phone_can_resume_a_game_whose_phones_have_all_gone(tmp_path):
    with PhoneParty(tmp_path) as party:
        party.to_creation(phones(party, 2))
    (tmp_path / "phones.json").write_text("{ damaged")

    with PhoneParty(tmp_path) as party:
        phone = party.phone()
        for label in ("Resume game 1", "Take over: Dwarf 1", "Resume"):
            phone.tap(label)

        assert phone.page["write"]


@pytest.mark.sweep
def test_the_code_changes_when_a_table_has_left_and_its_phones_keep_only_the_chronicle(
    tmp_path, capsys
):
    with PhoneParty(tmp_path, OFF, flag=Address("127.0.0.1", 0)) as party:
        first, second = party.sit_down(DWARVES, phones(party, 2))
        old_link, old_code = party.link, party.code
        assert first.request("GET", "/chronicle.html").status == 404
        for phone, label in ((first, "Pause"), (first, "End the game"), (second, "Yes")):
            phone.tap(label)
        assert party.link == old_link

        for phone in (first, second):
            phone.tap("Leave the table")
        party.sit_down(TOWERS, [party.phone()])

        first_link, _owners_link, *later = capsys.readouterr().out.splitlines()
        assert (first_link, later) == (old_link, [party.link])
        assert Phone(party).offer_code(old_code).status == 403
        assert second.page["instruction"] == "Thank you for playing"
        assert "open the Menu and choose Phones" in second.text
        assert "Glass Towers" not in second.text
        assert second.send(key="pause").status == 403
        assert b"Dwarves and Trolls" in second.request("GET", "/chronicle.html").body
        second.join()
        assert second.page["isWatching"]
