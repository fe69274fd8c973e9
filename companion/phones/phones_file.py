"""`phones.json`: what lets each phone come back to its seat after a restart. It has no tokens."""

import logging
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict

from companion.engine.archive import Saved, new_uid
from companion.io.devices import Device
from companion.io.worker import Worker
from companion.phones.network.hotspot import Login, new_login
from companion.phones.register import Register
from companion.reading.mistakes import BadInput
from companion.storage.folder import save_file
from companion.storage.saved_games import list_games

log = logging.getLogger(__name__)


class Stored(Struct):
    register: Register = field(default_factory=Register)
    login: Login | None = None  # it stays the same, so that phones find the hotspot again


class PhonesFile(Device):
    """If it is lost, the table only has to scan a new code, so no fault here is put on screen."""

    def __init__(self, path: Path) -> None:
        self._path, self._saved = path, b""
        self.stored = Stored()
        try:
            self._saved = path.read_bytes()
            self.stored = _read(self._saved, path.parent)
        except FileNotFoundError:
            pass
        except (OSError, ValueError, BadInput) as error:
            log.warning("%s is ignored, and phones must join again: %s", path, error)
        self._worker = Worker("phones.json", self._write)

    def hotspot_login(self) -> Login:
        self.stored.login = self.stored.login or new_login(open=False)
        return self.stored.login

    def save(self) -> None:
        if (data := msgspec.json.encode(self.stored)) != self._saved:
            self._saved = data
            self._worker.give(data)

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.close()

    def _write(self, data: bytes) -> None:
        try:
            save_file(self._path, data, is_secret=True)
        except OSError as error:
            log.warning("%s is not saved: %s", self._path, error.strerror)


class Numbered(Struct):
    """The parts of a file from version 1 that name a game by its ID."""

    pairings: dict[str, dict[str, Any]] = {}
    past_tables: dict[str, dict[str, Any]] = {}
    finished: dict[str, Any] | None = None


def _read(data: bytes, folder: Path) -> Stored:
    whole = msgspec.json.decode(data, type=dict[str, Any])
    register = msgspec.convert(whole.get("register", {}), Numbered)
    parts = (*register.pairings.values(), *register.past_tables.values(), register.finished or {})
    if numbered := [part for part in parts if "game_id" in part]:
        games = list_games(folder)
        for part in numbered:
            part["uid"] = _uid_meant(part, games)
        whole["register"] |= asdict(register)
    return msgspec.convert(whole, Stored)


def _uid_meant(part: dict[str, Any], games: list[Saved]) -> str:
    """Its ID may have gone to another game since, so what can be checked is."""
    if part["game_id"] is None:
        return ""
    for row in games:
        is_alike = row.status == "open" if "station" in part else row.game == part.get("game")
        if row.id == part["game_id"] and is_alike:
            return row.uid
    return new_uid()  # of no game
