"""What the engine asks of storage."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, Protocol

import msgspec
from msgspec import Struct

from companion.api.text import Text

Status = Literal["open", "finished", "ended", "damaged"]


class Saved(Struct, frozen=True):
    """A game's own row. Its journal is stored beside it, one JSON text an entry."""

    id: int
    game: str
    header: str
    seed: int
    started: str
    status: Status = "open"
    summary: str = ""  # the title of the step that it stands at, in English
    clock: float = 0.0
    undos: int = 0
    steps: int = 0  # the journal's length, by which a lost end is noticed


class TitledEntry(Struct):
    """All that a list of games reads of a journal's last entry."""

    title: Text = ""


def translatable_summary(row: Saved, last_entry: bytes) -> Text:
    """The message that the summary was made from. An older or damaged save has only the words."""
    with suppress(ValueError, LookupError, AttributeError, TypeError):  # as `str.format` raises
        title = msgspec.json.decode(last_entry, type=TitledEntry).title
        if str(title) == row.summary:
            return title
    return row.summary


class Archive(Protocol):
    def new_id(self) -> int: ...

    def unfinished(self) -> list[Saved]:
        """The games that can be resumed, the last played first."""

    def last_entry(self, game: int) -> bytes:
        """Of one of the unfinished games, or else empty. Never waits for the disk."""

    def journal(self, game: int) -> list[bytes]:
        """As much of a journal as can be read, from its start."""

    def save(self, row: Saved, keep: int, entries: Sequence[bytes], reworded: bool = False) -> None:
        """Keep the first `keep` entries and add these. Never waits for the disk.

        With `reworded`, no earlier version of the game is to be left in any file.
        """
