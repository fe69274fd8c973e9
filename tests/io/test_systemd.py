"""The supervisor against a real datagram socket, read the way systemd reads it."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path

import pygame
import pytest

from companion.app.cli import main
from companion.io import systemd
from companion.io.displays.pygame import probe
from companion.io.systemd import POWER_OFF_FILE, Supervisor, can_power_off, power_off


@pytest.fixture(autouse=True)
def outside_systemd(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", POWER_OFF_FILE):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(params=["path", "abstract"])
def manager(
    request: pytest.FixtureRequest, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> Iterator[socket.socket]:
    monkeypatch.chdir(tmp_path)  # a socket's full path may be too long to bind
    name = "notify" if request.param == "path" else f"@companion-test-{os.getpid()}"
    monkeypatch.setenv("NOTIFY_SOCKET", name)
    monkeypatch.setenv("WATCHDOG_USEC", "20000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(name.replace("@", "\0"))
        listener.setblocking(False)
        yield listener


def heard(manager: socket.socket) -> list[str]:
    messages = []
    with suppress(BlockingIOError):
        while True:
            messages.append(manager.recv(100).decode())
    return messages


def test_reports_starting_and_stopping(manager: socket.socket) -> None:
    supervisor = Supervisor(lambda: True)
    supervisor.ready()
    supervisor.close()
    assert heard(manager) == ["READY=1", "STOPPING=1"]


def test_feeds_the_watchdog_at_half_its_period(manager: socket.socket) -> None:
    supervisor = Supervisor(lambda: True)
    assert [supervisor.tend(now) for now in (100, 101, 109.9, 110)] == [110, 110, 110, 120]
    assert heard(manager) == ["WATCHDOG=1", "WATCHDOG=1"]


def test_starves_the_watchdog_while_unhealthy_and_feeds_it_soon_after(
    manager: socket.socket,
) -> None:
    health = iter([False, False, True])
    supervisor = Supervisor(lambda: next(health))
    assert [supervisor.tend(0), supervisor.tend(1)] == [1, 2]
    assert heard(manager) == []
    assert supervisor.tend(2) == 12
    assert heard(manager) == ["WATCHDOG=1"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WATCHDOG_USEC", ""),
        ("WATCHDOG_USEC", "0"),
        ("WATCHDOG_USEC", "soon"),
        ("WATCHDOG_PID", "0"),
    ],
)
def test_never_wakes_without_a_watchdog_of_its_own(
    manager: socket.socket, monkeypatch: pytest.MonkeyPatch, name: str, value: str
) -> None:
    monkeypatch.setenv(name, value)
    assert Supervisor(lambda: True).tend(0) == inf
    assert heard(manager) == []


def test_does_nothing_outside_systemd(
    monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    monkeypatch.setenv("WATCHDOG_USEC", "20000000")
    supervisor = Supervisor(lambda: True)
    supervisor.ready()
    assert supervisor.tend(0) == inf
    supervisor.close()
    assert caplog.messages == []


def test_a_dead_socket_is_logged_once_and_retried(
    manager: socket.socket, caplog: pytest.LogCaptureFixture
) -> None:
    supervisor = Supervisor(lambda: True)
    manager.close()
    assert [supervisor.tend(0), supervisor.tend(1)] == [1, 2]
    assert len(caplog.messages) == 1


def test_only_the_installed_service_can_power_off() -> None:
    assert not can_power_off()
    assert power_off() == "Only the installed service can switch the box off."


def test_power_off_leaves_its_request(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv(POWER_OFF_FILE, str(tmp_path / "request"))
    assert can_power_off()
    assert power_off() == ""
    assert (tmp_path / "request").exists()


def test_power_off_says_why_not(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv(POWER_OFF_FILE, str(tmp_path / "missing" / "request"))
    assert power_off() == "Cannot switch off: No such file or directory."


@pytest.fixture
def run_one_frame(monkeypatch):
    """Runs the box in this process, and closes its window at the first frame."""
    monkeypatch.setattr(signal, "signal", lambda number, handler: None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    monkeypatch.setattr("companion.app.assemble.Assembled.add_extras", lambda *_: None)
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])
    return lambda: main(["run", "--mock-pins", "--display", "pygame"])


def test_it_is_ready_and_has_five_minutes_before_it_opens_the_screen(
    manager, run_one_frame, monkeypatch
):
    before_opening, open_screen = [], pygame.display.init

    def listen_and_open():
        before_opening.extend(heard(manager))
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        open_screen()

    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.setenv("SDL_RENDER_VSYNC", "0")
    monkeypatch.setattr(probe, "monitor_connected", lambda: True)
    monkeypatch.setattr(pygame.display, "init", listen_and_open)
    assert run_one_frame() == 0
    assert before_opening == ["READY=1", "WATCHDOG_USEC=300000000"]
    assert heard(manager)[0] == "WATCHDOG_USEC=20000000"


def test_a_screen_that_keeps_failing_cannot_feed_the_watchdog_of_a_deaf_box(manager):
    with systemd.slow_step(healthy=lambda: False):
        pass
    assert heard(manager) == []


def test_it_runs_without_what_windows_lacks(run_one_frame, monkeypatch):
    monkeypatch.delattr(signal, "SIGHUP")
    monkeypatch.delattr(socket, "AF_UNIX")
    monkeypatch.setenv("NOTIFY_SOCKET", "left over")
    assert run_one_frame() == 0


def test_windows_always_has_a_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert probe.on_desktop()
