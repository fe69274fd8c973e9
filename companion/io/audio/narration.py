"""What the voice says of a view: little before someone speaks, and all of it in a pause."""

import re
from collections.abc import Sequence

from companion.api import widgets
from companion.api.text import Language, Text, _, join
from companion.engine.view import TableView
from companion.io.displays.plain_text import balance_of, legends, lines, notes_for_now, on_show

# Translators: the voice reads a score such as 10-0 as this, and -3 as the next.
SCORE, MINUS = (
    _("{first} to {second}", first="\\1", second="\\2"),
    _("minus {number}", number="\\1"),
)


def narration(view: TableView) -> list[str]:
    if view.moment:
        return _sentences(view, [line for each in on_show(view) for line in lines(each)])
    if view.announcement:
        return _sentences(view, [view.announcement, view.notice])
    if view.paused_over:
        return _sentences(
            view, [view.instruction, view.notice, *_all_of(view.paused_over), *_step(view)]
        )
    return _sentences(view, [view.instruction, *_step(view), view.notice])


def being_worked_on(view: TableView) -> list[str]:
    """Someone who changes this has asked to hear it, whatever else is kept brief."""
    is_entry = bool(view.widgets) and isinstance(view.widgets[0], widgets.WordEntry)
    return _sentences(view, lines(view.widgets[0])) if is_entry and not view.private else []


def _step(view: TableView) -> list[Text]:
    """Its subject, its buttons and its notes."""
    if view.private:  # even which buttons are on offer may depend on the secret
        return []
    subject = next(iter(view.widgets), widgets.Passage())
    # Who has picked so far would only talk over the names of the cards.
    is_face_down = isinstance(subject, widgets.Cards) and not subject.face_up
    said = [] if is_face_down else lines(subject)
    if isinstance(subject, widgets.Board):
        said = [balance_of(subject)]
    said += [join(". ", [each.who, *each.lines]) for each in legends(view.stations)]
    return [*said, *notes_for_now(view)]


def _all_of(view: TableView) -> list[Text]:
    rest = [line for each in view.widgets for line in lines(each)]
    clock = join(" ", [view.clock.digits, view.clock.caption]) if view.clock else ""
    is_slot = view.clock is not None and view.clock.left is None
    return [
        view.instruction,
        *_step(view),
        *rest,
        *view.details,
        view.title,
        clock if is_slot else "",
    ]


def _sentences(view: TableView, texts: Sequence[Text]) -> list[str]:
    say = view.language.say_plainly
    said = [
        _as_spoken(line, view.language) for text in texts for line in say(text).splitlines() if line
    ]
    return list(
        dict.fromkeys(each if each.endswith((".", "!", "?", ":")) else f"{each}." for each in said)
    )


def _as_spoken(line: str, language: Language) -> str:
    line = re.sub(r"\b(\d+)-(\d+)\b", language.say_plainly(SCORE), line)
    line = re.sub(r"(?<!\w)[-\N{MINUS SIGN}](\d+)", language.say_plainly(MINUS), line)
    return line.replace(" \N{MIDDLE DOT} ", ", ")
