"""How much one view asks of the table: its words, its type, its die and the voice's share."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from companion.api import widgets
from companion.api.actions import BUTTONS, Offer
from companion.api.text import Message
from companion.engine.view import TableView
from companion.io.displays.pygame.painters.die import FACE_SHARE, paint_die
from companion.io.displays.pygame.stage import Stage

WORD = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*")
LETTERS = {button.upper() for button in BUTTONS}
MOST_LARGE_DICE = 4


def words_on(stage: Stage, view: TableView) -> list[str]:
    """Those that the stage painted of this view, and that count against a budget."""
    canvases = (each.canvas for each in stage.tiles.values() if each.canvas)
    texts = dict.fromkeys(text for canvas in canvases for text in canvas.texts)
    drawn = "\n".join(text for text in texts if text not in LETTERS)
    for text in sorted(set(_not_counted(view)) - {""}, key=len, reverse=True):
        drawn = re.sub(rf"(?<!\w){re.escape(text)}(?!\w)", " ", drawn)
    return [word for word in WORD.findall(drawn) if word != "s"]  # what a name's possessive leaves


def _not_counted(view: TableView) -> Iterator[str]:
    """Speeches, names and the players' words."""
    say = view.language.say
    offers = [offer for station in view.stations for offer in station.offers]
    is_read_aloud = any(offer.turns_page for offer in offers) and not has_a_countdown(view)
    yield from (say(station.name) for station in view.stations)
    for part in _parts(view):
        match part:
            case Message():
                yield from (value for _gap, value in part.values if isinstance(value, str))
            case widgets.Passage() if is_read_aloud:
                yield say(part.body)
            case widgets.Member():
                yield say(part.name)
            case widgets.Card() if isinstance(part.name, str):
                yield part.name
            case widgets.WordList():
                yield from (*part.words, *part.struck)
            case widgets.WordEntry():
                options = map(say, part.options)
                yield from (each for each in options if part.is_spelling or " " not in each)
                yield part.typed


def _parts(data: object) -> Iterator[object]:
    yield data
    if isinstance(data, Struct | tuple):
        for each in astuple(data) if isinstance(data, Struct) else data:
            yield from _parts(each)


def has_a_countdown(view: TableView) -> bool:
    return view.clock is not None and view.clock.left is not None


def smallest_type(stage: Stage) -> float:
    """As a share of the screen's shorter side."""
    canvases = (each.canvas for each in stage.tiles.values() if each.canvas)
    return min(line.size for canvas in canvases for line in canvas.written) / min(stage.size)


def dice_heights(stage: Stage) -> list[float]:
    """Each as a share of the screen's height. A handful of them cannot all be large."""
    tiles = [each.tile for each in stage.tiles.values() if each.tile.paint is paint_die]
    if len(tiles) > MOST_LARGE_DICE:
        return []
    return [FACE_SHARE * min(tile.rect.size) / stage.size[1] for tile in tiles]


def is_named(offer: Offer, view: TableView, written: str) -> bool:
    """By the first word of its label or, where a word is being entered, of what it would enter."""
    labels, subject = [offer.short_label or offer.label], next(iter(view.widgets), None)
    if isinstance(subject, widgets.WordEntry) and offer.gesture != "hold":
        options = zip(BUTTONS, subject.options, strict=False)
        labels += [option for button, option in options if button == offer.button]
    return any(view.language.say(each).split()[0] in written for each in labels)
