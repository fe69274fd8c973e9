"""The real host code against the real firmware, on MicroPython, over a pty."""

import errno
import os
import select
import signal
import sys
import termios
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from companion.api.text import _
from companion.io.events import Jammed, Notice, Switch, Unplugged
from companion.io.inputs.pods import link, port
from companion.io.inputs.pods.device import Pods
from companion.io.inputs.pods.survey import FoundPod, survey_pods
from companion.settings.sections import PodSettings
from tests.firmware.rig import PATIENCE, Cable, Inbox, Pico, looked_out_for, until

RED, BLUE = "e6614103e7452d2f", "e6614103e7113b21"


class Box(Inbox):
    """A machine with its own /dev and list of ports, so that no test can meet a real Pico."""

    def __init__(self, root, cleanup):
        super().__init__()
        self.root = root
        self._cleanup = cleanup
        self.listings = 0
        self._sockets = {}
        (root / "dev").mkdir()

    def start(self, *patterns):
        pods = Pods(PodSettings(patterns), self.post, lambda: 0)
        return self._cleanup.enter_context(looked_out_for(pods))

    def socket(self, name, vendor=0x2E8A, product=0x0005):
        path = self.root / "dev" / name
        self._sockets[path] = SimpleNamespace(device=str(path), vid=vendor, pid=product)
        return path

    def comports(self):
        self.listings += 1
        return [port for path, port in list(self._sockets.items()) if path.exists()]

    def pico(self, unique_id, name="ttyACM0"):
        pico = Pico(self.root, unique_id)
        self._cleanup.callback(pico.unplug)
        pico.plug_in(self.socket(name))
        return pico

    def stranger(self, name, **identity):
        cable = Cable(self.socket(name, **identity))
        self._cleanup.callback(cable.unplug)
        return cable

    def tap(self, pico, pod, button):
        """Also shows that nothing else was posted first."""
        pico.press(button)
        self.expect(Switch(0, f"pod:{pod}:{button}", True))
        pico.release(button)
        self.expect(Switch(0, f"pod:{pod}:{button}", False))


@pytest.fixture
def box(tmp_path, monkeypatch):
    monkeypatch.setattr(port, "DEVICES", tmp_path / "dev")
    with ExitStack() as cleanup:
        box = Box(tmp_path, cleanup)
        monkeypatch.setattr(list_ports, "comports", box.comports)
        yield box


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(link, "GREET_SECONDS", 0.01)


def here(pod):
    return Notice(0, f"pod:{pod}", "")


def gone(pod):
    return Unplugged(0, f"pod:{pod}"), Notice(0, f"pod:{pod}", link.MISSING)


def received(cable, wait=0):
    ready, _, _ = select.select([cable.far_end], [], [], wait)
    return os.read(cable.far_end, 4096) if ready else b""


def test_two_pods_plugged_in_later_each_have_their_own_buttons_and_lamp(box):
    pods = box.start()
    red = box.pico(RED)
    box.expect(here(RED))
    blue = box.pico(BLUE, "ttyACM1")
    box.expect(here(BLUE))
    for button in "abc":
        box.tap(red, RED, button)
        box.tap(blue, BLUE, button)
    pods.light("gpio:22", True)
    pods.light(f"pod:{BLUE}", True)
    until(blue.lit)
    assert not red.lit()
    pods.light(f"pod:{BLUE}", False)
    until(lambda: not blue.lit())


def test_a_pod_pulled_out_mid_press_comes_back_elsewhere_with_its_lamp_and_no_press(box):
    pods = box.start()
    pico = box.pico(RED)
    box.expect(here(RED))
    pico.press("b")
    box.expect(Switch(0, f"pod:{RED}:b", True))
    pico.unplug()
    box.expect(*gone(RED))
    pods.light(f"pod:{RED}", True)
    pico.plug_in(box.socket("ttyACM7"))
    until(pico.lit)
    box.expect(here(RED), Jammed(0, f"pod:{RED}:b"))
    pico.release("b")
    box.expect(Switch(0, f"pod:{RED}:b", False))
    box.tap(pico, RED, "b")


def test_a_quick_replug_in_the_same_socket_keeps_the_lamp(box):
    box.start().light(f"pod:{RED}", True)
    pico = box.pico(RED)
    box.expect(here(RED))
    for _time in range(3):
        box.tap(pico, RED, "a")
        pico.unplug()
        pico.plug_in(pico.cable.path)
        box.expect(*gone(RED), here(RED))
        until(pico.lit)


def test_closing_darkens_the_lamp_and_a_press_with_no_box_never_arrives(box):
    pods = box.start()
    pico = box.pico(RED)
    pods.light(f"pod:{RED}", True)
    box.expect(here(RED))
    until(pico.lit)
    pods.close()
    until(lambda: not pico.lit() and not pods.alive())
    pods.light(f"pod:{RED}", True)
    pico.press("a")
    heard = b""
    while b"events 1 A" not in heard:
        assert select.select([pico.cable.near_end], [], [], PATIENCE)[0]
        heard += os.read(pico.cable.near_end, 100)
    box.start()
    box.expect(here(RED), Jammed(0, f"pod:{RED}:a"))
    box.tap(pico, RED, "c")


@pytest.mark.sweep
def test_a_frozen_pod_is_let_go_and_taken_back_when_it_thaws(box):
    box.start()
    pico = box.pico(RED)
    box.expect(here(RED))
    pico.process.send_signal(signal.SIGSTOP)
    box.expect(*gone(RED))
    pico.process.send_signal(signal.SIGCONT)
    box.expect(here(RED))
    box.tap(pico, RED, "a")


def test_a_pod_left_at_the_python_prompt_is_restarted(box):
    box.start()
    pico = box.pico(RED)
    box.expect(here(RED))
    pico.process.send_signal(signal.SIGINT)
    box.expect(*gone(RED))
    pico.process.wait(PATIENCE)  # Ctrl-D ends the unix port, where a Pico would start again
    pico.boot()
    box.expect(here(RED))
    box.tap(pico, RED, "a")


def test_noise_in_both_directions_costs_no_press(box):
    box.start()
    pico = box.pico(RED)
    box.expect(here(RED))
    for noise in (b"\xff\x00\xfe\n", b"events 1 B", b"x" * 20_000):
        os.write(pico.cable.far_end, noise)
        os.write(pico.cable.near_end, b"AT+GCAP\r" + noise[:100])
        box.tap(pico, RED, "a")


def test_a_second_pod_with_the_same_id_is_refused(box):
    box.start()
    first = box.pico(RED)
    box.expect(here(RED))
    second = box.pico(RED, "ttyACM1")
    box.expect(Notice(0, "pods", _("Two pods share one id: unplug one")))
    second.unplug()
    box.expect(Notice(0, "pods", ""))
    box.tap(first, RED, "a")


def test_another_serial_device_is_not_even_opened(box):
    modem = box.stranger("ttyACM0", vendor=0x2341, product=0x0043)
    before = termios.tcgetattr(modem.near_end)
    box.start()
    box.pico(RED, "ttyACM1")
    box.expect(here(RED))
    assert received(modem) == b""
    assert termios.tcgetattr(modem.near_end) == before


def test_a_port_named_in_the_settings_is_greeted_at_a_harmless_speed(box):
    other_board = box.stranger("ttyUSB0", vendor=0x239A)
    box.start(f"{box.root}/dev/ttyUSB*")
    assert received(other_board, PATIENCE).startswith(b"\r\n#hello ")
    assert termios.tcgetattr(other_board.near_end)[5] == termios.B115200


def test_a_pico_with_another_program_is_greeted_and_then_left(box, caplog, monkeypatch):
    thermometer = box.stranger("ttyACM0")
    with monkeypatch.context() as patch:
        patch.setattr(link, "GREET_SECONDS", 0.01)
        box.start()
        os.write(thermometer.far_end, b"21.5 C\r\n")
        until(lambda: "does not answer as a pod" in caplog.text)
    assert set(received(thermometer).split()[::2]) <= {b"#hello"}
    box.pico(RED, "ttyACM1")
    box.expect(here(RED))
    assert received(thermometer) == b""
    serial.Serial(thermometer.port, exclusive=True).close()


def test_a_device_that_takes_no_bytes_holds_up_nobody(box):
    deaf = box.stranger("ttyACM0")
    termios.tcflow(deaf.near_end, termios.TCOOFF)
    box.start()
    pico = box.pico(RED, "ttyACM1")
    box.expect(here(RED))
    box.tap(pico, RED, "a")


def test_a_pod_that_mpremote_is_using_is_taken_up_afterwards(box, caplog):
    pico = box.pico(RED)
    with serial.Serial(pico.cable.port, exclusive=True):
        box.start()
        until(lambda: "another program has it open" in caplog.text)
    box.expect(here(RED))


def test_a_port_without_permission_says_so_until_it_is_unplugged(box, monkeypatch):
    def refuse(*args, **settings):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "Serial", refuse)
    cable = box.stranger("ttyACM0")
    assert "sudo adduser $USER dialout" in survey_pods(PodSettings())[0].fault
    box.start()
    box.expect(Notice(0, "pods", _("Pods need the dialout group")))
    cable.unplug()
    box.expect(Notice(0, "pods", ""))


def test_without_pyserial_the_box_says_so_and_goes_on(box, monkeypatch):
    monkeypatch.setitem(sys.modules, "serial", None)
    pods = box.start(str(box.stranger("ttyACM0").path))
    box.expect(Notice(0, "pods", _("Pods need pyserial installed")))
    assert pods.alive()


def test_ports_are_listed_again_only_when_dev_changes(box):
    box.stranger("ttyACM1", vendor=0x2341)
    os.utime(box.root / "dev", (0, 0))
    finder = port.PlugFinder(())
    assert finder.find() == finder.find() == []
    assert box.listings == 1
    cable = box.stranger("ttyACM0")
    assert [plug.path for plug in finder.find()] == [cable.port]


def test_ports_are_not_listed_while_none_could_be_a_pico(box):
    box.stranger("ttyUSB0", vendor=0x239A)
    assert port.PlugFinder(()).find() == []
    assert box.listings == 0


def test_a_port_that_goes_while_it_is_being_listed_stops_nothing(box, monkeypatch):
    finder, cable = port.PlugFinder(()), box.stranger("ttyACM0")
    with monkeypatch.context() as patch:
        patch.setattr(list_ports, "comports", lambda: int(None))  # as pyserial then does
        assert finder.find() == []
    assert [plug.path for plug in finder.find()] == [cable.port]


def test_a_dead_thread_is_reported_and_lamps_still_never_block(box, monkeypatch):
    monkeypatch.setattr(link.Link, "speak", lambda *_: 1 / 0)
    box.stranger("ttyACM0")
    pods = box.start()
    until(lambda: not pods.alive())
    pods.light(f"pod:{RED}", True)


def test_the_doctor_lists_each_pod(box):
    pico = box.pico(RED)
    assert survey_pods(PodSettings()) == [FoundPod(pico.cable.port, RED, version=1)]


def test_the_doctor_gives_the_cure_for_what_is_no_pod(box, impatient):
    notes = box.root / "notes.txt"
    notes.write_text("not a port")
    cable = box.stranger("ttyACM0")
    faults = {found.port: found.fault for found in survey_pods(PodSettings((str(notes),)))}
    assert "to make it one, run `mpremote cp" in faults[cable.port]
    assert "does not work as a serial port" in faults[str(notes)]
    assert notes.read_text() == "not a port"
