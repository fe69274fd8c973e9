"""Runs as root. Writes what `table-companion-hotspot.service` needs, and starts or stops it."""

import subprocess
import time
from pathlib import Path

from filelock import FileLock

from companion.phones.network import radio
from companion.phones.network.privileged_helper.profile import UUID, profile
from companion.phones.network.privileged_helper.serving import serve
from companion.phones.network.requests import Answer, Denied, Lower, Raise, require_web_port

UNIT = "table-companion-hotspot.service"
FOLDER = Path("/run/table-companion-hotspot")  # in memory, so no boot begins with a hotspot
RADIO_SECONDS = 15


def grant(request: Raise | Lower) -> None:
    with FileLock(FOLDER / "lock"):
        if isinstance(request, Raise):
            raise_hotspot(request)
        else:
            _run("systemctl", "stop", UNIT)


def raise_hotspot(request: Raise) -> None:
    require_web_port(request.port)
    name = radio.find_radio()
    radio.require_country(request.country)
    if request.country:
        _run(radio.IW, "reg", "set", request.country)

    wanted = f"# Guests may reach port {request.port}.\n{profile(request.login, name)}"
    written = FOLDER / "profile"
    if radio.output_of("systemctl", "is-active", UNIT) and written.read_text() == wanted:
        return
    displaced = _in_use(name)
    if displaced == UUID:  # one hotspot follows another, and the same network is owed its radio
        displaced = (FOLDER / "displaced").read_text()
    _run("systemctl", "stop", UNIT)
    _switch_on(name)
    written.write_text(wanted)
    (FOLDER / "displaced").write_text(displaced)
    (FOLDER / "settings").write_text(
        f"RADIO={name}\nPORT={request.port}\nHOTSPOT={UUID}\nDISPLACED={displaced}\n"
    )
    _run("systemctl", "start", UNIT, otherwise=Answer.NOT_RAISED)


def _in_use(name: str) -> str:
    """The UUID of the connection that the radio has, if any."""
    active = radio.output_of(
        "nmcli", "--get-values", "DEVICE,UUID", "connection", "show", "--active"
    )
    by_device = dict(line.rsplit(":", 1) for line in active.splitlines())
    return by_device.get(name, "")


def _switch_on(name: str) -> None:
    """Raspberry Pi OS leaves the radio off until it has a country, and it is slow to wake."""
    _run("nmcli", "radio", "wifi", "on")
    deadline = time.monotonic() + RADIO_SECONDS
    while "unavailable" in radio.device_value(name, "GENERAL.STATE"):
        if time.monotonic() > deadline:
            raise Denied(Answer.NO_RADIO)
        time.sleep(0.25)


def _run(*command: str, otherwise: Answer = Answer.FAILED) -> None:
    try:
        subprocess.run(command, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise Denied(otherwise) from error


if __name__ == "__main__":
    serve(Raise | Lower, grant)
