"""The saved games as the owner sees them listed."""

from collections.abc import Mapping
from pathlib import Path

from companion.api.game import AnyGame
from companion.api.text import Text, _, join
from companion.engine.archive import Saved
from companion.engine.match import Match
from companion.io.owner import GameLine
from companion.storage.damaged_files import list_damaged
from companion.storage.saved_games import games_with_summaries

LABELS = {
    "open": lambda number: _("Game {id}: parked", id=number),
    "finished": lambda number: _("Game {id}: finished", id=number),
    "ended": lambda number: _("Game {id}: ended early", id=number),
    "damaged": lambda number: _("Game {id}: damaged", id=number),
}


def game_lines(folder: Path, games: Mapping[str, AnyGame], match: Match | None) -> list[GameLine]:
    """The one in play, which may not be on disk yet, and then the newest first."""
    lines = []
    if match:
        row, number = match.row, match.number
        note = _note(row, match.journal.last.title or row.summary, games)
        label = _("Game {id}: in play", id=number)
        lines.append(GameLine(row.uid, _("Game {id}", id=number), label, note, "in play"))
    for row, summary in reversed(games_with_summaries(folder).items()):
        if not match or row.uid != match.row.uid:
            label, note = LABELS[row.status](row.id), _note(row, summary, games)
            lines.append(GameLine(row.uid, _("Game {id}", id=row.id), label, note))
    for file in list_damaged(folder):
        note = _("A damaged file. It may hold lost games, and words that were changed or deleted.")
        lines.append(GameLine(file.name, file.name, file.name, note, "file"))
    return lines


def _note(row: Saved, summary: Text, games: Mapping[str, AnyGame]) -> Text:
    title = games[row.game].title if row.game in games else row.game
    played = _("{game}, {minutes} min played.", game=title, minutes=int(row.clock // 60))
    return join(" ", [played, join(", ", [summary, row.started])])
