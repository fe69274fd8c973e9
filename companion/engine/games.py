"""The games that a box can play: its own three, and any that are installed beside it."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from companion.api.game import AnyGame, Audience, Game, ReadToml
from companion.api.text import Text, _, add_locale_folder
from companion.engine.steps import steps_of
from companion.engine.view import MOST_STATIONS
from companion.reading.mistakes import BadInput

log = logging.getLogger(__name__)

ENTRY_POINT = "table_companion.games"
BUILT_IN = ("glass-towers", "dwarves-and-trolls", "table-kit")


class Installed(NamedTuple):
    games: dict[str, type[AnyGame]]
    faults: dict[str, Text]  # why a game could not be loaded, by its entry point's name


def _read_no_file(path: Path, shape: type) -> NoReturn:
    raise BadInput(f"{path}: a game's default config must name no file")


class Games(Mapping[str, AnyGame]):
    """By name. A game's import and the search for installed ones wait until they are needed."""

    def __init__(self, names: Iterable[str] = BUILT_IN) -> None:
        self.audience = Audience()
        self._names = dict.fromkeys(names)
        self._loaded: dict[str, AnyGame] = {}

    def add(
        self, kind: type[AnyGame], config: Any = None, read_toml: ReadToml = _read_no_file
    ) -> AnyGame:
        """Of two threads that load a game at once, both get the first's."""
        steps_of(kind)
        add_locale_folder(kind.locale_folder())
        game = kind.for_box(config or kind.config_type(), read_toml, self.audience)
        self._names[kind.name] = None
        return self._loaded.setdefault(kind.name, game)

    def add_installed(self) -> None:
        self._names |= dict.fromkeys(find_installed().games)

    def why_missing(self, name: str) -> str:
        missing = f"the game {name!r} is not installed; the games here are {', '.join(self)}"
        return str(find_installed().faults.get(name, missing))

    def __getitem__(self, name: str) -> AnyGame:
        if name not in self._names:
            self.add_installed()
        return self._loaded.get(name) or self.add(game_class(name))

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._names))

    def __len__(self) -> int:
        return len(self._names)


def game_class(name: str) -> type[AnyGame]:
    """Raises KeyError."""
    if name == "glass-towers":
        from companion.games.glass_towers import GlassTowers

        return GlassTowers
    if name == "dwarves-and-trolls":
        from companion.games.dwarves_and_trolls import DwarvesAndTrolls

        return DwarvesAndTrolls
    if name == "table-kit":
        from companion.games.table_kit import TableKit

        return TableKit
    return find_installed().games[name]


def with_default_config(kind: type[AnyGame]) -> AnyGame:
    return Games().add(kind)


@cache
def find_installed() -> Installed:
    from importlib.metadata import entry_points  # it is slow to load

    installed = Installed({}, {})
    for entry in sorted(entry_points(group=ENTRY_POINT), key=lambda entry: entry.name):
        try:
            kind = entry.load()
            _check(kind, taken=[*BUILT_IN, *installed.games])
        except (Exception, SystemExit) as error:
            log.info("%s cannot be loaded", entry.value, exc_info=True)
            cause = f"{type(error).__name__}: {error}".rstrip(".")
            installed.faults[entry.name] = _(
                "The game {game} cannot be loaded ({reason}).", game=entry.name, reason=cause
            )
        else:
            installed.games[kind.name] = kind
    return installed


def _check(kind: type[AnyGame], taken: list[str]) -> None:
    """Tries all that the idle show and the lobby will ask, since they cannot do without it."""
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise TypeError("its entry point must name a subclass of companion.api.Game")
    for needed in ("name", "title", "blurb", "steps", "move_type"):
        if not getattr(kind, needed, None):
            raise TypeError(f"it has no `{needed}`")
    if not re.fullmatch(r"[a-z][a-z0-9-]*", kind.name):
        raise ValueError("its name must be small letters, digits and hyphens")
    if kind.name in taken:
        raise ValueError(f"another game is named {kind.name}")
    if not 1 <= kind.fewest_players <= kind.most_players <= MOST_STATIONS:
        raise ValueError(f"it must be for 1 to {MOST_STATIONS} players")
    game = with_default_config(kind)
    game.large_pictures()
    if not game.posters():
        raise ValueError("it has no poster")
