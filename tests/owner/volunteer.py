"""What a volunteer does at the buttons."""

from tests.party import DWARVES

PIN = "abccba"


def open_owners_menu(party, pin=""):
    party.menu()
    party.choose("Owner's menu")
    party.tap(1, pin)
    assert party.view.title == "Owner's menu"


def go_to(party, *labels):
    for label in labels:
        party.choose(label)


def close_menus(party):
    while party.view.title == "Owner's menu":
        party.menu()
    party.menu()


def set_pin(party, pin=PIN):
    open_owners_menu(party)
    party.choose("Set a PIN")
    party.tap(1, pin * 2)
    party.press("Go on")
    close_menus(party)


def lines(party):
    return party.view.widgets[0].items


def band_with(party, name):
    """To the first scene, with a character of that name."""
    party.start(DWARVES, (1, 2)).turn_pages()
    party.type(f"{name}\n")
    party.bots_play(DWARVES, until=lambda: party.flow.step == "scene")
    assert name in party.record
    return party


def park(party):
    party.menu()
    party.choose("Park")


def files_holding(folder, word):
    files = [each for each in folder.rglob("*") if each.is_file()]
    return [each.name for each in files if word.encode() in each.read_bytes()]
