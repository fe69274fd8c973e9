"""Chronicles for phones. Another process draws them, so that the game is not held up."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from weakref import WeakValueDictionary

from companion.engine.archive import WholeGame
from companion.reading.mistakes import BadInput
from companion.storage.saved_games import find_game

CONTENT_TYPES = {"png": "image/png", "pdf": "application/pdf", "html": "text/html"}
MOST_KEPT = 6
PATIENCE_SECONDS = 180
LOWEST_PRIORITY = 19


class NoChronicle(Exception):
    """It cannot be drawn just now."""


class NoSuchGame(NoChronicle):
    pass


class Wanted(NamedTuple):
    story: int  # the hash of the journal, so that no file outlives a change to it
    uid: str
    kind: str
    language: str


class Drawn(NamedTuple):
    name: str  # to save it as
    data: bytes


class Chronicles:
    def __init__(self, folder: Path, config_file: Path | None) -> None:
        self._folder = folder
        self._command = [sys.executable, "-P", "-m", "companion", "chronicle"]
        self._command += ["--data-dir", str(folder)]
        if config_file:
            self._command += ["--config", str(config_file)]
        self._files: dict[Wanted, asyncio.Task[Drawn]] = {}  # the last may still be in hand
        self._queue = asyncio.Lock()
        self._places: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def file(self, uid: str, kind: str, language: str, address: str) -> Drawn:
        """Everyone who asks shares one drawing. Raises NoChronicle.

        An address has one place in the queue, and a request that is abandoned gives its place up.
        """
        wanted = Wanted(hash(tuple((await self._find(uid)).entries)), uid, kind, language)
        if wanted not in self._files:
            async with self._places.setdefault(address, asyncio.Lock()), self._queue:
                if self._files:
                    await asyncio.wait(self._files.values())
                if wanted not in self._files:
                    kept = list(self._files.items())[1 - MOST_KEPT :]
                    self._files = dict(kept) | {wanted: asyncio.create_task(self._draw(wanted))}
        try:
            return await asyncio.shield(self._files[wanted])
        except (OSError, NoChronicle) as error:  # which includes running out of time
            self._files.pop(wanted, None)
            raise NoChronicle from error

    async def _find(self, uid: str) -> WholeGame:
        try:
            game = await asyncio.to_thread(find_game, self._folder, uid)
        except BadInput as fault:
            raise NoChronicle from fault
        if game is None:
            self._files = {each: file for each, file in self._files.items() if each.uid != uid}
            raise NoSuchGame
        return game

    async def _draw(self, wanted: Wanted) -> Drawn:
        row, _entries = await self._find(wanted.uid)
        with TemporaryDirectory() as folder:
            output = Path(folder, f"chronicle.{wanted.kind}")
            options = ["--language", wanted.language, "-o", str(output)]
            await _run_gently([*self._command, str(row.id), *options])
            if (await self._find(wanted.uid)).row.id != row.id:
                raise NoChronicle  # its ID has gone to another game meanwhile
            return Drawn(f"{row.game}-{row.id}.{wanted.kind}", output.read_bytes())


async def _run_gently(command: list[str]) -> None:
    quiet = asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(*command, stdin=quiet, stdout=quiet)
    try:
        if hasattr(os, "setpriority"):  # Windows has none
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, LOWEST_PRIORITY)
        await asyncio.wait_for(process.wait(), PATIENCE_SECONDS)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
