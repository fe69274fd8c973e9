"""The box as the owner's page works it. `web/owner/box.py` says what each method is for."""

import re
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from companion.api.errors import BadInput, Refused, require
from companion.api.game import AnyGame, OwnFile, OwnText
from companion.api.text import Language, Text, _, join, language, ngettext
from companion.api.words import Word
from companion.app.owner import own_texts
from companion.app.owner.desk import OwnersDesk
from companion.engine.match import Match
from companion.io.owner import PIN_PRESSES, Checked, GameLine
from companion.screens.button_test import ButtonTest
from companion.screens.owner import dials
from companion.screens.switch_off import switch_off
from companion.storage import backup_file, restore
from companion.storage.summary import Summary, summarize
from companion.web.owner.box import EditableFile, EditableText, Figure, GameSummary, Overview
from companion.web.owner.keys import Keys

SAVED = _("Saved.")


class Remote:
    def __init__(self, desk: OwnersDesk) -> None:
        self._desk, self._folder, self._config = desk, desk.folder, desk.devices.config
        self._stack, self._services = desk.box.stack, desk.box.services
        self._on_main_thread = desk.errands.on_main_thread
        self._editing_texts = threading.Lock()

    @property
    def keys(self) -> Keys:
        return self._desk.keys

    @property
    def language(self) -> Language:
        return language(self._services.settings.now.language)

    def _change(self, job: Callable[[float], object]) -> None:
        def change(now: float) -> None:
            job(now)
            self._stack.top.on_change(now)

        self._on_main_thread(change)

    # Settings

    def overview(self) -> Overview:
        services = self._services

        def look(now: float) -> Overview:
            is_playing = self._stack.match is not None
            return Overview(
                services.title, dials.dial_groups(services), services.has_pin, is_playing
            )

        return self._on_main_thread(look)

    def pick(self, dial: str, choice: str) -> Text:
        services = self._services
        self._change(lambda now: dials.pick(services, dials.find_dial(services, dial), choice))
        return SAVED

    def write(self, dial: str, text: str) -> Text:
        def write(now: float) -> None:
            found = dials.find_dial(self._services, dial)
            require(found.kind != "pick", _("That setting cannot have that value."))
            if found.kind == "words":
                dials.write_words(self._services, found, re.split(r"[\r\n,]", text))
            else:
                dials.write_line(self._services, found, text)

        self._change(write)
        return SAVED

    def forget_settings(self) -> Text:
        self._change(lambda now: self._services.settings.forget_choices())
        return _("The settings are forgotten.")

    def set_pin(self, presses: str, token: str) -> Text:
        is_a_pin = re.fullmatch(f"([abc]{{{PIN_PRESSES}}})?", presses.lower())
        require(is_a_pin, _("A PIN is six letters, each of them A, B or C."))
        self._desk.set_pin(presses.lower(), keeping_token=token)
        self._change(lambda now: None)
        return SAVED if presses else _("There is no PIN now.")

    # The box

    def test_buttons(self) -> Text:
        def begin(now: float) -> None:
            stack = self._stack
            if stack.top.match:
                stack.top.menu_pressed(now)
            if not isinstance(stack.top, ButtonTest):
                stack.push(now, ButtonTest(stack, now))

        self._on_main_thread(begin)
        return _("The test has begun. Follow it on the box.")

    def switch_off(self) -> Text:
        self._on_main_thread(lambda now: switch_off(self._stack, now))
        return _("Switching off")

    def health(self) -> list[Checked]:
        return self._desk.check_health()

    # Games

    def summary(self) -> list[GameSummary]:
        return [_in_figures(each) for each in summarize(self._folder, self._services.games)]

    def games(self) -> list[GameLine]:
        return self._desk.list_games()

    def words_in_game(self, uid: str) -> tuple[Word, ...]:
        def if_in_play(now: float) -> tuple[Word, ...] | None:
            match = self._in_play(uid)
            return match.words() if match else None

        words = self._on_main_thread(if_in_play)
        return self._desk.words_in_game(uid) if words is None else words

    def change_word(self, uid: str, old: str, new: str) -> Text:
        def if_in_play(now: float) -> bool:
            if match := self._in_play(uid):
                match.change_word(old, new)
                match.save(now)
            return match is not None

        if self._on_main_thread(if_in_play):
            self._desk.show_edits()  # which waits until it is saved
        else:
            self._desk.change_word(uid, old, new)
        return _("It is changed, all through the game.")

    def park(self, uid: str) -> Text:
        def park(now: float) -> Text:
            if not (match := self._in_play(uid)):
                raise Refused(_("That game is not in play."))
            parked = _("Game {id} is parked in the list of games.", id=match.number)
            self._stack.go_idle(now, parked)
            return parked

        return self._on_main_thread(park)

    def delete(self, key: str) -> Text:
        self.require_parked(key)
        self._desk.delete_game(key)
        return _("It is deleted.")

    def _in_play(self, uid: str) -> Match | None:
        return self._stack.match if self._stack.game_uid == uid else None

    def require_parked(self, uid: str) -> None:
        match = self._on_main_thread(lambda now: self._in_play(uid))
        require(match is None, _("That game is in play. Park it first."))

    # Speeches and words

    def own_texts(self) -> list[EditableFile]:
        files = []
        for game, file in self._own_files():
            owns = own_texts.read_texts(self._config, self._folder, game, file)
            texts = (
                EditableText(_name(game, file, text), text.label, own, text.usual)
                for text, own in zip(file.texts, owns, strict=True)
            )
            title = _("{setting}: {value}", setting=game.title, value=file.title)
            files.append(EditableFile(title, file.note, tuple(texts)))
        return files

    def write_own_text(self, name: str, text: str) -> Text:
        for game, file in self._own_files():
            for each in file.texts:
                if _name(game, file, each) == name:
                    self._write_own_text(game, file, each, text)
                    return SAVED
        raise Refused(_("There is no such setting."))

    def _write_own_text(self, game: AnyGame, file: OwnFile, text: OwnText, written: str) -> None:
        def use(now: float) -> None:
            game.settings = settings
            self._services.notices.fault("own texts", "", now)

        with self._editing_texts:
            own_texts.write_text(self._config, self._folder, game, file, text, written)
            settings = own_texts.settings_with_own_texts(self._config, self._folder, game)
            self._on_main_thread(use)

    def _own_files(self) -> Iterator[tuple[AnyGame, OwnFile]]:
        for game in self._services.games.values():
            yield from ((game, file) for file in game.own_files())

    # Backups

    def require_no_game_in_play(self) -> None:
        match = self._on_main_thread(lambda now: self._stack.match)
        require(match is None, _("A backup holds secrets, so park the game in play first."))

    def write_backup(self, file: Path) -> None:
        self.require_no_game_in_play()
        backup_file.write_backup(self._folder, file)
        self.require_no_game_in_play()  # one may have begun meanwhile

    def restore(self, file: Path, limit_mb: int) -> Text:
        self.require_no_game_in_play()
        try:
            restored = restore.restore_backup(self._folder, file, limit_mb)
        except BadInput as fault:
            cause = str(fault).removeprefix(f"{file}: ")
            raise Refused(_("Nothing is restored: {cause}", cause=cause)) from None
        self._desk.show_edits()
        added, had = len(restored.added), restored.already_here
        news = [ngettext("Added {n} game.", "Added {n} games.", added)]
        if had:
            news.append(ngettext("{n} game was here already.", "{n} games were here already.", had))
        return join(" ", news)


def _name(game: AnyGame, file: OwnFile, text: OwnText) -> str:
    return "/".join([game.name, file.config_key, *text.keys])


def _in_figures(summary: Summary) -> GameSummary:
    figures = (
        Figure(_("Games"), summary.games),
        Figure(_("Finished"), summary.finished),
        Figure(_("Players"), summary.players),
        Figure(_("Minutes"), int(summary.seconds // 60)),
    )
    outcomes = (Figure(outcome, count) for outcome, count in summary.outcomes.most_common())
    return GameSummary(summary.title, figures, tuple(outcomes))
