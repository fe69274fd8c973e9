"""Writes the box's part of `config.example.toml` from the settings' declarations."""

import ast
import inspect
import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec import Struct, to_builtins
from msgspec.structs import fields

import companion
from companion.settings.declaring import Declared
from companion.settings.sections import Settings

EXAMPLE = Path(companion.__file__).with_name("config.example.toml")
GAMES_BEGIN = "[glass-towers]"  # from here on, the file is written by hand
COMMENT_COLUMN, WIDTH = 32, 100
HEADING = """\
# Table Companion's config. Every key is optional, and shown here with its default.
# To change one, take the "# " off its line. Paths are relative to this file.
"""


def example() -> str:
    _old, heading, games = EXAMPLE.read_text(encoding="utf-8").partition(GAMES_BEGIN)
    return "\n".join([HEADING, *_lines_of(Settings), "", heading + games])


def _lines_of(section: type[Struct]) -> Iterator[str]:
    comments = _comments_in(section)
    for field in fields(section):
        if isinstance(field.default, Struct):
            yield f"\n[{field.name}]"
            yield from _lines_of(field.type)
            continue
        declared = Declared(field.name, get_args(field.type))
        note = comments[field.name] or (
            _as_comment(declared.offered.note) if declared.offered else ""
        )
        limit = f"up to {declared.longest} characters" if str in declared.marks else ""
        remarks = [_other_values(field.type, field.default), declared.longest and limit, note]
        setting = f"{field.name} = {_as_toml(to_builtins(field.default))}"
        yield from _with_comment(setting, "; ".join(filter(None, remarks)))


def _comments_in(section: type[Struct]) -> dict[str, str]:
    """The one at the end of each field's last line."""
    source, comments = inspect.getsource(section), {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.AnnAssign) and node.end_lineno:
            last_line = source.splitlines()[node.end_lineno - 1]
            comments[ast.unparse(node.target)] = last_line.partition("  # ")[2]
    return comments


def _as_comment(note: object) -> str:
    text = str(note).removesuffix(".")
    return text[0].lower() + text[1:]


def _other_values(kind: Any, default: object) -> str:
    for each in (kind, *get_args(kind)[:1]):
        if get_origin(each) is Literal:
            start = "any of " if default == () else "or "
            return start + ", ".join(json.dumps(v) for v in get_args(each) if v != default)
    return ""


def _as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_as_toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, tuple | list) and value and isinstance(value[0], dict):
        return "[\n" + "".join(f"  {_as_toml(each)},\n" for each in value) + "]"
    return json.dumps(value)


def _with_comment(setting: str, comment: str) -> Iterator[str]:
    """A line that begins "##" stays a comment when the "# " is taken off the others."""
    *earlier, last = (f"# {line}" for line in setting.splitlines())
    first, *more = textwrap.wrap(comment, WIDTH - COMMENT_COLUMN - 2) or [""]
    yield from earlier
    yield f"{last:<{COMMENT_COLUMN - 1}} # {first}" if first else last
    yield from (f"{'##':<{COMMENT_COLUMN + 2}}{line}" for line in more)


if __name__ == "__main__":
    EXAMPLE.write_text(example(), encoding="utf-8")
