"""Right to left: which parts of a line run that way, and the order in which they are drawn."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

import bidi

from companion.api.direction import END_ISOLATE, ISOLATE, has_right_to_left

Part = TypeVar("Part")
# By level: what makes a line, or an isolate, begin in that direction.
LINE_MARKS = ("\N{LEFT-TO-RIGHT MARK}", "\N{RIGHT-TO-LEFT MARK}")
ISOLATES = ("\N{LEFT-TO-RIGHT ISOLATE}", "\N{RIGHT-TO-LEFT ISOLATE}")


def levels_of(line: str) -> list[int]:
    """Each letter's level in Unicode's algorithm. An odd one runs from right to left."""
    if not has_right_to_left(line):
        return [0] * len(line)
    # python-bidi gives its levels only in this report, and has one for each byte of UTF-8.
    report = str(bidi.get_display(line, debug=True)).rpartition("levels: [")[2]
    by_byte = re.findall(r"\d+", report.partition("]")[0])
    starts = (at for at, byte in enumerate(line.encode()) if byte & 0xC0 != 0x80)
    return [int(by_byte[at]) for at in starts]


def from_left_to_right(parts: Sequence[tuple[int, Part]], level: int = 0) -> list[Part]:
    """Parts with their levels, in the order in which they were written, go in."""
    groups: list[list[Part]] = []
    for is_deeper, group in groupby(parts, lambda each: each[0] > level):
        if is_deeper:
            groups.append(from_left_to_right(list(group), level + 1))
        else:
            groups += [[part] for _level, part in group]
    if level % 2:
        groups.reverse()
    return [part for group in groups for part in group]


def standing_alone(lines: Sequence[str]) -> Iterator[str]:
    """A wrapped paragraph's lines, each marked so that it runs as it did in the whole."""
    rest = "".join(lines)
    if len(lines) == 1 or not has_right_to_left(rest):
        yield from lines
        return
    mark, still_open = LINE_MARKS[bidi.get_base_level(rest) % 2], list[str]()
    for line in lines:
        yield "".join([mark, *still_open, line])
        for at, letter in enumerate(line):
            if letter == ISOLATE:
                still_open.append(ISOLATES[bidi.get_base_level(rest[at + 1 :]) % 2])
            elif letter == END_ISOLATE and still_open:
                still_open.pop()
        rest = rest[len(line) :]
