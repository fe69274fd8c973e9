"""Opening a saved game, and getting back to a step that can be shown after a bug."""

import logging
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from companion.api.game import AnyGame
from companion.api.table import SCREEN
from companion.api.text import Text, _
from companion.engine.archive import Archive, Saved, uid_for_a_copy
from companion.engine.journal import Journal
from companion.engine.match import Match
from companion.engine.viewing import view_for

log = logging.getLogger(__name__)


class Resumed(NamedTuple):
    match: Match | None
    remark: Text = ""


def resume(game: AnyGame, row: Saved, archive: Archive, now: float) -> Resumed:
    """Whatever goes wrong, no stored step is lost."""
    try:
        return _reopen(game, row, archive, now)
    except Exception:
        log.exception("Game %d cannot be resumed", row.id)
        return Resumed(None, _("Something went wrong. Game {id} is kept as it was.", id=row.id))


def rewind_until_showable(match: Match, now: float) -> None:
    """Go back, paused, to the last entry that the game's code can show. With none, it raises."""
    match.pause(now)
    while True:
        try:
            view_for(match, SCREEN, now)
        except Exception:
            if not match.drop_last_entry():
                raise
        else:
            return


def _reopen(game: AnyGame, offered: Saved, archive: Archive, now: float) -> Resumed:
    found = archive.load(offered.uid)
    if found is None:
        return Resumed(None, _("Game {id} is no longer on this box.", id=offered.id))
    row, journal = found.row, None
    with suppress(msgspec.DecodeError):
        journal = Journal(game, row.header, found.entries)
    if not journal or not journal.entries:
        return Resumed(None, _("Game {id} is too damaged to resume.", id=row.id))
    damaged = len(journal.entries) != row.steps
    match = Match(replace(row, clock=journal.last.at) if damaged else row, journal, archive)
    rewind_until_showable(match, now)
    if len(journal.entries) == row.steps:
        return Resumed(match)

    # It goes on in a copy, so that nothing more is lost.
    match.row = replace(match.row, id=archive.new_id(), uid=uid_for_a_copy(row.uid))
    journal.mark_unsaved()
    if damaged:
        archive.save(replace(row, status="damaged"), row.steps, ())
        return Resumed(match, _("Part of this game was damaged. It stands at the last good step."))
    remark = _(
        "Something went wrong, so this is an earlier step. Game {id} is kept as it was.", id=row.id
    )
    return Resumed(match, remark)
