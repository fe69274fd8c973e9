"""The owner's jobs on saved games. Only here is it decided whether one is in play or on disk."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec import Struct

from companion.api.errors import Refused, require
from companion.api.game import AnyGame
from companion.api.text import Text, _, join, ngettext
from companion.api.words import Word
from companion.engine.archive import Saved
from companion.engine.journal import Journal
from companion.engine.match import Match
from companion.io.events import Now
from companion.owner.jobs import Slow
from companion.owner.summary import Summary, summarize
from companion.screens.stack import ScreenStack
from companion.storage import damaged_files, saved_games
from companion.storage.archive import DiskArchive
from companion.storage.backup_file import write_backup
from companion.storage.restore import BadBackup, restore_backup

LABELS = {
    "open": lambda number: _("Game {id}: parked", id=number),
    "finished": lambda number: _("Game {id}: finished", id=number),
    "ended": lambda number: _("Game {id}: ended early", id=number),
    "damaged": lambda number: _("Game {id}: damaged", id=number),
}
CHANGED = _("It is changed, all through the game.")


class GameLine(Struct, frozen=True):
    """A saved game, or a damaged file that may hold some."""

    key: str  # the game's uid, or the file's name
    name: Text
    label: Text
    note: Text
    kind: Literal["in play", "saved", "file"] = "saved"
    is_over: bool = False
    has_a_story: bool = False


class SavedGames:
    def __init__(self, stack: ScreenStack, folder: Path, archive: DiskArchive, now: Now) -> None:
        self._stack, self._games = stack, stack.services.games
        self._folder, self._archive, self._now = folder, archive, now

    def lines(self) -> Slow[list[GameLine]]:
        """The one in play, which may not be on disk yet, and then the newest first."""
        lines, in_play = [], self._stack.game_uid
        if match := self._stack.match:
            row, number = match.row, match.number
            note = _note(row, match.journal.last.title or row.summary, self._games)
            label = _("Game {id}: in play", id=number)
            lines.append(GameLine(row.uid, _("Game {id}", id=number), label, note, "in play"))

        def read() -> list[GameLine]:
            for row, summary in reversed(saved_games.games_with_summaries(self._folder).items()):
                if row.uid != in_play:
                    label, note = LABELS[row.status](row.id), _note(row, summary, self._games)
                    name, is_over = _("Game {id}", id=row.id), row.status in ("finished", "ended")
                    has_a_story = row.game in self._games and self._games[row.game].has_a_story
                    lines.append(
                        GameLine(row.uid, name, label, note, "saved", is_over, has_a_story)
                    )
            note = _(
                "A damaged file. It may hold lost games, and words that were changed or deleted."
            )
            names = [file.name for file in damaged_files.list_damaged(self._folder)]
            return lines + [GameLine(name, name, name, note, "file") for name in names]

        return Slow(read)

    def summary(self) -> Slow[list[Summary]]:
        return Slow(partial(summarize, self._folder, self._games))

    def journal(self, uid: str) -> Slow[Journal]:
        return Slow(partial(saved_games.journal_of, self._folder, uid, self._games))

    def words(self, uid: str) -> tuple[Word, ...] | Slow[tuple[Word, ...]]:
        if match := self._in_play(uid):
            return match.words()
        return Slow(partial(saved_games.words_in_game, self._folder, uid, self._games))

    def change_word(self, uid: str, old: str, new: str) -> Text | Slow[Text]:
        if match := self._in_play(uid):
            match.change_word(old, new)
            match.save(self._now())
            return CHANGED
        return self._edit(CHANGED, saved_games.change_word, uid, old, new, self._games)

    def park(self, uid: str) -> Text:
        if not (match := self._in_play(uid)):
            raise Refused(_("That game is not in play."))
        self._stack.go_idle(self._now())
        return _("Game {id} is parked in the list of games.", id=match.number)

    def delete(self, key: str) -> Slow[Text]:
        self.require_parked(key)
        is_a_file = damaged_files.NAME.fullmatch(key)
        delete = damaged_files.delete_damaged if is_a_file else saved_games.delete_game
        return self._edit(_("It is deleted."), delete, key)

    def back_up(self, file: Path) -> Slow[int]:
        self.require_none_in_play()
        return Slow(partial(write_backup, self._folder, file))

    def restore(self, file: Path, limit_mb: int) -> Slow[Text]:
        def restore() -> Text:
            try:
                added, had = restore_backup(self._folder, file, limit_mb)
            except BadBackup as fault:
                raise Refused(fault.in_plain_words) from None
            news = [ngettext("Added {n} game.", "Added {n} games.", len(added))]
            if had:
                news.append(
                    ngettext("{n} game was here already.", "{n} games were here already.", had)
                )
            return join(" ", news)

        self.require_none_in_play()
        return Slow(restore)

    def require_parked(self, uid: str) -> None:
        require(not self._in_play(uid), _("That game is in play. Park it first."))

    def require_none_in_play(self) -> None:
        require(not self._stack.match, _("A backup holds secrets, so park the game in play first."))

    def _in_play(self, uid: str) -> Match | None:
        return self._stack.match if self._stack.game_uid == uid else None

    def _edit(self, news: Text, edit: Callable[..., None], *arguments: object) -> Slow[Text]:
        def run() -> Text:
            edit(self._folder, *arguments)
            self._archive.catch_up()  # so that the lobby lists the games as they now are
            return news

        return Slow(run)


def _note(row: Saved, summary: Text, games: Mapping[str, AnyGame]) -> Text:
    title = games[row.game].title if row.game in games else row.game
    played = _("{game}, {minutes} min played.", game=title, minutes=int(row.clock // 60))
    where = "" if summary == title else summary
    return join(" ", [played, join(", ", [where, row.started])])
