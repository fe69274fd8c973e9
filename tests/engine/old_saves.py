"""Comparing a game with what an earlier release saved of it."""

import json

import msgspec
import pytest

NO_LONGER_KEPT = {"chimed", "first_to_tell", "out_of_time", "revealed_at"}
MADE_WAY_FOR = {
    "speak": ("roll", "sacrifice"),
    "hindrance": ("setback",),
    "disaster": ("setback",),
    "recovery": ("pick",),
}


def mostly_swept(saves):
    """The quick tests take one save in four, and the sweep takes the rest."""
    return [
        pytest.param(*each.values, id=each.id, marks=pytest.mark.sweep) if n % 4 else each
        for n, each in enumerate(saves)
    ]


def as_json(data):
    return json.loads(msgspec.json.encode(data))


def stored_fields(flow):
    """Every field by the name that it is stored under, with the defaults filled in."""
    fields = msgspec.structs.fields(flow)
    return {field.encode_name: as_json(getattr(flow, field.name)) for field in fields}


def only(names, fields):
    """Later releases may add fields."""
    return {name: fields[name] for name in names}


def assert_is_at(flow, saved):
    """Every field that is still kept is as it was saved, unless its step has made way."""
    fields = stored_fields(flow)
    assert saved.keys() - fields.keys() <= NO_LONGER_KEPT
    kept = {name: value for name, value in saved.items() if name in fields}
    if saved["step"] in MADE_WAY_FOR:
        assert fields["step"] in MADE_WAY_FOR[saved["step"]]
        del kept["step"], kept["seat"]
    elif saved["step"] == "tellings":  # its clock was the Hour's, and is now the teller's
        del kept["ends"], kept["bell_at"]
        kept["spotlight"] = fields["spotlight"] if fields["is_told"] else kept["spotlight"]
    assert only(kept, fields) == kept
