"""Buttons, lamps and the buzzer on gpiozero's mock pins."""

import threading
from contextlib import closing
from itertools import count
from math import inf

import pytest

from companion.api.sound import Cue
from companion.io.audio.buzzer import Buzzer
from companion.io.devices import Unavailable
from companion.io.events import Closing, Switch
from companion.io.inputs.gpio.backend import button_pins, mock_backend
from companion.io.inputs.gpio.mock import REMEMBERED_STATES
from companion.io.inputs.gpio.pins import Pins
from companion.settings.sections import GpioSettings, StationPins


@pytest.fixture
def backend():
    with closing(mock_backend()) as backend:
        yield backend


@pytest.fixture
def events():
    return []


@pytest.fixture
def pins(backend, events):
    with closing(Pins(backend, GpioSettings(), events.append, lambda: 7.0)) as pins:
        yield pins


def test_a_press_is_posted_once_it_has_outlasted_a_spike_and_can_be_read_again(
    backend, pins, events
):
    backend.factory.pin(17).drive_low()
    assert isinstance(events.pop(), Closing)
    assert pins.tend(7.0) == 7.0005
    assert events == []
    pins.tend(7.0005)
    (press,) = events
    assert (press.at, press.control, press.down, press.read()) == (7.0, "gpio:17", True, True)
    backend.factory.pin(17).drive_high()
    assert (events[1].down, press.read()) == (False, False)


def test_sixteen_hands_at_once_lose_nothing(backend, events):
    def drum(pin):
        for _ in range(50):
            pin.drive_low()
            pin.drive_high()

    numbers = button_pins(GpioSettings())
    hands = [threading.Thread(target=drum, args=[backend.factory.pin(n)]) for n in numbers]
    with closing(Pins(backend, GpioSettings(), events.append, count().__next__)):
        for hand in hands:
            hand.start()
        for hand in hands:
            hand.join()
    edges = [event for event in events if isinstance(event, Switch)]
    assert len(numbers) == 16
    for number in numbers:
        assert [e.down for e in edges if e.control == f"gpio:{number}"] == [True, False] * 50


def test_buttons_cost_no_threads(backend, events):
    before = set(threading.enumerate())
    with closing(Pins(backend, GpioSettings(), events.append, lambda: 0)) as pins:
        assert set(threading.enumerate()) <= before
        assert pins.alive()


def test_a_box_may_have_no_menu_and_no_lamps(backend, events):
    settings = GpioSettings(menu="none", stations=(StationPins(a=2, b=3, c=4),))
    with closing(Pins(backend, settings, events.append, lambda: 0)):
        assert {pin.name for pin in backend.factory.pins} == {"GPIO2", "GPIO3", "GPIO4"}
    assert events == []


def test_only_the_named_lamp_lights_and_closing_puts_it_out(backend, pins, events):
    lamps = [backend.factory.pin(number) for number in (22, 25)]
    for name in ("gpio:22", "pod:e661ac", "gpio:17"):
        pins.light(name, True)
    assert [lamp.state for lamp in lamps] == [1, 0]
    pins.close()
    pins.light("gpio:25", True)
    backend.factory.pin(17).drive_low()
    assert [lamp.state for lamp in lamps] == [0, 0]
    assert events == []


def test_mock_pins_do_not_grow_in_a_long_run(backend, pins):
    for turn in range(1000):
        pins.light("gpio:22", turn % 2 == 0)
    assert len(backend.factory.pin(22).states) == REMEMBERED_STATES


def listen(backend, cue, kind):
    """Play a cue to its end, and list each moment's time, pitch and level."""
    pin, heard, time = backend.factory.pin(18), [], 0.0
    with closing(Buzzer(backend, GpioSettings(buzzer_kind=kind))) as buzzer:
        buzzer.play(cue)
        while time < inf:
            due = buzzer.tend(time)
            heard.append((round(time, 3), pin.frequency, pin.state))
            time = due
    return heard


def test_a_passive_buzzer_plays_the_notes(backend):
    assert listen(backend, Cue.TURN, "passive") == [
        (0, 1047, 0.5),
        (0.07, 1047, 0),
        (0.11, 1568, 0.5),
        (0.25, None, 0),
    ]


def test_an_active_buzzer_plays_the_rhythm(backend):
    assert listen(backend, Cue.TURN, "active") == [
        (0, None, 1),
        (0.07, None, 0),
        (0.11, None, 1),
        (0.25, None, 0),
    ]


def test_every_cue_is_short_ends_low_and_has_a_rhythm_of_its_own(backend):
    rhythms = {tuple(listen(backend, cue, "active")) for cue in Cue}
    assert len(rhythms) == len(Cue)
    for *_, (end, _pitch, level) in rhythms:
        assert end < 1.5
        assert level == 0


def test_a_new_cue_cuts_in_and_closing_cuts_off(backend):
    pin = backend.factory.pin(18)
    buzzer = Buzzer(backend, GpioSettings())
    assert buzzer.tend(0) == inf
    buzzer.play(Cue.BELL)
    assert buzzer.tend(1) == buzzer.tend(1.2) == 1.4
    buzzer.play(Cue.GOT_IT)
    assert (buzzer.tend(1.25), pin.frequency) == (1.3, 1568)
    buzzer.close()
    buzzer.play(Cue.BELL)
    assert (buzzer.tend(2), pin.frequency, pin.state) == (inf, None, 0)


def test_a_box_with_no_buzzer_says_so(backend):
    with pytest.raises(Unavailable, match=r"set gpio\.buzzer"):
        Buzzer(backend, GpioSettings(buzzer="none"))
