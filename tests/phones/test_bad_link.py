"""Bad Wi-Fi, blocked cookies, and two boxes on one host."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.party import DWARVES, SHORTEST
from tests.phones.bad_link import FATES, BadLink
from tests.phones.browser import BY_NAME, BrowserPhone, beating
from tests.phones.phone_party import ON, PhoneParty

pytestmark = pytest.mark.sweep


def test_over_a_link_that_delays_drops_and_resets_each_tap_acts_once(tmp_path, browser):
    records = []
    for fates in ({"whole": 1}, FATES):
        config = ON + 'host_name = "bad.test"\n'
        with (
            PhoneParty(tmp_path / str(len(fates)), config) as table,
            closing(BadLink(table.port, fates)) as link,
            beating(table),
        ):
            phone = BrowserPhone(table, browser)
            table.sit_down(DWARVES, [phone], (), *SHORTEST[DWARVES])
            table.play_on(until=lambda: table.state.scene.number == 3)
            records.append(table.record)
            phone.context.close()

    assert link.met.keys() == FATES.keys()
    assert records[0] == records[1]
    assert phone.errors == []


@pytest.mark.parametrize("lost", ["words", "static/page.js", "static/style.css", "join"])
def test_the_page_comes_up_though_one_request_fails(browsing, browser, lost):
    tab = browser.new_context().new_page()
    tab.route(f"**/{lost}", lambda route: route.abort(), times=1)

    tab.goto(browsing.link)

    expect(tab.get_by_text("Choose a game")).to_be_visible()
    expect(tab.locator("header")).to_have_css("position", "sticky")


def test_a_browser_that_blocks_cookies_is_told_what_to_do(browsing, browser):
    tab = browser.new_context().new_page()
    tab.route("**/join", lambda route: route.fulfill(status=204))  # with the cookie left off
    tab.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', { get() { throw Error('Blocked') } })"
    )

    tab.goto(browsing.link)

    expect(tab.get_by_text("This browser is blocking cookies")).to_be_visible()


def test_one_browser_keeps_its_seats_at_two_boxes_on_one_host(browsing, browser, tmp_path):
    (phone,) = browsing.to_creation([BrowserPhone(browsing, browser)])

    with PhoneParty(tmp_path / "other", BY_NAME) as other:
        tab = phone.context.new_page()
        tab.goto(other.link)
        expect(tab.get_by_text("Choose a game")).to_be_visible()
        phone.tab.reload()

        expect(phone.tab.locator("#word")).to_be_visible()
