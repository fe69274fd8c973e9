"""The weekend in figures: games, players, and how they came out."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct, field

from companion.api.game import AnyGame
from companion.api.table import BOT
from companion.api.text import Text, _
from companion.engine.journal import Journal
from companion.storage import tables
from companion.storage.edits import reading


class Summary(Struct):
    """Of every saved game of one title."""

    title: Text
    games: int = 0
    finished: int = 0  # or ended early
    players: int = 0  # stations that people played at, so whoever plays twice counts twice
    seconds: float = 0
    outcomes: Counter[Text] = field(default_factory=Counter)  # of those that are finished

    @property
    def figures(self) -> dict[Text, int]:
        return {
            _("Games"): self.games,
            _("Finished"): self.finished,
            _("Players"): self.players,
            _("Minutes"): int(self.seconds // 60),
        }


def summarize(folder: Path, games: Mapping[str, AnyGame]) -> list[Summary]:
    """It replays every game, so keep it off the main thread. Raises BadInput."""
    summaries: dict[str, Summary] = {}
    with reading(folder) as db:
        for row in tables.games(db, "WHERE status != 'damaged' ORDER BY id"):
            game = games.get(row.game)
            summary = summaries.setdefault(row.game, Summary(game.title if game else row.game))
            is_over = row.status != "open"
            summary.games += 1
            summary.seconds += row.clock
            if is_over:
                summary.finished += 1
            if not game:
                continue
            with suppress(msgspec.DecodeError):
                journal = Journal(game, row.header, tables.entries(db, row.id))
                stations = {each for entry in journal.entries for each in entry.seats.values()}
                summary.players += len(stations - {BOT})
                is_whole = len(journal.entries) == row.steps
                if is_over and is_whole and (outcome := game.outcome(journal.state)):
                    summary.outcomes[outcome] += 1
    return list(summaries.values())
