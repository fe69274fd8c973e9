"""A phone in Chromium. It browses by a name, since 127.0.0.1 is trusted as no real box is."""

import shutil
import threading
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from companion.phones.pages import key_of
from companion.phones.site.tokens import page_for, phone_with
from tests.phones.phone_party import ON, Phone

BY_NAME = ON + 'host_name = "box.test"\n'
SIZES = {320: 568, 390: 760, 430: 860, 1920: 1080}
DRAWN_PAGE = "import('/static/state.js').then((module) => module.state.page)"
WHAT_IS_DRAWN = (
    f"{DRAWN_PAGE}.then((page) => page && [page.screen, ...page.offers.map((each) => each.key)])"
)
expect.set_options(timeout=30_000)  # a busy machine is slow to open a page


def what_is_drawn(page):
    return [page.screen, *map(key_of, page.offers)]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        rule = "--host-resolver-rules=MAP box.test 127.0.0.1, MAP bad.test 127.0.0.2"
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[rule])


@contextmanager
def beating(party):
    """The virtual clock sends no beat in real time, which a page would take for a lost box."""
    done = threading.Event()

    def beat():
        while not done.wait(2):
            party.phone_service._connection._on_server(lambda site: site._streams.beat())

    threading.Thread(target=beat, daemon=True).start()
    yield
    done.set()


class BrowserPhone(Phone):
    def __init__(self, party, browser, width=390, link="", **options):
        super().__init__(party)
        size = {"width": width, "height": SIZES[width]}
        self.context = browser.new_context(
            viewport=size, has_touch=True, is_mobile=width < 900, **options
        )
        self.tab = self.open_tab(link or party.link)

    def open_tab(self, link):
        tab = self.context.new_page()
        tab.on("pageerror", lambda error: self.errors.append(error))
        tab.on("console", lambda line: "Content Security" in line.text and self.errors.append(line))
        tab.goto(link)
        expect(tab.locator("main[data-screen]")).to_be_visible()
        (cookie,) = self.context.cookies()
        self.token = cookie["value"]
        self.party.wait(0)
        return tab

    def keep_awake(self):
        """The page does this in real time, which the party's clock outruns."""
        now = self.party.clock.now()
        if self.token and not 0 <= now - self._said_here_at < 5:
            self._said_here_at = now
            self.request("POST", "/here")

    def catch_up(self):
        """Waits until the browser has drawn what the box last sent."""
        pages = self.party.pages
        page = page_for(phone_with(self.token, pages), pages)
        for _try in range(1500):
            if self.tab.evaluate(WHAT_IS_DRAWN) == what_is_drawn(page):
                return page
            self.tab.wait_for_timeout(20)
        raise AssertionError(f"the browser has not caught up with {page.view.instruction}")

    @property
    def page(self):
        self.catch_up()
        return self.tab.evaluate(DRAWN_PAGE)

    @property
    def text(self):
        self.catch_up()
        return self.tab.inner_text("body")

    def button(self, label, about=""):
        key = "pause" if label == "Pause" else self.key(label, about)
        return self.tab.locator(f'[data-value="{key}"]:enabled')

    def tap(self, label, about=""):
        """By the keyboard, which is not made to wait for a new screen to settle as a finger is."""
        button = self.button(label, about)
        with self.sending():
            if "careful" in (button.get_attribute("class") or ""):
                button.press("Enter")
            button.press("Enter")

    def write(self, text):
        self.catch_up()
        self.tab.fill("#word", text)
        with self.sending():
            self.tab.press("#word", "Enter")

    @contextmanager
    def sending(self):
        with self.tab.expect_response("**/tap"):
            yield
        self.party.wait(0.1)


def phones(table, browser, count, width=390):
    return [BrowserPhone(table, browser, width) for _each in range(count)]
