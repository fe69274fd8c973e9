"""Each of the owner's jobs, in Chromium. With OWNER_PICTURES set, it saves what it sees there."""

import os
import shutil
from time import monotonic

import pytest
from axe_playwright_python.sync_playwright import Axe

from companion.storage.saved_games import list_games
from tests.owner.page import show_code
from tests.owner.volunteer import PIN, band_with, close_menus, files_holding, lines
from tests.party import DWARVES, SHORTEST, TOWERS
from tests.phones.browser import BY_NAME, chromium
from tests.phones.phone_party import PhoneParty
from tools.phone_gallery import resize

pytestmark = [
    pytest.mark.sweep,
    pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed"),
]
MARKUP = "<img src=x onerror=f()>"


class Owner:
    def __init__(self, table, browser):
        self.table, self.errors = table, []
        self.tab = tab = browser.new_context(viewport={"width": 320, "height": 568}).new_page()
        tab.on("pageerror", lambda error: self.errors.append(error))
        tab.on("console", lambda line: "Content Security" in line.text and self.errors.append(line))
        tab.goto(show_code(table))
        self.until(tab.locator("nav").is_visible)
        close_menus(table)

    def until(self, is_so):
        """The box's loop turns meanwhile, since the page waits for it."""
        give_up = monotonic() + 60
        while not is_so():
            assert monotonic() < give_up, self.tab.inner_text("body")
            self.table.wait(0)
            self.tab.wait_for_timeout(10)

    def news(self):
        self.until(lambda: self.tab.inner_text("#status") != "One moment")
        self.table.wait(0.1)
        return self.tab.inner_text("#status")

    def tap(self, label):
        button = self.tab.get_by_role("button", name=label, exact=True).element_handle()
        button.click()
        if "armed" in (button.get_attribute("class") or ""):
            self.tab.wait_for_timeout(450)
            button.click()
        return self.news()

    def unfold(self, label):
        self.tab.locator("summary", has_text=label).first.click()

    def pick(self, label, choice):
        self.tab.get_by_role("combobox", name=label).select_option(label=choice)
        return self.news()

    def write(self, label, text):
        field = self.tab.get_by_label(label)
        field.fill(text)
        self.tab.locator("form", has=field).get_by_role("button").click()
        return self.news()

    def download(self, label):
        with self.tab.expect_download(timeout=180_000) as saving:
            assert self.tap(label) == "It is in your downloads."
        return saving.value.path()

    def look(self, name):
        for width, text_size in ((390, 100), (320, 200), (320, 100)):
            resize(self, width, text_size)
            assert self.tab.evaluate("document.documentElement.scrollWidth") <= width
            if folder := os.environ.get("OWNER_PICTURES"):
                self.tab.screenshot(path=f"{folder}/{name}-{width}-{text_size}.png", full_page=True)
        found = Axe().run(self.tab).response["violations"]
        assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def owner(tmp_path, browser):
    """Phones are off, as on a box that was started without --web, until the page is asked for."""
    with PhoneParty(tmp_path, BY_NAME.replace("enabled = true\n", "")) as table:
        assert not table.link
        yield (owner := Owner(table, browser))
        owner.tab.context.close()
        assert owner.errors == [] and not table.box.has_met_a_bug


def test_settings_speeches_and_words_act_at_once(owner):
    table = owner.table
    owner.tap("Settings")
    assert owner.write("Table's name", MARKUP) == "Saved."
    owner.write("Idle line", "Next game at 14:30")
    assert table.text.startswith(f"{MARKUP}\nPress any button.\nNext game at 14:30")
    owner.write("Refused words", "Cab\n\ntaxi")
    owner.write("Wi-Fi country", "GB")
    choices = {"Volume": "50%", "Narration": "on", "Text size": "large", "Layout": "lying flat"}
    choices |= {"Rotation": "180°", "Margin": "5%", "Usual slot": "30 minutes"}
    for label, choice in (choices | {"Family setting": "on", "As written": "hidden"}).items():
        assert owner.pick(label, choice) == "Saved."
    assert "At least one rule set" in owner.pick("Convention", "hidden")
    assert len(table.box.services.settings.chosen) == 14
    assert not table.config.games[DWARVES].family.allows("taxi")
    owner.tap("Settings")
    assert owner.tab.inner_text("header p") == MARKUP
    owner.look("settings")

    owner.tap("Texts")
    owner.unfold("The opening")
    owner.write("The opening", "Gather round.")
    owner.unfold("Names for trolls")
    assert "24 characters" in owner.write("Names for trolls", "x" * 25)
    owner.write("Names for trolls", "Gloop")
    owner.look("texts")
    assert table.config.games[DWARVES].settings.own_words.trolls.names == ("Gloop",)
    assert "Gather round." in table.start(TOWERS, (1, 2)).text


def test_a_game_is_hidden_the_hotspot_raised_and_phones_turned_off(owner, hotspot_requests):
    table = owner.table
    owner.tap("Settings")
    assert owner.pick("Glass Towers", "hidden") == "Saved."
    table.tap(1, "b")
    assert "Glass" not in str(lines(table))
    owner.write("Wi-Fi country", "fr")
    assert owner.pick("Network", "hotspot, no password") == "Saved."
    ((login, country, _port),) = hotspot_requests
    assert (login.password, country.upper()) == ("", "FR")
    owner.pick("Phones", "off")
    assert hotspot_requests[1:] == ["lower"] and not table.link


def test_games_chronicles_backups_and_the_summary(owner):
    table = owner.table
    table.start(TOWERS, (1, 2), *SHORTEST[TOWERS]).bots_play(TOWERS)
    verdict = str(table.match.game.outcome(table.state))
    table.press("Leave")
    band_with(table, "Rudeword")
    owner.tap("Backups")
    assert "park the game in play first" in owner.tab.inner_text("main")
    owner.tap("Games")
    assert verdict in owner.tab.inner_text(".outcome")
    owner.unfold("Game 2: in play")
    owner.tap("Change a name or a word")
    owner.look("games")
    owner.pick("Which one", "Rudeword")
    assert "It is changed" in owner.write("What should it be?", MARKUP)
    assert MARKUP in table.text
    owner.unfold("Game 2")
    assert "parked" in owner.tap("Park the game")
    assert files_holding(table.folder, "Rudeword") == []

    owner.tap("Backups")
    backup = owner.download("Save a backup")
    owner.tap("Games")
    owner.unfold("Game 2: parked")
    assert owner.download("Save the PDF").read_bytes().startswith(b"%PDF")
    table.tap(1, "b")
    assert "Resume game 2" in str(lines(table))
    assert owner.tap("Delete the game") == "It is deleted."
    assert len(list_games(table.folder)) == 1 and "Resume" not in str(lines(table))
    owner.tap("Backups")
    owner.tab.get_by_label("The backup file").set_input_files(backup)
    assert owner.tap("Restore a backup") == "Added 1 game. 1 game was here already."
    assert "Resume game 2" in str(lines(table))
    owner.look("backups")


def test_health_the_pin_the_button_test_and_switching_off(owner):
    table = owner.table
    table.box.services.notices.fault("oled", "The OLED is not answering.", 0)
    owner.tap("Health")
    assert "The OLED is not answering." in owner.tab.inner_text(".fault")
    owner.look("health")
    owner.tap("The box")
    owner.tab.get_by_label("New PIN").fill(PIN)
    assert owner.write("The same PIN again", PIN) == "Saved."
    owner.look("box")
    table.menu()
    assert "Switch off" not in lines(table)
    owner.tap("Test the buttons")
    assert table.view.title == "Testing the box"
    owner.tab.reload()
    owner.until(owner.tab.locator("nav").is_visible)
    owner.tap("The box")
    owner.tap("Switch off")
    table.wait(5)
    assert table.loop.stopped


def test_signed_out_it_says_how_to_get_in(owner):
    owner.tap("The box")
    owner.tab.get_by_role("button", name="Sign out").click()
    owner.tab.get_by_text("scan the code").wait_for()
    owner.look("door")


def test_typing_outlasts_another_tab_another_field_s_saving_and_a_reload(owner):
    tab = owner.tab
    owner.tap("Texts")
    owner.unfold("The opening")
    tab.get_by_label("The opening").fill("Gather")
    owner.tap("Settings")
    tab.get_by_label("Table's name").fill("Table 9")

    assert owner.write("Idle line", "At noon") == "Saved."
    assert "No country has that code" in owner.write("Wi-Fi country", "ZZ")
    tab.reload()
    owner.until(tab.locator("nav").is_visible)

    assert tab.inner_text("[aria-current]") == "Settings"
    assert tab.get_by_label("Table's name").input_value() == "Table 9"
    assert tab.get_by_label("Wi-Fi country").input_value() == "ZZ"
    unsaved = tab.locator("form", has=tab.get_by_role("button", name="not saved yet"))
    assert unsaved.locator(".label").all_inner_texts() == ["Table's name", "Wi-Fi country"]
    owner.tap("Texts")
    assert tab.get_by_label("The opening").is_visible()
    assert tab.get_by_label("The opening").input_value() == "Gather"


def test_it_shows_both_links_and_refuses_in_plain_words(owner, tmp_path):
    owner.tap("The box")
    for link in (owner.table.link, owner.table.phone_service.big_screens_link):
        assert owner.tab.get_by_role("link", name=link).is_visible()
    assert owner.tap("Forget these settings") == "The settings are forgotten."

    owner.tap("Texts")
    owner.unfold("The opening")
    assert owner.write("The opening", "x" * 2001) == "That has 2001 characters, and may have 2000."
    owner.tap("Backups")
    (photo := tmp_path / "holiday.jpg").write_bytes(b"\xff\xd8" * 99)
    owner.tab.get_by_label("The backup file").set_input_files(photo)
    assert owner.tap("Restore a backup").startswith("That file is not a backup.")
