"""Widgets and stations as plain lines, for the terminal, the OLED and the voice."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.api import widgets
from companion.api.actions import Offer
from companion.api.text import Text, _, join
from companion.engine.view import Station, TableView


class Legend(NamedTuple):
    """Stations that are offered the same things."""

    who: Text
    stations: list[Station]
    lines: tuple[Text, ...]


def on_show(view: TableView) -> tuple[widgets.Widget, ...]:
    """The view's widgets or, during a great moment, the moment as widgets."""
    if (moment := view.moment) is None:
        return view.widgets
    words = widgets.Passage(moment.headline, moment.caption)
    return words, moment.widget or widgets.Figure(moment.picture)


def lines(widget: widgets.Widget) -> list[Text]:
    return [line for line in _lines(widget) if line]


def _lines(widget: widgets.Widget) -> Sequence[Text]:
    match widget:
        case widgets.Passage():
            return widget.headline, widget.body, widget.small
        case widgets.Notes():
            return widget.lines
        case widgets.Choices():
            place = _("{number} of {count}", number=widget.cursor + 1, count=len(widget.items))
            return join(", ", [widget.items[widget.cursor], place]), widget.note
        case widgets.WordEntry():
            suggestions = zip("ABC", widget.options, strict=False)
            return widget.note, widget.typed, *(_named(*each) for each in suggestions)
        case widgets.Cards():
            return *map(card_line, widget.cards), widget.caption
        case widgets.Board():
            sides = (_named(side.name, summary_of(side)) for side in widget.sides)
            return widget.picture.words(), *sides, balance_of(widget)
        case widgets.Gallery():
            marked = [each for each in widget.exhibits if mark_of(each) or each.picture.words()]
            notes = (_named(each.name, _describe(each)) for each in marked)
            return *notes, widget.caption
        case widgets.Figure():
            return widget.picture.words(), widget.caption
        case widgets.Die():
            shows = "" if widget.value is None else _("The die shows {value}", value=widget.value)
            return shows, widget.headline, widget.meaning
        case widgets.DiceRow():
            values = join(", ", [str(each.value) for each in widget.dice if each.value is not None])
            shows = _("The dice show {values}", values=values) if values else ""
            return shows, widget.words.headline, widget.words.body
        case widgets.WordList():
            struck = _("Crossed out: {words}", words=", ".join(widget.struck))
            words = ", ".join(widget.words) or widget.when_empty
            return widget.title, words, struck if widget.struck else ""
        case widgets.Roster():
            return widget.title, *map(_member_line, widget.members)
        case widgets.QrCode() | widgets.TestCard():
            return (widget.caption,)
    raise TypeError(f"{type(widget).__name__} is not a widget that displays know")


def _member_line(member: widgets.Member) -> Text:
    marks = member.marks_in_words if member.marks else ""
    return _named(member.name, join(", ", [member.note, marks]))


def card_line(card: widgets.Card) -> Text:
    if card.name and card.note:
        return _named(card.owner, _("{name} ({note})", name=card.name, note=card.note))
    return _named(card.owner, card.name or card.note)


def mark_of(exhibit: widgets.Exhibit) -> Text:
    return exhibit.note if exhibit.count is None else str(exhibit.count)


def _describe(exhibit: widgets.Exhibit) -> Text:
    if exhibit.count is not None and exhibit.note:
        return _("{name} ({note})", name=exhibit.count, note=exhibit.note)
    return mark_of(exhibit) or exhibit.picture.words()


def balance_of(board: widgets.Board) -> Text:
    one, other = (side.strength for side in board.sides)
    if one is None or other is None:
        return ""
    return _("{one} against {other}", one=one, other=other)


def summary_of(side: widgets.Tally) -> Text:
    return side.summary or join(", ", [join(" ", [str(side.count), side.unit]), side.status])


def _named(name: Text, detail: Text) -> Text:
    return _("{name}: {detail}", name=name, detail=detail) if detail else name


def offer_line(offer: Offer) -> Text:
    button = (offer.button or "").upper()
    if offer.gesture == "hold":
        return _("Hold {button}: {label}", button=button, label=offer.label)
    return _named(button, offer.label)


def label_of_any_tap(offers: Sequence[Offer]) -> Text:
    """Empty unless a tap of each button does the same."""
    taps = [each.label for each in offers if each.gesture != "hold"]
    return taps[0] if len(taps) == 3 and len(set(taps)) == 1 else ""


def offer_lines(offers: Sequence[Offer]) -> tuple[Text, ...]:
    if label := label_of_any_tap(offers):
        holds = [each for each in offers if each.gesture == "hold"]
        return _("A, B or C: {label}", label=label), *map(offer_line, holds)
    return tuple(map(offer_line, offers))


def legends(stations: Sequence[Station]) -> list[Legend]:
    groups: dict[tuple[Text, ...], list[Station]] = {}
    for station in stations:
        if station.offers:
            groups.setdefault(offer_lines(station.offers), []).append(station)
    return [Legend(_who(group, stations), group, said) for said, group in groups.items()]


def _who(group: list[Station], everyone: Sequence[Station]) -> Text:
    if len(group) == 1:
        return group[0].name or _("Station {number}", number=group[0].number)
    if len(group) == len(everyone):
        return _("Anyone")
    return _("Stations {numbers}", numbers=", ".join(str(each.number) for each in group))


def notes_for_now(view: TableView) -> list[Text]:
    """Without those that a pause shows, for a display that has one thing at a time."""
    notes = (each for each in view.widgets if isinstance(each, widgets.Notes) and not each.is_aside)
    return [line for each in notes for line in each.lines if line not in view.details]


def asides(view: TableView) -> list[Text]:
    """Until the cursor of the list beside them moves."""
    if any(isinstance(each, widgets.Choices) and each.cursor for each in view.widgets):
        return []
    notes = (each for each in view.widgets if isinstance(each, widgets.Notes) and each.is_aside)
    return [line for each in notes for line in each.lines]
