"""Comparing a game with what an earlier release saved of it."""

import json

import msgspec
import pytest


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
