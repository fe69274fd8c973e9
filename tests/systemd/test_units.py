"""The units, as systemd's own checker sees them."""

import shutil
import subprocess
from pathlib import Path

import pytest

from companion.io.systemd import POWER_OFF_FILE

SYSTEMD = Path(__file__).resolve().parents[2] / "systemd"
PROGRAM = "/opt/table-companion/current/bin/companion"
SERVICE = "table-companion.service"
UNITS = [SERVICE, "table-companion-power-off.path", "table-companion-power-off.service"]

needs_systemd = pytest.mark.skipif(
    not shutil.which("systemd-analyze"), reason="needs systemd-analyze, from the systemd package"
)


def analyze(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


def setting(unit: str, prefix: str) -> str:
    lines = (SYSTEMD / unit).read_text().splitlines()
    (line,) = (line for line in lines if line.startswith(prefix))
    return line.removeprefix(prefix)


@needs_systemd
@pytest.mark.parametrize("unit", UNITS)
def test_systemd_accepts_every_line(unit: str, tmp_path: Path) -> None:
    for name in UNITS:  # the checker wants the program to exist
        (tmp_path / name).write_text((SYSTEMD / name).read_text().replace(PROGRAM, "/bin/true"))
    result = analyze("verify", "--recursive-errors=no", tmp_path / unit)  # or a misspelt key passes
    assert result.returncode == 0, result.stderr


@needs_systemd
def test_exposure_is_at_most_four() -> None:
    result = analyze("security", "--offline=true", "--threshold=40", SYSTEMD / SERVICE)  # tenths
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_power_off_request_is_watched_and_does_not_outlive_a_boot() -> None:
    request = setting(SERVICE, f"Environment={POWER_OFF_FILE}=")
    assert request == setting("table-companion-power-off.path", "PathExists=")
    assert Path(request).parent == Path("/run", setting(SERVICE, "RuntimeDirectory="))
