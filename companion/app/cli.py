"""The program's entry point."""

import gc
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # start-up should not keep stopping to look for garbage
    from companion.app.dispatch import dispatch

    return dispatch(list(sys.argv[1:] if arguments is None else arguments))
