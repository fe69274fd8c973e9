"""gpiozero's real lgpio and RPi.GPIO factories, on each model of a fake Pi."""

import gc
import logging
import os
import queue
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from companion.api.sound import Cue
from companion.io.audio.buzzer import Buzzer
from companion.io.devices import Unavailable
from companion.io.events import Closing, Jammed
from companion.io.inputs.gpio import board
from companion.io.inputs.gpio.backend import button_pins, open_backend
from companion.io.inputs.gpio.pins import Pins
from companion.settings.sections import GpioSettings
from tests.io.fake_pi import PI_3, PI_4, PI_5, PI_5_OLD_KERNEL, PI_5_RENUMBERED, ZERO_2_W, FakePi
from tests.party import Party

BEFORE_PI_5 = {"pi3": PI_3, "pi4": PI_4, "zero2w": ZERO_2_W}
MODELS = BEFORE_PI_5 | {"pi5": PI_5, "pi5-chip4": PI_5_OLD_KERNEL, "pi5-chip15": PI_5_RENUMBERED}
LIBRARIES = ["lgpio", "rpi_lgpio", "rpi_gpio", "rpi_gpio_on_an_old_kernel"]
every_library = pytest.mark.parametrize("library", LIBRARIES)


class Box(ExitStack):
    """Opens what the app would, on a Pi 4 unless a test says otherwise."""

    def __init__(self, pi):
        super().__init__()
        self.pi = pi
        self.events = queue.SimpleQueue()

    def open_backend(self, library="lgpio", **settings):
        if library != "lgpio":
            self.pi.libraries["RPi.GPIO"] = getattr(self.pi, library)
            settings["backend"] = "rpi.gpio"
        self.backend = self.enter_context(closing(open_backend(GpioSettings(**settings))))
        return self.backend

    def open_pins(self, post=None):
        self.pins = Pins(self.backend, GpioSettings(), post or self.events.put, lambda: 7.0)
        return self.enter_context(closing(self.pins))

    def next_event(self):
        """Answers a Closing as the loop would."""
        while isinstance(event := self.events.get(timeout=5), Closing):
            self.pins.tend(7.001)
        return event

    def next_edge(self):
        switch = self.next_event()
        return switch.control, switch.down

    def refusal(self, library="lgpio", **settings):
        with pytest.raises(Unavailable) as refused:
            self.open_backend(library, **settings)
        assert "\n" not in str(refused.value)
        return str(refused.value)


@pytest.fixture
def model():
    return "pi4"


@pytest.fixture
def pi(model, monkeypatch, tmp_path):
    pi = FakePi(MODELS[model], monkeypatch, tmp_path)
    yield pi
    pi.switch_off()


@pytest.fixture
def box(pi):
    with Box(pi) as box:
        yield box


@pytest.mark.parametrize(
    ("model", "library"),
    [(model, library) for model in MODELS for library in LIBRARIES[:2]]
    + [(model, library) for model in BEFORE_PI_5 for library in LIBRARIES[2:]],
)
def test_buttons_lamps_and_buzzer_work(pi, box, library):
    backend = box.open_backend(library)
    assert backend.polled == (library == "rpi_gpio")
    pins = box.open_pins()
    for pin in (4, 26):
        pi.press(pin)
        assert box.next_edge() == (f"gpio:{pin}", True)
        pi.release(pin)
        assert box.next_edge() == (f"gpio:{pin}", False)
    pins.light("gpio:22", True)
    assert pi.lines[22].level == 1
    buzzer = box.enter_context(closing(Buzzer(backend, GpioSettings())))
    buzzer.play(Cue.BELL)
    buzzer.tend(0)
    assert pi.lines[18].pwm == (1319, 50)
    assert pins.alive()

    box.close()
    assert not any(line.output or line.high_when_freed for line in pi.lines.values())
    assert pi.open_chips == []
    assert box.events.empty()


@pytest.mark.parametrize("model", MODELS)
def test_lgpio_comes_first_and_finds_its_chip_by_label(pi, box, caplog):
    caplog.set_level(logging.INFO)
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    assert board.on_a_pi()
    assert box.open_backend().name == "lgpio"
    assert pi.open_chips == [pi.model.header]
    assert caplog.messages == [
        f"Took the lgpio pin back end (gpiochip{pi.model.header}) "
        f"on Raspberry Pi {pi.model.name} Rev 1.0"
    ]


def test_a_chip_with_an_unknown_label_can_be_named(pi, box, monkeypatch):
    monkeypatch.setitem(pi.model.chips, 0, "pinctrl-yet-to-come")
    assert "set gpio.chip" in box.refusal(backend="lgpio")
    assert "check gpio.chip" in box.refusal(backend="lgpio", chip=9)
    assert box.open_backend(chip=0).detail == "gpiochip0"


def test_rpi_lgpio_is_told_the_chip_and_named_as_what_it_is(box):
    assert box.open_backend("rpi_lgpio", chip=0).detail == "rpi-lgpio from /site-packages/RPi.GPIO"
    assert os.environ["RPI_LGPIO_CHIP"] == "0"


def test_without_lgpio_it_takes_rpi_gpio_and_logs_why(pi, box, caplog):
    caplog.set_level(logging.INFO)
    del pi.libraries["lgpio"]
    assert box.open_backend().name == "rpi.gpio"
    passed_over, taken = caplog.messages
    assert "lgpio is missing: run `sudo apt install python3-lgpio`" in passed_over
    assert "the original RPi.GPIO from /site-packages/RPi.GPIO, polled" in taken


def test_with_no_library_it_gives_the_cure_and_no_mock(pi, box):
    pi.libraries.clear()
    assert "sudo apt install python3-lgpio" in box.refusal()
    assert "sudo apt install python3-rpi-lgpio" in box.refusal(backend="rpi.gpio")


@pytest.mark.parametrize("model", ["pi5"])
def test_the_original_rpi_gpio_is_refused_on_a_pi_5(box):
    assert "`pip uninstall RPi.GPIO` and `sudo apt install python3-rpi-lgpio`" in box.refusal(
        "rpi_gpio"
    )


def test_an_empty_lgpio_is_seen_through(pi, box):
    pi.libraries = {"lgpio": dict}
    assert "pip uninstall lgpio" in box.refusal()


def test_a_user_outside_the_gpio_group_is_told_to_join_it(pi, box):
    pi.may_open = False
    assert "sudo adduser $USER gpio" in box.refusal(backend="lgpio")


@pytest.mark.parametrize("version", ["1.6.2", "2.0", "2.0.1"])
def test_an_old_gpiozero_is_refused(box, monkeypatch, version):
    monkeypatch.setattr("importlib.metadata.version", lambda name: version)
    assert f"gpiozero {version} is too old" in box.refusal()


def test_a_pc_is_pointed_to_mock_pins(box):
    board.MODEL.unlink()
    assert not board.on_a_pi()
    assert "--mock-pins" in box.refusal()


def test_pins_that_are_switched_off_are_not_touched(pi, box):
    assert "switched off" in box.refusal(backend="none")
    assert pi.fifos == []


@pytest.mark.parametrize("library", ["lgpio", "rpi_lgpio"])
def test_lgpio_leaves_a_running_boxs_fifo_alone(pi, box, library, monkeypatch, tmp_path):
    theirs = tmp_path / ".lgd-nfy0"
    theirs.write_text("in use")
    monkeypatch.chdir(tmp_path)
    os.environ["LG_WD"] = str(tmp_path)
    box.open_backend(library)
    (ours,) = pi.fifos
    assert not ours.parent.exists()
    assert theirs.is_file()
    assert (Path.cwd(), os.environ["LG_WD"]) == (tmp_path, str(tmp_path))


def test_every_bounce_is_passed_on_even_after_a_collection(pi, box):
    box.open_backend()
    box.open_pins()
    gc.collect()
    pi.press(17)
    assert box.next_edge() == ("gpio:17", True)
    for _ in range(3):
        pi.release(17)
        pi.press(17)
    assert [box.next_edge()[1] for _ in range(6)] == [False, True] * 3


@pytest.mark.parametrize("library", ["lgpio", "rpi_lgpio"])
def test_a_press_that_a_check_saw_first_is_not_repeated_by_its_late_edges(pi, box, library):
    box.open_backend(library)
    pins = box.open_pins()
    with pi.stalled():
        pi.press(17)
        pins.tend(8)
        pi.release(17)
    pi.press(4)
    assert [box.next_edge() for _ in range(3)] == [
        ("gpio:17", True),
        ("gpio:17", False),
        ("gpio:4", True),
    ]


@pytest.mark.parametrize("library", ["lgpio", "rpi_lgpio"])
def test_a_tap_counts_though_the_callback_thread_was_stalled_throughout(pi, box, library):
    box.open_backend(library)
    box.open_pins()
    with pi.stalled():
        pi.press(17)
        time.sleep(0.015)
        pi.release(17)
    assert [box.next_edge(), box.next_edge()] == [("gpio:17", True), ("gpio:17", False)]


def test_lgpio_s_press_is_posted_with_no_further_wait(pi, box):
    box.open_backend()
    box.open_pins()
    pi.press(17)
    assert box.events.get(timeout=5).down


def test_a_tap_from_long_ago_is_not_played_back_when_the_edges_return(pi, box):
    box.open_backend()
    box.open_pins()
    minute_ago = time.monotonic_ns() - 60 * 10**9
    pi.lines[17].on_edge(0, minute_ago)
    pi.lines[17].on_edge(1, minute_ago + 10**8)
    assert box.events.empty()


@every_library
def test_busy_pins_are_taken_up_when_they_come_free(pi, box, library):
    pi.busy = {4, 22}
    box.open_backend(library)
    pins = box.open_pins()
    pins.light("gpio:22", True)
    assert "GPIO 4, 22" in str(box.next_event().text)
    pins.follow_the_plug()
    assert box.events.empty()
    assert pins.is_out_of_step()
    pi.busy = set()
    pins.follow_the_plug()
    assert not pins.is_out_of_step()
    assert str(box.next_event().text) == ""
    assert pi.lines[22].level == 1
    pi.press(4)
    assert box.next_edge() == ("gpio:4", True)


def test_a_box_whose_gpio_opens_late_gets_its_buttons_lamps_and_buzzer(pi, tmp_path, monkeypatch):
    monkeypatch.setattr(Party, "mock_pins", False)
    monkeypatch.setattr("companion.io.attached.devices.Devices.usb", lambda devices: None)
    pi.may_open = False
    config = "[gpio]\nbackend = 'lgpio'\n[sound]\noutput = 'buzzer'"
    with Party(tmp_path / "data", config, record=False) as party:
        party.add_extras()
        party.wait(60)
        assert "No GPIO" in party.view.notice
        pi.may_open = True
        party.wait(6)
        assert party.view.notice == ""
        pi.press(17)
        party.wait(1)
        assert party.view.instruction == "Choose a game"
        assert party.box.services.button_map.lamps["gpio:22"] == 1
        party.devices.play(Cue.BELL)
        party.wait(0.1)
        assert pi.lines[18].pwm


def test_a_press_after_a_lost_release_still_arrives(pi, box):
    box.open_backend("rpi_gpio_on_an_old_kernel")
    box.open_pins()
    pi.press(17)
    first = box.next_event()
    pi.lines[17].grounded = False
    assert not first.read()
    pi.press(17)
    assert box.next_edge() == ("gpio:17", True)


@every_library
def test_a_button_down_at_the_start_is_jammed_and_blocks_no_other(pi, box, library):
    pi.press(27)
    box.open_backend(library)
    box.open_pins()
    assert box.events.get(timeout=5) == Jammed(7.0, "gpio:27")
    pi.press(4)
    assert box.next_edge() == ("gpio:4", True)
    pi.release(27)
    assert box.next_edge() == ("gpio:27", False)


@every_library
def test_a_busy_pin_is_reported_and_the_rest_go_on(pi, box, library):
    pi.busy = {4, 22}
    box.open_backend(library)
    pins = box.open_pins()
    assert str(box.events.get(timeout=5).text).startswith("Cannot use GPIO 4, 22 (GPIO busy): stop")
    pins.light("gpio:22", True)
    pins.light("gpio:25", True)
    pi.press(17)
    assert box.next_edge() == ("gpio:17", True)
    assert pi.lines[25].level == 1


def test_a_second_copy_of_the_program_gets_one_line(pi, box):
    pi.busy = set(range(28))
    box.open_backend()
    assert len(box.open_pins().faults) == 21
    assert "GPIO 4, 5, 6, 7, 8 and 16 more" in str(box.events.get(timeout=5).text)
    assert box.events.empty()
    with pytest.raises(Unavailable, match=r"buzzer cannot use GPIO 18 \(GPIO busy\)"):
        Buzzer(box.backend, GpioSettings())


def test_pins_that_fail_in_play_stop_nothing(pi, box):
    box.open_backend()
    pins = box.open_pins()
    buzzer = box.enter_context(closing(Buzzer(box.backend, GpioSettings())))
    pi.press(17)
    switch = box.events.get(timeout=5)
    pi.busy = {17, 18, 22}
    assert not switch.read()
    pins.light("gpio:22", True)
    pins.light("gpio:22", False)
    assert "GPIO 22" in str(box.events.get(timeout=5).text)
    assert box.events.empty()
    buzzer.play(Cue.BELL)
    assert buzzer.tend(0) == float("inf")
    pi.busy = set()


@every_library
def test_an_error_in_posting_costs_one_edge_and_no_more(pi, box, library):
    def post(switch):
        box.events.put(switch)
        if getattr(switch, "control", "") == "gpio:4":
            raise RuntimeError("the queue is unwell")

    box.open_backend(library)
    pins = box.open_pins(post)
    for pin in (4, 17):
        pi.press(pin)
        assert box.next_edge() == (f"gpio:{pin}", True)
    assert pins.alive()


@pytest.mark.parametrize("library", ["lgpio", "rpi_lgpio"])
def test_the_death_of_lgpios_thread_is_seen(pi, box, library):
    box.open_backend(library)
    pins = box.open_pins()
    pi.crash_callback_thread()
    assert not pins.alive()


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_the_death_of_the_polling_thread_is_seen(pi, box):
    def post(_switch):
        box.events.put(threading.current_thread())
        raise SystemExit

    box.open_backend("rpi_gpio")
    pins = box.open_pins(post)
    pi.press(4)
    box.events.get(timeout=5).join(5)
    assert not pins.alive()


@every_library
def test_pins_can_be_opened_again_on_the_same_back_end(pi, box, library):
    box.open_backend(library)
    box.open_pins().close()
    box.open_pins()
    pi.press(4)
    assert box.next_edge() == ("gpio:4", True)
    assert box.events.empty()


@pytest.mark.parametrize("cue", Cue)
def test_a_tune_ends_low_though_lgpio_stops_its_pwm_high(pi, box, cue):
    buzzer = box.enter_context(closing(Buzzer(box.open_backend(), GpioSettings())))
    buzzer.play(cue)
    time = buzzer.tend(0)
    assert pi.lines[18].level == 1
    while time < 10:
        time = buzzer.tend(time)
    assert (pi.lines[18].pwm, pi.lines[18].level) == (None, 0)


def test_the_default_map_spares_i2c_and_the_console_and_boots_dark():
    settings = GpioSettings()
    outputs = [settings.buzzer, *(station.lamp for station in settings.stations)]
    assert sorted(button_pins(settings) + outputs) == sorted(set(range(4, 28)) - {14, 15})
    assert min(outputs) >= 9


def test_asking_about_the_board_imports_no_device_library():
    program = (
        "import sys, companion.io.inputs.gpio.backend, companion.io.displays.oled.panel;"
        "print({'gpiozero', 'lgpio', 'RPi', 'luma', 'smbus2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
