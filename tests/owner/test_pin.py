import pytest

from companion.io.displays import plain_text
from companion.settings.config import load_config
from tests.owner.volunteer import PIN, close_menus, lines, open_owners_menu, set_pin

WRONG = "aaaaaa"


def is_open(party):
    return party.view.instruction == "What would you like to do?"


def test_with_a_pin_switching_off_and_the_button_test_move_behind_it(party):
    set_pin(party)
    party.menu()
    assert {"Switch off", "Test the buttons"}.isdisjoint(lines(party))
    party.choose("Owner's menu")
    party.tap(1, WRONG)
    assert "That was wrong" in party.text
    party.tap(1, PIN)
    party.choose("Test the buttons")
    assert party.view.title == "Testing the box"
    party.wait(1000)
    open_owners_menu(party, PIN)
    party.choose("Switch off")
    party.press("Yes")
    party.wait(5)
    assert party.loop.stopped


def test_a_new_encoder_does_not_open_the_button_test_past_the_pin(party):
    set_pin(party)
    party.switch("joy:1-1:288")
    assert "the owner must test it" in party.text


def test_nothing_shown_or_stored_gives_the_pin_away(switch_on, tmp_path):
    def seen_while_setting(pin):
        party = switch_on(folder=tmp_path / pin)
        set_pin(party, pin)
        assert pin not in (party.folder / "pin.json").read_text()
        return [
            (view.instruction, view.stations, [*map(plain_text.lines, view.widgets)].__repr__())
            for view in party.views_seen
        ]

    assert seen_while_setting("abcabc") == seen_while_setting("ccbbaa")


def test_two_pins_that_differ_set_none(party):
    open_owners_menu(party)
    party.choose("Set a PIN")
    party.tap(1, PIN + WRONG)
    assert "Those differed" in party.text
    assert not party.box.services.has_pin()


def test_a_neighbour_s_presses_do_not_spoil_it(party):
    set_pin(party)
    open_owners_menu(party)
    for button in PIN[:3]:
        party.tap(1, button)
        party.tap(2, "b")
    party.tap(1, PIN[3:])
    assert is_open(party)


@pytest.mark.sweep
def test_the_delay_grows_and_a_restart_does_not_clear_it(switch_on):
    set_pin(party := switch_on())
    open_owners_menu(party, WRONG * 3)
    assert party.view.clock.digits == "0:30"
    party.wait(30)
    party.tap(1, WRONG)
    assert party.view.clock.digits == "1:00"
    party = switch_on()
    open_owners_menu(party, PIN)
    assert party.view.instruction == "The PIN is locked"
    party.wait(60)
    party.tap(1, PIN)
    assert is_open(party)
    close_menus(party)
    open_owners_menu(party, WRONG + PIN)
    assert is_open(party)


def test_it_can_be_removed(switch_on):
    set_pin(party := switch_on())
    open_owners_menu(party, PIN)
    party.choose("Remove the PIN")
    party.press("Yes")
    assert not switch_on().box.services.has_pin()


def test_each_new_number_in_forget_pin_removes_it_once(switch_on):
    set_pin(switch_on())
    party = switch_on(config="[table]\nforget_pin = 1")
    assert not party.box.services.has_pin() and "There is no PIN now." in party.text
    assert not switch_on().box.services.has_pin()
    set_pin(switch_on(config="[table]\nforget_pin = 1"))
    assert switch_on(config="[table]\nforget_pin = 1").box.services.has_pin()
    assert not switch_on(config="[table]\nforget_pin = 2").box.services.has_pin()


def test_the_same_number_works_again_once_the_line_has_been_taken_out(switch_on):
    set_pin(switch_on(config="[table]\nforget_pin = 1"))
    assert switch_on().box.services.has_pin()
    assert not switch_on(config="[table]\nforget_pin = 1").box.services.has_pin()


def test_mending_a_mistake_in_the_boot_file_does_not_remove_it(switch_on, tmp_path, monkeypatch):
    boot = tmp_path / "table-companion.toml"
    monkeypatch.setattr("companion.settings.config.BOOT_FILES", (boot,))
    boot.write_text("[table]\nforget_pin = 1\n")
    set_pin(switch_on(config=load_config(None)))
    for more in ("name = Hall", 'name = "Hall"'):
        boot.write_text(f"[table]\nforget_pin = 1\n{more}")
        assert switch_on(config=load_config(None)).box.services.has_pin()


@pytest.mark.parametrize("damage", [b"", b"[1]", b"\xff"])
def test_a_damaged_file_is_said_on_screen(switch_on, damage):
    set_pin(party := switch_on())
    (party.folder / "pin.json").write_bytes(damage)
    assert "The PIN cannot be read" in switch_on().text
