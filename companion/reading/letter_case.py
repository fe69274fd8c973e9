"""Puts right the letter case of whatever a type spells out. Free text stays as it was written."""

from functools import cache
from typing import Any

from msgspec import inspect


def as_declared(data: Any, shape: Any) -> Any:
    """Keys, tags and fixed choices take the spelling that `shape` gives them."""
    return _spelt(data, _type_of(shape))


@cache
def _type_of(shape: Any) -> inspect.Type:
    return inspect.type_info(shape)


def _spelt(data: Any, kind: Any) -> Any:
    kinds = getattr(kind, "types", [kind])  # a union's
    for each in kinds:
        match each, data:
            case inspect.LiteralType(), str():
                return _among(data, each.values)
            case inspect.EnumType(), str():
                return _among(data, [member.value for member in each.cls])
            case inspect.CollectionType(), list():
                return [_spelt(item, each.item_type) for item in data]
            case inspect.TupleType(), list() if len(data) == len(each.item_types):
                return list(map(_spelt, data, each.item_types))
            case inspect.DictType(), dict():
                keys = (_spelt(key, each.key_type) for key in data)
                return dict(
                    zip(keys, (_spelt(e, each.value_type) for e in data.values()), strict=True)
                )
            case inspect.StructType(), dict():
                return _fields(data, [one for one in kinds if isinstance(one, inspect.StructType)])
    return data


def _fields(data: dict[str, Any], kinds: list[inspect.StructType]) -> dict[str, Any]:
    kind, tag_field = kinds[0], kinds[0].tag_field
    tag = next((value for key, value in data.items() if _among(key, [tag_field]) == tag_field), "")
    if isinstance(tag, str):
        tag = _among(tag, [each.tag for each in kinds])
        kind = next((each for each in kinds if each.tag == tag), kind)
    types, spelt = {field.encode_name: field.type for field in kind.fields}, {}
    for key, value in data.items():
        name = _among(key, [*types, tag_field])
        if name in spelt:
            raise ValueError(f"`{name}` is given twice")
        spelt[name] = tag if name == tag_field else _spelt(value, types.get(name))
    return spelt


def _among(text: str, spellings: Any) -> str:
    if text in spellings:
        return text
    wanted = text.strip().lower()
    return next((e for e in spellings if isinstance(e, str) and e.lower() == wanted), text)
