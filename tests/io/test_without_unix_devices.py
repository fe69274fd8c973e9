"""The box on a machine that lacks Unix's modules, as Windows does."""

import subprocess
import sys

import pytest

PROGRAM = """
import sys
sys.modules.update(fcntl=None, grp=None, termios=None)
from companion.app import cli
from companion.app.assemble import Assembled

def look_and_leave(box, add_extras=Assembled.add_extras):
    add_extras(box)
    box.loop.turn(0)
    print("notice:", repr(str(box.loop.box.view(box.loop.clock.now()).notice)))
    box.loop.stopped = True

Assembled.add_extras = look_and_leave
sys.exit(cli.main(sys.argv[1:]))
"""


@pytest.fixture
def companion(tmp_path):
    def companion(*arguments):
        command = [sys.executable, "-c", PROGRAM, *arguments, "--data-dir", tmp_path]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return companion


@pytest.mark.sweep
def test_the_box_runs_with_no_notice_about_devices_that_it_cannot_have(companion):
    assert "notice: ''" in companion("run", "--display", "none")


@pytest.mark.sweep
def test_the_doctor_finds_no_fault(companion):
    report = companion("doctor")
    assert "USB encoders need Linux" in report
    assert "Faults: 0" in report
