"""A page as the parts that `static/page.js` draws, with its text put into a language."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Raw, Struct

from companion.api.actions import Button, Offer, Peek, Write
from companion.api.art import Picture, css
from companion.api.step import Moment
from companion.api.text import Joined, Language, Message, Text, Versions
from companion.api.theme import Theme
from companion.api.widgets import Die, Exhibit, Widget
from companion.engine.view import Clock, TableView
from companion.io.displays.marks import shape_for
from companion.phones.pages import key_of
from companion.phones.site.art import Art
from companion.screens.page import Page
from companion.typography.fonts import Face, face_for_digits

MOST_SUGGESTIONS = 1000
CACHED_PARTS = 256


Parts = dict[str, Raw]  # each is JSON


class ShownOffer(Struct, frozen=True):
    """The action stays in the box."""

    key: str
    label: Text
    note: Text
    picture: Picture | None
    about: Exhibit | None
    button: Button | None
    is_secret: bool
    needs_two_taps: bool
    shows_secret: bool


class Encoder:
    def __init__(self, art: Art, language: Language) -> None:
        self._art, self._say = art, language.say
        self._language = language.code
        # Most parts of a page are the same for every phone, and the same as a moment ago.
        self._part = lru_cache(CACHED_PARTS, typed=True)(self._encode_part)
        self._last_view: TableView | None = None
        self._last_parts: Parts = {}

    def encode(self, page: Page) -> Parts:
        if page.view is not self._last_view:
            self._last_view, self._last_parts = page.view, self._parts_of(page.view)
        part = self._part
        picked = tuple(key_of(offer) for offer in page.offers if offer.action == page.picked)
        return self._last_parts | {
            "screen": Raw(msgspec.json.encode(page.screen)),
            "seat": part(page.seat_name),
            "lamp": part(page.lamp),
            "character": part(page.character),
            "secret": part(page.secret),
            "offers": part(tuple(map(_as_shown, page.offers))),
            "picked": part(picked),
            "write": part(page.write),
            "refusal": part(page.refusal),
            "accepted": part(page.accepted),
            "rules": part(page.rules),
            "story": part(page.story),
            "canSkip": part(page.can_skip),
            "canPause": part(page.can_pause),
            "isWatching": part(page.is_watching),
            "chronicle": part(page.finished and f"{page.finished.uid[:8]}.{page.finished.version}"),
        }

    def _parts_of(self, view: TableView) -> Parts:
        """Each widget is a part of its own, named by its kind, and "widgets" lists the names."""
        part = self._part
        widgets: Parts = {}
        for widget in view.widgets:
            name = type(widget).__name__
            while name in widgets:
                name += "+"
            widgets[name] = part(widget)
        return widgets | {
            "widgets": part(tuple(widgets)),
            "language": part(self._language),
            "theme": part(view.theme),
            "title": part(view.title),
            "instruction": part(view.instruction),
            "clock": part(view.clock),
            "scenery": part(view.scenery),
            "moment": part(view.moment),
            "notice": part(view.notice),
        }

    def _encode_part(self, value: object) -> Raw:
        return Raw(msgspec.json.encode(self._plain(value)))

    def _plain(self, value: object) -> Any:
        match value:
            case Message() | Joined() | Versions():
                return self._say(value)
            case tuple():
                return [self._plain(each) for each in value]
            case Picture():
                return {"name": self._art.name_picture(value), "words": self._say(value.words())}
            case Moment():
                shown = ("picture", "headline", "caption", "widget")
                return {name: self._plain(getattr(value, name)) for name in shown}
            case Write():
                return self._write(value)
            case Theme():
                return self._theme(value)
            case Clock():
                return self._fields(value) | {"digits": self._say(value.digits)}
            case Die():
                drawn = {"kind": "Die", "shape": shape_for(value.sides), "hasPips": value.has_pips}
                return self._fields(value) | drawn
            case Widget():
                return self._fields(value) | {"kind": type(value).__name__}
            case Struct():
                return self._fields(value)
        return value

    def _fields(self, value: Struct) -> dict[str, Any]:
        """Those that are empty or false are left out, to keep a page small."""
        fields = ((name, getattr(value, name)) for name in value.__struct_fields__)
        return {
            name: self._plain(each) for name, each in fields if each != "" and each is not False
        }

    def _write(self, write: Write) -> dict[str, Any]:
        kinds = [
            {
                "key": kind.key,
                "askedAs": self._say(kind.asked_as),
                "label": self._say(kind.switch_label),
                "suggestions": kind.suggestions[:MOST_SUGGESTIONS],
            }
            for kind in write.kinds
        ]
        return {"kinds": kinds, "longest": write.longest, "optional": write.optional}

    def _theme(self, theme: Theme) -> dict[str, Any]:
        (first_side, second_side), face = theme.sides, Face(theme.title_font, theme.title_weight)
        colours = {
            "ground": theme.ground,
            "plate": theme.plate,
            "ink": theme.ink,
            "faint": theme.faint,
            "accent": theme.accent,
            "alarm": theme.alarm,
            "side0": first_side,
            "side1": second_side,
        }
        return {
            "colours": {name: css(colour) for name, colour in colours.items()},
            "font": self._art.name_title_font(theme),
            "hasClearDigits": face_for_digits(face) == face,
        }


def _as_shown(offer: Offer) -> ShownOffer:
    return ShownOffer(
        key_of(offer),
        offer.label,
        offer.note,
        offer.picture,
        offer.about,
        offer.button,
        is_secret=offer.secret_pick,
        needs_two_taps=offer.gesture == "hold",
        shows_secret=offer.action == Peek(),
    )
