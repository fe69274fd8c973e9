"""Words msgspec's complaints for the person who wrote the file, with the likely cure."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import inspect

Place = list[str | int]  # the keys and list positions that lead to a value


class BadInput(Exception):
    """A file or a command is wrong. The message names the file, the place and the cause."""


def explain(
    error: msgspec.ValidationError, shape: Any, data: Any, toml: bool = False
) -> tuple[Place, str]:
    """Where the mistake is, and what it is."""
    cause, _, at = str(error).partition(" - at `$")
    place: Place = [int(n) if n else key for key, n in re.findall(r"\.([\w-]+)|\[(\d+)\]", at)]
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        key = unknown[1]
        cure = _where_it_belongs(shape, key, toml) or _nearest(key, _choices(shape, place))
        place.append(key)
        return place, f"unknown key {dotted(place)[:80]!r}{cure}"
    types = _types_at(shape, place)
    if cause.startswith(("Invalid enum value", "Invalid value")):
        choices = _choices(shape, place)
        value = cause.partition("value ")[2][:60]
        if any(isinstance(each, inspect.IntType) for each in types):
            cause = f"{value} is neither a whole number nor {' nor '.join(map(repr, choices))}"
        elif choices:
            cause = f"{value} is not one of {', '.join(choices)}"
    cause = cause.replace("Object missing required field", "missing").replace("`object`", "`table`")
    cause = cause.replace("`NoneType`", "`null`")
    cause = cause[0].lower() + cause[1:] + _without_quotes(_value_at(data, place), types)
    return place, f"{dotted(place)}: {cause}" if place else cause


def dotted(place: Place) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place)[1:]


def _nearest(key: str, choices: list[str]) -> str:
    matches = get_close_matches(key[:40], choices, n=1, cutoff=0)
    return f"; the nearest is {matches[0]!r}" if matches else ""


def _where_it_belongs(shape: Any, key: str, toml: bool) -> str:
    """For a key that is spelled right, and is in the wrong table."""
    homes = []
    for table in _tables_with(shape, key, []):
        if not table:
            homes.append("at the top, before any [table]" if toml else "at the top level")
        else:
            homes.append(f"under [{dotted(table)}]" if toml else f'inside "{dotted(table)}"')
    return f"; it belongs {' or '.join(homes)}" if homes else ""


def _tables_with(shape: Any, key: str, table: Place) -> Iterator[Place]:
    for name in _keys(_types_at(shape, table)):
        if name == key:
            yield table
        yield from _tables_with(shape, key, [*table, name])


def _without_quotes(value: Any, types: list[Any]) -> str:
    """The cure for a number, or a true or false, that was written as text."""
    if not isinstance(value, str):
        return ""
    patterns: dict[type, str] = {
        inspect.BoolType: "true|false",
        inspect.IntType: "-?[0-9]{1,20}|0x[0-9a-f]{1,16}",
        inspect.FloatType: r"-?[0-9]{1,20}(\.[0-9]{1,20})?",
    }
    for each in types:
        pattern = patterns.get(type(each))
        if isinstance(each, inspect.LiteralType):
            pattern = "|".join(str(choice) for choice in each.values if isinstance(choice, int))
        if pattern and re.fullmatch(pattern, value):
            return f"; write {value} without the quotes"
    return ""


def _value_at(data: Any, place: Place) -> Any:
    try:
        for part in place:
            data = data[part]
    except (LookupError, TypeError):
        return None
    return data


def _types_at(shape: Any, place: Place) -> list[Any]:
    """The types that are valid at a place, as msgspec describes them."""
    types = _members([inspect.type_info(shape)])
    for part in place:
        inner = []
        for each in types:
            if isinstance(each, inspect.StructType):
                inner += [field.type for field in each.fields if field.encode_name == part]
            elif isinstance(each, inspect.CollectionType) and isinstance(part, int):
                inner.append(each.item_type)
            elif isinstance(each, inspect.TupleType) and isinstance(part, int):
                inner += each.item_types[part : part + 1]
        types = _members(inner)
    return types


def _members(types: list[Any]) -> list[Any]:
    """With each union replaced by the types in it."""
    return [member for each in types for member in getattr(each, "types", [each])]


def _keys(types: list[Any]) -> list[str]:
    names = (field.encode_name for each in types for field in getattr(each, "fields", ()))
    return list(dict.fromkeys(names))


def _choices(shape: Any, place: Place) -> list[str]:
    """The keys or values that are valid at a place."""
    if place:
        owners = _types_at(shape, place[:-1])
        tagged = [each for each in owners if getattr(each, "tag_field", None) == place[-1]]
        if tagged:
            return [str(each.tag) for each in tagged]
    types = _types_at(shape, place)
    values = (str(value) for each in types for value in getattr(each, "values", ()))
    return _keys(types) or list(dict.fromkeys(values))
