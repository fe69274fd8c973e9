import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from companion import __version__
from companion.app.cli import main
from companion.engine.games import BUILT_IN
from companion.io.inputs.gpio import board
from tools.stress.kills import kill_many
from tools.stress.soak import convention

RECORDS = Path(__file__).parents[1] / "records"


@pytest.fixture
def companion(capfd, tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*words):
        return main(list(map(str, words))), *capfd.readouterr()

    return run


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"companion {__version__}\n"


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["glass-towers", "dwarves-and-trolls"])
def test_a_demo_is_saved_listed_exported_and_replayed(companion, tmp_path, game):
    (tmp_path / "c.toml").write_text("[glass-towers.rules]\nhours = 3")
    demo = ("demo", game, "--speed", "max", "--seed", 7, "--config", tmp_path / "c.toml")
    status, ending, _ = companion(*demo)
    assert (status, ending.splitlines()[-1]) == (0, "That was game 1, with seed 7.")
    assert "finished" in companion("games")[1].splitlines()[1]
    record = companion("export", "last")[1]
    (tmp_path / "record").write_text(record)
    assert json.loads(companion("replay", tmp_path / "record", "--json")[1])["finished"]
    assert ending.partition(".")[0] in companion("replay", tmp_path / "record")[1]
    companion(*demo)
    assert companion("export", 2)[1] == record


@pytest.mark.sweep
@pytest.mark.parametrize(("display", "size"), [("oled", (128, 64)), ("none", (480, 320))])
def test_frames_are_saved_with_no_screen(companion, tmp_path, display, size):
    (tmp_path / "c.toml").write_text("[screen]\nsize = [480, 320]\n[glass-towers.rules]\nhours = 1")
    companion(
        "demo",
        "glass-towers",
        "--frames",
        tmp_path / "frames",
        "--display",
        display,
        "--config",
        tmp_path / "c.toml",
    )
    frames = sorted((tmp_path / "frames").iterdir())
    assert frames[-1].name.endswith("the-verdict.png")
    with Image.open(frames[-1]) as last:
        assert (last.size, len(last.getcolors(99_999)) > 1) == (size, True)


def test_games_and_export_work_beside_a_running_box(companion, party):
    party.to_war()
    assert "Battle 1, Hour 1 of 10" in companion("games")[1]
    assert len(companion("export", "last")[1].splitlines()) == 7
    status, _, complaint = companion("demo", "glass-towers", "--speed", "max")
    assert (status, "another box is running" in complaint) == (1, True)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (("export", "last"), "there is no saved game last"),
        (("export", "first"), "is not a game's ID"),
        (("replay", "gone.jsonl"), "gone.jsonl: No such file"),
        (
            ("replay", RECORDS / "towers-humans.expected.json"),
            "line 1: this JSON is pretty-printed",
        ),
        (("games", "--data-dir", "x" * 300), "File name too long"),
        (("games", "--config", RECORDS), "Is a directory"),
        (
            ("chronicle", RECORDS / "towers-humans.jsonl", "-o", RECORDS / "towers-humans.jsonl"),
            "is the record itself",
        ),
    ],
)
def test_a_mistake_is_one_line_and_status_1(companion, words, complaint):
    status, out, error = companion(*words)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert complaint in error


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "row"),
    [("glass-towers", "Convention, sensible bots"), ("dwarves-and-trolls", "kills, 8 players")],
)
def test_a_simulation_reports_rates_with_their_error_and_repeats_with_a_seed(companion, game, row):
    _, report, _ = companion("simulate", game, "--games", 10, "--seed", 1)
    rates = report.partition(f"{row}\n")[2].splitlines()[0]
    assert sum(float(part.split()[-2].rstrip("%")) for part in rates.split(", ")) == 100
    assert "±" in rates
    assert companion("simulate", game, "--games", 10, "--seed", 1)[1] == report


def test_the_doctor_passes_a_sound_box(companion):
    status, report, _ = companion("doctor", "--mock-pins")
    assert (status, [line.split()[:2] for line in report.splitlines()[:3]]) == (
        0,
        [["ok", "pins"], ["ok", "groups"], ["ok", "oled"]],
    )


def test_the_doctor_gives_the_cure_for_each_fault(companion, tmp_path, monkeypatch):
    monkeypatch.setattr(board, "model", lambda: "Raspberry Pi 4 Model B")
    (tmp_path / "data").mkdir()
    (tmp_path / "data/games.db").write_bytes(b"rubbish" * 99)
    (tmp_path / "c.toml").write_text(
        '[sound]\nnarration = true\nspeech_command = ["no-such-voice"]\n[screen]\nfont = "gone.ttf"'
    )
    status, report, _ = companion("doctor", "--config", tmp_path / "c.toml")
    faults = " ".join(line for line in report.splitlines() if line.startswith("FAULT"))
    assert status == 1
    for cure in ("apt install python3-lgpio", "install no-such-voice", "games.db is damaged"):
        assert cure in faults
    assert "gone.ttf is missing" in faults


@pytest.mark.sweep
@pytest.mark.parametrize("config", ["", "[screen]\nfulscreen = true"])
def test_under_systemd_it_gets_ready_even_with_a_bad_config_and_sigterm_is_a_clean_stop(
    tmp_path, config
):
    (tmp_path / "c.toml").write_text(config)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0companion-test-{os.getpid()}")
        systemd.settimeout(60)
        command = [
            sys.executable,
            "-m",
            "companion",
            "--mock-pins",
            "--display",
            "oled",
            "--config",
            tmp_path / "c.toml",
        ]
        environment = os.environ | {"NOTIFY_SOCKET": f"@companion-test-{os.getpid()}"}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as box:
            assert systemd.recv(64) == b"READY=1"
            box.terminate()
            assert (box.wait(), systemd.recv(64)) == (0, b"STOPPING=1")
            assert ("the nearest is 'fullscreen'" in box.stderr.read()) == bool(config)


def test_a_bad_config_is_shown_on_the_screen(companion, tmp_path, monkeypatch):
    from companion.io.displays.oled.display import Oled

    shown = []
    monkeypatch.setattr(Oled, "show", lambda self, view: shown.append(view.widgets[0].body))
    monkeypatch.setattr("companion.app.commands.run.FAULT_SHOWN_SECONDS", 0)
    (tmp_path / "c.toml").write_text("volume = 11")
    assert (
        companion("run", "--mock-pins", "--display", "oled", "--config", tmp_path / "c.toml")[0]
        == 1
    )
    assert "line 1: unknown key 'volume'" in shown[0]


@pytest.mark.sweep
def test_a_killed_box_loses_nothing_that_it_showed(tmp_path):
    _, finished = kill_many(tmp_path, 6)  # which fails on any step that was shown and not saved
    assert list(finished) == list(BUILT_IN)


@pytest.mark.sweep
def test_a_short_convention_has_no_fault_and_leaks_no_thread_or_file(tmp_path):
    faults, finished, footprints, _ = convention(tmp_path, len(BUILT_IN), days=0, short=True)
    assert (faults, finished, footprints[0][1:]) == ([], len(BUILT_IN), footprints[-1][1:])
