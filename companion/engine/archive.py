"""What the engine asks of storage."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from companion.api.text import Text

Status = Literal["open", "finished", "ended", "damaged"]

# What is read from a file is held to these bounds, so that no row can stop the box.
LARGEST_COUNT = 10**15
Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
GameTime = Annotated[float, Meta(ge=-1, le=1e8)]
Line = Annotated[str, Meta(max_length=1000)]
Uid = Annotated[str, Meta(pattern=r"\A[0-9a-f-]{0,64}\Z")]


class Saved(Struct, frozen=True):
    """A game's own row. Its journal is stored beside it, one JSON text an entry."""

    id: Count  # its number on this box, for people. It can change, and be used again
    game: Line
    header: str
    seed: int
    started: Line
    status: Status = "open"
    summary: Line = ""  # the title of the step that it stands at, in English
    clock: GameTime = 0.0
    undos: Count = 0
    steps: Count = 0  # the journal's length, by which a lost end is noticed
    uid: Uid = ""  # its identity, on every box and for good


class WholeGame(NamedTuple):
    row: Saved
    entries: Sequence[bytes]  # as many as can be read, from the start


def new_uid() -> str:
    return os.urandom(12).hex()


def uid_for_a_copy(uid: str) -> str:
    """A copy that goes its own way is another game, but it can be traced to its origin."""
    return f"{origin_of(uid)}-{new_uid()}"


def origin_of(uid: str) -> str:
    return uid.partition("-")[0]


class TitledEntry(Struct):
    """All that a list of games reads of a journal's last entry."""

    title: Text = ""


def translatable_summary(row: Saved, last_entry: bytes) -> Text:
    """The message that the summary was made from. An older or damaged save has only the words."""
    with suppress(ValueError, LookupError, AttributeError, TypeError, RecursionError):
        title = msgspec.json.decode(last_entry, type=TitledEntry).title
        if str(title) == row.summary:
            return title
    return row.summary


class Archive:
    """This one keeps nothing, as a simulated table wants. `DiskArchive` keeps all."""

    def new_id(self) -> int:
        return 1

    def number_of(self, row: Saved) -> int:
        """The ID that it has now, which differs if another game turned out to have its own."""
        return row.id

    def unfinished(self) -> list[Saved]:
        """The games that can be resumed, the last played first."""
        return []

    def last_entry(self, uid: str) -> bytes:
        """Of one of the unfinished games, or else empty. Never waits for the disk."""
        return b""

    def load(self, uid: str) -> WholeGame | None:
        return None

    def is_gone(self, uid: str) -> bool:
        """True only if the disk can be read, and has no such game."""
        return True

    def save(self, row: Saved, keep: int, entries: Sequence[bytes], reworded: bool = False) -> None:
        """Keep the first `keep` entries and add these. Never waits for the disk.

        With `reworded`, no earlier version of the game is to be left in any file.
        """
