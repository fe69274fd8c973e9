"""The page itself, in Chromium, with one context for each phone."""

import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.party import DWARVES, SHORTEST, TOWERS
from tests.phones.browser import BY_NAME, SIZES, BrowserPhone, chromium
from tests.phones.phone_party import PhoneParty
from tools.phone_gallery import visit_every_screen

pytestmark = [
    pytest.mark.sweep,
    pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed"),
]
KINDS_OF_ELEMENT = """[...document.querySelectorAll("body *")].map(
    (each) => [each.parentElement.className, each.tagName, each.className].join())"""
BROKEN_WORDS = r"""[...document.querySelectorAll("main *")].flatMap((each) => [...each.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE)
    .flatMap((node) => [...node.data.matchAll(/[\p{L}']+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return range.getClientRects().length > 1;
    })).map((word) => word[0])"""
SIGNATURES = {"Save the picture": b"\x89PNG", "Save the PDF": b"%PDF", "Save the web page": b"<!"}


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def table(tmp_path, browser):
    with PhoneParty(tmp_path, BY_NAME) as party:
        yield party
    for context in browser.contexts:
        context.close()
    assert [error for phone in party.phones for error in phone.errors] == []


def phones(table, browser, count, width=390):
    return [BrowserPhone(table, browser, width) for _each in range(count)]


def overlap(first, second):
    one, other = first.bounding_box(), second.bounding_box()
    return all(
        one[edge] < other[edge] + other[size] and other[edge] < one[edge] + one[size]
        for edge, size in (("x", "width"), ("y", "height"))
    )


def download(tab, label):
    with tab.expect_download(timeout=120_000) as saving:
        tab.get_by_role("link", name=label).click()
    return saving.value.path().read_bytes()


@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_a_whole_game_on_phones_alone_and_each_screen_fits_and_is_accessible(
    tmp_path, browser, game
):
    axe, names, faults, shapes_checked = Axe(), [], [], set()

    def look(name, phone):
        names.append(name)
        if name.endswith("watching"):
            phone.tab.set_viewport_size({"width": 1920, "height": SIZES[1920]})
            phone.tab.evaluate("new Promise(requestAnimationFrame)")
            if phone.tab.evaluate("document.documentElement.scrollHeight") > SIZES[1920]:
                faults.append(f"{name} does not fit a television")
        for width in (430, 320) if len(names) < 14 else (320,):
            phone.tab.set_viewport_size({"width": width, "height": SIZES[width]})
            if phone.tab.evaluate("document.documentElement.scrollWidth") > width:
                faults.append(f"{name} scrolls sideways at {width}")
        faults.extend(f"{name} breaks {word}" for word in phone.tab.evaluate(BROKEN_WORDS))
        if not (shapes := set(phone.tab.evaluate(KINDS_OF_ELEMENT))) <= shapes_checked:
            shapes_checked.update(shapes)
            found = axe.run(phone.tab).response["violations"]
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            faults.extend(f"{name}: {each['id']} {each['nodes'][0]['html']}" for each in serious)
        if name.endswith("chronicle"):
            for label, signature in SIGNATURES.items():
                assert download(phone.tab, label).startswith(signature)

    visit_every_screen(browser, tmp_path, game, look)

    assert faults == []
    assert len(names) > 25


@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_a_whole_game_on_a_mix_of_a_phone_buttons_and_bots(table, browser, game):
    (phone,) = table.sit_down(game, phones(table, browser, 1), [1, 3], *SHORTEST[game])
    if game == DWARVES:  # only a lone player is given bots, so one of these leaves
        table.menu()
        table.choose("Seats", station=3)
        table.choose("Hand over", station=3)
        for label in ("Pause", "Make the next scene the last"):
            phone.tap(label)
        table.agree()
        phone.tap("Resume")

    table.play_on()

    assert 0 in table.match.seats.values()
    assert "Take the story home" in phone.text


def test_a_phone_goes_offline_in_mid_pick_and_comes_back_to_its_seat(table, browser):
    (phone,) = table.to_cards(phones(table, browser, 1))
    phone.catch_up()

    phone.context.set_offline(True)
    expect(phone.tab.get_by_text("Lost the box")).to_be_visible()
    table.wait(3)
    phone.context.set_offline(False)
    phone.tap("Stand Fast!")

    expect(phone.button("Stand Fast!")).to_contain_text("Your pick")
    expect(phone.tab.get_by_text("Lost the box")).to_have_count(0)


def test_a_reload_and_a_second_tab_are_the_same_seat_and_the_pick_can_be_hidden(table, browser):
    (phone,) = table.to_cards(phones(table, browser, 1))
    first_tab = phone.tab
    first_tab.reload()
    phone.tab = phone.open_tab(table.link.partition("#")[0])  # the cookie is enough

    phone.tap("Stand Fast!")

    expect(first_tab.get_by_text("Your pick")).to_be_visible()
    first_tab.get_by_role("button", name="Hide my pick").click()
    expect(first_tab.locator(".picked, .flag")).to_have_count(0)


def test_a_narrow_hand_breaks_no_word_and_a_pick_hides_no_letter(table, browser):
    (phone,) = table.to_cards(phones(table, browser, 1, 320), stations=[1])

    phone.tap("Sorcerer's Treachery")

    assert not overlap(phone.tab.locator(".flag"), phone.tab.locator(".picked .letter"))
    assert phone.tab.evaluate(BROKEN_WORDS) == []


def test_the_count_of_armies_is_in_sight_from_the_first_tower_and_the_last(table, browser):
    (phone,) = table.to_muster(phones(table, browser, 1, 320))

    for tower, count in (("Ocean", "1 too many"), ("Sky", "2 too many")):
        phone.tap("+", about=tower)
        expect(phone.tab.get_by_text(count)).to_be_in_viewport(ratio=1)


def test_a_teller_has_a_prompt_and_no_order_and_can_have_it_skipped(table, browser):
    phone, *_others = table.to_cards(phones(table, browser, 1) + [table.phone() for _ in range(4)])
    table.play_on(until=lambda: table.flow.step == "tellings" and table.flow.spotlight == 1)
    table.wait(3)
    prompt = table.view.widgets[0].headline
    assert prompt in phone.text and "Surprise attack" not in phone.text

    with phone.sending():
        phone.tab.get_by_role("button", name="Skip this part").press("Enter")
    assert "tell it another way" in table.text
    phone.tap("Go on")
    assert table.is_playing and prompt not in phone.text


def test_only_the_way_on_is_filled_in_and_no_two_buttons_share_a_letter(table, browser):
    first, _second = table.to_creation([*phones(table, browser, 1), table.phone()])
    table.play_on(until=lambda: table.flow.step == "roll" and "Roll" in first.labels)

    assert "Misfortune" in first.text
    expect(first.tab.locator(".letter")).to_have_text(["a", "b", "c"])
    expect(first.tab.locator(".way-on .label")).to_have_text(["Roll"])
    for label in ("Pause", "More…", "End the game"):
        first.tap(label)
    assert first.labels == ["No"]
    expect(first.tab.locator(".way-on .label")).to_have_text(["No"])


def test_a_long_name_leaves_the_clock_clear_and_a_long_line_can_be_read_whole(table, browser):
    (phone,) = table.to_creation(phones(table, browser, 1, 320))
    for word in ("Wolfeschlegelsteinhausen", "anvil", "sing"):
        phone.write(word)
    line = "The key to a house that has fallen down"
    phone.catch_up()

    phone.tab.fill("#word", line.replace(" that", "\nthat"))

    assert phone.tab.locator("#word").evaluate(
        "(box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight"
    )
    name = phone.tab.locator(".who strong")
    expect(name).to_have_css("text-overflow", "ellipsis")
    assert not overlap(name, phone.tab.locator(".clock"))
    with phone.sending():
        phone.tab.press("#word", "Enter")
    assert line in phone.page["character"]["note"]


def test_a_latecomer_finds_the_way_in_and_its_answer_without_scrolling(table, browser):
    table.to_war()
    (late,) = phones(table, browser, 1, 320)
    way_in = late.tab.get_by_role("button", name="Join the game")

    expect(way_in).to_be_in_viewport(ratio=1)
    way_in.tap()
    late.tap("Pair with: Human General")

    expect(late.tab.get_by_text("Your request is waiting")).to_be_in_viewport()


def test_a_double_tap_turns_one_page(table, browser):
    (phone,) = table.sit_down(TOWERS, phones(table, browser, 1))

    with phone.sending():
        phone.button("Next").dblclick()
    table.wait(1)

    assert table.flow.page == 1


def test_two_add_one_word_at_once_and_the_loser_keeps_it_to_change(table, browser):
    first, second = table.to_creation(phones(table, browser, 2))
    first.write("<b>Ada</b>")
    second.write("Bodo")

    for phone in (first, second):
        phone.catch_up()
        phone.tab.fill("#word", "anvil")
        with phone.tab.expect_response("**/tap"):
            phone.tab.press("#word", "Enter")
    table.wait(0.1)

    expect(second.tab.get_by_text('"anvil" is already on the list.')).to_be_visible()
    expect(second.tab.locator("#word")).to_have_value("anvil")
    expect(first.tab.locator("#word")).to_have_value("")
    expect(second.tab.get_by_text("<b>Ada</b>")).to_be_visible()


def test_an_undo_while_someone_types_loses_none_of_their_letters(table, browser):
    first, typist = table.to_creation(phones(table, browser, 2))
    typist.catch_up()
    typist.tab.locator("#word").press_sequentially("Brunh")
    first.write("Oops")
    expect(typist.tab.get_by_text("Oops")).to_be_visible()
    expect(typist.tab.locator("#word")).to_be_focused()

    for phone, label in ((first, "Pause"), (first, "Undo"), (typist, "Yes"), (first, "Resume")):
        phone.tap(label)

    expect(typist.tab.locator("#word")).to_have_value("Brunh")
    assert "Oops" not in typist.tab.inner_text(".Roster")


def test_a_wrong_code_and_too_many_of_them_are_explained(table, browser):
    tab = browser.new_context().new_page()
    address = table.link.partition("#")[0]

    tab.goto(address)
    expect(tab.get_by_text("Scan the code on the box")).to_be_visible()
    for guess in range(5):
        with tab.expect_response("**/join"):
            tab.goto(f"{address}#guess{guess}")
        expect(tab.get_by_text("That code is not this table's")).to_be_visible()
    tab.goto(table.link)
    expect(tab.get_by_text("too many wrong codes")).to_be_visible()


def test_a_spectator_too_many_is_told_and_gets_in_when_there_is_room(table, browser):
    first, *_others = [table.phone() for _each in range(64)]
    tab = browser.new_context().new_page()

    tab.goto(table.link)
    expect(tab.get_by_text("Too many people are watching")).to_be_visible()
    first.lock()
    expect(tab.get_by_text("Choose a game")).to_be_visible()


def test_the_first_load_is_small_and_asks_no_other_host(table, browser):
    tab, requests = browser.new_context(viewport={"width": 390, "height": 760}).new_page(), []
    tab.on("request", lambda request: requests.append(request))

    tab.goto(table.link)
    expect(tab.locator("img")).to_have_count(2)
    tab.evaluate("Promise.all([...document.images].map((each) => each.decode()))")

    assert {urlsplit(each.url).hostname for each in requests} == {"box.test"}
    files = [each for each in requests if each.resource_type not in ("font", "eventsource")]
    size = sum(each.sizes()["responseBodySize"] for each in files)
    assert 20_000 < size < 150_000


def test_a_box_with_no_display_is_killed_and_its_phone_plays_on_to_the_chronicle(tmp_path, browser):
    (config := tmp_path / "config.toml").write_text('[phones]\nhost_name = "box.test"\n')
    boxes = []

    def start(port):
        run = [sys.executable, "-m", "companion", "run", "--display", "none", "--config", config]
        run += ["--data-dir", tmp_path / "data", "--web", f"127.0.0.1:{port}"]
        environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
        boxes.append(subprocess.Popen(run, stdout=subprocess.PIPE, text=True, env=environment))
        return boxes[-1].stdout.readline().strip()

    def tap(*labels):
        for label in labels:
            tab.get_by_role("button", name=label).first.tap()

    tab = browser.new_context(viewport={"width": 390, "height": 760}, has_touch=True).new_page()
    try:
        tab.goto(link := start(0))
        tap("Dwarves and Trolls", "Sit here", "Begin", "Trolls", "30 minutes")
        tap("By the clock", "Begin", "Next")
        expect(tab.get_by_text("2 of 2")).to_be_visible()
        boxes[0].kill()
        expect(tab.get_by_text("Lost the box")).to_be_visible()

        assert start(urlsplit(link).port) == link
        tap("Resume game 1")
        expect(tab.get_by_role("heading", name="Paused")).to_be_visible()
        tap("Resume")
        expect(tab.get_by_text("2 of 2")).to_be_visible()
        tap("Pause", "More…", "End the game", "Yes")
        expect(tab.get_by_text("once more")).to_be_visible()
        tap("Yes", "Leave the table", "Tap again")

        expect(tab.get_by_text("Thank you for playing")).to_be_visible()
        assert b"Troll 1" in download(tab, "Save the web page")
    finally:
        for box in boxes:
            box.kill()
            box.communicate()
