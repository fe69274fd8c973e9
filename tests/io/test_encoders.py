"""Encoders, over FIFOs that carry the kernel's own event structs."""

import ctypes
import errno
import fcntl
import os
import struct
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from companion.api.text import _
from companion.io import key_layouts
from companion.io.events import Jammed, KeyLegends, Notice, Switch, Typed, Unplugged
from companion.io.inputs.encoders import device, evdev, keys, nodes, xkb
from companion.io.inputs.encoders.device import Encoders
from companion.io.inputs.encoders.survey import FoundEncoder, survey_encoders
from tests.firmware.rig import Inbox, looked_out_for, until

LEFT = {"ID_PATH": "platform-xhci-hcd.0-usb-0:1:1.0", "ID_INPUT_JOYSTICK": 1}
RIGHT = {"ID_PATH": "platform-xhci-hcd.1-usb-0:1:1.0", "ID_INPUT_JOYSTICK": 1}
KEYBOARD = {"ID_PATH": "platform-3f980000.usb-usb-0:1.3:1.0", "ID_INPUT_KEYBOARD": 1}
LEFT_JOY, RIGHT_JOY = "joy:xhci-hcd.0-usb-0-1-1.0", "joy:xhci-hcd.1-usb-0-1-1.0"
SYN, KEY, ABS, MSC = 0, 1, 3, 4
TRIGGER, THUMB = 288, 289
Q, E, LEFT_BRACKET, SHIFT, RIGHT_ALT = 16, 18, 26, 42, 100


class Gadget:
    """An event node, and udev's record of it."""

    def __init__(self, root, number, properties):
        self.node = root / f"event{number}"
        os.mkfifo(self.node)
        self._fd = os.open(self.node, os.O_RDWR)
        lines = [f"E:{name}={value}\n" for name, value in properties.items()]
        (root / f"record-{self.node.name}").write_text("".join(["I:5021\n", *lines, "V:1\n"]))

    def send(self, *events):
        self.write(b"".join(struct.pack("llHHi", 1_700_000_000, 5, *event) for event in events))

    def write(self, data):
        os.write(self._fd, data)

    def key(self, code, *values):
        for value in values:
            self.send((MSC, 4, 0x90001), (KEY, code, value), (SYN, 0, 0))

    def unplug(self):
        if self._fd is not None:
            self.node.unlink()
            os.close(self._fd)
            self._fd = None


class Box(Inbox):
    def __init__(self, root, cleanup):
        super().__init__()
        self.root = root
        self.keyboards = True
        self._cleanup = cleanup
        self._next_node = 9

    def start(self, grab=False):
        encoders = Encoders(self.post, lambda: 0, lambda: self.keyboards, grab)
        return self._cleanup.enter_context(looked_out_for(encoders))

    def plug_in(self, properties):
        gadget = Gadget(self.root, self._next_node, properties)
        self._next_node += 1
        self._cleanup.callback(gadget.unplug)
        return gadget


@pytest.fixture
def box(tmp_path, monkeypatch):
    monkeypatch.setattr(nodes, "INPUT", tmp_path)
    monkeypatch.setattr(nodes, "UDEV_RECORDS", tmp_path)
    monkeypatch.setattr(nodes, "record_name", lambda path: f"record-{path.name}")
    monkeypatch.setattr(key_layouts, "SYSTEM_KEYBOARD", tmp_path / "keyboard")
    with ExitStack() as cleanup:
        yield Box(tmp_path, cleanup)


@pytest.fixture
def set_layout(box):
    try:
        xkb.XkbLayout().close()
    except OSError:
        pytest.skip("libxkbcommon0 and xkb-data are not installed")
    file = key_layouts.SYSTEM_KEYBOARD
    return lambda name: file.write_text(f'XKBMODEL="pc105"\nXKBLAYOUT="{name}"\n')


def tap(control):
    return Switch(0, control, True), Switch(0, control, False)


def test_two_identical_encoders_are_told_apart_by_their_ports(box):
    box.start()
    left, right = box.plug_in(LEFT), box.plug_in(RIGHT)
    left.send((ABS, 0, 255), (ABS, 1, 1), (SYN, 0, 0))
    left.key(TRIGGER, 1, 0)
    box.expect(*tap(f"{LEFT_JOY}:288"))
    right.key(TRIGGER, 1, 0)
    box.expect(*tap(f"{RIGHT_JOY}:288"))


def test_an_encoder_pulled_out_mid_press_is_let_go_and_comes_back_under_its_name(box):
    box.start()
    for _time in range(2):
        joystick = box.plug_in(LEFT)
        joystick.key(THUMB, 1)
        box.expect(Switch(0, f"{LEFT_JOY}:289", True))
        joystick.unplug()
        box.expect(Unplugged(0, LEFT_JOY))


def test_a_key_types_once_however_long_it_is_held(box):
    box.start()
    box.plug_in(KEYBOARD).key(Q, 1, 2, 2, 2, 0)
    box.expect(Switch(0, "key:q", True), Typed(0, "q"), Switch(0, "key:q", False))


def test_both_halves_of_a_two_player_encoder_work_and_one_keeps_the_port_s_name(box):
    first = box.plug_in(LEFT)
    first.key(THUMB, 1)
    box.start()
    box.expect(Switch(0, f"{LEFT_JOY}:289", True))
    second = box.plug_in(LEFT)
    box.expect(Unplugged(0, LEFT_JOY))
    first.key(TRIGGER, 1, 0)
    box.expect(*tap(f"{LEFT_JOY}+1:288"))
    second.key(TRIGGER, 1, 0)
    box.expect(*tap(f"{LEFT_JOY}:288"))


def test_a_keyboard_with_a_touchpad_is_a_keyboard(box):
    box.start()
    box.plug_in(KEYBOARD | {"ID_INPUT_MOUSE": 1}).key(105, 1, 0)
    box.expect(*tap("key:left"))


def test_a_node_s_record_is_named_by_its_device_number():
    assert nodes.record_name(Path("/dev/null")) == "c1:3"


@pytest.mark.parametrize("service", [True, False])
def test_only_the_service_keeps_keys_from_the_console(box, party, monkeypatch, service):
    requests = []
    monkeypatch.setattr(fcntl, "ioctl", lambda _fd, request, _: requests.append(request) or b"")
    monkeypatch.setattr("companion.io.attached.devices.on_a_pi", lambda: True)
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    if service:
        monkeypatch.setenv("NOTIFY_SOCKET", str(box.root / "notify"))
    box.plug_in(KEYBOARD)
    party.devices.usb()
    party.wait(0.1)
    until(lambda: evdev.EVIOCGKEY in requests)
    assert (evdev.EVIOCGRAB in requests) == service


def test_an_encoder_plugged_into_a_running_box_is_found_within_two_seconds(box, party):
    party.devices.usb()
    party.wait(61)
    box.plug_in(LEFT)
    party.wait(2)
    until(party.devices.opened["encoders"].plugged_in)


@pytest.mark.parametrize(("layout", "letter"), [("fr", "a"), ("ru", "й")])
def test_a_key_is_bound_by_its_position_and_types_by_the_layout(box, set_layout, layout, letter):
    set_layout(layout)
    box.start()
    box.plug_in(KEYBOARD).key(Q, 1, 0)
    (shown,) = box.take(1)
    assert isinstance(shown, KeyLegends) and shown.legends["q"] == letter
    box.expect(Switch(0, "key:q", True), Typed(0, letter), Switch(0, "key:q", False))


def test_accents_can_be_typed_with_a_dead_key_and_with_alt_gr(box, set_layout):
    set_layout("fr")
    box.start()
    keyboard = box.plug_in(KEYBOARD)
    keyboard.key(LEFT_BRACKET, 1, 0)
    keyboard.key(SHIFT, 1)
    keyboard.key(E, 1, 0)
    keyboard.key(SHIFT, 0)
    keyboard.key(RIGHT_ALT, 1)
    keyboard.key(Q, 1, 0)
    assert [event.text for event in box.take(12) if isinstance(event, Typed)] == ["Ê", "æ"]


def test_an_unknown_layout_types_as_a_us_one(box, set_layout, caplog):
    set_layout("atlantean")
    box.start()
    box.plug_in(KEYBOARD).key(Q, 1)
    box.expect(Switch(0, "key:q", True), Typed(0, "q"))
    assert "Keys type as on a US keyboard" in caplog.text


def test_a_name_can_be_typed_with_no_libxkbcommon(box, monkeypatch):
    monkeypatch.setattr(xkb, "_library", lambda: ctypes.CDLL("no-such-library.so"))
    box.start()
    keyboard = box.plug_in(KEYBOARD)
    keyboard.key(SHIFT, 1)
    keyboard.key(24, 1, 0)
    keyboard.key(2, 1, 0)  # an exclamation mark, which no name needs
    keyboard.key(SHIFT, 0)
    for code in (40, 49, 12, 57, 3, 75, 51, 105, 14, 15, 28):
        keyboard.key(code, 1, 0)
    typed = [event.text for event in box.take(38) if isinstance(event, Typed)]
    assert "".join(typed) == "O'n- 24\b\t\n"


def test_keyboards_are_left_to_a_window_that_is_taking_keys(box):
    box.start()
    keyboard = box.plug_in(KEYBOARD)
    keyboard.key(29, 1)
    box.expect(Switch(0, "key:left ctrl", True))
    box.keyboards = False
    keyboard.key(Q, 1, 0)
    box.expect(Unplugged(0, "key"))
    box.plug_in(LEFT).key(TRIGGER, 1, 0)
    box.expect(*tap(f"{LEFT_JOY}:288"))
    assert box.empty()


def test_a_button_already_down_is_no_press(box, monkeypatch):
    monkeypatch.setattr(fcntl, "ioctl", lambda *_: (1 << THUMB).to_bytes(96, "little"))
    box.start()
    box.plug_in(LEFT).key(THUMB, 1, 0, 1)
    control = f"{LEFT_JOY}:289"
    box.expect(Jammed(0, control), Switch(0, control, False), Switch(0, control, True))


def test_when_the_kernel_drops_events_no_button_stays_down(box):
    box.start()
    joystick = box.plug_in(LEFT)
    joystick.key(TRIGGER, 1)
    joystick.send((SYN, 3, 0), (KEY, THUMB, 1), (SYN, 0, 0))
    joystick.key(TRIGGER, 1, 0)
    box.expect(Switch(0, f"{LEFT_JOY}:288", True), Unplugged(0, LEFT_JOY), *tap(f"{LEFT_JOY}:288"))


def test_half_an_event_and_an_unknown_key_stop_nothing(box):
    box.start()
    keyboard = box.plug_in(KEYBOARD)
    keyboard.write(b"\xff" * 7)
    box.expect(Unplugged(0, "key"))
    keyboard.key(700, 1, 0)
    keyboard.key(105, 1, 0)
    box.expect(*tap("key:left"))


def test_an_encoder_without_permission_says_so_until_it_is_unplugged(box, monkeypatch):
    def refuse(path):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(evdev, "open_device", refuse)
    joystick = box.plug_in(LEFT)
    assert "sudo adduser $USER input" in survey_encoders()[0].fault
    box.start()
    box.expect(Notice(0, "encoders", _("USB buttons need the input group")))
    joystick.unplug()
    box.expect(Notice(0, "encoders", ""))


def test_the_doctor_lists_each_encoder_once_and_no_mouse(box):
    assert survey_encoders() == []
    keyboard, joystick = box.plug_in(KEYBOARD), box.plug_in(LEFT)
    box.plug_in({"ID_INPUT_MOUSE": 1})
    box.plug_in({"ID_INPUT_KEY": 1})  # the power button
    assert survey_encoders() == [
        FoundEncoder(keyboard.node, "key"),
        FoundEncoder(joystick.node, LEFT_JOY),
    ]


def test_closing_wakes_the_thread_from_its_sleep(box):
    box.plug_in(LEFT).key(TRIGGER, 1, 0)
    encoders = box.start()
    box.expect(*tap(f"{LEFT_JOY}:288"))
    assert encoders.alive()
    encoders.close()
    until(lambda: not encoders.alive())


def test_a_dead_thread_is_reported(box, monkeypatch):
    monkeypatch.setattr(device, "Encoder", lambda *_: 1 / 0)
    box.plug_in(LEFT)
    encoders = box.start()
    until(lambda: not encoders.alive())


def test_every_key_has_the_name_that_pygame_gives_it():
    program = """
import pygame
pygame.display.init()
for constant in dir(pygame):
    if constant.startswith("K_"):
        print(pygame.key.name(getattr(pygame, constant)))
"""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    names = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert set(keys.NAMES.values()) - set(names.splitlines()) == set()
    ends_of_runs = [keys.NAMES[code] for code in (14, 28, 41, 54, 58, 70, 83, 100, 111)]
    assert ends_of_runs == [
        *("backspace", "return", "`", "right shift", "caps lock"),
        *("scroll lock", "[.]", "right alt", "delete"),
    ]
