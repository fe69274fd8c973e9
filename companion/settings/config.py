"""The config, and the file on the boot partition. `config.example.toml` shows every key."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from platformdirs import user_config_path, user_data_path

from companion.api.game import AnyGame
from companion.api.text import Text, _
from companion.engine.games import BUILT_IN, Games, find_installed, game_class
from companion.reading.mistakes import BadInput
from companion.reading.text_files import fold_case, read_text
from companion.reading.toml_files import (
    LIMIT_MB,
    Shape,
    convert_toml,
    decode_toml,
    line_of,
    read_owners_file,
)
from companion.settings.checks import check_settings, slip_for
from companion.settings.live import Source, Values, flattened
from companion.settings.sections import KEEP_CASE, Settings

APP = "table-companion"
# Notepad and TextEdit add .txt to a name, and then hide it.
BOOT_NAMES = (f"{APP}.toml", f"{APP}.toml.txt")
BOOT_FILES = tuple(Path(each, name) for each in ("/boot/firmware", "/boot") for name in BOOT_NAMES)


class ConfigFile(NamedTuple):
    source: Source
    path: Path
    text: str


class Config(Struct):
    settings: Settings
    games: Games
    folder: Path  # which the paths in the file are relative to
    files: list[Path] = []  # the config itself, and those that it names
    ignored: list[Text] = []  # a sentence for each table whose game is not installed
    sources: dict[str, Source] = {}  # of each dotted key that a file gives
    flags: Values = {}  # what the command line says
    boot_paths: dict[Path, Path] = {}  # the folder for each path that the boot file may have named
    boot_fault: Text = ""

    def path(self, text: str | Path) -> Path:
        folder = self.boot_paths.get(Path(text), self.folder)
        return folder / os.path.expanduser(text)  # noqa: PTH111 (this one never raises)

    @property
    def font(self) -> Path | None:
        return self.path(self.settings.screen.font) if self.settings.screen.font else None

    def table_of(self, game: AnyGame | type[AnyGame]) -> Any:
        return getattr(self.settings, _field_name(game.name), game.config_type())

    def data_dir(self, chosen: Path | None) -> Path:
        if chosen:
            return chosen.absolute()
        if self.settings.data_dir:
            return self.path(self.settings.data_dir)
        return user_data_path(APP)


def user_config_file() -> Path:
    return user_config_path(APP) / "config.toml"


def load_config(path: Path | None, language_code: str | None = None) -> Config:
    """`language_code` is the `--language` flag."""
    config = _read_config(path)
    if language_code:
        config.flags["language"] = language_code
    return config


def _read_config(path: Path | None) -> Config:
    """With no path, the user's own config if there is one. A bad boot file is left out."""
    files = []
    if path or os.path.exists(user_config_file()):  # noqa: PTH110 (this one never raises)
        path = path or user_config_file()
        files.append(ConfigFile("config", path, read_text(path, LIMIT_MB)))
    config = _parse_files(files) if files else default_config()
    if boot_file := next(filter(os.path.exists, BOOT_FILES), None):
        try:
            return _parse_files(
                [*files, ConfigFile("boot", boot_file, read_text(boot_file, LIMIT_MB))]
            )
        except BadInput as fault:
            mistake = str(fault).removeprefix(f"{boot_file.parent}{os.sep}")
            config.boot_fault = _("The file on the card is ignored. {mistake}", mistake=mistake)
    return config


def default_config() -> Config:
    return Config(Settings(), Games(), Path.cwd())


def parse_config(text: str, path: Path) -> Config:
    return _parse_files([ConfigFile("config", path, text)])


def _parse_files(files: Sequence[ConfigFile]) -> Config:
    """Each file overrules those before it, key by key."""
    config = Config(Settings(), Games(), files[0].path.absolute().parent)
    merged: dict[str, Any] = {}
    for source, path, text in files:
        data = decode_toml(text, str(path))
        data = {key: value for key, value in data.items() if not _is_bare_heading(key, value)}
        kinds, absent = _games_named_in(merged | data)
        data = {key: value for key, value in data.items() if key not in absent}
        config.settings = _settings_in(data, kinds, text, path)
        data = fold_case(data, _case_sensitive_keys(kinds))
        for name, value in data.items():
            merged[name] = merged.get(name, {}) | value if isinstance(value, dict) else value
        if merged != data:
            config.settings = _settings_in(merged, kinds, text, path)
        check_settings(config.settings, text, path)
        config.files.append(path.absolute())
        for name in absent:
            place = f"{path.name}{line_of(text, [name])}"
            config.ignored.append(
                _(
                    "{place}: [{game}] is ignored, as no such game is installed.",
                    place=place,
                    game=name,
                )
            )
        for key, value in flattened(data):
            config.sources[key] = source
            for each in value if isinstance(value, list) else [value]:
                if source == "boot" and isinstance(each, str):
                    config.boot_paths[Path(each)] = path.parent
    _configure_games(config, kinds)
    if config.font:
        config.files.append(config.font)
    return config


def _configure_games(config: Config, kinds: list[type[AnyGame]]) -> None:
    def read_own_file(path: Path, shape: type[Shape]) -> Shape:
        config.files.append(config.path(path))
        return read_owners_file(config.path(path), shape)

    for kind in kinds:
        config.games.add(kind, config.table_of(kind), read_own_file)


def _is_bare_heading(key: str, value: Any) -> bool:
    """The example config has one for each game, which is no reason to import the game."""
    return key in BUILT_IN and value == {}


def _games_named_in(data: dict[str, Any]) -> tuple[list[type[AnyGame]], list[str]]:
    """The games that have a table, and the tables whose game is absent.

    A table whose name is nearly one that is known is left to be refused as a typing slip.
    """
    kinds, absent = {}, []
    for key, value in data.items():
        name = key.strip().lower()
        if name in Settings.__struct_fields__ or not isinstance(value, dict):
            continue
        if name in BUILT_IN or name in find_installed().games:
            kinds[name] = game_class(name)
        elif not slip_for(name, [*Settings.__struct_fields__, *BUILT_IN, *find_installed().games]):
            absent.append(key)
    return list(kinds.values()), absent


def _settings_in(
    data: dict[str, Any], kinds: list[type[AnyGame]], text: str, path: Path
) -> Settings:
    def convert(kinds: list[type[AnyGame]]) -> Settings:
        shape = _shape_with_tables(kinds)
        return convert_toml(data, shape, _case_sensitive_keys(kinds), text, str(path))

    try:
        return convert(kinds)
    except BadInput:  # with every game's table, the message can say where a stray key belongs
        return convert(list(dict.fromkeys([*map(game_class, BUILT_IN), *kinds])))


def _case_sensitive_keys(kinds: list[type[AnyGame]]) -> frozenset[str]:
    return KEEP_CASE.union(*(kind.case_sensitive_fields for kind in kinds))


def _shape_with_tables(kinds: list[type[AnyGame]]) -> type[Settings]:
    """The box's own settings, and a table for each game."""
    tables = [
        (
            _field_name(kind.name),
            kind.config_type,
            msgspec.field(default=kind.config_type(), name=kind.name),
        )
        for kind in kinds
    ]
    shape: Any = msgspec.defstruct("Settings", tables, bases=(Settings,), frozen=True)
    return shape  # type: ignore[no-any-return]


def _field_name(game: str) -> str:
    return game.replace("-", "_")
