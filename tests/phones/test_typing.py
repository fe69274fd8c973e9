"""Nothing that is typed on a phone is lost."""

import pytest
from playwright.sync_api import expect

from tests.phones.browser import phones

pytestmark = pytest.mark.sweep


@pytest.fixture
def typist(browsing, browser):
    (phone,) = phones(browsing, browser, 1)
    browsing.to_creation([phone, browsing.phone()])
    phone.catch_up()
    phone.tab.locator("#word").press_sequentially("Brunh")
    return phone


def pause_and_resume(phone):
    phone.tap("Pause")
    phone.tap("Resume")


def test_a_word_outlasts_two_refusals_and_a_pause(typist):
    word = "Brunhilde of the Nine Long Winters"

    for _twice in range(2):
        typist.write(word)
        expect(typist.tab.locator("#refusal")).to_contain_text("24")
    pause_and_resume(typist)

    expect(typist.tab.locator("#word")).to_have_value(word)


def test_a_word_outlasts_a_send_that_fails_and_a_pause(typist):
    typist.tab.route("**/tap", lambda route: route.fulfill(status=500), times=1)

    typist.tab.press("#word", "Enter")
    expect(typist.tab.get_by_text("did not reach the box")).to_be_visible()
    pause_and_resume(typist)

    expect(typist.tab.locator("#word")).to_have_value("Brunh")


def test_a_word_outlasts_a_reload_and_back_and_goes_once_it_is_taken(typist):
    tab = typist.tab

    tab.reload()
    expect(tab.locator("#word")).to_have_value("Brunh")
    tab.goto("about:blank")
    tab.go_back()
    expect(tab.locator("#word")).to_have_value("Brunh")

    typist.write("Brunhilde")
    for phone, label in ((typist, "Pause"), (typist, "Undo"), (typist.party.phones[1], "Yes")):
        phone.tap(label)
    typist.tap("Resume")
    assert "name your character" in typist.text
    expect(tab.locator("#word")).to_have_value("")


def test_a_word_comes_back_after_a_tap_on_an_idea(typist):
    for idea in typist.tab.locator(".ideas button").all()[:2]:
        idea.tap()
        expect(typist.tab.locator("#word")).to_have_value(idea.inner_text())

    typist.tab.get_by_role("button", name="Back to mine").tap()

    expect(typist.tab.locator("#word")).to_have_value("Brunh")


def test_a_slow_or_lost_here_leaves_the_caret_where_it_is(typist):
    typist.tab.route("**/here", lambda route: route.abort())

    with typist.tab.expect_event("requestfailed"):
        pass
    typist.tab.keyboard.type("ilde")

    expect(typist.tab.locator("#word")).to_have_value("Brunhilde")
    assert "Lost the box" not in typist.text
