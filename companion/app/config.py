"""The one config file. `config.example.toml` shows every key."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from companion.app.games import GAMES
from companion.app.toml_files import LIMIT_MB, Shape, line_of, parse_toml, read_toml
from companion.contracts.errors import BadInput
from companion.contracts.game import AnyGame
from companion.contracts.settings import (
    GpioSettings,
    OledSettings,
    PodSettings,
    ScreenSettings,
    Section,
    SoundSettings,
)
from companion.storage.text import read_text

APP = "table-companion"
DisplayName = Literal["pygame", "oled", "terminal", "none"]
KEEP_CASE = frozenset(
    {"data_dir", "ports", "font", "device", "speech_command", "speeches", "words"}
)


class Settings(Section, frozen=True):
    data_dir: str = ""
    displays: tuple[DisplayName, ...] = ()
    screen: ScreenSettings = ScreenSettings()
    oled: OledSettings = OledSettings()
    gpio: GpioSettings = GpioSettings()
    pods: PodSettings = PodSettings()
    sound: SoundSettings = SoundSettings()


class Config(Struct, frozen=True):
    settings: Settings
    games: list[tuple[AnyGame, Any]]  # each with its house
    folder: Path  # which the paths in the file are relative to
    files: list[Path] = []  # the config itself, and those that it names

    def path(self, text: str | Path) -> Path:
        return self.folder / os.path.expanduser(text)  # noqa: PTH111 (this one never raises)

    def data_dir(self, chosen: Path | None) -> Path:
        if chosen:
            return chosen.absolute()
        if self.settings.data_dir:
            return self.path(self.settings.data_dir)
        from platformdirs import user_data_path

        return user_data_path(APP)


@cache
def _shape() -> type[Settings]:
    """The box's own settings, and a table for each game."""
    tables = [
        (name.replace("-", "_"), game.settings, msgspec.field(default=game.settings(), name=name))
        for name, game in GAMES.items()
    ]
    shape: Any = msgspec.defstruct("Settings", tables, bases=(Settings,), frozen=True)
    return shape  # type: ignore[no-any-return]


def user_config_file() -> Path:
    from platformdirs import user_config_path

    return user_config_path(APP) / "config.toml"


def load_config(path: Path | None) -> Config:
    """With no path, the user's own config if there is one."""
    if path is None:
        path = user_config_file()
        if not os.path.exists(path):  # noqa: PTH110 (this one never raises)
            return default_config()
    return parse_config(read_text(path, LIMIT_MB), path)


def default_config() -> Config:
    return _with_game_settings(_shape()(), Path.cwd())


def parse_config(text: str, path: Path) -> Config:
    settings = parse_toml(text, _shape(), KEEP_CASE, str(path))
    owners: dict[int, str] = {}
    for owner, pin in _pins(settings):
        if owners.setdefault(pin, owner) != owner:
            where = line_of(text, ["gpio"], value=pin)
            raise BadInput(f"{path}{where}: GPIO {pin} is both {owners[pin]} and {owner}")
    if "\0" in settings.data_dir:
        raise BadInput(f"{path}{line_of(text, ['data_dir'])}: data_dir is not a possible path")
    config = _with_game_settings(settings, path.absolute().parent)
    config.files.append(path.absolute())
    if settings.screen.font:
        config.files.append(config.path(settings.screen.font))
    return config


def _with_game_settings(settings: Settings, folder: Path) -> Config:
    config = Config(settings, [], folder)

    def load(path: Path, shape: type[Shape]) -> Shape:
        config.files.append(config.path(path))
        return read_toml(config.path(path), shape)

    for name, game in GAMES.items():
        config.games.append((game, game.house(getattr(settings, name.replace("-", "_")), load)))
    return config


def _pins(settings: Settings) -> Iterator[tuple[str, int]]:
    gpio, oled = settings.gpio, settings.oled
    pins: dict[str, int | str] = {}
    if oled.on_spi:
        pins |= {f"the OLED's SPI bus (GPIO {pin})": pin for pin in range(7, 12)}
        pins |= {"oled.dc_pin": oled.dc_pin, "oled.reset_pin": oled.reset_pin}
    elif not settings.displays or "oled" in settings.displays:
        pins |= {"the OLED's SDA": 2, "the OLED's SCL": 3}
    pins |= {"gpio.menu": gpio.menu, "gpio.buzzer": gpio.buzzer}
    for n, station in enumerate(gpio.stations, 1):
        pins |= {
            f"gpio.stations[{n}].{key}": pin for key, pin in msgspec.structs.asdict(station).items()
        }
    return ((owner, pin) for owner, pin in pins.items() if isinstance(pin, int))
