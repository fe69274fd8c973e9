"""The command line. A command's code is imported only when it is run."""

import argparse
import gc
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from math import inf
from pathlib import Path

from companion import __version__
from companion.app.streams import complain, drop_what_cannot_be_written, prepare_streams

ONLY_PRINT = ("games", "export", "replay", "chronicle", "simulate")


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
    from companion.app.games import Games

    games, name = Games(), text.lower()
    if name not in games:
        raise argparse.ArgumentTypeError(games.why_missing(name))
    return name


def _language(text: str) -> str:
    from companion.api.locale_folder import language_codes

    code, known = text.strip().lower(), language_codes()
    if code not in known:
        raise argparse.ArgumentTypeError(f"there is no {text!r}, only {', '.join(known)}")
    return code


def _address(text: str) -> object:
    from companion.io.settings import parse_address

    return parse_address(text)


# argparse names the function in its message: "invalid number or 'max' value".
_speed.__name__ = "number or 'max'"
_seed.__name__ = "64-bit seed"
_address.__name__ = "HOST:PORT"
_count.__name__ = "count (2 or more)"


def parser() -> argparse.ArgumentParser:
    from companion.app.games import BUILT_IN

    files = argparse.ArgumentParser(add_help=False)
    files.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        default=os.environ.get("COMPANION_CONFIG") or None,
        help="a TOML config",
    )
    files.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        default=os.environ.get("COMPANION_DATA_DIR") or None,
        help="where games are saved",
    )
    devices = argparse.ArgumentParser(add_help=False)
    devices.add_argument(
        "--display",
        action="append",
        default=[],
        type=str.lower,
        choices=["pygame", "oled", "terminal", "none"],
        help="may be repeated",
    )
    devices.add_argument(
        "--mock-pins", action="store_true", help="mock pins, and the real OLED driver on a fake bus"
    )
    dice = argparse.ArgumentParser(add_help=False)
    dice.add_argument("--seed", type=_seed, metavar="N", help="for the dice; else from the system")
    spoken = argparse.ArgumentParser(add_help=False)
    spoken.add_argument(
        "--language", type=_language, metavar="CODE", help="such as de; else the config's"
    )
    game = argparse.ArgumentParser(add_help=False)
    game.add_argument(
        "game", type=_game, metavar="GAME", help=f"{', '.join(BUILT_IN)}, or one that is installed"
    )

    top = argparse.ArgumentParser(
        "companion", description="Table Companion. With no command, it runs the box."
    )
    top.add_argument("--version", action="version", version=f"companion {__version__}")
    commands = top.add_subparsers(title="commands", required=True, metavar="COMMAND")

    def command(
        name: str, module: str, what: str, *shared: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=what, description=what, parents=[*shared, files])
        sub.set_defaults(module=module, function=name)
        return sub

    command("run", "run", "run the box", devices, dice, spoken).add_argument(
        "--web",
        nargs="?",
        const="",
        type=_address,
        metavar="HOST:PORT",
        help="turn phones on, and print the link to join; port 0 takes a free one",
    )
    demo = command("demo", "demo", "watch bots play a whole game", game, devices, dice, spoken)
    demo.add_argument("--speed", type=_speed, metavar="X|max", help="times real time")
    demo.add_argument("--frames", type=Path, metavar="DIR", help="save a PNG of each step")
    command("games", "saved", "list the saved games")
    command("export", "saved", "print a game's record").add_argument("which", metavar="ID|last")
    replay = command("replay", "saved", "check a record, and print the game")
    replay.add_argument("file", metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print where the game stands, as JSON")
    chronicle = command(
        "chronicle", "chronicle", "write a game up as a web page, a PDF or a card", spoken
    )
    chronicle.add_argument("which", metavar="ID|last|FILE")
    chronicle.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="a .pdf, a .png, or else a web page"
    )
    backup = command("backup", "backups", "write every saved game to one file")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = command("restore", "backups", "add the games in a backup that this box lacks")
    restore.add_argument("file", type=Path, metavar="FILE")
    delete = command("delete", "backups", "delete a game for good, from the box's backups too")
    delete.add_argument("which", metavar="ID")
    delete.add_argument("--yes", action="store_true", help="do not ask first")
    simulate = command(
        "simulate", "simulate", "play many bot games, and report on them", game, dice
    )
    simulate.add_argument(
        "--games", type=_count, metavar="N", help="for each row; else 10 seconds' worth"
    )
    simulate.add_argument(
        "--minutes", type=_count, metavar="M", help="play the longest game that fits this slot"
    )
    simulate.add_argument("--json", action="store_true", help="print how many games ended each way")
    voice = command(
        "voice", "voice", "install a natural voice, and render the speeches ahead", spoken
    )
    voice.add_argument(
        "voice",
        nargs="?",
        metavar="NAME|FOLDER",
        help="a Piper voice to fetch, or a folder with one; else the one installed, or the default",
    )
    doctor = command("doctor", "doctor", "check every device, and say how to mend it", devices)
    doctor.add_argument(
        "--guided", action="store_true", help="try each button and lamp, and save the map"
    )
    doctor.set_defaults(seed=None, language=None)
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # start-up makes no garbage, and should not keep looking for some
    from companion.api.errors import BadInput  # after that, since it loads the whole API

    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "run")
    stdout_is_closed = sys.stdout is None
    prepare_streams()
    try:
        options = parser().parse_args(words)
        if stdout_is_closed and words[0] in ONLY_PRINT and not getattr(options, "output", None):
            raise BadInput("standard output is closed")
        status = _run_command(options)
        sys.stdout.flush()
        return status
    except BadInput as fault:
        complain(str(fault))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `companion export last | head`
        return 0
    except OSError as error:
        complain(f"{error.filename or 'output'}: {error.strerror}")
        return 1
    finally:
        drop_what_cannot_be_written(sys.stdout)
        drop_what_cannot_be_written(sys.stderr)


def _run_command(options: argparse.Namespace) -> int:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    level = logging.INFO if options.function == "run" else logging.WARNING
    logging.getLogger("companion").setLevel(level)
    module = import_module(f"companion.app.commands.{options.module}")
    return int(getattr(module, options.function)(options))
