"""The entry point. It runs the command that was typed, and turns a fault into a message."""

import logging
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from companion.api.errors import Refused
from companion.app.arguments import parse_arguments
from companion.app.streams import complain, drop_what_cannot_be_written, prepare_streams
from companion.reading.mistakes import BadInput

ONLY_PRINT = ("games", "export", "replay", "chronicle", "simulate")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    stdout_is_closed = sys.stdout is None
    prepare_streams()
    try:
        options = parse_arguments(words)
        only_prints = options.function in ONLY_PRINT and not getattr(options, "output", None)
        if stdout_is_closed and only_prints:
            raise BadInput("standard output is closed")
        status = _run_command(options)
        sys.stdout.flush()
        return status
    except (BadInput, Refused) as fault:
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


def _run_command(options: Namespace) -> int:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    level = logging.INFO if options.function == "run" else logging.WARNING
    logging.getLogger("companion").setLevel(level)
    module = import_module(f"companion.app.commands.{options.module}")
    return int(getattr(module, options.function)(options))
