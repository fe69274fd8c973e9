"""The installer's edits to a Pi's config.txt."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "systemd" / "i2c.sh"
STOCK = "#dtparam=i2c_arm=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n\n[all]\n"
OURS = "# Table Companion: I2C for the OLED\ndtparam=i2c_arm=on,i2c_arm_baudrate=400000\n"

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


def edit(folder: Path, action: str, text: str) -> str:
    config = folder / "config.txt"
    config.write_bytes(text.encode())
    subprocess.run(["bash", SCRIPT, action, config], check=True)
    assert list(folder.iterdir()) == [config]
    return config.read_bytes().decode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param(STOCK, STOCK + OURS, id="stock"),
        pytest.param("", OURS, id="empty"),
        pytest.param("arm_boost=1", "arm_boost=1\n" + OURS, id="no last newline"),
        pytest.param("[pi4]\na=1\n", "[pi4]\na=1\n[all]\n" + OURS, id="ends with one model"),
        pytest.param("dtparam=i2c_arm=off\n", "dtparam=i2c_arm=off\n" + OURS, id="switched off"),
    ],
)
def test_adding_gives_every_model_i2c_once(tmp_path: Path, before: str, after: str) -> None:
    assert edit(tmp_path, "add", before) == after
    assert edit(tmp_path, "add", after) == after


def test_an_upgrade_keeps_the_speed_that_the_owner_chose(tmp_path: Path) -> None:
    slower = STOCK + OURS.replace("400000", "100000")
    assert edit(tmp_path, "add", slower) == slower
    assert edit(tmp_path, "remove", slower) == STOCK


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_removing_leaves_the_owners_lines(tmp_path: Path, newline: str) -> None:
    theirs = "dtparam=i2c_arm=on\nhdmi_drive=2\n"
    before, after = STOCK + OURS + theirs, STOCK + theirs
    before, after = before.replace("\n", newline), after.replace("\n", newline)
    assert edit(tmp_path, "remove", before) == after
    assert edit(tmp_path, "remove", after) == after


def test_removing_spares_the_next_line_if_ours_was_deleted(tmp_path: Path) -> None:
    comment = OURS.splitlines(keepends=True)[0]
    assert edit(tmp_path, "remove", comment + "hdmi_drive=2\n") == "hdmi_drive=2\n"


def test_a_missing_file_is_an_error_and_is_not_made(tmp_path: Path) -> None:
    result = subprocess.run(["bash", SCRIPT, "add", tmp_path / "config.txt"], capture_output=True)
    assert result.returncode != 0
    assert list(tmp_path.iterdir()) == []
