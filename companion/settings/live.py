"""The settings as they stand now, and where each came from."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

from companion.api.errors import Refused, require
from companion.api.text import Text, _
from companion.settings.sections import Settings

Source = Literal["flag", "menu", "boot", "config", "default"]  # each overrules those after it
Values = dict[str, Any]  # by dotted key: {"sound.volume": 50}
Section = TypeVar("Section", bound=Struct)
WRONG_VALUE = _("That setting cannot have that value.")


class LiveSettings:
    """Only the main thread changes it. Any thread may read `now`."""

    def __init__(
        self,
        from_files: Settings | None = None,
        file_sources: Mapping[str, Source] | None = None,
        chosen: Values | None = None,
        flags: Values | None = None,
    ) -> None:
        self._from_files, self._file_sources = from_files or Settings(), file_sources or {}
        self.chosen, self.flags = chosen or {}, flags or {}
        self.watchers: list[Callable[[Settings], None]] = []  # each is given the old settings
        self.now = with_values(self._from_files, self.chosen | self.flags)

    def value(self, key: str) -> Any:
        return attrgetter(key)(self.now)

    def source(self, key: str) -> Source:
        if key in self.flags:
            return "flag"
        if key in self.chosen:
            return "menu"
        return self._file_sources.get(key, "default")

    def choose(self, key: str, value: object, if_wrong: Text = WRONG_VALUE) -> None:
        """As the menu does. Raises Refused, with nothing changed."""
        require(key not in self.flags, _("The command that started the box has fixed that."))
        try:
            self._become(self.chosen | {key: value})
        except msgspec.ValidationError:
            raise Refused(if_wrong) from None

    def forget_choices(self) -> None:
        """Not those of the phones, which a game and the owner's own page may be using."""
        kept = {key: value for key, value in self.chosen.items() if key.startswith("phones.")}
        self._become(kept)

    def _become(self, chosen: Values) -> None:
        before, self.now = self.now, with_values(self._from_files, chosen | self.flags)
        self.chosen = chosen
        for watcher in self.watchers:
            watcher(before)


def with_values(section: Section, values: Values) -> Section:
    """Raises msgspec.ValidationError."""
    for key, value in values.items():
        name, _dot, rest = key.partition(".")
        if rest:
            value = with_values(getattr(section, name), {rest: value})
        else:
            kind = next(each.type for each in fields(section) if each.name == name)
            value = msgspec.convert(value, kind)
        section = replace(section, **{name: value})
    return section


def flattened(tables: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each value under its dotted key. A table inside a table is one value."""
    for name, table in tables.items():
        if isinstance(table, dict):
            yield from ((f"{name}.{key}", value) for key, value in table.items())
        else:
            yield name, table
