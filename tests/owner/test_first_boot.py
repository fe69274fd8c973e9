import pytest

from tests.owner.volunteer import PIN, set_pin


@pytest.fixture
def new_box(party):
    (party.folder / "first-boot").touch()
    party.choose_first_screen()
    party.loop.refresh()
    party.wait(1000)
    assert "Welcome to your new box" in party.text
    return party


def test_an_upgraded_box_never_sees_it(party):
    party.choose_first_screen()
    party.wait(10)
    assert party.view.resting


@pytest.mark.parametrize("skip", [lambda box: box.tap(3, "b"), lambda box: box.menu()])
def test_one_press_skips_it_all_for_good(new_box, skip):
    skip(new_box)
    assert new_box.view.resting
    assert not (new_box.folder / "first-boot").exists()
    assert not new_box.box.services.settings.now.table.family


def test_it_tests_the_buttons_and_offers_a_pin_and_the_family_setting(new_box):
    new_box.press("Set up")
    assert new_box.view.title == "Testing the box"
    while new_box.view.title == "Testing the box":
        new_box.wait(20)
    assert "Set a PIN?" in new_box.text
    new_box.press("Yes")
    new_box.tap(1, PIN * 2)
    new_box.press("Go on")
    assert "family table?" in new_box.text
    new_box.press("Yes")
    new_box.press("Go on")
    services = new_box.box.services
    assert new_box.view.resting and services.has_pin() and services.settings.now.table.family
    assert not (new_box.folder / "first-boot").exists()


def test_a_box_that_has_a_pin_does_not_offer_another(party):
    set_pin(party)
    (party.folder / "first-boot").touch()
    party.choose_first_screen()
    party.loop.refresh()
    party.wait(10)
    assert party.view.resting
