"""The games that are being saved, and the IDs under which they can be without replacing others."""

import sqlite3
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.archive import Saved, uid_for_a_copy
from companion.storage import tables


class PendingSave(Struct):
    """A game as it should be on disk. It is kept whole, in case the file is lost under it."""

    row: Saved
    entries: Sequence[bytes]
    written: Sequence[bytes] | None = None  # the journal that a file was last known to have
    is_placed: bool = False  # the row's ID has been checked against the file that is there now
    is_dirty: bool = True
    is_backed_up: bool = False
    is_reworded: bool = False

    def write(self, db: sqlite3.Connection) -> None:
        written = self.written or ()
        if tables.starts_with(self.entries, written):
            keep = len(written)
        else:
            pairs = enumerate(zip(self.entries, written, strict=False))
            keep = next((n for n, (new, old) in pairs if new != old), len(self.entries))
        if self.row.status == "damaged" and keep == len(self.entries):
            keep = max(keep, self.row.steps)  # the steps beyond its gap stay in the file
        tables.write(db, self.row, keep, self.entries[keep:])
        if self.is_reworded:
            tables.owe_scrubbing(db, self.row.uid)


def place(db: sqlite3.Connection, saves: Sequence[PendingSave]) -> None:
    """Gives each that needs it an ID under which writing it loses nothing."""
    for save in saves:
        if not save.is_placed:
            _place_where_it_was(db, save)
    last_id = max([tables.last_id(db), *(save.row.id for save in saves if save.is_placed)])
    for save in saves:
        if not save.is_placed:
            last_id = max(save.row.id, last_id + 1)
            while tables.is_taken(db, last_id):  # by a row that `last_id` passes over
                last_id += 1
            save.row = replace(save.row, id=last_id)
            save.written, save.is_placed, save.is_dirty = None, True, True


def _place_where_it_was(db: sqlite3.Connection, save: PendingSave) -> None:
    """Only an earlier state of the same game may go. One that went another way is kept."""
    found = tables.whole_game(db, save.row.uid)
    if found is None:
        if save.written is not None and not tables.is_taken(db, save.row.id):
            save.written, save.is_placed, save.is_dirty = None, True, True
    elif any(
        tables.starts_with(ours, found.entries) for ours in (save.entries, save.written or ())
    ):
        save.row = replace(save.row, id=found.row.id)
        save.is_dirty |= found.row != save.row or list(found.entries) != list(save.entries)
        save.written, save.is_placed = found.entries, True
    else:
        renamed = (uid_for_a_copy(found.row.uid), found.row.id)
        db.execute("UPDATE games SET uid = ? WHERE id = ?", renamed)
