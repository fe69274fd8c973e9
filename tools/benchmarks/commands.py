"""Each command as a process: chronicles beside the last release's, and the rest at two sizes."""

import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import closing
from itertools import count, islice
from pathlib import Path

from msgspec.structs import replace

from companion.storage import database, tables
from tests.party import DWARVES, TOWERS
from tools.benchmarks.harness import BUILD, scratch

ROOT, RELEASE = BUILD.parent, "f9cbb9d"


def last_release():
    if not (folder := BUILD / RELEASE).exists():
        folder.mkdir()
        unpack = f"git -C '{ROOT}' archive {RELEASE} companion | tar -x"
        subprocess.run(unpack, shell=True, cwd=folder, check=True)
        subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return folder


def seconds(*words, data, code=ROOT):
    command = [sys.executable, "-m", "companion", *map(str, words)]
    settings = {"COMPANION_DATA_DIR": str(data), "COMPANION_CONFIG": os.devnull}
    began = time.monotonic()
    subprocess.run(command, cwd=code, env=os.environ | settings, capture_output=True, check=True)
    return time.monotonic() - began


def play_both_games(folder, code=ROOT):
    for game in (TOWERS, DWARVES):
        options = ("--speed", "max", "--seed", 31, "--display", "none", "--data-dir", folder)
        seconds("demo", game, *options, data=folder, code=code)


def chronicles():
    """Both draw the same two games, which the release played, turn and turn about."""
    release, figures = last_release(), {}
    with scratch() as folder:
        play_both_games(folder, release)
        for kind in ("html", "pdf", "png"):
            rounds = [
                [
                    statistics.mean(
                        seconds("chronicle", n, "-o", f"{folder}/a.{kind}", data=folder, code=code)
                        for n in (1, 2)
                    )
                    for code in (ROOT, release)
                ]
                for _round in range(5)
            ]
            ours, theirs = map(statistics.median, zip(*rounds, strict=True))
            figures |= {kind: ours, f"{kind}_release": theirs}
    return figures


def shelf_of(games, folder):
    with closing(database.connect(ROOT / "tests/format1/games.db", "immutable=1")) as db:
        row, entries = next(tables.games(db)), list(tables.entries(db, 1))[:40]
    folder.mkdir()
    with closing(database.open_to_write(folder / database.FILE)) as db, db:
        rows = (replace(row, id=n, steps=40, uid=f"{n:032x}") for n in range(1, games + 1))
        tables.add(db, ((each, entries) for each in rows))


def endless_luck():
    """Every roll wins a new Trait, so the list only grows."""
    words = ({"word": f"word{n}", "kind": ("noun", "verb")[n % 2]} for n in count())
    yield {"format": 1, "game": DWARVES, "race": "trolls", "players": 2}
    for seat in (1, 2):
        yield {"move": "create", "seat": seat, "traits": [next(words), next(words)]}
    yield {"move": "scene", "picker": 1, "star": 2}
    while True:
        yield {"move": "conflict", "seat": 1}
        for seat in (1, 2):
            yield {"move": "roll", "seat": seat, "die": 6}
            yield {"move": "win", "traits": [next(words)]}
        yield {"move": "fiction", "kind": "hindrance", "seat": 1, "text": "Rain"}


def _at_size(times, folder):
    box, empty, backup, record = (folder / name for name in ("box", "empty", "backup", "record"))
    shelf_of(1000 * times, box)
    record.write_text("\n".join(map(json.dumps, islice(endless_luck(), 10_000 * times))))
    return {
        "games": seconds("games", data=box),
        "export": seconds("export", "last", data=box),
        "backup": seconds("backup", backup, data=box),
        "restore": seconds("restore", backup, data=empty),
        "delete": seconds("delete", 7, "--yes", data=box),
        "replay": seconds("replay", record, data=box),
        "chronicle": seconds("chronicle", record, "-o", folder / "a.html", data=box),
    }


def ten_times_the_input():
    with scratch() as one, scratch() as other:
        small, large = _at_size(1, Path(one)), _at_size(10, Path(other))
    return small | {f"{name}_growth": large[name] / small[name] for name in small}
