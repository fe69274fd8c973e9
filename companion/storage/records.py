"""The game record: JSON Lines, a header and then one move a line."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from companion.api.errors import Refused
from companion.api.game import AnyGame
from companion.engine.journal import Journal
from companion.engine.public_moves import public_moves
from companion.reading.letter_case import as_declared
from companion.reading.mistakes import BadInput, explain
from companion.reading.text_files import (
    CURE,
    FENCE,
    FENCE_CURE,
    fold_case,
    line_with_curly_delimiter,
    read_text,
)

NEWEST_FORMAT = 2
LIMIT_MB = 10


class Record(Struct, frozen=True):
    game: AnyGame
    header: Any
    moves: Sequence[Any]
    state: Any


def read_record(path: Path, games: Mapping[str, AnyGame]) -> Record:
    return parse_record(read_text(path, LIMIT_MB), games, str(path))


def parse_record(text: str, games: Mapping[str, AnyGame], source: str) -> Record:
    lines = ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip())
    number, line = next(lines, (1, ""))
    try:
        if not line:
            raise Refused("the file is empty; a record starts with a header")
        version, game, header = _header(line, games)
        state, moves = game.start(header), []
        for number, line in lines:  # noqa: B007 (the handlers name the line)
            moves.append(_convert(_object(line), game.move_type))
            if (needed := game.record_format(moves[-1])) > version:
                raise Refused(f'this move needs "format": {needed} in the header')
            state = game.apply(state, moves[-1])
    except (msgspec.DecodeError, RecursionError) as error:
        rest = text.split("\n", number - 1)[-1]
        raise BadInput(f"{source}, line {number}: {_why_not_json(line, rest, error)}") from None
    except (Refused, ValueError) as reason:
        raise BadInput(f"{source}, line {number}: {reason}") from None
    return Record(game, header, moves, state)


def _why_not_json(line: str, rest: str, error: Exception) -> str:
    """`rest` is the record from the start of that line."""
    start = line.lstrip()
    if start.startswith(FENCE):
        return f"not valid JSON. {FENCE_CURE}"
    if start.startswith(("#", "//", "/*")):
        return "a record cannot hold comments"
    if line_with_curly_delimiter(line):
        return f"not valid JSON. {CURE}"
    with suppress(ValueError, RecursionError):  # json, unlike msgspec, says where a value ends
        value, end = json.JSONDecoder().raw_decode(rest.lstrip())
        if isinstance(value, list):
            return "each line must be one JSON object, with no [ ] list around them"
        if end > len(start):
            return (
                "this JSON is pretty-printed over several lines; "
                "a record needs the header, and then each move, on a line of its own"
            )
    return f"not valid JSON ({error})"


def _object(line: str) -> dict[str, Any]:
    data = msgspec.json.decode(line)
    if not isinstance(data, dict):
        raise Refused("each line must be one JSON object")
    return data


def _convert(data: dict[str, Any], shape: Any) -> Any:
    data = as_declared(data, shape)
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        _, cause = explain(error, shape, data)
        raise Refused(cause) from None


def _header(line: str, games: Mapping[str, AnyGame]) -> tuple[int, AnyGame, Any]:
    fields = fold_case(_object(line), frozenset())
    version, name = fields.get("format"), fields.get("game")
    if type(version) is int and version > NEWEST_FORMAT:
        raise Refused(f"format {version} needs a newer Table Companion")
    if type(version) is not int or version < 1:
        raise Refused('the header needs "format": 1, as a whole number')
    if not isinstance(name, str) or name not in games:
        cause = f"; {name[:40]!r} is not installed" if isinstance(name, str) else ""
        raise Refused(f'"game" must be {" or ".join(games)}{cause}')
    return version, games[name], _convert(_object(line), games[name].header_type)


def public_record(journal: Journal) -> Record:
    """It stops short of any move that is still secret, as a record may stop anywhere."""
    game, moves, state = journal.game, public_moves(journal), journal.state
    if len(moves) < len(journal.moves):
        state = reduce(game.apply, moves, game.start(journal.header))
    return Record(game, journal.header, moves, state)


def record_lines(record: Record) -> Iterable[bytes]:
    moves = record.moves
    version = max(map(record.game.record_format, moves), default=1)
    header = {"format": version, "game": record.game.name} | msgspec.to_builtins(record.header)
    return (msgspec.json.format(msgspec.json.encode(each), indent=0) for each in (header, *moves))
