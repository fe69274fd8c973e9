"""Reading the files that people write and save: one place for size, encoding and letter case."""

import io
from pathlib import Path
from typing import Any

from companion.api.errors import BadInput

MB = 1_000_000
FENCE = "```"
FENCE_CURE = f"Delete the {FENCE} lines, which came from the page that it was copied from."


def read_text(path: Path, megabytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MB + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except ValueError:
        raise BadInput(f"{str(path)!r} is not a possible path") from None
    if len(data) > megabytes * MB:
        raise BadInput(f"{path}: larger than the limit of {megabytes} MB")
    try:
        return io.StringIO(data.decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def fold_case(data: Any, keep: frozenset[str] | None) -> Any:
    """Lower-case every key, and every text but those under the keys in `keep` (None keeps all)."""
    if isinstance(data, dict):
        folded = {}
        for key, value in data.items():
            name = key.strip().lower()
            if name in folded:
                raise ValueError(f"`{name}` is given twice")
            folded[name] = fold_case(value, None if keep is None or name in keep else keep)
        return folded
    if isinstance(data, list):
        return [fold_case(each, keep) for each in data]
    return data.strip().lower() if isinstance(data, str) and keep is not None else data
