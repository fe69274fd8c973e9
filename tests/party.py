"""People at a whole box, on a virtual clock: they press, let time pass, and look."""

from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from companion.api.text import Joined, Message
from companion.app.assemble import assemble
from companion.app.commands.autopilot import Autopilot
from companion.app.commands.demo import pusher
from companion.io.clocks import VirtualClock
from companion.io.displays import plain_text
from companion.io.events import Switch, Typed
from companion.screens.play import Play
from companion.settings.config import parse_config
from companion.storage.records import parse_record, public_record, record_lines
from tests.recorder import Recorder

TOWERS, DWARVES = "glass-towers", "dwarves-and-trolls"
SHORTEST = {TOWERS: ("Convention", "30 minutes"), DWARVES: ("Dwarves", "30 minutes")}
HUMAN_GENERAL, HUMAN_SORCERER, DRAGON_GENERAL, DRAGON_SORCERER, GM = 1, 2, 3, 4, 5


def in_english(data):
    """A view, or any part of one, with each message as its sentence."""
    if isinstance(data, Message | Joined):
        return str(data)
    if isinstance(data, Struct):
        return type(data)(**{name: in_english(value) for name, value in asdict(data).items()})
    return tuple(map(in_english, data)) if type(data) is tuple else data


class Party:
    mock_pins = True

    def __init__(self, folder, config="", seed=1, display="none", record=True, clock=None):
        self.folder = Path(folder)
        self.config = (
            parse_config(config, self.folder / "config.toml") if isinstance(config, str) else config
        )
        self.clock = clock or VirtualClock()
        self._open = ExitStack()
        self.assembled = self._open.enter_context(
            assemble(self.config, self.folder, self.clock, [display], self.mock_pins, seed=seed)
        )
        self.loop, self.devices, self.phone_service, self.owner = self.assembled
        self.box = self.loop.box
        self.box.services.button_map.has_keyboard = True
        self.push = pusher(self.config, self.clock, self.devices)
        self.seen = Recorder(self.clock.now)
        for outputs in (self.devices.displays, self.devices.lamps, self.devices.speakers):
            if record:
                outputs.append(self.seen)
        if record:
            self.box.services.machine.has_display = True
            self.devices.tower(self.seen)
        self.wait(0.1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._open.close()

    def add_extras(self):
        self.assembled.add_extras()

    def choose_first_screen(self):
        self.assembled.choose_first_screen()

    # Doing

    def wait(self, seconds):
        end = self.clock.now() + seconds
        while self.clock.now() < end:
            self.loop.turn(end)
        self.devices.settle()
        self.loop.turn(end)

    def tap(self, station, buttons, seconds=0.05):
        """Never so soon as to be a double press, or one meant for the screen before."""
        for button in buttons:
            self.wait_out_a_double_press(station, button)
            self.push(station, button, True)
            self.wait(seconds)
            self.push(station, button, False)
            self.wait(0.05)

    def wait_out_a_double_press(self, station, button):
        button_map = self.box.services.button_map
        self.wait_until(self.box.buttons.heeds_again_at(station))
        for control in self.box.buttons._last_presses:
            if button_map.find(control, self.shown.typing) in ((station, button), (0, button)):
                self.wait_until(self.box.buttons.counts_again_at(control))

    def wait_until(self, at):
        if at > self.clock.now():
            self.wait(at - self.clock.now())

    def double_press(self, station, button):
        self.tap(station, button)
        self.wait(0.15)
        for down in (True, False):
            self.push(station, button, down)
            self.wait(0.05)

    def hold(self, station, button):
        self.tap(station, button, self.shown.hold_seconds + 0.05)

    def switch(self, control, seconds=0.05, text=""):
        if not (text and self.shown.typing):
            self.wait_until(self.box.buttons.counts_again_at(control))
        self.clock.post(Switch(self.clock.now(), control, True))
        if text:
            self.clock.post(Typed(self.clock.now(), text))
        self.wait(seconds)
        self.clock.post(Switch(self.clock.now(), control, False))
        self.wait(0.05)

    def type(self, text):
        """As a window does it: each letter is also a key going down and up."""
        for letter in text:
            self.switch(f"key:{'return' if letter == chr(10) else letter.lower()}", text=letter)

    def menu(self):
        pin = self.devices.backend.factory.pin(self.config.settings.gpio.menu)
        pin.drive_low()
        self.wait(0.05)
        pin.drive_high()
        self.wait(0.05)

    def choose(self, label, station=None):
        """At the station whose list it is, or else the first."""
        station = station or next((each.number for each in self.view.stations if each.offers), 1)
        choices = self.view.widgets[0]
        if not any(label in item for item in choices.items):
            turn = "More…" if "More…" in choices.items else "Go back"
            assert choices.items[-1] == turn and self.view.instruction in ("Paused", "Menu"), label
            self.tap(station, "c" * (len(choices.items) - 1 - choices.cursor) + "b")
            choices = self.view.widgets[0]
        wanted = next(n for n, item in enumerate(choices.items) if label in item)
        self.tap(station, "c" * ((wanted - choices.cursor) % len(choices.items)) + "b")

    def press(self, label, station=None):
        """Take the offer with this label, at the first station that has it."""
        at, offer = next(
            (each.number, offer)
            for each in self.view.stations
            for offer in each.offers
            if label in offer.label and station in (None, each.number)
        )
        (self.hold if offer.gesture == "hold" else self.tap)(at, offer.button)

    def spell(self, station, text):
        """From the speller, ending with Done. Returns the number of presses."""
        presses, keys = 0, []
        for each in text:
            keys += ["123", each] if each in "0123456789:" else [{" ": "space"}.get(each, each)]
        for key in [*map(str.lower, keys), "done"]:
            runs = [[]]
            while runs[0] != [key]:
                runs = [option.split() for option in self.view.widgets[0].options]
                wanted = next(n for n, run in enumerate(runs) if key in run)
                self.tap(station, "abc"[wanted])
                runs, presses = [runs[wanted]], presses + 1
        return presses

    def menu_lines(self):
        """Of both its pages. The Menu is open, and is left on its first."""
        first = self.view.widgets[0].items
        if "More…" not in first:
            return list(first)
        self.choose("More…")
        rest = self.view.widgets[0].items
        self.choose("Go back")
        return [*first[:-1], *rest[:-1]]

    def agree(self):
        while any(offer.label == "Yes" for each in self.view.stations for offer in each.offers):
            self.press("Yes")

    def undo(self):
        """Leaves the Menu open, as Undo does."""
        if self.view.instruction != "Paused":
            self.menu()
        self.choose("Undo")
        self.agree()

    # Getting somewhere

    def start(self, game, stations, *answers):
        title = str(self.config.games[game].title)
        if self.view.resting:
            self.tap(1, "b")
        else:
            self.choose("Play something else")
        self.choose(title)
        for station in stations:
            self.tap(station, "a")
        self.hold(stations[0], "b")
        for answer in answers:
            self.choose(answer)
        while not self.match:
            self.tap(1, "b")
        return self

    def turn_pages(self):
        while self.flow.step in ("speech", "intro"):
            self.press("Next")
        if self.flow.step == "characters":
            self.press("All have answered")

    def to_war(self, stations=(1, 2, 3, 4, 5), rules="As written", slot="minutes", pace="clock"):
        """To the first Hour's cards, with the Armies divided evenly."""
        self.start(TOWERS, stations, rules, slot, pace).turn_pages()
        while self.flow.step == "muster":
            side = next(each.number for each in self.view.stations if each.offers)
            self.tap(side, "c" + "b" * 8)
        self.turn_pages()
        return self

    def play_cards(self, buttons):
        """Picks for the four players, and waits for the orders."""
        for station, button in enumerate(buttons, 1):
            self.tap(station, button)
        self.wait(8.1)

    def order(self, label, station=None):
        self.press(label, station)
        station = next(
            s.number for s in self.view.stations if s.offers and s.offers[-1].button == "c"
        )
        self.tap(station, "c")

    def give_no_orders(self):
        while self.flow.step == "orders":
            for station in [each.number for each in self.view.stations if each.offers]:
                self.tap(station, "b")
            self.wait(0.5)

    def judge(self, buttons):
        """Each tells for two seconds, and the GM presses A to award it or B not to."""
        self.give_no_orders()
        for button in buttons:
            self.wait(2)
            self.press("Done")
            self.tap(GM, button)

    def ring_the_bell(self):
        """With no more orders, and no more awards."""
        self.give_no_orders()
        self.judge("b" * len(self.flow.tellers))
        self.wait(1.5)

    def play_an_hour(self, cards):
        self.play_cards(cards)
        self.ring_the_bell()
        while "Move on" not in self.labels(GM):
            self.wait(1)
        self.press("Move on")

    def to_scene(self, players=3, *answers):
        """To scene 1, with two Traits from each player."""
        self.start(DWARVES, range(1, players + 1), *answers).turn_pages()
        for station in range(1, players + 1):
            self.tap(station, "aaaa")
        return self.open_scene()

    def open_scene(self):
        """Takes the first star, and the box's idea for everything else."""
        while self.flow.step != "scene":
            station = next((each for each in self.view.stations if each.offers), None)
            if station:
                self.tap(station.number, "a" if self.view.typing else "b")
            else:
                self.wait(1)
        return self

    def bots_play(self, game, until=lambda: False):
        done = []
        pilot = Autopilot(self.box, self.config.games[game], self.push, lambda: done.append(True))
        self.devices.devices.append(pilot)
        self.wait(0)
        while not done and not (until() and not pilot.pressing):
            self.loop.turn(self.clock.now() + 5)
        self.devices.devices.remove(pilot)

    # Looking

    @property
    def shown(self):
        return self.box.buttons.shown

    @property
    def view(self):
        return in_english(self.shown)

    @property
    def views_seen(self):
        return [in_english(view) for _, view in self.seen.views]

    @property
    def match(self):
        return self.box.stack.match

    @property
    def is_playing(self):
        """A game is on screen, and not under the Menu."""
        return isinstance(self.box.stack.top, Play)

    @property
    def text(self):
        view = self.shown
        lines = [line for widget in view.widgets for line in plain_text.lines(widget)]
        return "\n".join(map(str, [view.title, view.instruction, *lines, view.notice]))

    @property
    def journal(self):
        return self.match.journal

    @property
    def state(self):
        return self.journal.state

    @property
    def flow(self):
        return self.journal.last.flow

    @property
    def record(self):
        return b"\n".join(record_lines(public_record(self.journal))).decode()

    @property
    def chronicle(self):
        """By way of the record. The test kit is loaded late, or the benchmarks would weigh it."""
        from companion.api.testing.replay import write_up

        return write_up(parse_record(self.record, self.config.games, "the record"))

    def station(self, number):
        return next(each for each in self.view.stations if each.number == number)

    def labels(self, number):
        return [offer.label for offer in self.station(number).offers]

    def lamp_is_lit(self, station):
        return bool(
            self.devices.backend.factory.pin(
                self.config.settings.gpio.stations[station - 1].lamp
            ).state
        )
