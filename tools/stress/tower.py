"""A Tower that comes and goes: the real firmware on MicroPython, over a pty, in real time."""

import time
from pathlib import Path

from companion.io.inputs.pods.device import Pods
from companion.settings.sections import PodSettings
from tests.firmware.rig import TOWER, Pico


class Tower:
    def __init__(self, folder):
        self.port, self._is_plugged = Path(folder) / "tower", False
        self._pico = Pico(Path(folder), "70e4", TOWER)

    def plug(self, wanted):
        if wanted and not self._is_plugged:
            self._pico.plug_in(self.port)
        elif self._is_plugged and not wanted:
            self._pico.unplug()
        self._is_plugged = wanted


def watch_for_a_tower(party, port):
    pods = Pods(PodSettings(ports=(str(port),)), lambda event: None, time.monotonic)
    party.devices.devices.append(pods)
    party.devices.tower(pods)
    party.devices.look_out_for(pods, at_once=True)
