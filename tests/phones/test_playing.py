"""What a phone lets each seat do."""

import pytest

from companion.screens.play import Play
from tests.phones.phone_party import PhoneParty
from tests.phones.seating import phones


def test_both_sides_deploy_at_once_and_partners_share_one_plan(table):
    general, sorcerer, dragon = table.to_muster(phones(table, 3))
    on_screen = table.view

    general.tap("+", about="Ocean")
    dragon.tap("+", about="Sky")
    assert "Seal this plan" not in sorcerer.labels
    sorcerer.tap("\N{MINUS SIGN}", about="Trees")
    dragon.tap("\N{MINUS SIGN}", about="Ocean")

    assert general.plan == sorcerer.plan == (5, 3, 4, 4, 4)
    assert dragon.plan == (3, 4, 4, 4, 5)
    assert table.view.widgets == on_screen.widgets
    sorcerer.tap("Seal this plan")
    dragon.tap("Seal this plan")
    assert table.state.deployed == {"humans": (5, 3, 4, 4, 4), "dragonlords": (3, 4, 4, 4, 5)}


def test_a_partner_on_the_buttons_works_on_the_same_plan(table):
    (sorcerer,) = table.to_muster([table.phone()], stations=[1])
    sorcerer.tap("+", about="River")

    table.tap(1, "cb")
    table.press("Fewer", station=1)
    assert sorcerer.plan == table.flow.draft == (3, 4, 5, 4, 4)

    table.tap(1, "bbbbb")
    sorcerer.tap("+", about="Sky")
    assert "Seal it" not in table.labels(1)


@pytest.mark.sweep
def test_when_time_runs_out_a_plan_that_adds_up_is_used(table):
    human, _partner, dragon = table.to_muster(phones(table, 3))
    human.tap("+", about="Ocean")
    human.tap("\N{MINUS SIGN}", about="Sky")
    dragon.tap("+", about="Ocean")

    table.wait(table.flow.ends - table.match.clock.time(table.clock.now()) + 1)

    assert table.state.deployed == {"humans": (5, 4, 4, 4, 3), "dragonlords": (4, 4, 4, 4, 4)}


def test_the_gm_awards_the_tellings_in_any_order(table):
    *_players, gm = table.to_cards(phones(table, 5))
    table.play_on(until=lambda: table.flow.step == "tellings")

    gm.tap("Give +1", about="Dragonlord Sorcerer")
    gm.tap("Give +1", about="Human Sorcerer")
    gm.tap("Take back", about="Dragonlord Sorcerer")

    assert set(table.state.hour.awards) == {"human-sorcerer"}
    assert table.flow.spotlight == 1


def test_everyone_makes_a_character_at_once_while_the_buttons_take_their_turn(table):
    second, third = table.to_creation(phones(table, 2), stations=[1])
    on_the_buttons = table.view.widgets[0]

    for word in ("Thora", "anvil", "sing", "My forge"):
        third.write(word)
    second.write("Odd")

    assert table.view.instruction == "Dwarf 1: name your character"
    assert table.view.widgets[0] == on_the_buttons
    assert "Holds dear: My forge" in third.page["character"]["note"]
    assert third.page["write"] is None
    table.tap(1, "aaaa")
    assert table.view.instruction == "Odd: add Trait 1 of 2"
    for word in ("beard", "brew", ""):
        second.write(word)
    assert table.flow.step == "pick"
    assert len(table.state.traits) == 6


def test_of_two_who_add_one_word_at_once_the_second_is_told_why_not(table):
    first, second, third = table.to_creation(phones(table, 3))
    for phone, name in ((first, "Ada"), (second, "Bodo"), (third, "ADA")):
        phone.write(name)
    assert third.page["refusal"] == "Someone is already called Ada."

    for phone in (first, second):
        phone.send(kind=phone.page["write"]["kinds"][0]["key"], text="Anvil")
    table.wait(0.1)

    assert first.page["instruction"] == "Ada: add Trait 2 of 2"
    assert second.page["refusal"] == '"Anvil" is already on the list.'


def test_a_repeated_request_acts_once_and_so_does_a_second_tap_on_an_old_screen(table):
    (phone,) = table.to_muster([table.phone()])
    for _twice in range(2):
        phone.send(id="same", key=phone.key("+", about="Ocean"))
    table.wait(0.1)
    assert phone.plan == (5, 4, 4, 4, 4)

    phone.tap("Let the box divide them")
    for _twice in range(2):
        phone.send(key=phone.key("Next"))
    steps = len(table.journal.entries)
    table.wait(0.1)
    assert len(table.journal.entries) == steps + 1


def test_a_phone_acts_only_for_its_own_seat(table):
    general, sorcerer = table.to_cards(phones(table, 2))
    watcher = table.phone()

    for other in (sorcerer, watcher):
        other.send(key=general.key(general.labels[0]))
        other.send(key=general.key(general.labels[0]), screen=general.page["screen"])
    watcher.send(key="pause")
    table.wait(0.1)

    assert not {1, 2} & set(table.flow.picked)
    assert table.is_playing


def test_a_pause_from_a_phone_offers_the_games_lines_and_not_the_boxs(table):
    (phone,) = table.to_cards([table.phone()])

    phone.send(key="pause", screen="one that has gone")
    table.wait(0.1)

    assert table.match.clock.paused
    assert "Undo" in phone.labels
    assert not {"Switch off", "Test the buttons", "Phones"} & set(phone.labels)


@pytest.mark.sweep
def test_taps_count_as_presses_so_a_table_of_phones_is_not_thought_deserted(table):
    table.to_cards(phones(table, 2))

    table.play_on(until=lambda: table.state.hours_fought == 2 or not table.is_playing)

    assert table.is_playing


def test_the_example_game_plays_on_phones_with_no_code_of_its_own(tmp_path, pearl_divers):
    with PhoneParty(tmp_path) as party:
        party.config.games.add_installed()
        party.loop.refresh()
        first, second = party.sit_down("pearl-divers", phones(party, 2))

        party.play_on()

        assert first.page["chronicle"]
        assert second.page["chronicle"]


def test_a_fault_in_making_pages_leaves_the_game_running(table, monkeypatch, caplog):
    table.to_cards([table.phone()], stations=[1])
    monkeypatch.setattr(Play, "page", lambda *arguments: 1 / 0)

    table.tap(1, "a")
    table.wait(3)

    assert 1 in table.flow.picked
    assert table.is_playing
    assert caplog.text.count("The phones' pages cannot be made") == 1
