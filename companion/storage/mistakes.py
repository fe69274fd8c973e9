"""Words msgspec's complaints for the person who wrote the file, with the nearest valid name."""

import re
from typing import Any

import msgspec

Path = list[str | int]


def explain(error: msgspec.ValidationError, shape: Any) -> tuple[Path, str]:
    """Where the mistake is, and what it is."""
    from difflib import get_close_matches  # only a mistake pays for the import

    cause, _, at = str(error).partition(" - at `$")
    path: Path = [int(n) if n else key for key, n in re.findall(r"\.([\w-]+)|\[(\d+)\]", at)]
    choices = _choices(shape, path)
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        path.append(unknown[1])
        hint = "".join(
            f"; the nearest is {key!r}" for key in get_close_matches(unknown[1][:40], choices, 1, 0)
        )
        return path, f"unknown key {dotted(path)[:80]!r}{hint}"
    if cause.startswith(("Invalid enum value", "Invalid value")) and choices:
        cause = f"{cause.partition('value ')[2][:60]} is not one of {', '.join(choices)}"
    cause = cause.replace("Object missing required field", "missing").replace("`object`", "`table`")
    cause = cause[0].lower() + cause[1:]
    return path, f"{dotted(path)}: {cause}" if path else cause


def dotted(path: Path) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)[1:]


def _choices(shape: Any, path: Path) -> list[str]:
    """The keys or values that are valid at a place."""
    from msgspec import inspect

    kinds = [inspect.type_info(shape)]
    for part in [*path, None]:
        kinds = [each for kind in kinds for each in getattr(kind, "types", [kind])]
        tagged = [kind for kind in kinds if isinstance(kind, inspect.StructType) and kind.tag_field]
        if tagged and part == tagged[0].tag_field:
            return [str(kind.tag) for kind in tagged]
        if isinstance(part, int):
            kinds = [kind.item_type for kind in kinds if isinstance(kind, inspect.CollectionType)]
        elif part is not None:
            fields = [field for kind in kinds for field in getattr(kind, "fields", ())]
            kinds = [field.type for field in fields if field.encode_name == part]
    keys = [field.encode_name for kind in kinds for field in getattr(kind, "fields", ())]
    return list(
        dict.fromkeys(keys or [str(v) for kind in kinds for v in getattr(kind, "values", ())])
    )
