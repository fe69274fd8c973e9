"""Who may reach the owner's page, and what it refuses."""

import json

import pytest

from companion.io.audio.narration import narration
from companion.owner.page_keys import CODE_SECONDS, TOKEN_SECONDS
from companion.phones.site.streams import HEARTBEAT
from companion.settings.sections import Address
from companion.storage.saved_games import list_games
from companion.web.limits import LARGEST_BACKUP_MB
from tests.owner.page import OwnersPhone, show_code
from tests.owner.volunteer import PIN, band_with, close_menus, go_to, open_owners_menu, park
from tests.party import DWARVES, TOWERS
from tests.phones.phone_party import ON, PhoneParty

OPEN_TO_ALL = ("/owner/words", "/owner/enter", "/owner/static/")


@pytest.fixture
def table(tmp_path):
    with PhoneParty(tmp_path) as party:
        yield party
        assert not party.box.has_met_a_bug


@pytest.fixture
def owner(table):
    return OwnersPhone(table).scan()


def test_a_player_s_cookie_or_code_reaches_none_of_it(table):
    player, stranger = table.phone(), OwnersPhone(table)
    site = table.phone_service._connection._server._sites[1]
    routes = [each for each in site.routes()[1:] if not each.path.startswith(OPEN_TO_ALL)]
    assert len(routes) >= 20
    for route in routes:
        path = route.path.replace("{key:[0-9a-z.-]{1,64}}", "1").replace(
            "{kind:png|pdf|html}", "pdf"
        )
        for cookie in (f"table={player.token}", f"owner={player.token}", "owner=", None):
            assert player.request(route.method, path, Cookie=cookie).status == 403, path
    assert stranger.enter(table.link).status == 403


def test_the_code_fits_the_oled_and_works_once(table):
    link = show_code(table)
    assert len(link.replace(f"127.0.0.1:{table.port}", "192.168.100.200:65535")) <= 53
    cookie = OwnersPhone(table).enter(link).getheader("Set-Cookie")
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie and "Path=/owner" in cookie
    assert OwnersPhone(table).enter(link).status == 403


def test_the_voice_does_not_read_the_code_out(table):
    code = show_code(table).partition("#")[2]
    said = " ".join(narration(table.view))
    assert "Scan this" in said and code not in said


def test_a_code_ends_with_its_screen_or_its_time_and_so_does_a_cookie(table, owner):
    link = show_code(table)
    table.press("Done")
    assert OwnersPhone(table).enter(link).status == 403
    code = table.owner.keys.new_code()
    table.clock._now += CODE_SECONDS
    assert OwnersPhone(table).enter(f"#{code}").status == 403
    assert owner.ask("GET", "overview").status == 200
    table.clock._now += TOKEN_SECONDS
    assert owner.request("GET", "/owner/overview", Cookie=owner.cookie).status == 403


def test_wrong_codes_are_limited(table):
    link, phone = show_code(table), OwnersPhone(table)
    assert [phone.enter("#wrong").status for _ in range(6)] == [403] * 5 + [429]
    assert phone.enter(link).status == 429
    table.wait(60)
    assert phone.enter(link).status == 204


def test_a_new_pin_signs_every_other_phone_out(table, owner):
    earlier = OwnersPhone(table).scan()
    assert "six letters" in owner.post("pin", presses="abcd")
    assert owner.post("pin", presses=PIN.upper()) == "Saved."
    assert earlier.ask("GET", "overview").status == 403
    assert owner.get("overview")["has_pin"]
    earlier.scan(PIN)


@pytest.mark.parametrize("service", [False, True])
def test_web_prints_the_owner_s_link_but_never_under_the_service(
    tmp_path, capsys, monkeypatch, service
):
    if service:
        monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "nobody"))
    with PhoneParty(tmp_path, "", flag=Address("127.0.0.1", 0)) as table:
        join_link, *others = capsys.readouterr().out.splitlines()
        assert join_link == table.link
        assert [OwnersPhone(table).enter(link).status for link in others] == [204] * (not service)


def test_no_phone_sees_or_works_an_owner_s_screen(table):
    seated, visitor = table.phone(), table.phone()
    table.sit_down(DWARVES, [seated], (1,))
    table.menu()
    assert "Owner's menu" not in seated.labels
    resume = {"key": seated.key("Resume"), "screen": seated.page["screen"]}
    table.choose("Owner's menu")
    seen = [phone.received for phone in (seated, visitor)]
    for path in (["Owner's page"], ["Health"], ["Set a PIN"], ["Switch off"], ["Games", "Game 1"]):
        go_to(table, *path)
        seated.send(**resume)
        seated.send(key="pause")
        table.wait(0.1)
        assert table.view.title == "Owner's menu" and seated.labels == visitor.labels == []
        for _each in path:
            table.menu()
    go_to(table, "The table", "Idle line")
    table.type("secret")
    assert seated.send(kind="text", text="mine").status == 204
    table.wait(0.1)
    assert table.view.widgets[0].typed == "secret"
    for phone, before in zip((seated, visitor), seen, strict=True):
        assert phone.received.removeprefix(before).replace(HEARTBEAT, b"") == b""


def test_with_a_pin_players_cannot_turn_phones_on_or_off(table, owner):
    owner.post("pin", presses=PIN)
    table.menu()
    table.choose("Phones")
    assert table.labels(1) == ["Done"]
    table.press("Done")
    open_owners_menu(table, PIN)
    go_to(table, "Phones and hotspot", "Phones: on")
    close_menus(table)
    table.menu()
    assert "Phones" not in table.view.widgets[0].items


def test_the_usual_guards_hold_for_the_owner_too(table, owner):
    assert owner.ask("POST", "switch-off", Origin="http://elsewhere.test").status == 403
    assert owner.ask("GET", "overview", Host="elsewhere.test").status == 421
    assert owner.ask("POST", "write", {"name": "table.name", "text": "x" * 17_000}).status == 413
    for body in ("", "[]", '{"name": 1}', b'{"name": "table.name", "text": "\xff"}'):
        assert owner.ask("POST", "write", body).status == 400
    page = owner.request("GET", "/owner")
    assert "script-src 'self'" in page.getheader("Content-Security-Policy")


@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("pick", {"name": "data_dir", "choice": "on"}, "no such setting"),
        ("pick", {"name": "screen.rotate", "choice": "45°"}, "cannot have that value"),
        ("pick", {"name": "table.name", "choice": ""}, "cannot have that value"),
        ("write", {"name": "screen.layout", "text": "flat"}, "cannot have that value"),
        ("write", {"name": "table.name", "text": "a\u202eb"}, "Control characters"),
        ("write", {"name": "phones.country", "text": "é1"}, "two letters"),
        ("texts", {"name": "../config", "text": "x"}, "no such setting"),
        ("texts", {"name": f"{TOWERS}/speeches/war", "text": "x" * 2001}, "may have 2000"),
        ("texts", {"name": f"{DWARVES}/words/trolls/names", "text": "x" * 25}, "24 characters"),
        ("games/7/delete", {}, "no longer on this box"),
        ("games/7/park", {}, "not in play"),
    ],
)
def test_a_bad_change_is_refused_with_its_reason(table, owner, path, body, reason):
    answer = owner.ask("POST", path, body)
    assert answer.status == 409 and reason in json.loads(answer.body)
    assert list(table.folder.glob("*.toml")) == []


def test_while_a_game_is_in_play_nothing_that_holds_its_secrets_is_given_out(table, owner):
    table.start(TOWERS, (1, 2))
    chronicle = f"games/{table.match.row.uid}/chronicle.html"
    for method, path in (("GET", "backup"), ("POST", "restore"), ("GET", chronicle)):
        answer = owner.ask(method, path)
        assert answer.status == 409 and b"first" in answer.body


@pytest.mark.sweep
def test_a_bad_or_oversized_backup_changes_nothing(table, owner):
    park(band_with(table, "Ori"))
    backup = owner.ask("GET", "backup").body
    owner.post(f"games/{owner.get('games')[0]['key']}/delete")
    for bad in (b"", b"not a backup" * 2000, backup.replace(b"Ori", b"Uri"), backup[:9000]):
        said = owner.ask("POST", "restore", bad).body
        assert b"is not a backup" in said or b"nothing was added" in said
    too_long = {"Content-Length": str(LARGEST_BACKUP_MB * 1_000_000 + 1)}
    assert owner.ask("POST", "restore", **too_long).status == 413
    assert list_games(table.folder) == []


def test_edited_speeches_start_from_the_config_s_and_outlive_a_restart(tmp_path):
    (tmp_path / "mine.toml").write_text('war = "To arms."')
    config = (
        '[phones]\nenabled = true\naddress = "127.0.0.1:0"\n[glass-towers]\nspeeches = "mine.toml"'
    )
    opening = '“Hush,” she said, "now".\r\n\r\nIt’s time: “one”, “two” = \\three.'  # noqa: RUF001
    with PhoneParty(tmp_path, config) as table:
        owner = OwnersPhone(table).scan()
        assert owner.post("texts", name=f"{TOWERS}/speeches/opening", text=opening) == "Saved."
    with PhoneParty(tmp_path, config) as table:
        table.add_extras()
        pages = table.config.games[TOWERS].settings.own_speeches.pages("opening", "war")
        assert pages == [*opening.split("\r\n\r\n"), "To arms."]


def test_a_choice_means_the_same_after_another_has_left_the_list(tmp_path):
    with PhoneParty(tmp_path, ON + "[sound]\nvolume = 60") as table:
        owner = OwnersPhone(table).scan()
        dials = [dial for group in owner.get("overview")["groups"] for dial in group["fields"]]
        (volume,) = [dial for dial in dials if dial["name"] == "sound.volume"]
        keys = {choice["label"]: choice["key"] for choice in volume["choices"]}
        assert "60%" in keys
        for percent in (50, 75):
            owner.post("pick", name="sound.volume", choice=keys[f"{percent}%"])
            assert table.box.services.settings.now.sound.volume == percent


def test_forgetting_the_settings_leaves_phones_and_the_page_itself_on(tmp_path):
    with PhoneParty(tmp_path, '[phones]\naddress = "127.0.0.1:{port}"\n') as table:
        link = show_code(table)
        owner = OwnersPhone(table)
        owner.enter(link)
        owner.post("pick", name="sound.volume", choice="50%")
        owner.post("forget")
        assert table.box.services.settings.now.sound.volume == 100
        assert owner.ask("GET", "overview").status == 200
