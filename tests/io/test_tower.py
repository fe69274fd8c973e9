"""The Tower's real firmware in real time, over a pty, against the box's code and pyserial."""

import os
import signal
import time
from random import Random

import pytest

from companion.api import Effect
from companion.app.cli import main
from companion.io.devices import Beam
from companion.io.inputs.pods.device import Pods
from companion.settings.sections import PodSettings
from tests.firmware.rig import TOWER, Inbox, Pico, looked_out_for, until

RED = Beam(Effect.GLOW, (255, 0, 0), (255, 0, 0))
BLUE = Beam(Effect.GLOW, (0, 0, 255), (0, 0, 255))

pytestmark = pytest.mark.sweep


@pytest.fixture
def tower(tmp_path):
    pico = Pico(tmp_path, "70e4", TOWER)
    yield pico
    pico.unplug()


@pytest.fixture
def inbox():
    return Inbox()


@pytest.fixture
def pods(tmp_path, inbox):
    ports = (str(tmp_path / "tower"), str(tmp_path / "pod"))
    with looked_out_for(Pods(PodSettings(ports=ports), inbox.post, time.monotonic)) as device:
        yield device


def test_it_is_lit_when_plugged_in_and_again_after_a_replug_and_dark_at_the_end(
    tmp_path, tower, pods, inbox
):
    pods.shine(RED)
    tower.plug_in(tmp_path / "tower")
    until(lambda: tower.colours() == {"red"})
    tower.unplug()
    pods.shine(BLUE)
    tower.plug_in(tmp_path / "tower")
    until(lambda: tower.colours() == {"blue"})
    pods.close()
    until(lambda: not tower.colours())
    assert inbox.empty()  # nobody is told of a Tower that comes or goes


def test_a_version_1_pod_works_beside_it(tmp_path, tower, pods, inbox):
    pod = Pico(tmp_path, "e661")
    try:
        pod.plug_in(tmp_path / "pod")
        tower.plug_in(tmp_path / "tower")
        pods.shine(RED)
        pods.light("pod:e661", True)
        until(lambda: pod.lit() and tower.colours() == {"red"})
        pod.press("b")
        _plugged_in, press = inbox.take(2)
        assert (press.control, press.down) == ("pod:e661:b", True)
    finally:
        pod.unplug()


def test_junk_in_both_directions_is_passed_over(tmp_path, tower, pods):
    pods.shine(RED)
    tower.plug_in(tmp_path / "tower")
    until(lambda: tower.colours() == {"red"})
    junk = Random(1).randbytes(1500) + b"\n#light glow \xff\xfe\n#light " + b"x" * 300
    os.write(tower.cable.near_end, junk)
    os.write(tower.cable.far_end, junk + b"\ntower 1\nshining\nevents 1 A 12345678\n")
    pods.shine(BLUE)
    until(lambda: tower.colours() == {"blue"})


def test_one_that_froze_or_was_left_at_the_python_prompt_comes_back(tmp_path, tower, pods):
    pods.shine(RED)
    tower.plug_in(tmp_path / "tower")
    until(lambda: tower.colours() == {"red"})
    tower.process.send_signal(signal.SIGSTOP)
    until(lambda: not any(link.tower for _port, link in list(pods._open.values())))
    pods.shine(BLUE)
    tower.process.send_signal(signal.SIGCONT)
    until(lambda: tower.colours() == {"blue"})
    tower.process.send_signal(signal.SIGINT)
    until(lambda: tower.process.poll() is not None)  # the box's Ctrl-D, which restarts a Pico
    assert not tower.colours()
    tower.boot()
    until(lambda: tower.colours() == {"blue"})


def test_doctor_finds_it(tmp_path, tower, capsys):
    tower.plug_in(tmp_path / "tower")
    (tmp_path / "config.toml").write_text(f'[pods]\nports = ["{tmp_path}/tower"]')
    main(["doctor", "--display", "none", "--config", str(tmp_path / "config.toml")])
    assert f"A Tower, 70e4, on {tower.cable.port}" in capsys.readouterr().out
