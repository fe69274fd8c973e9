"""Reading the files that people write: their size, encoding, letter case and curly quotes."""

import io
import re
from pathlib import Path
from typing import Any

from msgspec import Struct

from companion.reading.mistakes import BadInput

MB = 1_000_000
FENCE = "```"
FENCE_CURE = f"Delete the {FENCE} lines, which came from the page that it was copied from."


class PlainText(Struct, frozen=True):
    """A file as its lines. A subclass's `__post_init__` may raise ValueError("line 3: ...")."""

    lines: tuple[str, ...]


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
    return as_text(data, path)


def as_text(data: bytes, path: Path) -> str:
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
            name = key.strip().lower() if any(map(str.isalnum, key)) else key  # as in `": " = `
            if name in folded:
                raise ValueError(f"`{name}` is given twice")
            folded[name] = fold_case(value, None if keep is None or name in keep else keep)
        return folded
    if isinstance(data, list):
        return [fold_case(each, keep) for each in data]
    return data.strip().lower() if isinstance(data, str) and keep is not None else data


CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a"
CURE = "Use straight quotes, not curly ones."

# Comments are matched only to be passed over. A string that is never closed runs to its line's end.
PIECE = (
    r"#.*"
    r"|(?P<long>\"\"\"[\s\S]*?(?:\"\"\"|\Z)|'''[\s\S]*?(?:'''|\Z))"
    r"|(?P<quote>[\"'])(?P<text>(?:\\.|(?!(?P=quote)).)*+)(?P<closed>(?P=quote))?"
    rf"|(?P<bare>[{CURLY}])"
)
NO_APOSTROPHE = rf"[{CURLY}](?!\w)"
ENDS_AN_ITEM = rf"[{CURLY}]\s*,\s*(\w+\s*[=:]\s*)?$|[{CURLY}]\s*:\s*$"
BETWEEN_ITEMS = rf"[{CURLY}]\s*,\s*[{CURLY}]"
TRIPLE = rf"[{CURLY}]{{3}}|[{CURLY}]{{1,2}}\"{{1,2}}(?<=[{CURLY}\"]{{3}})|\"\"[{CURLY}]"


def line_with_curly_delimiter(text: str) -> int | None:
    """In text that does not parse, the first line where a curly quote opens or closes a string."""
    for piece in re.finditer(PIECE, text):
        if piece["long"]:
            if triple := re.search(TRIPLE, piece["long"][3:].removesuffix('"""')):
                return _line_at(text, piece.start() + 3 + triple.start())
        elif piece["quote"]:
            suspect = ENDS_AN_ITEM if piece["closed"] else NO_APOSTROPHE
            if re.search(suspect, piece["text"]):
                return _line_at(text, piece.start())
        elif piece["bare"]:
            return _line_at(text, piece.start())
    return None


def line_with_merged_strings(text: str) -> int | None:
    """In TOML that parses, the first line where curly quotes have run two strings into one."""
    depth = end = 0
    for piece in re.finditer(PIECE, text):
        between = text[end : piece.start()]
        depth += between.count("[") - between.count("]")
        end = piece.end()
        if piece["long"] and (triple := re.search(f"[{CURLY}]{{3}}\\s*\n.*=", piece["long"])):
            return _line_at(text, piece.start() + triple.start())
        # Outside a list it is a speech, which may well quote one thing and then another.
        if depth > 0 and piece["quote"] and re.search(BETWEEN_ITEMS, piece["text"]):
            return _line_at(text, piece.start())
    return None


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
