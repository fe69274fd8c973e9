"""The speeches and words that the owner's page edits. They are kept in the data folder.

Each file there has the form of the one that the config may name, and is used in its place.
"""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.api.errors import Refused, require
from companion.api.game import AnyGame, OwnFile, OwnText
from companion.api.text import Text, _, join
from companion.api.words import NO_CONTROLS, check_new, is_control
from companion.owner.jobs import Slow
from companion.reading.mistakes import BadInput
from companion.reading.text_files import MB
from companion.reading.toml_files import (
    LIMIT_MB,
    Shape,
    convert_toml,
    decode_toml,
    read_owners_file,
    read_toml,
)
from companion.screens.dialogs import shortened
from companion.settings.config import Config
from companion.storage.folder import save_file


class EditableText(Struct, frozen=True):
    name: str
    label: Text
    own: str  # a list has a line for each word
    usual: Text


class EditableFile(Struct, frozen=True):
    title: Text
    note: Text
    texts: list[EditableText]


class OwnTexts:
    def __init__(self, config: Config, folder: Path, on_saved: Callable[[], None]) -> None:
        self._config, self._folder, self._on_saved = config, folder, on_saved
        self._editing = threading.Lock()

    def read(self) -> Slow[list[EditableFile]]:
        return Slow(lambda: [self._editable(game, file) for game, file in self._files()])

    def write(self, name: str, written: str) -> Slow[Text]:
        def write() -> Text:
            for game, file in self._files():
                for text in (each for each in file.texts if _name(game, file, each) == name):
                    with self._editing:
                        _write_text(self._config, self._folder, game, file, text, written)
                        _take_up(self._config, self._folder, game)
                    self._on_saved()
                    return _("Saved.")
            raise Refused(_("There is no such setting."))

        return Slow(write)

    def _files(self) -> list[tuple[AnyGame, OwnFile]]:
        return [(game, file) for game in self._config.games.values() for file in game.own_files()]

    def _editable(self, game: AnyGame, file: OwnFile) -> EditableFile:
        data, texts = _data_in_use(self._config, self._folder, game, file), []
        for text in file.texts:
            value = _table_with(data, text.keys).get(text.keys[-1], "")
            own = value if isinstance(value, str) else "\n".join(value)
            texts.append(EditableText(_name(game, file, text), text.label, own, text.usual))
        title = _("{setting}: {value}", setting=game.title, value=file.title)
        return EditableFile(title, file.note, texts)


def use_own_texts(config: Config, folder: Path) -> Text:
    """Returns what is wrong with any file that had to be left out."""
    faults = []
    for name in config.games:
        try:
            if _files_for(name, folder):  # otherwise the game need not be loaded yet
                _take_up(config, folder, config.games[name])
        except BadInput as fault:
            mistake = str(fault).removeprefix(f"{folder.absolute()}{os.sep}")
            faults.append(_("Your own speeches or words are ignored. {mistake}", mistake=mistake))
    return join(" ", faults)


def _take_up(config: Config, folder: Path, game: AnyGame) -> None:
    def read(path: Path, shape: type[Shape]) -> Shape:
        return read_owners_file(config.path(path), shape)

    game.reconfigure(replace(config.table_of(game), **_edited_files(game, folder)), read)


def _name(game: AnyGame, file: OwnFile, text: OwnText) -> str:
    return "/".join([game.name, file.config_key, *text.keys])


def _write_text(
    config: Config, folder: Path, game: AnyGame, file: OwnFile, text: OwnText, written: str
) -> None:
    """An empty one goes back to the game's own. Raises Refused, with nothing changed."""
    import tomlkit  # it is slow to load

    data, path = _data_in_use(config, folder, game, file), _path(folder, game, file)
    table, lines = _table_with(data, text.keys), written.strip().splitlines()
    table.pop(text.keys[-1], None)
    if text.longest:
        _check(text, lines)
    if lines and text.is_list:
        if rude := _refused_by_family(game, lines):
            raise Refused(rude)
        table[text.keys[-1]] = [line.strip() for line in lines if line.strip()]
    elif lines:
        table[text.keys[-1]] = "\n".join(lines)
    toml = tomlkit.dumps(data)
    require(len(toml.encode()) <= LIMIT_MB * MB, _("That is too long."))
    try:
        convert_toml(decode_toml(toml, path.name), file.shape, None, "", path.name)
        save_file(path, toml.encode())
    except BadInput as fault:
        cause = str(fault).removeprefix(f"{path.name}: ")
        raise Refused(_("That is not saved: {cause}", cause=cause)) from None
    except OSError as error:
        raise Refused(_("That is not saved: {cause}", cause=str(error.strerror))) from None


def _check(text: OwnText, lines: Sequence[str]) -> None:
    if not text.is_list:
        length = len("\n".join(lines))
        too_long = _(
            "That has {count} characters, and may have {most}.", count=length, most=text.longest
        )
        require(length <= text.longest, too_long)
        require(not any(map(is_control, "".join("".join(lines).split()))), NO_CONTROLS)
        return
    for line in filter(str.strip, lines):
        try:
            check_new(line, text.longest)
        except Refused as refusal:
            word = shortened(line.strip())
            raise Refused(_("“{word}”: {reason}", word=word, reason=refusal.reason)) from None


def words_never_offered(config: Config, folder: Path) -> Iterator[Text]:
    """Those that were saved before the family setting was on, or that the config names."""
    for game in config.games.values():
        for file in game.own_files():
            data = _data_in_use(config, folder, game, file)
            for text in (each for each in file.texts if each.is_list):
                listed = _table_with(data, text.keys).get(text.keys[-1], ())
                if rude := _refused_by_family(game, listed):
                    yield rude


def _refused_by_family(game: AnyGame, words: Sequence[str]) -> Text:
    for word in words:
        if game.family and not game.family.allows(word):
            return _(
                "The family setting refuses “{word}”. Take it out, or add it to Allowed words.",
                word=word.strip(),
            )
    return ""


def _path(folder: Path, game: AnyGame, file: OwnFile) -> Path:
    return folder.absolute() / f"{game.name}.{file.config_key}.toml"


def _files_for(game_name: str, folder: Path) -> list[Path]:
    try:
        return list(folder.absolute().glob(f"{game_name}.*.toml"))
    except OSError:
        return []


def _edited_files(game: AnyGame, folder: Path) -> dict[str, str]:
    """By config key."""
    found = _files_for(game.name, folder)
    paths = {file.config_key: _path(folder, game, file) for file in game.own_files()}
    return {key: str(path) for key, path in paths.items() if path in found}


def _data_in_use(config: Config, folder: Path, game: AnyGame, file: OwnFile) -> dict[str, Any]:
    """From the first that can be read of the edited file and the config's."""
    named = getattr(config.table_of(game), file.config_key)
    for path in (_path(folder, game, file), *([config.path(named)] if named else [])):
        try:
            return _without_blanks(msgspec.to_builtins(read_toml(path, file.shape)))
        except BadInput:
            continue
    return {}


def _without_blanks(table: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_blanks(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value
    }


def _table_with(data: dict[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    for key in keys[:-1]:
        data = data.setdefault(key, {})
    return data
