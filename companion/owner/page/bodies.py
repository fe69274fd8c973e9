"""What the owner's page may send, and what the box tells it, as JSON in one language."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from companion.api.text import Joined, Language, Message, Versions
from companion.owner.health.findings import Checked
from companion.owner.summary import Summary
from companion.settings.fields import Field
from companion.web.requests import Body

Name = Annotated[str, Meta(max_length=200)]


class Pick(Body, frozen=True):
    name: Name
    choice: Name  # its label in English, which stays the same when other choices come and go


class Write(Body, frozen=True):
    name: Name
    text: str


class Reword(Body, frozen=True):
    old: str
    new: str


class NewPin(Body, frozen=True):
    presses: Name


def as_json(data: object, language: Language) -> object:
    match data:
        case Message() | Joined() | Versions():
            return language.say(data)
        case Field():
            choices = [{"key": str(label), "label": label} for label in data.choices.values()]
            value = list(data.choices).index(data.value) if choices else data.value
            return as_json(asdict(data) | {"choices": choices, "value": value}, language)
        case Checked():
            return as_json(asdict(data) | {"heading": data.heading}, language)
        case Summary():
            counts = {"figures": data.figures.items(), "outcomes": data.outcomes.most_common()}
            lists = {
                key: [{"label": label, "value": n} for label, n in each]
                for key, each in counts.items()
            }
            return as_json({"title": data.title} | lists, language)
        case Struct():
            return as_json(asdict(data), language)
        case dict():
            return {name: as_json(value, language) for name, value in data.items()}
        case list() | tuple():
            return [as_json(each, language) for each in data]
    return data
