"""The owner's TOML files, read into typed settings or turned down with the line and the cause."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from companion.contracts.errors import BadInput
from companion.storage.mistakes import explain
from companion.storage.text import fold_case, read_text

Shape = TypeVar("Shape")
LIMIT_MB = 1
# What a word processor or a web page leaves behind, which looks right and is not.
PASTED = {
    "=[ \\[]*[\u201c\u201d\u2018\u2019]": " Use straight quotes, not curly ones.",
    "\u00a0=|=\u00a0": " There is a no-break space beside an =.",
}


def read_toml(path: Path, shape: type[Shape], keep_case: frozenset[str] | None = None) -> Shape:
    return parse_toml(read_text(path, LIMIT_MB), shape, keep_case, str(path))


def parse_toml(
    text: str, shape: type[Shape], keep_case: frozenset[str] | None, source: str
) -> Shape:
    import tomllib  # a box with no config never needs it

    try:
        data: Any = fold_case(tomllib.loads(text), keep_case)
    except RecursionError:
        raise BadInput(f"{source}: nested too deeply") from None
    except ValueError as error:
        hints = "".join(hint for pattern, hint in PASTED.items() if re.search(pattern, text))
        raise BadInput(f"{source}: not valid TOML: {error}.{hints}") from None
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        place, cause = explain(error, shape)
        keys = [part for part in place if isinstance(part, str)] + re.findall(r"`(\w+)`", cause)[:1]
        raise BadInput(f"{source}{line_of(text, keys)}: {cause}") from None


def line_of(text: str, keys: list[str], value: int | None = None) -> str:
    """The place of the deepest of these nested keys that is found, since tomllib keeps none."""
    patterns = [rf"(?<![\w-]){re.escape(key)}[\"']?[ \t]*[=.\]]" for key in keys]
    at = None
    for pattern in patterns + [rf"=[ \t]*{value}\b"] * (value is not None):
        if found := re.compile(rf"^[^#\n]*?{pattern}", re.I | re.M).search(text, at or 0):
            at = found.start()
    return "" if at is None else f", line {text.count(chr(10), 0, at) + 1}"
