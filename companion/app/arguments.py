"""The commands, and the arguments that each takes."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from math import inf
from pathlib import Path
from typing import Any, get_args

from companion import __version__
from companion.api.locale_folder import language_codes
from companion.engine.games import BUILT_IN, Games
from companion.settings.sections import Address, DisplayName, parse_address


def _speed(text: str) -> float:
    speed = inf if text.lower() == "max" else float(text)
    if not speed > 0:
        raise ValueError(text)
    return speed


def _seed(text: str) -> int:
    if not -(2**63) <= int(text) < 2**63:
        raise ValueError(text)
    return int(text)


def _count(text: str) -> int:
    if int(text) < 2:
        raise ValueError(text)
    return int(text)


def _game(text: str) -> str:
    games, name = Games(), text.lower()
    if name not in games:
        raise ArgumentTypeError(games.why_missing(name))
    return name


def _language(text: str) -> str:
    code, known = text.strip().lower(), language_codes()
    if code not in known:
        raise ArgumentTypeError(f"there is no {text!r}, only {', '.join(known)}")
    return code


def _address(text: str) -> Address:
    return parse_address(text)


# argparse names the function in its message: "invalid number or 'max' value".
_speed.__name__ = "number or 'max'"
_seed.__name__ = "64-bit seed"
_address.__name__ = "HOST:PORT"
_count.__name__ = "count (2 or more)"


class Argument:
    """What `add_argument` is given."""

    def __init__(self, *names: str, **options: Any) -> None:
        self.names, self.options = names, options


def _switch(name: str, purpose: str) -> Argument:
    return Argument(name, action="store_true", help=purpose)


CONFIG = Argument("--config", type=Path, metavar="FILE", help="a TOML config")
DATA_DIR = Argument("--data-dir", type=Path, metavar="DIR", help="where games are saved")
DISPLAY = Argument(
    "--display",
    action="append",
    default=[],
    type=str.lower,
    choices=get_args(DisplayName),
    help="may be repeated",
)
MOCK_PINS = _switch("--mock-pins", "mock pins, and the real OLED driver on a fake bus")
SEED = Argument("--seed", type=_seed, metavar="N", help="for the dice; else from the system")
LANGUAGE = Argument(
    "--language", type=_language, metavar="CODE", help="such as de; else the config's"
)
GAME = Argument(
    "game", type=_game, metavar="GAME", help=f"{', '.join(BUILT_IN)}, or one that is installed"
)
WEB = Argument(
    "--web",
    nargs="?",
    const="",
    type=_address,
    metavar="HOST:PORT",
    help="turn phones on, and print the link to join; port 0 takes a free one",
)
SPEED = Argument("--speed", type=_speed, metavar="X|max", help="times real time")
PLAYERS = Argument("--players", type=int, metavar="N", help="how many people sit down")
FRAMES = Argument("--frames", type=Path, metavar="DIR", help="save a PNG of each step")
OUTPUT = Argument(
    "-o", "--output", type=Path, metavar="FILE", help="a .pdf, a .png, or else a web page"
)
FILE = Argument("file", type=Path, metavar="FILE")
GAMES = Argument("--games", type=_count, metavar="N", help="for each row; else 10 seconds' worth")
MINUTES = Argument(
    "--minutes", type=_count, metavar="M", help="play the longest game that fits this slot"
)
VOICE = Argument(
    "voice",
    nargs="?",
    metavar="NAME|FOLDER",
    help="a Piper voice to fetch, or a folder with one; else the one installed, or the default",
)
GUIDED = _switch("--guided", "try each button and lamp, and save the map")
YES = _switch("--yes", "do not ask first")
STATE_AS_JSON = _switch("--json", "print where the game stands, as JSON")
COUNTS_AS_JSON = _switch("--json", "print how many games ended each way")

# Each is a module and a function in `commands/`, with its purpose and its own arguments.
COMMANDS: dict[str, tuple[str, list[Argument]]] = {
    "run.run": ("run the box", [DISPLAY, MOCK_PINS, SEED, LANGUAGE, WEB]),
    "demo.demo": (
        "watch bots play a whole game",
        [GAME, DISPLAY, MOCK_PINS, SEED, LANGUAGE, SPEED, FRAMES, PLAYERS],
    ),
    "saved.games": ("list the saved games", []),
    "saved.export": ("print a game's record", [Argument("which", metavar="ID|last")]),
    "saved.replay": ("check a record, and print the game", [FILE, STATE_AS_JSON]),
    "chronicle.chronicle": (
        "write a game up as a web page, a PDF or a card",
        [LANGUAGE, Argument("which", metavar="ID|last|FILE"), OUTPUT],
    ),
    "backups.backup": ("write every saved game to one file", [FILE]),
    "backups.restore": ("add the games in a backup that this box lacks", [FILE]),
    "backups.delete": (
        "delete a game for good, from the box's backups too",
        [Argument("which", metavar="ID|damaged-N.db"), YES],
    ),
    "simulate.simulate": (
        "play many bot games, and report on them",
        [GAME, SEED, GAMES, MINUTES, COUNTS_AS_JSON],
    ),
    "voice.voice": ("install a natural voice, and render the speeches ahead", [LANGUAGE, VOICE]),
    "doctor.doctor": ("check every device, and say how to mend it", [DISPLAY, MOCK_PINS, GUIDED]),
}


def parse_arguments(words: list[str]) -> Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["run", *words]
    top = ArgumentParser(
        "companion", description="Table Companion. With no command, it runs the box."
    )
    top.add_argument("--version", action="version", version=f"companion {__version__}")
    commands = top.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for path, (purpose, arguments) in COMMANDS.items():
        module, name = path.split(".")
        parser = commands.add_parser(name, help=purpose, description=purpose)
        for argument in (*arguments, CONFIG, DATA_DIR):
            parser.add_argument(*argument.names, **argument.options)
        parser.set_defaults(module=module, function=name, seed=None, language=None, web=None)
        parser.set_defaults(
            config=os.environ.get("COMPANION_CONFIG") or None,
            data_dir=os.environ.get("COMPANION_DATA_DIR") or None,
        )
    return top.parse_args(words)
