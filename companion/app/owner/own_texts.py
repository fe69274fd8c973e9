"""The speeches and words that the owner's page edits. They are kept in the data folder.

Each file there has the form of the one that the config may name, and is used in its place.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.api.errors import BadInput, Refused, require
from companion.api.game import AnyGame, OwnFile, OwnText
from companion.api.text import Text, _, join
from companion.app.config.loading import Config
from companion.app.config.toml_files import LIMIT_MB, Shape, convert_toml, decode_toml, read_toml
from companion.storage.folder import renew_claim, replace_file
from companion.storage.text import MB


def use_own_texts(config: Config, folder: Path) -> Text:
    """Returns what is wrong with any file that had to be left out."""
    faults = []
    for name in config.games:
        try:
            if _files_for(name, folder):  # otherwise the game need not be imported yet
                game = config.games[name]
                game.settings = settings_with_own_texts(config, folder, game)
        except BadInput as fault:
            mistake = str(fault).removeprefix(f"{folder.absolute()}{os.sep}")
            faults.append(_("Your own speeches or words are ignored. {mistake}", mistake=mistake))
    return join(" ", faults)


def settings_with_own_texts(config: Config, folder: Path, game: AnyGame) -> Any:
    """The game itself is not touched, so any thread may call it. Raises BadInput."""

    def read(path: Path, shape: type[Shape]) -> Shape:
        return read_toml(config.path(path), shape)

    twin = type(game)()
    twin.configure(replace(config.table_of(game), **_edited_files(game, folder)), read)
    return twin.settings


def read_texts(config: Config, folder: Path, game: AnyGame, file: OwnFile) -> list[str]:
    """What stands for each of `file.texts`. A list has a line for each word."""
    data, texts = _data_in_use(config, folder, game, file), []
    for text in file.texts:
        value = _table_with(data, text.keys).get(text.keys[-1], "")
        texts.append(value if isinstance(value, str) else "\n".join(value))
    return texts


def write_text(
    config: Config, folder: Path, game: AnyGame, file: OwnFile, text: OwnText, written: str
) -> None:
    """An empty one goes back to the game's own. Raises Refused, with nothing changed."""
    import tomlkit

    data, path = _data_in_use(config, folder, game, file), _path(folder, game, file)
    table, lines = _table_with(data, text.keys), written.strip().splitlines()
    table.pop(text.keys[-1], None)
    if lines and text.is_list:
        table[text.keys[-1]] = [line.strip() for line in lines if line.strip()]
    elif lines:
        table[text.keys[-1]] = "\n".join(lines)
    toml = tomlkit.dumps(data)
    require(len(toml.encode()) <= LIMIT_MB * MB, _("That is too long."))
    try:
        convert_toml(decode_toml(toml, path.name), file.shape, None, "", path.name)
        renew_claim(folder)
        replace_file(path, toml.encode())
    except BadInput as fault:
        cause = str(fault).removeprefix(f"{path.name}: ")
        raise Refused(_("That is not saved: {cause}", cause=cause)) from None
    except OSError as error:
        raise Refused(_("That is not saved: {cause}", cause=str(error.strerror))) from None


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
