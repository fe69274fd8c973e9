"""The one way in which a box finds a device. Each kind's own tests plug a real one in."""

import threading

from companion.io.attached.lookout import Awaited
from companion.io.clocks import RealClock
from tests.firmware.rig import until
from tests.party import Party


def test_a_device_that_comes_late_is_attached_once(party):
    sockets, attached = [], []
    party.devices.look_out_for(Awaited(lambda: next(iter(sockets), None), attached.append))
    party.wait(60)
    assert attached == []
    sockets.append("speaker")
    party.wait(2)
    assert attached == ["speaker"]
    party.wait(60)
    assert attached == ["speaker"]


def test_a_look_that_fails_is_logged_once_and_tried_again(party, caplog):
    sockets, attached = [], []
    party.devices.look_out_for(Awaited(lambda: sockets[0], attached.append))
    party.wait(60)
    assert len(caplog.messages) == 1
    sockets.append("speaker")
    party.wait(2)
    assert attached == ["speaker"]


def test_a_bus_that_hangs_hides_no_other_device(tmp_path):
    bus_is_free, attached = threading.Event(), []
    with Party(tmp_path, clock=RealClock()) as party:
        party.devices.look_out_for(Awaited(bus_is_free.wait, attached.append), at_once=True)
        party.devices.look_out_for(Awaited(lambda: "pod", attached.append), at_once=True)
        until(lambda: party.wait(0.01) or attached)
        assert attached == ["pod"]
    bus_is_free.set()
