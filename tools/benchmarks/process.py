"""The installed command as a process: how fast it starts, how big it is, and how it idles."""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec.structs import replace

from companion.storage import database, tables
from tools.benchmarks.harness import megabytes, scratch

IDLE_SECONDS = 20
COMPANION = Path(sys.executable).with_name("companion")
LIBRARIES = """
import gc, os
gc.disable()
import argparse, gpiozero.pins.mock, logging, msgspec, sqlite3, tomllib
os._exit(0)
"""
BARE_PYGAME = """
import pygame
pygame.display.init()
pygame.display.set_mode((1280, 720)).fill("navy")
pygame.display.flip()
pygame.time.wait(10_000)
"""


@contextmanager
def running(folder):
    """Yields the process, and the seconds from spawning it to its READY=1."""
    address = f"companion-bench-{os.getpid()}"
    command = [COMPANION, "run", "--display", "none", "--mock-pins"]
    command += ["--data-dir", folder, "--config", os.devnull]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{address}")
        systemd.settimeout(60)
        began = time.monotonic()
        environment = os.environ | {"NOTIFY_SOCKET": f"@{address}", "WATCHDOG_USEC": "30000000"}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as box:
            try:
                while systemd.recv(64) != b"READY=1":
                    pass
                yield box, time.monotonic() - began
            finally:
                box.terminate()


def start_seconds(folder):
    starts = []
    for _ in range(8):
        with running(folder) as (_, seconds):
            starts.append(seconds)
    return statistics.median(starts[1:])


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def seconds_to_import_the_libraries():
    began = time.monotonic()
    subprocess.run([sys.executable, "-c", LIBRARIES], check=True)
    return time.monotonic() - began


def start_and_memory():
    libraries = statistics.median(seconds_to_import_the_libraries() for _ in range(7))
    with scratch() as folder:
        start = start_seconds(folder)
    with scratch() as folder, running(folder) as (box, _):
        time.sleep(1)
        return {"start": start, "libraries": libraries, "memory": megabytes(box.pid)}


def idle():
    with scratch() as folder, running(folder) as (box, _):
        time.sleep(1)
        cpu = cpu_seconds(box.pid)
        time.sleep(IDLE_SECONDS)
        return {"idle": 100 * (cpu_seconds(box.pid) - cpu) / IDLE_SECONDS}


def seconds_to_a_picture(command):
    """SDL's dummy driver saves each frame that it is given, so the first file is the moment."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with tempfile.TemporaryDirectory(dir="/dev/shm") as frames:
        began = time.monotonic()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, cwd=frames, env=environment, **quiet) as program:
            while not any(Path(frames).iterdir()):
                assert program.poll() is None, f"{command} drew nothing"
                time.sleep(0.002)
            took = time.monotonic() - began
            program.kill()
    return took


def first_picture():
    with scratch() as folder:
        box = [
            COMPANION,
            "run",
            "--display",
            "pygame",
            "--data-dir",
            folder,
            "--config",
            os.devnull,
        ]
        bare = [sys.executable, "-c", BARE_PYGAME]
        rounds = [[seconds_to_a_picture(each) for each in (box, bare)] for _ in range(10)]
    ours, theirs = map(statistics.median, zip(*rounds[1:], strict=True))
    return {"picture": ours, "bare_picture": theirs}


def start_with_many_games():
    with closing(
        database.connect(Path(__file__).parents[2] / "tests/format1/games.db", "immutable=1")
    ) as db:
        row, entries = next(tables.games(db)), list(tables.entries(db, 1))[:40]
    with scratch() as few, scratch() as many:
        folders = {1000: few, 10_000: many}
        for games, folder in folders.items():
            with closing(database.open_to_write(Path(folder) / database.FILE)) as db, db:
                for n in range(1, games + 1):
                    status = "open" if n % 10 else "finished"
                    tables.write(db, replace(row, id=n, steps=40, status=status), 0, entries)
        # Turn and turn about, so that a slow spell of the machine's falls on both.
        rounds = [[start_seconds(folder) for folder in folders.values()] for _ in range(3)]
    medians = map(statistics.median, zip(*rounds, strict=True))
    return {f"start_{games}": median for games, median in zip(folders, medians, strict=True)}
