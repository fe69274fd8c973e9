"""The units, as systemd's own checker sees them."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from companion.io.systemd import POWER_OFF_FILE
from companion.phones.network.client import HOTSPOT_SOCKET, PORT_SOCKET

SYSTEMD = Path(__file__).resolve().parents[2] / "systemd"
PROGRAM = re.compile(r"^(Exec\w+=[-+]*)\S+", re.MULTILINE)
SERVICE = "table-companion.service"
UNITS = sorted(path.name for path in SYSTEMD.glob("table-companion*"))
AS_ROOT = ("table-companion-power-off.service", "table-companion-card.service")
SANDBOXED = [unit for unit in UNITS if unit.endswith(".service") and unit not in AS_ROOT]

needs_systemd = pytest.mark.skipif(
    not shutil.which("systemd-analyze"), reason="needs systemd-analyze, from the systemd package"
)


def analyze(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


def setting(unit: str, prefix: str) -> str:
    lines = (SYSTEMD / unit).read_text().splitlines()
    return " ".join(line.removeprefix(prefix) for line in lines if line.startswith(prefix))


@needs_systemd
@pytest.mark.parametrize("unit", UNITS)
def test_systemd_accepts_every_line(unit: str, tmp_path: Path) -> None:
    for name in UNITS:  # the checker wants the program to exist
        (tmp_path / name).write_text(PROGRAM.sub(r"\1/bin/true", (SYSTEMD / name).read_text()))
    result = analyze("verify", "--recursive-errors=no", tmp_path / unit)  # or a misspelt key passes
    assert result.returncode == 0, result.stderr


@needs_systemd
@pytest.mark.parametrize("unit", SANDBOXED)
def test_exposure_is_at_most_four(unit: str) -> None:
    result = analyze("security", "--offline=true", "--threshold=40", SYSTEMD / unit)  # tenths
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_power_off_request_is_watched_and_does_not_outlive_a_boot() -> None:
    request = setting(SERVICE, f"Environment={POWER_OFF_FILE}=")
    assert request == setting("table-companion-power-off.path", "PathExists=")
    assert Path(request).parent == Path("/run", setting(SERVICE, "RuntimeDirectory="))


@pytest.mark.parametrize(
    ("variable", "unit"),
    [
        (PORT_SOCKET, "table-companion-port.socket"),
        (HOTSPOT_SOCKET, "table-companion-hotspot-request.socket"),
    ],
)
def test_only_the_box_and_its_doctor_can_ask_for_the_network(variable: str, unit: str) -> None:
    path = setting(unit, "ListenSequentialPacket=")
    assert setting(SERVICE, f"Environment={variable}=") == path
    assert f"{variable}={path}" in (SYSTEMD / "companion.sh").read_text()
    assert unit in setting(SERVICE, "Wants=").split()
    assert setting(unit, "SocketUser=") == setting(SERVICE, "User=")
    assert setting(unit, "SocketMode=") == "0600"


def test_the_box_itself_can_make_no_network_socket() -> None:
    assert setting(SERVICE, "RestrictAddressFamilies=") == "AF_UNIX AF_NETLINK"
    assert setting(SERVICE, "IPAddressDeny=") == "any"
