"""Who is let in, and each limit."""

import gc
import json
import logging
import socket
import weakref
from random import Random

import pytest

from companion.web import limits
from tests.party import DWARVES
from tests.phones.artist import Artist
from tests.phones.phone_party import Phone
from tests.phones.seating import phones

GAME_DATA = [("GET", "/stream"), ("POST", "/tap"), ("POST", "/here"), ("GET", "/chronicle.png")]


def test_without_the_code_a_visitor_gets_the_page_and_nothing_of_the_game(table):
    picture = table.phone().page["offers"][0]["picture"]["name"]
    stranger = Phone(table)

    assert stranger.request("GET", "/").status == 200
    assert stranger.offer_code("").status == 403
    for stranger.token in ("", "made.up", "caf\xe9"):
        for method, path in [*GAME_DATA, ("GET", f"/art/{picture}/square.svg")]:
            assert stranger.request(method, path).status == 403


def test_the_token_is_in_a_guarded_cookie_and_is_never_logged(table, caplog):
    caplog.set_level(logging.DEBUG)
    phone = Phone(table)

    cookie = phone.offer_code(f" {table.code.upper()} ").getheader("Set-Cookie")
    with socket.create_connection(("127.0.0.1", table.port)) as broken:
        broken.sendall(f"GET / HTTP/1.1\r\nCookie: table={phone.token}\x01\r\n\r\n".encode())
        assert b" 400 " in broken.recv(100)

    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie
    assert phone.token not in caplog.text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://stranger.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "stranger.test", "Origin": "http://stranger.test"}, 421),
        ({"Host": "127.0.0.1.stranger.test"}, 421),
    ],
)
def test_a_foreign_origin_or_host_gets_nothing_and_changes_nothing(table, headers, status):
    phone = table.phone()
    tap = {"id": "1", "screen": phone.page["screen"], "key": phone.key("Ancient Dreams")}

    for method, path in GAME_DATA:
        assert phone.request(method, path, tap, **headers).status == status
    assert phone.request("POST", "/tap", tap, Origin=None).status == 403
    table.wait(0.1)

    assert table.view.resting


def test_every_answer_has_a_strict_policy(table):
    for path in ("/", "/static/main.js", "/missing"):
        policy = Phone(table).request("GET", path).getheader("Content-Security-Policy")
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_a_phones_probes_are_told_that_this_is_no_sign_in_portal(table):
    phone = Phone(table)

    assert phone.request("GET", "/generate_204", Host="android.test").status == 204
    assert b"Success" in phone.request("GET", "/hotspot-detect.html", Host="apple.test").body


def test_after_five_wrong_codes_an_address_waits_a_minute_and_seated_phones_do_not(table):
    seated, guesser = table.phone("127.0.0.9"), Phone(table, "127.0.0.9")

    answers = [guesser.offer_code("guess").status for _each in range(6)]

    assert answers == [403] * 5 + [429]
    assert guesser.offer_code(table.code).status == 429
    assert seated.offer_code("").status == 204
    table.wait(60)
    assert guesser.offer_code(table.code).status == 204


def test_a_phone_may_tap_twenty_times_a_second(table):
    busy, other = phones(table, 2)

    assert [busy.send().status for _each in range(21)] == [204] * 20 + [429]
    assert other.send().status == 204
    table.wait(1)
    assert busy.send().status == 204


def test_a_request_over_16_kb_is_refused_whether_or_not_it_says_its_length(table):
    phone = table.phone()

    assert phone.send(kind="name", text="x" * 15_000).status == 204
    assert phone.send(kind="name", text="x" * 16_000).status == 413
    assert phone.request("POST", "/tap", iter([b" " * 17_000])).status == 413


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b'{"id": 1}', b"[" * 9000, b'{"id":"\\ud800"}']
)
def test_a_request_that_makes_no_sense_is_refused(table, body):
    assert table.phone().request("POST", "/tap", body).status == 400


@pytest.mark.sweep
def test_with_64_streams_open_a_spectator_is_refused_and_a_seat_is_not(table):
    (seated,) = table.to_cards([table.phone()])
    seated.lock()
    table.wait(0)
    *_others, last = [table.phone("127.0.0.9") for _each in range(limits.MOST_STREAMS)]

    late = Phone(table, "127.0.0.9")
    assert late.offer_code(table.code).status == 503
    assert late.request("GET", "/stream").status == 503
    seated.open_stream()

    assert seated.page["seat"] == "Human General"
    assert last.stream is None


def test_a_phones_fourth_tab_takes_the_place_of_its_first(table):
    first = table.phone()
    tabs = [Phone(table) for _each in range(3)]
    for tab in tabs:
        tab.token = first.token
        tab.open_stream()

    assert [bool(each.stream) for each in (first, *tabs)] == [False, True, True, True]


def test_a_silent_phone_is_dropped(table):
    silent = table.phone()
    table.phones.remove(silent)

    table.wait(25)
    silent.read()

    assert silent.stream is None


@pytest.mark.sweep
def test_a_phone_that_stops_reading_is_spared_the_pages_between(table):
    player, slow = table.to_muster(phones(table, 2))
    table.phones.remove(slow)

    for label in ("+", "\N{MINUS SIGN}") * 70 + ("+",):
        player.tap(label, about="Ocean")
    table.phones.append(slow)
    for _second in range(30):
        slow.read()
        table.wait(1)

    assert slow.plan == player.plan
    assert slow.received.count(b"data: {") < player.received.count(b"data: {") - 20


def test_idle_connections_give_way_and_streams_do_not(table):
    phone = table.phone()
    idle = []
    for _each in range(limits.MOST_CONNECTIONS + 10):
        idle.append(socket.create_connection(("127.0.0.1", table.port), timeout=5))
        table.devices.settle()

    phone.tap("Ancient Dreams")

    assert phone.page["instruction"] == "Take a seat"
    assert idle[0].recv(1) == b""
    for each in idle:
        each.close()


@pytest.mark.sweep
def test_mangled_requests_are_answered_or_hung_up_on_and_nothing_fails(table, caplog):
    phone, chance = table.phone(), Random(1)
    body = json.dumps({"id": "1", "screen": "x", "kind": "name", "text": "Ada"})
    host = f"127.0.0.1:{table.port}"
    head = f"Host: {host}\r\nOrigin: http://{host}\r\nCookie: table={phone.token}\r\n"
    lines = ("POST /tap", "POST /join", "GET /art/a/card.svg", "GET /font/a", "GET /chronicle.pdf")
    for _each in range(400):
        whole = (
            f"{chance.choice(lines)} HTTP/1.1\r\n{head}Content-Length: {len(body)}\r\n\r\n{body}"
        )
        request = bytearray(whole.encode())
        for _change in range(chance.randint(1, 3)):
            at = chance.randrange(len(request))
            request[at : at + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
        with socket.create_connection(("127.0.0.1", table.port), timeout=5) as line:
            line.sendall(request)
            table.wait(0.06)
            line.shutdown(socket.SHUT_WR)
            assert b" 500 " not in line.recv(20)

    phone.tap("Ancient Dreams")
    assert phone.page["instruction"] == "Take a seat"
    assert not caplog.records


def test_a_server_that_has_been_turned_off_is_not_kept_in_memory(table):
    table.phone().lock()
    site = weakref.ref(table.phone_service._connection._site)
    table.box.services.settings.choose("phones.enabled", False)
    table.wait(1)
    gc.collect()
    assert site() is None


@pytest.mark.parametrize("path", ["/no/such/page", "/two%0Alines", "//", "/%ff"])
def test_a_path_that_leads_nowhere_is_guarded_too(table, path):
    phone = table.phone()
    assert phone.request("GET", path).status == 404
    assert phone.request("GET", path, Host="elsewhere.test").status == 421


@pytest.mark.sweep
def test_one_address_that_holds_every_stream_gives_way_to_any_other(table):
    *_others, last = [table.phone("127.0.0.9") for _each in range(limits.MOST_STREAMS)]
    assert Phone(table, "127.0.0.9").offer_code(table.code).status == 503
    table.phone().tap("Ancient Dreams")
    assert (table.view.instruction, last.stream) == ("Press any button to take a seat", None)


def test_new_tokens_get_an_address_no_more_taps(table):
    first, second = table.phone("127.0.0.9"), table.phone("127.0.0.9")
    assert [first.send().status for _each in range(20)] == [204] * 20
    assert second.send().status == 429


def test_the_endings_picture_has_the_other_files_drawn_ahead(table, monkeypatch):
    artist = Artist(monkeypatch)
    player, other = table.sit_down(DWARVES, phones(table, 2))
    for phone, label in ((player, "Pause"), (player, "End the game"), (other, "Yes")):
        phone.tap(label)
    assert player.request("GET", "/chronicle.png").status == 200
    assert player.request("GET", "/chronicle.html").status == 200
    player.request("GET", "/chronicle.pdf")
    assert other.request("GET", "/chronicle.pdf").status == 200
    assert artist.drawings == 3


def test_a_player_waits_behind_at_most_one_of_120_abandoned_chronicles(table, monkeypatch):
    artist, hog = Artist(monkeypatch), table.phone()
    player, other = table.sit_down(DWARVES, phones(table, 2))
    for phone, label in ((player, "Pause"), (player, "End the game"), (other, "Yes")):
        phone.tap(label)
    artist.while_busy(lambda: [hog.abandon_chronicles() for _each in range(15)])
    assert player.request("GET", "/chronicle.html").status == 200
    assert artist.drawings <= 2
