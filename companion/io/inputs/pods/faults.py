"""What can be wrong with a port, in words for the doctor and for the table."""

from companion.api.text import _
from companion.io.inputs.usb_reader import Fault

FLASH = "mpremote cp firmware/button.py firmware/pod.py firmware/main.py : + reset"
FLASH_TOWER = "mpremote cp firmware/pod.py firmware/tower/*.py : + reset"


class NoPod(Fault):
    """Whatever is on the port is no pod that we can use."""

    lasts_until_replugged = True


def no_pyserial() -> Fault:
    return Fault(
        "pods need pyserial: run `pip install pyserial`", _("Pods need pyserial installed")
    )


def no_permission() -> Fault:
    return Fault(
        "no permission to open it: run `sudo adduser $USER dialout`, then log in again",
        _("Pods need the dialout group"),
    )


def in_use() -> Fault:
    return Fault("another program has it open: stop the running box, mpremote or Thonny")


def broken(error: Exception) -> Fault:
    return Fault(f"it does not work as a serial port ({error}): check the cable and pods.ports")


def lost(error: Exception) -> Fault:
    return Fault(f"it has gone ({error}): plug it back in, or try another cable")


def no_answer() -> NoPod:
    return NoPod(
        f"it does not answer as a pod: to make it one, run `{FLASH}`, "
        f"or for a Tower `{FLASH_TOWER}` (the Pico needs MicroPython 1.20 or later)"
    )


def other_version(theirs: int, ours: int, is_tower: bool) -> NoPod:
    cause = f"it speaks version {theirs} and the box speaks {ours}"
    if is_tower:
        return NoPod(f"{cause}: run `{FLASH_TOWER}`", _("The Tower needs flashing again"))
    return NoPod(f"{cause}: run `{FLASH}`", _("A pod needs flashing again"))


def twin(pod: str) -> NoPod:
    return NoPod(
        f"another pod also has the id {pod}, as some copies of the Pico do: use another board",
        _("Two pods share one id: unplug one"),
    )
