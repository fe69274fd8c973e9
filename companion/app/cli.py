"""The program's entry point."""

import gc
import sys
from collections.abc import Sequence

GC_THRESHOLD = 25_000  # objects; at Python's usual number, start-up keeps stopping to collect


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(GC_THRESHOLD)
    from companion.app.dispatch import dispatch

    return dispatch(list(sys.argv[1:] if arguments is None else arguments))
