"""Both games in WebKitGTK, which has Safari's engine and none of an iPhone's ways."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.party import DWARVES, SHORTEST, TOWERS
from tests.phones.browser import DRAWN_PAGE, WHAT_IS_DRAWN, beating, what_is_drawn
from tests.phones.phone_party import Phone

BROWSERS = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
pytestmark = [
    pytest.mark.sweep,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # of selenium's own doing
    pytest.mark.skipif(
        not (BROWSERS and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")),
        reason="webkit2gtk-driver and Xvfb are not installed",
    ),
]
WATCH = """window.faults = []; window.answered = 0;
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (event) => faults.push(event.message ?? kind));
    const plain = fetch;
    window.fetch = (path, options) =>
        plain(path, options).then((answer) => ((answered += path === "/tap"), answer));"""


@contextmanager
def x_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "480x860x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture
def webkit():
    with x_display() as display:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(BROWSERS[0])
        options.add_argument("--automation")
        without_a_gpu = {
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        }
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=os.environ | without_a_gpu | {"DISPLAY": display}
        )
        driver = webdriver.WebKitGTK(options, service)
        driver.set_window_size(450, 800)
        yield driver
        driver.quit()


class WebKitPhone(Phone):
    """Each tap is a real click, which waits as a finger must for its button to settle."""

    def __init__(self, party, driver):
        super().__init__(party)
        self.driver, self.faults = driver, set()
        driver.get(party.link)
        self.until(lambda: self.find("main[data-screen]"))
        driver.execute_script(WATCH)
        self.token = driver.get_cookies()[0]["value"]
        party.wait(0)

    def until(self, is_so):
        return WebDriverWait(self.driver, 30, 0.03, [WebDriverException]).until(lambda _: is_so())

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def keep_awake(self):
        if self.token:
            self.request("POST", "/here")

    @property
    def page(self):
        pages = self.party.pages
        page = pages.seated.get(self.name, pages.visitor)
        self.until(lambda: self.ask(WHAT_IS_DRAWN) == what_is_drawn(page))
        return self.ask(DRAWN_PAGE)

    def ask(self, promise):
        return self.driver.execute_async_script(f"{promise}.then(arguments[0])")

    def tap(self, label, about=""):
        button = f'[data-value="{self.key(label, about)}"]:enabled:not([data-settling])'
        with self.sending():
            if "careful" in self.until(lambda: self.find(button)).get_attribute("class"):
                self.click(button)
            self.click(button)

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True)

    def write(self, text):
        assert self.page["write"]
        with self.sending():
            self.find("#word").send_keys(text, Keys.ENTER)

    @contextmanager
    def sending(self):
        if self.driver.execute_script("return document.documentElement.scrollWidth > innerWidth"):
            self.faults.add(f"{self.page['instruction']} scrolls sideways")
        before = self.driver.execute_script("return answered")
        yield
        self.until(lambda: self.driver.execute_script("return answered") > before)
        self.party.wait(0.1)


@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_a_whole_game_in_webkit(table, webkit, game):
    with beating(table):
        phone = WebKitPhone(table, webkit)
        table.sit_down(game, [phone], [5] if game == TOWERS else [], *SHORTEST[game])

        table.play_on()

        assert phone.page["chronicle"]
        assert "Save the picture" in phone.find(".downloads").text
        assert [*phone.faults, *webkit.execute_script("return faults")] == []
