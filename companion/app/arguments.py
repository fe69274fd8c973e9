"""The commands, and the arguments that each takes."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from math import inf
from pathlib import Path

from msgspec import Struct

from companion import __version__
from companion.api.locale_folder import language_codes
from companion.engine.games import BUILT_IN, Games
from companion.settings.sections import Address, parse_address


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


def _add_files(command: ArgumentParser) -> None:
    command.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        default=os.environ.get("COMPANION_CONFIG") or None,
        help="a TOML config",
    )
    command.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        default=os.environ.get("COMPANION_DATA_DIR") or None,
        help="where games are saved",
    )


def _add_devices(command: ArgumentParser) -> None:
    command.add_argument(
        "--display",
        action="append",
        default=[],
        type=str.lower,
        choices=["pygame", "oled", "terminal", "none"],
        help="may be repeated",
    )
    command.add_argument(
        "--mock-pins", action="store_true", help="mock pins, and the real OLED driver on a fake bus"
    )


def _add_seed(command: ArgumentParser) -> None:
    command.add_argument(
        "--seed", type=_seed, metavar="N", help="for the dice; else from the system"
    )


def _add_language(command: ArgumentParser) -> None:
    command.add_argument(
        "--language", type=_language, metavar="CODE", help="such as de; else the config's"
    )


def _add_game(command: ArgumentParser) -> None:
    command.add_argument(
        "game", type=_game, metavar="GAME", help=f"{', '.join(BUILT_IN)}, or one that is installed"
    )


def _run(command: ArgumentParser) -> None:
    _add_devices(command)
    _add_seed(command)
    _add_language(command)
    command.add_argument(
        "--web",
        nargs="?",
        const="",
        type=_address,
        metavar="HOST:PORT",
        help="turn phones on, and print the link to join; port 0 takes a free one",
    )


def _demo(command: ArgumentParser) -> None:
    _add_game(command)
    _add_devices(command)
    _add_seed(command)
    _add_language(command)
    command.add_argument("--speed", type=_speed, metavar="X|max", help="times real time")
    command.add_argument("--frames", type=Path, metavar="DIR", help="save a PNG of each step")


def _export(command: ArgumentParser) -> None:
    command.add_argument("which", metavar="ID|last")


def _replay(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE")
    command.add_argument("--json", action="store_true", help="print where the game stands, as JSON")


def _chronicle(command: ArgumentParser) -> None:
    _add_language(command)
    command.add_argument("which", metavar="ID|last|FILE")
    command.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="a .pdf, a .png, or else a web page"
    )


def _backup_file(command: ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE")


def _delete(command: ArgumentParser) -> None:
    command.add_argument("which", metavar="ID|damaged-N.db")
    command.add_argument("--yes", action="store_true", help="do not ask first")


def _simulate(command: ArgumentParser) -> None:
    _add_game(command)
    _add_seed(command)
    command.add_argument(
        "--games", type=_count, metavar="N", help="for each row; else 10 seconds' worth"
    )
    command.add_argument(
        "--minutes", type=_count, metavar="M", help="play the longest game that fits this slot"
    )
    command.add_argument("--json", action="store_true", help="print how many games ended each way")


def _voice(command: ArgumentParser) -> None:
    _add_language(command)
    command.add_argument(
        "voice",
        nargs="?",
        metavar="NAME|FOLDER",
        help="a Piper voice to fetch, or a folder with one; else the one installed, or the default",
    )


def _doctor(command: ArgumentParser) -> None:
    _add_devices(command)
    command.add_argument(
        "--guided", action="store_true", help="try each button and lamp, and save the map"
    )
    command.set_defaults(seed=None, language=None, web=None)


class Command(Struct, frozen=True):
    name: str  # of its function too
    module: str  # in `commands/`
    purpose: str
    add_arguments: Callable[[ArgumentParser], None] | None = None


COMMANDS = (
    Command("run", "run", "run the box", _run),
    Command("demo", "demo", "watch bots play a whole game", _demo),
    Command("games", "saved", "list the saved games"),
    Command("export", "saved", "print a game's record", _export),
    Command("replay", "saved", "check a record, and print the game", _replay),
    Command("chronicle", "chronicle", "write a game up as a web page, a PDF or a card", _chronicle),
    Command("backup", "backups", "write every saved game to one file", _backup_file),
    Command("restore", "backups", "add the games in a backup that this box lacks", _backup_file),
    Command("delete", "backups", "delete a game for good, from the box's backups too", _delete),
    Command("simulate", "simulate", "play many bot games, and report on them", _simulate),
    Command("voice", "voice", "install a natural voice, and render the speeches ahead", _voice),
    Command("doctor", "doctor", "check every device, and say how to mend it", _doctor),
)


def parse_arguments(words: list[str]) -> Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["run", *words]
    top = ArgumentParser(
        "companion", description="Table Companion. With no command, it runs the box."
    )
    top.add_argument("--version", action="version", version=f"companion {__version__}")
    commands = top.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for command in COMMANDS:
        parser = commands.add_parser(
            command.name, help=command.purpose, description=command.purpose
        )
        parser.set_defaults(module=command.module, function=command.name)
        if command.add_arguments:
            command.add_arguments(parser)
        _add_files(parser)
    return top.parse_args(words)
