"""One view of each of the owner's screens, with the longest values that are allowed."""

from companion.owner.upgrading import Upgrading
from tests.owner.volunteer import PIN, band_with, close_menus, go_to, open_owners_menu

LONGEST = "Mammothwomblewarmonger88"
GROUPS = ("The table", "What is offered", "Family setting", "Sound", "Screen", "Phones and")


def owners_screens(party, keep_as):
    def keep(name):
        keep_as(f"owner-{name}")

    party.owner.keys.new_code = lambda: "wm4k9xqh9xqh"
    _first_boot(party, keep)
    settings = party.box.services.settings
    settings.choose("table.name", LONGEST)
    settings.choose("table.idle_line", f"14:30, {LONGEST} Warm woollen wormwoman, 1600")
    party.loop.refresh()
    party.wait(0.1)
    keep("idle-line")
    band_with(party, LONGEST).menu()
    party.choose("Change a name")
    keep("which-word")
    party.choose(LONGEST)
    party.type(LONGEST[:-1])
    keep("new-word")
    party.type("\n")
    keep("second-the-word")
    for _each in range(3):
        party.menu()
    open_owners_menu(party, "a" * 18)
    keep("pin-locked")
    party.wait(30)
    party.tap(1, PIN)
    keep("menu")
    for number, group in enumerate(GROUPS, 1):
        party.choose(group)
        party.tap(1, "c")
        keep(f"settings-{number}")
        party.menu()
    party.choose("Owner's page")
    keep("page-code")
    party.menu()
    go_to(party, "The table", "Idle line")
    keep("edit-or-replace")
    party.choose("Edit it")
    keep("edit-the-line")
    for _each in range(3):
        party.menu()
    go_to(party, "Health", "Phones:")
    keep("finding")
    party.menu()
    keep("health")
    party.menu()
    party.choose("Games")
    keep("games")
    go_to(party, "Game 1", "Park")
    party.press("Go on")
    go_to(party, "Game 1", "Delete")
    keep("delete")
    close_menus(party)
    stack = party.box.stack
    stack.push(party.clock.now(), Upgrading(stack))
    party.loop.refresh()
    party.wait(0.1)
    keep("upgrading")
    stack.pop(party.clock.now())


def _first_boot(party, keep):
    (party.folder / "first-boot").touch()
    party.choose_first_screen()
    party.loop.refresh()
    party.wait(0.1)
    keep("greeting")
    party.press("Set up")
    while party.view.title == "Testing the box":
        party.wait(20)
    party.press("Yes")
    party.tap(1, PIN[:2])
    keep("pin")
    party.tap(1, PIN[2:] + PIN)
    keep("told")
    party.press("Go on")
    keep("family")
    party.press("No")
    party.press("Go on")
