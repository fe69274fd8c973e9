"""Every kind of phone screen, at 320 and 390 pixels and at 200% text, and the big screen.

Each other language gets the narrowest width. The arguments may name games and languages.
"""

import sys
from copy import copy
from functools import cache, partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from companion.api import Lamp
from companion.api.locale_folder import language_codes
from tests.party import DWARVES, TOWERS
from tests.phones.browser import BY_NAME, SIZES, BrowserPhone, chromium
from tests.phones.phone_party import PhoneParty


def visit_every_screen(browser, folder, game, look):
    """Calls `look(name, phone)` the first time that each kind of screen comes up."""
    seen = set()

    def look_once(name, phone):
        if name not in seen:
            seen.add(name)
            phone.catch_up()
            look(f"{game}-{len(seen):02}-{name}", phone)

    def look_round():
        for phone in (first, last, watcher):
            page = party.pages.seated.get(phone.name, party.pages.visitor)
            if phone is watcher:
                role = "watching"
            elif page.write or page.lamp is not Lamp.OFF or page.view.moment:
                role = "gm" if str(page.seat_name) == "GM" else "player"
            else:
                continue
            moment = "-moment" if page.view.moment else ""
            look_once(f"{party.flow.step}{moment}-{role}", phone)

    with PhoneParty(folder, BY_NAME) as party:
        first, last, watcher = (BrowserPhone(party, browser) for _each in range(3))
        others = [party.phone() for _each in range(3 if game == TOWERS else 1)]  # with no browser
        look_once("games", first)
        television = BrowserPhone(party, browser, link=party.phone_service.big_screens_link)
        look_once("games-watching", television)
        first.tap(str(party.config.games[game].title))
        look_once("seats", first)
        look_once("seats-watching", television)
        for phone in (first, *others, last):
            phone.tap(phone.labels[0])
        look_once("seated", first)
        first.tap("Begin")
        while not party.match:
            look_once("question", first)
            look_once("question-late", watcher)
            wanted = [each for each in ("30 minutes", "Begin") if each in first.labels]
            first.tap([*wanted, *first.labels][0])
        look_once("story-so-far", watcher)
        watcher.tab.get_by_role("button", name="Just watch").press("Enter")
        first.tap("Pause")
        look_once("menu", first)
        look_once("menu-watching", watcher)
        first.tap("Seats")
        look_once("change-seats", first)
        first.tap("Go back")
        first.tap("More…")
        first.tap("End the game")
        look_once("confirm", last)
        first.tap("No")
        first.tap("Go back")
        first.tap("Resume")
        party.play_on(look=look_round)
        party.wait(15)
        look_once("chronicle", first)
        look_once("chronicle-watching", watcher)
        first.tap("Leave the table")
        look_once("left", first)
        first.tap("Close the ending")
        expect(first.tab.get_by_text("To play again")).to_be_visible()
        look(f"{game}-{len(seen) + 1}-farewell", first)
        assert not [*first.errors, *last.errors, *watcher.errors]
        for context in browser.contexts:
            context.close()


def resize(phone, width, text_size=100):
    """The page lays itself out afresh when its width changes."""
    size = "" if text_size == 100 else f"{text_size}%"
    phone.tab.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
    for each in (width + 1, width):
        phone.tab.set_viewport_size({"width": each, "height": SIZES[width]})
        phone.tab.evaluate("new Promise(requestAnimationFrame)")


def photograph(phone, width, path=None, text_size=100):
    resize(phone, width, text_size)
    phone.tab.evaluate("Promise.all([...document.images].map((each) => each.decode()))")
    phone.tab.evaluate("document.fonts.ready.then(() => true)")
    return phone.tab.screenshot(path=path)


@cache
def in_language(phone, code):
    """The same phone, as a browser that asks for that language shows it."""
    twin, cookies = copy(phone), phone.context.storage_state()
    twin.context = phone.context.browser.new_context(
        locale=code, storage_state=cookies, has_touch=True, is_mobile=True
    )
    twin.tab = twin.context.new_page()
    twin.tab.goto(phone.tab.url)
    resize(twin, 320)
    return twin


def main(output, games, codes):
    def save(code, name, phone):
        if code != "en":
            twin = in_language(phone, code)
            twin.catch_up()
            photograph(twin, 320, output / code / "phones" / f"{name}-320.png")
            return
        photograph(phone, 320, output / "phones" / f"{name}-large.png", text_size=200)
        for width in (1920, 320, 390) if name.endswith("watching") else (320, 390):
            photograph(phone, width, output / "phones" / f"{name}-{width}.png")

    # A phone may have three pages open, so each language has a visit of its own.
    for game, code in product(games, codes):
        with chromium() as browser, TemporaryDirectory() as folder:
            visit_every_screen(browser, folder, game, partial(save, code))


if __name__ == "__main__":
    games = [each for each in sys.argv[1:] if each in (TOWERS, DWARVES)]
    codes = [each for each in sys.argv[1:] if each not in games]
    main(Path("build/gallery"), games or (TOWERS, DWARVES), codes or language_codes())
