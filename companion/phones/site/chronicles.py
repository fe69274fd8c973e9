"""Chronicles for phones. They are drawn one at a time, on a thread, and the latest are kept."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from companion.api.text import language
from companion.chronicle.files import contents_of, write_file
from companion.engine.archive import WholeGame
from companion.engine.journal import Journal
from companion.reading.mistakes import BadInput
from companion.settings.config import Config
from companion.storage.records import public_record
from companion.storage.saved_games import find_game
from companion.typography.fonts import own_font

log = logging.getLogger(__name__)

CONTENT_TYPES = {"png": "image/png", "pdf": "application/pdf", "html": "text/html"}
MOST_KEPT = 9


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
    def __init__(self, folder: Path, config: Config) -> None:
        self._folder, self._config = folder, config
        self._ahead: set[asyncio.Task[None]] = set()
        self._files: dict[Wanted, asyncio.Task[Drawn]] = {}  # the last may still be in hand
        self._queue = asyncio.Lock()
        self._places: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def file(self, uid: str, kind: str, code: str, address: str) -> Drawn:
        """Everyone who asks shares one drawing. Raises NoChronicle.

        An address has one place in the queue, and a request that is abandoned gives its place up.
        """
        game = await self._find(uid)
        wanted = Wanted(hash((game.row.id, *game.entries)), uid, kind, code)
        if wanted not in self._files:
            async with self._places.setdefault(address, asyncio.Lock()), self._queue:
                if self._files:
                    await asyncio.wait(self._files.values())
                if wanted not in self._files:
                    kept = list(self._files.items())[1 - MOST_KEPT :]
                    drawing = asyncio.to_thread(self._draw, game, wanted)
                    self._files = dict(kept) | {wanted: asyncio.create_task(drawing)}
        try:
            return await asyncio.shield(self._files[wanted])
        except Exception as error:  # a game's own code has run
            log.exception("A chronicle cannot be drawn")
            self._files.pop(wanted, None)
            raise NoChronicle from error

    def draw_ahead(self, uid: str, code: str, address: str) -> None:
        """Each kind, so that it is ready for the tap that asks for it."""

        async def draw_each() -> None:
            with suppress(NoChronicle):
                for kind in CONTENT_TYPES:
                    await self.file(uid, kind, code, address)

        self._ahead.add(task := asyncio.create_task(draw_each()))
        task.add_done_callback(self._ahead.discard)

    async def _find(self, uid: str) -> WholeGame:
        try:
            game = await asyncio.to_thread(find_game, self._folder, uid)
        except BadInput as fault:
            raise NoChronicle from fault
        if game is None:
            self._files = {each: file for each, file in self._files.items() if each.uid != uid}
            raise NoSuchGame
        return game

    def _draw(self, game: WholeGame, wanted: Wanted) -> Drawn:
        row, config = game.row, self._config
        record = public_record(Journal(config.games[row.game], row.header, game.entries))
        contents = contents_of(record, language(wanted.language), row.started)
        font, _fault = own_font(config.font)
        file = write_file(contents, f".{wanted.kind}", font)
        return Drawn(f"{row.game}-{row.id}.{wanted.kind}", file)
