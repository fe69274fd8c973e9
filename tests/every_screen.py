"""One view of every kind of screen, gathered by playing."""

import fcntl
import os
import pickle
import tempfile
from functools import cache
from unittest.mock import patch

from msgspec.structs import replace

from companion.api import Board, Die, Roster, _
from companion.buttons.button_map import ARROWS, KEYS
from companion.engine.view import TableView
from companion.games.dwarves_and_trolls.settings import Settings
from companion.games.dwarves_and_trolls.text.lore import WordBank
from companion.games.dwarves_and_trolls.views import moments
from companion.games.glass_towers.text.names import SITES
from companion.io.devices import Display
from companion.io.events import Notice
from companion.phones.connection import NO_NETWORK, Listening
from companion.screens.idle import POSTER_SECONDS
from companion.screens.thirds import Thirds
from companion.settings.config import default_config
from tests.games.dwarves_and_trolls.plays import end_scene, take_a_misfortune
from tests.owner.screens import owners_screens
from tests.party import DWARVES, GM, TOWERS, Party

STEMS = ("Mammothwomblewarmonger", "Warm woollen wormwoman", "Überwältigungsmanöverm")
FULL = "database or disk is full"

shared_folder = None  # set by conftest.py


class LongWinded(Settings, frozen=True):
    """Every name and word is as long as the rules allow."""

    def word_banks(self, race, language):
        lists = (tuple(f"{STEMS[n % 3]}{kind}{chr(97 + n)}" for n in range(26)) for kind in "nnva")
        return WordBank(), WordBank(*lists)


class Collector(Display):
    def __init__(self, party, prefix, views):
        self.party, self.prefix, self.views = party, prefix, views
        party.devices.displays.append(self)

    def show(self, view):
        if self.party.is_playing and view.screen == self.party.box.stack.top.id():
            name = f"{self.prefix}-{_kind(self.party.flow, self.party.state, view)}"
            if str(view.title) in ("Walk-through", "Your first conflict"):
                name += "-taught"
            # The later of a band's screens are the fuller ones.
            held = any(station.holding for station in view.stations)
            if name not in self.views or (self.prefix != "towers" and not held):
                self.views[name] = view

    def keep(self, name):
        self.views[name] = self.party.shown


def _kind(flow, state, view):
    tower = next((each.picture for each in view.widgets if isinstance(each, Board)), None)
    if view.moment:
        return f"moment-{flow.step}-{type(view.moment.picture).__name__.lower()}"
    match flow.step:
        case "speech" if flow.speech == "battle":
            return f"speech-battle-{SITES[tower.number - 1].landscape}"
        case "speech" if flow.speech == "outcome":
            return f"speech-outcome-{flow.battle}"
        case "speech":
            return f"speech-{flow.speech}"
        case "tellings" if isinstance(view.widgets[0], Die):
            return "tellings-rolled"
        case "tellings" if str(view.instruction).endswith(("?", " moves")):
            return "tellings-told" if flow.is_told else "tellings-bot"
        case "orders" if flow.weighing:
            return f"orders-weighing-{flow.weighing[-1]}"
        case "orders" | "tellings" | "bell":
            return f"{flow.step}-{tower.fate}"
        case "characters" if flow.naming:
            return "characters-naming"
        case "cards" if view.clock.urgent:
            return "cards-urgent"
        case "cards":
            return "cards-some" if flow.picked else "cards-none"
        case "deploy" if flow.tower == 5:
            return "deploy-seal"
        case "scene" if flow.proposer:
            return "scene-ending"
        case "scene" if state.scene.final:
            return "scene-last"
        case "scene" if state.scene.conflicts:
            return "scene-settled"
        case "roll" | "words":
            return f"{flow.step}-{flow.cause}"
    return flow.step


def _box(party, keep):
    for n in range(8):
        keep(f"box-idle-{n + 1}")
        party.wait(POSTER_SECONDS)
    party.menu()
    keep("box-menu-idle")
    party.choose("Test the buttons")
    keep("box-test-card")
    party.tap(1, "a")
    party.menu()
    keep("box-test-button")
    party.menu()
    keep("box-test-lamp")
    for _lamp in range(5):
        party.menu()
    keep("box-test-done")
    party.menu()
    party.menu()
    party.tap(1, "b")
    keep("box-choose-game")
    party.tap(1, "c")
    keep("box-choose-other-game")
    party.tap(1, "a")
    party.tap(1, "b")
    for station in (1, 2, 4):
        party.tap(station, "a")
    keep("box-seating")
    party.tap(1, "c")
    keep("box-seating-swap")
    party.hold(1, "b")
    keep("box-rule-set")
    party.tap(1, "b")
    keep("box-time-slot")
    party.tap(1, "b")
    keep("box-pace")
    party.tap(1, "b")
    keep("box-topics")
    party.tap(1, "aa")
    keep("box-topics-vote")
    party.menu()
    keep("box-topics-ruled-out")
    party.wait(301)


def pretend_phones_are_on(party):
    """With no server. Returns a way to say where it listens."""
    party.phone_service.start(party.config, [])
    party.phone_service._connection.want = lambda wanted: None
    party.phone_service.turn_on()
    register = party.phone_service._file.stored.register
    register.invitation = replace(register.invitation, code="wm4k9xqh")

    def hear(**news):
        party.phone_service._tell(Listening(**news))
        party.wait(0.1)

    hear(address="http://192.168.100.200:8080")
    return hear


def _phones(party, keep):
    hear = pretend_phones_are_on(party)
    party.tap(1, "bb")
    party.tap(2, "a")
    keep("box-seating-phones")
    party.menu()
    party.choose("Phones")
    keep("box-phones-link")
    hear(address="http://10.42.0.1", wifi_name="Table-4821", wifi_password="mumamemumamemu")
    keep("box-phones-wifi")
    party.press("Next code")
    keep("box-phones-hotspot-link")
    with patch("companion.phones.network.hotspot.can_raise", lambda: True):
        hear(address="http://127.0.0.1", fault=NO_NETWORK, is_cut_off=True)
        keep("box-phones-no-network")
    party.box.services.settings.choose("phones.enabled", False)
    party.wait(301)


def _towers(party, keep):
    party.start(TOWERS, (1, 2, 3, 4, 5), "Convention")
    party.wait(1)
    party.tap(GM, "bbb")
    party.tap(1, "ab")
    party.turn_pages()
    party.press("Walk-through")
    party.bots_play(TOWERS, until=lambda: party.flow.practice is None)
    party.bots_play(TOWERS, until=lambda: party.flow.step == "cards")
    party.wait(21)
    party.play_cards("abcc")
    party.order("Strike")
    party.wait(2)
    party.press("Surprise")
    party.press("No order")
    party.order("Lower")
    party.wait(2)
    party.press("Awards")
    keep("towers-edit-awards")
    party.choose("Change no award", GM)
    party.clock.post(Notice(party.clock.now(), "storage", _("Not saving: {reason}.", reason=FULL)))
    party.wait(3)
    keep("box-notice")
    party.clock.post(Notice(party.clock.now(), "storage", ""))
    party.ring_the_bell()
    party.menu()
    keep("box-menu-details")
    party.choose("Skip this part")
    keep("box-skip")
    party.menu()
    party.menu()
    party.choose("More…")
    keep("box-menu-more")
    party.choose("Go back")
    party.tap(1, "cc")
    keep("box-menu")
    party.tap(1, "b")
    keep("box-agree")
    party.menu()
    party.choose("Rules")
    keep("box-rules")
    party.menu()
    party.choose("Seats")
    keep("box-seats")
    party.choose("Become the GM")
    keep("box-seat-request")
    party.menu()
    party.menu()
    party.bots_play(TOWERS)
    party.press("Take the story home")
    keep("box-take-home")
    party.press("Done")
    party.press("Leave")
    party.to_war((1, 3), "Convention", "30 minutes")
    party.bots_play(TOWERS, until=lambda: party.state.hours_fought == 2)


def _band(party, keep, prefix, players, race):
    party.start(DWARVES, range(1, players + 1), race).turn_pages()
    party.tap(1, "a")
    party.type(STEMS[0] + "eeee\n" if prefix == "long" else "lantern oil")
    keep(f"{prefix}-typed")
    party.hold(1, "c")
    keep(f"{prefix}-spelling")
    party.type("\b" * 30 + "mud\n")
    party.bots_play(DWARVES, until=lambda: party.flow.step == "scene")
    for station in range(1, players // 2 + 1):
        take_a_misfortune(party, station, 6)
        party.tap(station, "aabc")
    if party.flow.step == "setback":
        party.type(" ".join(STEMS * 2)[:80])
        keep(f"{prefix}-typed-line")
        party.type("\n")
    if players < 8:
        party.tap(players + 1, "a")
        keep(f"{prefix}-welcome")
        party.tap(players + 1, "baaaa")
    party.menu()
    party.choose("Seats", players)
    party.choose("Retire")
    party.bots_play(DWARVES)
    band = party.state
    party.press("Leave")
    party.to_scene(players, race, "30 minutes").wait(15 * 60)
    end_scene(party)
    return band


def _kit(party, keep):
    def use(name, *labels, seconds=2):
        for label in labels:
            party.choose(label, 1)
        party.wait(seconds)
        keep(f"kit-{name}")

    party.tap(1, "b")
    use("tools", "Table kit")
    use("question", "Vote")
    use("vote-alone", "Yes or no", "With names")
    for station, button in enumerate("aacab", 1):
        party.tap(station, button)
    use("vote")
    use("result", seconds=9)
    party.press("Tools")
    use("vote-for-a-player", "Vote", "For a player", "Count only")
    party.wait(60)
    for dice in ("d6", "3d6", "6d6", "d4", "d8", "d10", "d12", "d20"):
        party.press("Tools")
        party.choose("Dice", 1)
        keep("kit-dice")
        roll_in_the_kit(party, dice)
        use(f"roll-{dice}")
    party.press("Tools")
    use("lot", "By lot")
    party.press("Tools")
    use("card", "Cards", "Sparks")
    party.press("Tools")
    use("slot", "Slot", "240 min")
    party.press("Tools")
    use("countdown", "Timer", "3 min")
    use("time-is-up", seconds=180)
    party.press("Tools")
    use("turns", "Turns", "1 min", seconds=150)
    party.press("Stop")
    use("shares")
    party.press("Tools")
    use("away", "Finish", "Finish")


def roll_in_the_kit(party, dice):
    """From its list of dice. Returns the number of presses."""
    presses = 0
    while party.flow.step == "question":
        runs = [each.split(", ") for each in party.view.widgets[0].options]
        party.tap(1, next(b for b, run in zip("abc", runs, strict=False) if dice in run))
        presses += 1
    return presses


def _with_200_traits(crossing):
    words = tuple(f"{STEMS[n % 3][: 21 - n % 17]}{n:03}" for n in range(200))
    choices, roster, traits, march, *_notes = crossing.widgets
    widgets = (
        replace(choices, options=Thirds([1] * 200).labels(sorted(words), ", ")),
        roster,
        replace(traits, title="Traits: 200", words=words),
        march,
    )
    return replace(crossing, widgets=widgets)


@cache
def _screens_of(story, code) -> dict[str, TableView]:
    """Under pytest, the first worker that wants a story plays it for all of them."""
    if shared_folder is None:
        return _play(story, code)
    with (shared_folder / f"{story}-{code}.screens").open("a+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if file.seek(0, os.SEEK_END) == 0:
            file.write(pickle.dumps(_play(story, code)))
        file.seek(0)
        return pickle.load(file)


def _play(story, code):
    views, config = {}, default_config()
    config.settings = replace(config.settings, language=code)
    if story == "long":
        config.games[DWARVES].settings = LongWinded()
    with tempfile.TemporaryDirectory() as folder, Party(folder, config, 3, record=False) as party:
        party.box.services.machine.has_display = True
        party.loop.refresh()
        party.wait(0)
        keep = Collector(party, story, views).keep
        if story == "towers":
            _box(party, keep)
            _phones(party, keep)
            _towers(party, keep)
        elif story == "owner":
            party.devices.displays.pop()  # the games' own screens are in the other stories
            pretend_phones_are_on(party)
            owners_screens(party, keep)
        elif story == "kit":
            party.devices.displays.pop()
            _kit(party, keep)
        elif story == "band":
            _band(party, keep, story, 4, "Dwarves")
        else:
            band = _band(party, keep, story, 8, "Trolls")
            death = views["long-moment-dies-death"]
            sacrifice = moments.sacrifice(0, band, 1, 2, "In Misfortune for 7 scenes")
            views["long-moment-sacrifice"] = replace(death, moment=sacrifice)
            views["long-200-traits"] = _with_200_traits(views["long-cross"])
    return views


def with_keys(view):
    """As on a laptop, where every station is three keys."""
    stations = (
        replace(each, keys=ARROWS if view.typing else tuple(KEYS[each.number - 1]))
        for each in view.stations
    )
    return replace(view, stations=tuple(stations))


def as_a_list(view):
    """As where there is no room for the portraits."""
    widgets = (replace(w, portraits=False) if isinstance(w, Roster) else w for w in view.widgets)
    return replace(view, widgets=tuple(widgets))


def screen(name) -> TableView:
    """Plays only the story that it needs. The box's own screens come up around the War."""
    story = name.partition("-")[0]
    return _screens_of("towers" if story == "box" else story, "en")[name]


def every_screen(code="en") -> dict[str, TableView]:
    views = _screens_of("towers", code) | _screens_of("band", code) | _screens_of("long", code)
    views |= _screens_of("owner", code) | _screens_of("kit", code)
    return dict(sorted(views.items()))
