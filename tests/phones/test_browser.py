"""The page itself, in Chromium, with one context for each phone."""

import os
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.games.dwarves_and_trolls.views.notes import scene_lines
from tests.party import DWARVES, SHORTEST, TOWERS
from tests.phones.browser import SIZES, BrowserPhone, phones
from tests.phones.page_faults import BROKEN_WORDS, Watch
from tools.phone_gallery import in_language, resize, visit_every_screen

pytestmark = pytest.mark.sweep
KINDS_OF_ELEMENT = """[...document.querySelectorAll("body *")].map(
    (each) => [each.parentElement.className, each.tagName, each.className].join())"""
SIGNATURES = {"Save the picture": b"\x89PNG", "Save the PDF": b"%PDF", "Save the web page": b"<!"}


@pytest.fixture
def table(browsing):
    return browsing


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
            resize(phone, 1920)
            if phone.tab.evaluate("document.documentElement.scrollHeight") > SIZES[1920]:
                faults.append(f"{name} does not fit a television")
        for width, text_size in ((430, 100),) * (len(names) < 14) + ((320, 200), (320, 100)):
            resize(phone, width, text_size)
            if phone.tab.evaluate("document.documentElement.scrollWidth") > width:
                faults.append(f"{name} scrolls sideways at {width} and {text_size}%")
            if phone.tab.evaluate("document.querySelector('header').offsetHeight") > 64:
                faults.append(f"{name} has a tall header at {text_size}%")
        faults.extend(f"{name} breaks {word}" for word in phone.tab.evaluate(BROKEN_WORDS))
        if not name.endswith("watching"):
            twin = in_language(phone, "de")
            twin.catch_up()
            faults.extend(f"{name} breaks {word}" for word in twin.tab.evaluate(BROKEN_WORDS))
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
def test_among_buttons_and_bots_no_control_moves_and_what_to_do_is_in_view(table, browser, game):
    phone, other = phones(table, browser, 2, 320)
    if game == TOWERS:
        phone.tap("Glass Towers")
        table.tap(3, "a")
        phone.tap("Be the Human General")
        other.tap("Be the GM")
        for label in ("Begin", "As written", "40 minutes", "By the clock", "Begin"):
            phone.tap(label)
    else:
        table.sit_down(game, [phone, other], [1, 3], *SHORTEST[game])
    watches = [Watch(phone), Watch(other)]

    def look():
        whole = table.match.table_for(1, 0)
        is_in_a_scene = game == DWARVES and not table.match.step.ends_game
        for watch in watches:
            watch.look(table.flow.step, scene_lines(whole) if is_in_a_scene else ())

    if game == DWARVES:  # only a lone player is given bots, so one of these leaves
        table.menu()
        table.choose("Seats", station=3)
        table.choose("Hand over", station=3)

    table.play_on(look=look)

    assert sorted(fault for watch in watches for fault in watch.faults) == []
    assert len(watches[0].screens) > 10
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

    assert table.flow.picked
    expect(phone.tab.get_by_text("Lost the box")).to_have_count(0)


def test_a_reload_and_a_second_tab_are_the_same_seat_and_the_pick_hides_itself(table, browser):
    (phone,) = table.to_cards(phones(table, browser, 1))
    first_tab = phone.tab
    first_tab.reload()
    phone.tab = phone.open_tab(table.link.partition("#")[0])  # the cookie is enough

    phone.tap("Stand Fast!")

    expect(phone.tab.locator(".picked")).to_contain_text("Stand Fast!")
    expect(phone.tab.locator(".picked, .flag")).to_have_count(0)
    expect(first_tab.locator(".picked, .flag")).to_have_count(0)
    first_tab.get_by_role("button", name="Touch to see your pick").hover()
    first_tab.mouse.down()
    first_tab.wait_for_timeout(1800)
    assert "Stand Fast!" in first_tab.inner_text(".picked")
    first_tab.mouse.up()
    expect(first_tab.locator(".picked, .flag")).to_have_count(0)


def test_the_lobby_s_tiles_stay_put_as_people_sit_and_leave(table, browser):
    (phone,), other = phones(table, browser, 1, 320), table.phone()
    phone.tap("Glass Towers")
    watch = Watch(phone)

    for label in ("Be the Human Sorcerer", "Be the Human General", "Leave", "Be the GM"):
        watch.look("lobby")
        other.tap(label)
    watch.look("lobby")

    assert watch.faults == set()
    expect(phone.tab.get_by_role("button", name="Be the GM")).to_be_disabled()


def test_a_double_tap_on_an_award_gives_it_and_does_not_take_it_back(table, browser):
    (gm,) = table.to_cards(phones(table, browser, 1), stations=[1, 2, 3, 4])
    table.play_on(until=lambda: table.flow.step == "tellings")
    give = gm.button("Give +1", about="Human General")
    give.hover()

    with gm.sending():
        gm.tab.mouse.down()
        gm.tab.mouse.up()
    gm.catch_up()
    gm.tab.mouse.down()
    gm.tab.mouse.up()
    gm.tab.wait_for_timeout(200)
    table.wait(0.1)

    assert table.state.hour.awards == {"human-general"}


def test_a_sealed_plan_says_so_with_the_next_step_in_view(table, browser):
    phone, _enemy = table.to_muster([*phones(table, browser, 1, 320), table.phone()], [2])

    phone.tap("Seal this plan")

    expect(phone.tab.get_by_text("Your plan is sealed")).to_be_in_viewport(ratio=1)
    expect(phone.button("Ready for War")).to_be_in_viewport(ratio=1)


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


def test_only_the_way_on_is_filled_in(table, browser):
    first, _second = table.to_creation([*phones(table, browser, 1), table.phone()])
    table.play_on(until=lambda: table.flow.step == "roll" and "Roll" in first.labels)

    assert "Misfortune" in first.text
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

    expect(late.button("Pair with: Human General")).to_be_in_viewport(ratio=1)
    late.tap("Pair with: Human General")

    expect(late.tab.get_by_text("Your request is waiting")).to_be_in_viewport()


def test_a_latecomer_with_no_way_in_is_told_the_story_and_when_to_join(table, browser):
    table.to_creation([table.phone(), table.phone()])

    (late,) = phones(table, browser, 1, 320)

    for words in ("The story so far", "We are dwarves", "A recruit can join in scene 1"):
        expect(late.tab.get_by_text(words)).to_be_in_viewport()


def test_saying_a_line_aloud_cannot_throw_away_one_that_is_typed(table, browser):
    phone, _other = table.to_creation([*phones(table, browser, 1), table.phone()])
    for word in ("Grond", "mud", "dig"):
        phone.write(word)
    phone.catch_up()
    said = phone.tab.get_by_role("button", name="I said it aloud")

    phone.tab.fill("#word", "My little brother")
    expect(said).to_be_disabled()
    phone.tab.fill("#word", "")
    expect(said).to_be_enabled()


def test_a_phone_that_cannot_buzz_says_so_when_it_sits_down(table, browser):
    (phone,) = phones(table, browser, 1)
    phone.tab.add_init_script("delete Navigator.prototype.vibrate")
    phone.tab.reload()

    phone.tap("Dwarves and Trolls")
    phone.tap("Sit here")

    expect(phone.tab.get_by_text("stay awake longer. This one cannot buzz")).to_be_in_viewport()


def test_the_advice_to_stay_awake_waits_for_a_screen_where_it_covers_no_control(table, browser):
    phone, _enemy = table.to_muster([*phones(table, browser, 1, 320), table.phone()], [2])
    never_advised = in_language(phone, "de")
    tab = never_advised.tab
    never_advised.catch_up()

    assert not overlap(never_advised.button("Plan besiegeln"), tab.locator(".dock"))

    phone.tap("Seal this plan")
    expect(tab.locator(".notice")).to_contain_text("gesperrtes")


def test_the_advice_to_stay_awake_goes_when_the_phone_is_turned_and_comes_later(table, browser):
    phone, _enemy = table.to_muster([*phones(table, browser, 1, 320), table.phone()], [2])
    phone.tab.set_viewport_size({"width": 800, "height": 1200})
    phone.tab.add_init_script("sessionStorage.clear(); localStorage.clear()")
    phone.tab.reload()
    notice = phone.tab.locator(".notice")
    expect(notice).to_contain_text("stay awake")

    phone.tab.set_viewport_size({"width": 320, "height": 568})
    expect(notice).not_to_contain_text("stay awake")

    phone.tap("Seal this plan")
    expect(notice).to_contain_text("stay awake")


def test_the_big_screen_follows_each_table_and_has_nothing_to_tap(table, browser):
    television = BrowserPhone(table, browser, 1920, table.phone_service.big_screens_link)

    for _each in range(2):
        assert "Choose a game" in television.text
        assert television.tab.locator("button").count() == 0
        (player,) = table.to_creation([table.phone()])
        assert "name your character" in television.text
        assert television.tab.locator("button").count() == 0
        for label in ("Pause", "End the game", "Yes", "Yes", "Leave the table"):
            player.tap(label)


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
    expect(tab.locator("img")).to_have_count(3)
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
