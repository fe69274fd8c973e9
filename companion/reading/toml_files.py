"""The owner's TOML files, read into typed settings or turned down with the line and the cause."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from companion.reading.mistakes import BadInput, explain
from companion.reading.text_files import (
    CURE,
    FENCE,
    FENCE_CURE,
    PlainText,
    fold_case,
    line_with_curly_delimiter,
    line_with_merged_strings,
    read_text,
)

Shape = TypeVar("Shape")
LIMIT_MB = 1


def read_owners_file(path: Path, shape: type[Shape]) -> Shape:
    """One that a game's config names."""
    if not issubclass(shape, PlainText):
        return read_toml(path, shape)
    try:
        return shape(tuple(read_text(path, LIMIT_MB).split("\n")))
    except ValueError as error:
        raise BadInput(f"{path}, {error}") from None


def read_toml(path: Path, shape: type[Shape]) -> Shape:
    text = read_text(path, LIMIT_MB)
    return convert_toml(decode_toml(text, str(path)), shape, None, text, str(path))


def decode_toml(text: str, source: str) -> dict[str, Any]:
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise BadInput(f"{source}: nested too deeply") from None
    except ValueError as error:
        raise BadInput(f"{source}{_why_not_toml(text, str(error))}") from None
    if line := line_with_merged_strings(text):
        raise BadInput(f"{source}, line {line}: two texts run together as one. {CURE}")
    return data


def convert_toml(
    data: Any, shape: type[Shape], keep_case: frozenset[str] | None, text: str, source: str
) -> Shape:
    """`text` is the file that `data` came from, in which a mistake's line is looked for."""
    try:
        data = fold_case(data, keep_case)
    except RecursionError:
        raise BadInput(f"{source}: nested too deeply") from None
    except ValueError as error:
        raise BadInput(f"{source}: {error}") from None
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        place, cause = explain(error, shape, data, toml=True)
        keys = [part for part in place if isinstance(part, str)] + re.findall(r"`(\w+)`", cause)[:1]
        raise BadInput(f"{source}{line_of(text, keys)}: {cause}") from None


def _why_not_toml(text: str, error: str) -> str:
    """Looks for what a word processor or a web page leaves behind, which seems right and is not."""
    stopped = re.search(r"at line (\d+)", error)
    curly = line_with_curly_delimiter(text)
    if curly and (not stopped or curly <= int(stopped[1])):
        return f", line {curly}: not valid TOML. {CURE}"
    line = text.split("\n")[int(stopped[1]) - 1 if stopped else -1]
    if line.lstrip().startswith(FENCE):
        return f": not valid TOML: {error}. {FENCE_CURE}"
    if "\u00a0" in line:
        return f": not valid TOML: {error}. That line has a no-break space; type a plain one."
    return f": not valid TOML: {error}."


def line_of(text: str, keys: list[str], value: int | None = None) -> str:
    """The place of the deepest of these nested keys that is found, since tomllib keeps none."""
    patterns = [rf"(?<![\w-]){re.escape(key)}[\"']?[ \t]*[=.\]]" for key in keys]
    if value is not None:
        patterns.append(rf"=[ \t]*{value}\b")
    at = None
    for pattern in patterns:
        if found := re.compile(rf"^[^#\n]*?{pattern}", re.I | re.M).search(text, at or 0):
            at = found.start()
    return "" if at is None else f", line {text.count(chr(10), 0, at) + 1}"
