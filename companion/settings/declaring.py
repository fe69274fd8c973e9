"""What a setting says of itself, beside its type and its default."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, get_args

from msgspec import Meta, Struct
from msgspec.structs import fields

from companion.api.text import Text

Choices = Mapping[Any, Text]  # each value's label


class Group(NamedTuple):
    """A line of the owner's menu, and a section of the owner's page."""

    label: Text
    note: Text


class Offered(Struct, frozen=True, eq=False):
    """The owner may change it. With no choices, its type says how: a switch, a line, or words."""

    group: Group
    label: Text
    note: Text
    choices: Choices | Callable[[Any], Choices] | None = None  # a function is given the value
    to_players: bool = False  # it is in the ordinary Menu too
    needs_a_voice: bool = False
    accepts: Callable[[str], bool] | None = None  # for a line that the owner writes
    if_wrong: Text = ""  # for a value that it or its type refuses


class KeepsCase:
    """Any other text is read in lower case."""


class Declared(NamedTuple):
    key: str  # "sound.volume"
    marks: tuple[Any, ...]  # what its type is annotated with

    @property
    def offered(self) -> Offered | None:
        return next((mark for mark in self.marks if isinstance(mark, Offered)), None)

    @property
    def longest(self) -> int:
        return next((mark.max_length or 0 for mark in self.marks if isinstance(mark, Meta)), 0)


def declarations(settings: type[Struct]) -> Iterator[Declared]:
    """Those in the tables, and then those at the top."""
    tables = [each for each in fields(settings) if isinstance(each.default, Struct)]
    for table in tables:
        for each in fields(table.type):
            yield Declared(f"{table.name}.{each.name}", get_args(each.type))
    for each in fields(settings):
        if each not in tables:
            yield Declared(each.name, get_args(each.type))
