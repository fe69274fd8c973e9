"""From a mock pin to a lamp, and to a finished frame, through the real loop and database."""

import gc
import os
import statistics
import sys
import threading
import time
from typing import NamedTuple

from companion.app.commands.run import SWITCH_SECONDS
from companion.engine.view import TableView
from companion.io.events import Wake
from tests.party import DWARVES, GM, TOWERS, Party
from tools.benchmarks.harness import (
    FULL_HD,
    SkippingClock,
    cpu_percent,
    megabytes,
    percentile,
    scratch,
    stalled_commits,
)


def picks_of_one_battle(party, four_picks=None):
    took = []
    party.to_war()
    while party.flow.step == "cards" and party.state.battle.number == 1:
        party.wait(0.65)
        took += (four_picks or _four_picks)(party)
        party.wait(8.1)
        party.ring_the_bell()
        party.wait(5)
        party.tap(GM, "b")
    party.menu()
    party.choose("Park the game")
    return took


def _four_picks(party):
    factory, took, lit = party.devices.backend.factory, [], threading.Event()

    def time_one(pin, lamp):
        change, lit_at = lamp._change_state, []

        def stamped(value):
            change(value)
            if value:
                lit_at.append(time.perf_counter())
                lit.set()

        time.sleep(0.004)
        lit.clear()
        lamp._change_state = stamped
        was_dark, began = not lamp.state, time.perf_counter()
        pin.drive_low()
        if was_dark:  # on a busy machine, the next blink can come first
            assert lit.wait(2)
            took.append(lit_at[0] - began)
        del lamp._change_state
        pin.drive_high()

    def press():
        for station, button in zip(party.config.settings.gpio.stations, "abab", strict=False):
            time_one(factory.pin(getattr(station, button)), factory.pin(station.lamp))
        party.clock.post(Wake(party.clock.now()))

    party.clock.skipping = False
    (finger := threading.Thread(target=press)).start()
    while finger.is_alive():
        party.loop.turn(party.clock.now() + 0.05)
    party.clock.skipping = True
    return took


def lamps():
    """Four players pick cards 4 ms apart, each while their blinking lamp is dark.

    The battles take turns, so that a slow spell of the machine's falls on both kinds.
    """
    plain, stalled = [], []
    with scratch() as folder, Party(folder, record=False, clock=SkippingClock()) as party:
        while len(plain) < 400:
            plain += picks_of_one_battle(party)
            stalled += picks_of_one_battle(party, _four_picks_with_stalls)
    return {
        "lamp": statistics.median(plain) * 1000,
        "lamp_stalled": statistics.median(stalled) * 1000,
    }


def _four_picks_with_stalls(party):
    with stalled_commits(0.2):
        return _four_picks(party)


class Press(NamedTuple):
    at: float
    cpu: float
    view: TableView


def frames():
    """Bots play both games at 1080p, with every animation drawn."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    sys.setswitchinterval(SWITCH_SECONDS)  # this and the freezing as `companion run` does
    after_press, press_cpu, all_words, animating, in_moments = [], [], [], [], []
    with (
        scratch() as folder,
        Party(folder, FULL_HD, display="pygame", record=False, clock=SkippingClock()) as party,
    ):
        party.add_extras()
        gc.freeze()
        window, push = party.devices.displays[0], party.push
        tend = window.tend
        unanswered = half_painted = last_view = None

        def timed_push(station, button, down):
            nonlocal unanswered
            unanswered = None
            if down:
                unanswered = Press(time.perf_counter(), time.thread_time(), party.shown)
            party.clock.skipping = not unanswered  # a press is timed on the real clock
            push(station, button, down)

        def timed_tend(now):
            nonlocal unanswered, half_painted, last_view
            stage, began = window._stage, time.thread_time()
            moving = stage.due() <= now and stage.is_painted()
            wake, view = tend(now), party.shown
            if unanswered and _differ(view, unanswered.view):
                after_press.append(time.perf_counter() - unanswered.at)
                press_cpu.append(time.thread_time() - unanswered.cpu)
                half_painted, unanswered = unanswered, None
            elif moving and view is last_view:
                animating.append(time.thread_time() - began)
                if view.moment:
                    in_moments.append(animating[-1])
            if half_painted and stage.is_painted():
                all_words.append(time.perf_counter() - half_painted.at)
                half_painted, party.clock.skipping = None, True
            last_view = view
            return wake

        party.push, window.tend = timed_push, timed_tend
        for game in (TOWERS, DWARVES):
            party.bots_play(game)
            party.press("Leave")
        party.to_war().play_cards("abab")
        party.give_no_orders()
        party.clock.skipping = False
        party.wait(2)
        countdown = cpu_percent(lambda: party.wait(20))
    return {
        "frame": percentile(after_press, 99) * 1000,
        "frame_cpu": percentile(press_cpu, 99) * 1000,
        "all_words": percentile(all_words, 99) * 1000,
        "animation": statistics.median(animating) * 1000,
        "animation_99": percentile(animating, 99) * 1000,
        "moment_99": percentile(in_moments, 99) * 1000,
        "countdown": countdown,
        "memory_1080": megabytes(field="VmHWM"),
    }


def _differ(one, other):
    return (one.widgets, one.stations) != (other.widgets, other.stations)


def oled():
    """The frames of a clock and its turning pages. A new teller is news, and is shown at once."""
    with scratch() as folder, Party(folder, display="oled", record=False) as party:
        party.to_war().play_cards("abab")
        bus, each_second = party.devices.fake_oled, []
        party.wait(0.05)  # so that no tick lies on the edge of a second, and counts in both
        for _ in range(85):
            before, instruction = bus.frames, party.view.instruction
            party.wait(1)
            if party.view.instruction == instruction:
                each_second.append(bus.frames - before)
    return {"oled": max(each_second)}
