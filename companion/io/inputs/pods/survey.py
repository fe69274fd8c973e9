"""What `companion doctor` says about pods and Towers."""

import select
from collections.abc import Callable
from time import monotonic

from msgspec import Struct

from companion.io.inputs.pods.link import Link
from companion.io.inputs.pods.port import PlugFinder, Port
from companion.io.inputs.pods.protocol import VERSION
from companion.io.inputs.usb_reader import Fault
from companion.settings.sections import PodSettings


class FoundPod(Struct, frozen=True):
    """A port with either a Pico's id and version, or one line giving a fault and its cure."""

    port: str
    id: str = ""
    version: int | None = None
    fault: str = ""
    is_tower: bool = False


def survey_pods(settings: PodSettings) -> list[FoundPod]:
    """Greet each likely port. Call it while no `Pods` is open, or each will be found in use."""
    found: list[FoundPod] = []
    for plug in PlugFinder(settings.ports).find():
        try:
            link = _greet(plug.path, taken=lambda pod: any(other.id == pod for other in found))
        except Fault as fault:
            found.append(FoundPod(plug.path, fault=str(fault)))
        else:
            found.append(FoundPod(plug.path, link.pod or link.tower, VERSION, "", bool(link.tower)))
    return found


def _greet(path: str, taken: Callable[[str], bool]) -> Link:
    port = Port(path)
    link = Link(lambda event: None, monotonic, taken)
    try:
        while not link.is_answering:
            if words := link.speak(False, monotonic()):
                port.write(words)
            if select.select([port], [], [], max(0, link.due - monotonic()))[0]:
                link.hear(port.read(), monotonic())
        return link
    finally:
        port.abandon()
