"""A Pi in memory, seen through stand-ins for the `lgpio` and `RPi.GPIO` modules.

gpiozero's real pin factories run on top. The stand-ins keep the habits of the originals that can
hurt: a FIFO made on import, one unguarded callback thread, and PWM that stops with the pin high.
"""

import os
import queue
import sys
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import SimpleNamespace

from companion.io.inputs.gpio import board, lgpio_alerts

PULL_UP, PULL_NONE, IS_OUTPUT = 32, 128, 2  # lgpio's flags


@dataclass(frozen=True)
class Model:
    name: str
    revision: int
    chips: dict[int, str]
    header: int


PI_3 = Model("3 Model B", 0xA02082, {0: "pinctrl-bcm2835", 1: "brcmvirt-gpio"}, 0)
PI_4 = Model("4 Model B", 0xC03111, {0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0)
ZERO_2_W = Model("Zero 2 W", 0x902120, {0: "pinctrl-bcm2835"}, 0)
PI_5 = Model("5 Model B", 0xC04170, {0: "pinctrl-rp1", 10: "gpio-brcmstb@107d508500"}, 0)
PI_5_OLD_KERNEL = Model("5 Model B", 0xC04170, {0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4)
PI_5_RENUMBERED = Model("5 Model B", 0xC04170, {11: "gpio-brcmstb@107d5", 15: "pinctrl-rp1"}, 15)


@dataclass
class Line:
    output: bool = False
    pulled_up: bool = False
    grounded: bool = False
    driven: bool = False
    pwm: tuple[float, float] | None = None  # hertz, and duty in percent
    on_edge: object = None
    high_when_freed: bool = False

    @property
    def level(self):
        return int(self.driven if self.output else self.pulled_up and not self.grounded)

    def become_input(self, pulled_up):
        if self.output:
            self.high_when_freed = self.driven or self.pwm is not None
        self.output, self.pulled_up, self.on_edge = False, pulled_up, None


class FakePi:
    """`libraries` says what is installed. A test may change it before opening a back end."""

    def __init__(self, model, monkeypatch, folder):
        self.model = model
        self.lines = defaultdict(Line)
        self.busy = set()
        self.may_open = True
        self.open_chips = []
        self.fifos = []
        self.libraries = {"lgpio": self.lgpio, "RPi.GPIO": self.rpi_gpio}
        self._edges = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._call_back, daemon=True)
        self._thread.start()

        (folder / "model").write_text(f"Raspberry Pi {model.name} Rev 1.0\0")
        for chip in model.chips:
            (folder / f"gpiochip{chip}").touch()
        monkeypatch.setattr(board, "MODEL", folder / "model")
        monkeypatch.setattr(board, "DEVICES", folder)
        monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: model.revision)
        monkeypatch.setattr(sys, "meta_path", [self, *sys.meta_path])
        monkeypatch.setattr(os, "environ", dict(os.environ))
        monkeypatch.setattr(lgpio_alerts, "close_spare_handle", lambda _lgpio, _chip: None)
        self._forget_modules()

    def press(self, pin):
        self._set_contact(pin, True)

    def release(self, pin):
        self._set_contact(pin, False)

    @contextmanager
    def stalled(self):
        """Holds up the callback thread. Edges wait, with their times."""
        over = threading.Event()
        self._edges.put((lambda *_: over.wait(), None, None))
        try:
            yield
        finally:
            over.set()

    def crash_callback_thread(self):
        self._edges.put(None)
        self._thread.join(5)

    def switch_off(self):
        self.crash_callback_thread()
        self._forget_modules()

    def _set_contact(self, pin, closed):
        line = self.lines[pin]
        line.grounded = closed
        if line.on_edge:
            self._edges.put((line.on_edge, line.level, time.monotonic_ns()))

    def _call_back(self):
        while edge := self._edges.get():
            callback, level, nanoseconds = edge
            callback(level, nanoseconds)

    # The import system's side, so that a module's import-time habits happen at its import.

    def _forget_modules(self):
        for name in ("lgpio", "RPi", "RPi.GPIO", "gpiozero.pins.lgpio", "gpiozero.pins.rpigpio"):
            sys.modules.pop(name, None)
        sys.modules.pop("companion.io.inputs.gpio.rpi_lgpio", None)

    def find_spec(self, name, _path, _target=None):
        if name == "RPi" or name in self.libraries:
            return ModuleSpec(name, self, is_package=name == "RPi")
        if name in ("lgpio", "RPi.GPIO"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return None

    def create_module(self, _spec):
        return None

    def exec_module(self, module):
        module.__file__ = f"/site-packages/{module.__name__}"
        if module.__name__ in self.libraries:
            vars(module).update(self.libraries[module.__name__]())

    # The libraries. Each gives the names in its module.

    def lgpio(self):
        os.chdir(os.environ.get("LG_WD", "."))
        fifo = Path(".lgd-nfy0").absolute()
        fifo.unlink(missing_ok=True)
        os.mkfifo(fifo)
        self.fifos.append(fifo)

        class Error(Exception):
            def __str__(self):
                return repr(self.args[0])

        def line(chip, pin):
            assert chip >> 16 == self.model.header, "that chip is not wired to the header"
            if pin in self.busy:
                raise Error("GPIO busy")
            return self.lines[pin]

        def gpiochip_open(chip):
            if chip not in self.model.chips or not self.may_open:
                raise Error("can not open gpiochip")
            self.open_chips.append(chip)
            return chip << 16  # a handle

        def claim_output(chip, pin):
            line(chip, pin).output, line(chip, pin).driven = True, False

        def get_mode(chip, pin):
            if line(chip, pin).output:
                return IS_OUTPUT
            return PULL_UP if line(chip, pin).pulled_up else PULL_NONE

        def tx_pwm(chip, pin, hertz, duty):
            if hertz > 10_000:
                raise Error("bad PWM frequency")
            line(chip, pin).pwm = (hertz, duty) if hertz else None
            line(chip, pin).driven = duty > 0 or line(chip, pin).driven

        def callback(chip, pin, _edges, function):
            line(chip, pin).on_edge = lambda level, at: function(chip, pin, level, at)
            return SimpleNamespace(cancel=lambda: setattr(self.lines[pin], "on_edge", None))

        def set_debounce(_chip, _pin, microseconds):
            assert microseconds == 0, "lgpio's debounce swallows short presses"

        return {
            "error": Error,
            "_notify_thread": self._thread,
            **{"SET_PULL_UP": PULL_UP, "SET_PULL_DOWN": 64, "SET_PULL_NONE": PULL_NONE},
            **{"RISING_EDGE": 1, "FALLING_EDGE": 2, "BOTH_EDGES": 3},
            "gpiochip_open": gpiochip_open,
            "gpiochip_close": lambda handle: self.open_chips.remove(handle >> 16),
            "gpio_get_chip_info": lambda handle: [
                0,
                54,
                "gpiochip",
                self.model.chips[handle >> 16],
            ],
            "gpio_claim_input": lambda c, p, flags=0: line(c, p).become_input(flags == PULL_UP),
            "gpio_claim_output": claim_output,
            "gpio_claim_alert": lambda chip, pin, _edges, _flags: line(chip, pin),
            "gpio_free": line,
            "gpio_get_mode": get_mode,
            "gpio_read": lambda chip, pin: line(chip, pin).level,
            "gpio_write": lambda chip, pin, level: setattr(line(chip, pin), "driven", level),
            "gpio_set_debounce_micros": set_debounce,
            "tx_pwm": tx_pwm,
            "callback": callback,
        }

    def rpi_gpio(self):
        """The original, on a kernel from 6.6 on."""

        def add_event_detect(*_, **__):
            raise RuntimeError("Failed to add edge detection")

        def setup(*_, **__):
            raise RuntimeError("Cannot determine SOC peripheral base address")

        names = self.rpi_gpio_on_an_old_kernel() | {"add_event_detect": add_event_detect}
        return names | {"setup": setup} if self.model.name.startswith("5") else names

    def rpi_lgpio(self):
        import lgpio

        return self.rpi_gpio_on_an_old_kernel() | {
            "lgpio": lgpio,
            "_chip": self.model.header << 16,
            "add_event_detect": lambda pin, edges: None,
        }

    def rpi_gpio_on_an_old_kernel(self):
        lines = self.lines

        def setup(pin, direction, pull="PUD_OFF", initial=False):
            if pin in self.busy:
                raise RuntimeError("GPIO busy")
            if direction == "OUT":
                lines[pin].output, lines[pin].driven = True, initial
            else:
                lines[pin].become_input(pull == "PUD_UP")

        def add_event_detect(pin, _edges, callback, bouncetime):
            assert bouncetime == -666, "RPi.GPIO's debounce loses releases"
            lines[pin].on_edge = lambda _level, _at: callback(pin)

        def cleanup(pin=None):
            for number in list(lines) if pin is None else [pin]:
                lines[number].become_input(False)

        def pwm(pin, hertz):
            line = lines[pin]
            return SimpleNamespace(
                start=lambda duty: setattr(line, "pwm", (hertz, duty)),
                ChangeDutyCycle=lambda duty: setattr(line, "pwm", (line.pwm[0], duty)),
                ChangeFrequency=lambda hertz: setattr(line, "pwm", (hertz, line.pwm[1])),
                stop=lambda: setattr(line, "pwm", None),
            )

        constants = ("BCM", "IN", "OUT", "I2C", "SPI", "HARD_PWM", "SERIAL", "UNKNOWN")
        constants += ("PUD_UP", "PUD_DOWN", "PUD_OFF", "BOTH", "RISING", "FALLING")
        return {name: name for name in constants} | {
            "setmode": lambda mode: None,
            "setwarnings": lambda wanted: None,
            "setup": setup,
            "cleanup": cleanup,
            "gpio_function": lambda pin: "OUT" if lines[pin].output else "IN",
            "input": lambda pin: lines[pin].level,
            "output": lambda pin, level: setattr(lines[pin], "driven", level),
            "add_event_detect": add_event_detect,
            "remove_event_detect": lambda pin: setattr(lines[pin], "on_edge", None),
            "PWM": pwm,
        }
