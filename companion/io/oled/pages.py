"""A view as a round of pages, with one large fact on each."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from companion.contracts import panels as p
from companion.contracts.view import View
from companion.io import prose
from companion.io.oled import pictures
from companion.io.oled.sheet import BODY, SMALL, Sheet

CLOCK_ROOM = 28
LARGE = (20, 16, 14, 13)


class Page(Struct, frozen=True):
    paint: Callable[[Sheet], None]
    seconds: float = 3


class Pager:
    """`main` is shown in full each time round, and then one page of `asides`."""

    def __init__(self, view: View, ruler: Sheet) -> None:
        self._view, self._ruler = view, ruler
        self._clock = view.clock if view.clock and view.clock.left is not None else None
        self.asides: list[Page] = []
        self.main = list(self._main(view.panels[0] if view.panels else p.Text(view.title)))
        if view.notice:
            self.main[1:1] = self._text("", view.notice)

    def _main(self, focus: p.Panel) -> Iterator[Page]:
        view = self._view
        legends = prose.legends(view.stations)
        buttons = [(who, prose.control_lines(group[0].controls)) for who, group in legends]
        # What someone is working with stays put, while the heading goes through the rest.
        match focus:
            case p.TestCard():
                yield Page(partial(pictures.test_card, panel=focus))
                return
            case p.Choices():
                yield from self._pinned(pictures.choices, focus, view.prompt, focus.note)
                return
            case p.Slate() if focus.typed or pictures.offers_fit(self._ruler, focus):
                holds = [line for _, lines in buttons for line in lines if line.startswith("Hold")]
                texts = (focus.note,) if focus.refused else (view.prompt, focus.note, *holds)
                yield from self._pinned(pictures.slate, focus, *texts)
                return
            case p.Skyline() if focus.towers[0].mark.isdecimal():
                keys = [", ".join(lines) for _, lines in buttons]
                yield from self._pinned(pictures.skyline, focus, view.prompt, *keys)
                return
        if view.resting:
            yield from self._text("", view.title, large=True)
            if isinstance(focus, p.Skyline):
                yield from self._pinned(pictures.skyline, p.Skyline(focus.towers), view.prompt)
            else:
                yield from self._text("", view.prompt, large=True)
            return
        legend = [page for who, lines in buttons for page in self._text(who, "\n".join(lines))]
        if isinstance(focus, p.Die):
            yield from self._pinned(pictures.die, focus, view.prompt, focus.meaning)
            yield from legend
        elif isinstance(focus, p.Text):
            yield from self._text(view.prompt, focus.headline, large=True)
            yield from self._text("" if focus.headline else view.prompt, focus.body)
            yield from legend
            yield from self._text("", focus.small)
        else:
            prompt, shown = list(self._prompt()), list(self._panel(focus))
            if not legend:  # nothing to press, so it is a moment to look
                yield from shown + prompt
            elif isinstance(focus, p.Cards) and len(focus.cards) <= 4 and focus.cards[0].emblem:
                yield from prompt + shown + legend
            else:
                yield from prompt + legend + shown
        self.asides = [page for panel in view.panels[1:] for page in self._panel(panel)]
        played = (
            f"{view.clock.digits} {view.clock.caption}" if view.clock and not self._clock else ""
        )
        self.asides += self._text(played, view.title, large=True)

    def _prompt(self) -> Iterator[Page]:
        prompt, clock = self._view.prompt, self._clock
        if clock is None:
            yield from self._text("", prompt, large=True)
            return

        def paint(lines: Sequence[str], sheet: Sheet) -> None:
            pictures.countdown(sheet, clock)
            sheet.block("\n".join(lines), (BODY,), (0, 40, sheet.width, sheet.height))

        for lines in _batched(self._ruler.wrap(prompt, BODY), 2):
            yield Page(partial(paint, lines), 4)

    def _panel(self, panel: p.Panel) -> Iterator[Page]:
        match panel:
            case p.Tower():
                yield from self._pinned(pictures.hosts, panel, prose.lines(panel)[0])
            case p.Cards():
                for some in _batched(
                    [card for card in panel.cards if card.emblem], 4 if len(panel.cards) <= 4 else 1
                ):
                    yield Page(partial(pictures.cards, cards=some))
                yield from self._text("", panel.caption)
            case p.Words() | p.Roster():
                title, *lines = prose.lines(panel)
                yield from self._text(title, "\n".join(lines))
            case _:
                yield from self._text("", "\n".join(prose.lines(panel)))

    def _heading(self, sheet: Sheet, lines: Sequence[str]) -> None:
        for n, line in enumerate(lines):
            sheet.write(line, SMALL, n * SMALL)
        if self._clock:
            sheet.write(self._clock.digits, BODY, 0, align=1)

    def _headings(self, text: str) -> list[Sequence[str]]:
        width = self._ruler.width - CLOCK_ROOM * bool(self._clock)
        return _batched(self._ruler.wrap(text, SMALL, width), 2)

    def _pinned(
        self, picture: Callable[[Sheet, Any], None], panel: p.Panel, *texts: str
    ) -> Iterator[Page]:
        def paint(heading: Sequence[str], sheet: Sheet) -> None:
            self._heading(sheet, heading)
            picture(sheet, panel)

        for text in texts:
            for heading in self._headings(text):
                yield Page(partial(paint, heading))

    def _text(self, heading: str, text: str, large: bool = False) -> Iterator[Page]:
        if not text:
            return
        ruler, headings = self._ruler, self._headings(heading)
        if len(headings) > 1:
            yield from self._text("", heading)
        top_lines = headings[0] if len(headings) == 1 else ()
        top = SMALL * len(top_lines) + 3 if top_lines else BODY + 1 if self._clock else 0
        sizes = (*LARGE, BODY) if large else (BODY, SMALL)
        size, lines = ruler.fit(text, sizes, ruler.width, ruler.height - top)
        if len(lines) * size > ruler.height - top:
            size, lines = BODY, ruler.wrap(text, BODY)

        def paint(lines: Sequence[str], sheet: Sheet) -> None:
            self._heading(sheet, top_lines)
            if top_lines:
                sheet.draw.line((0, top - 2, sheet.width, top - 2), 1)
            start = top + (sheet.height - top - size * len(lines)) // 2
            for n, line in enumerate(lines):
                sheet.write(line, size, start + n * size, align=0.5 * large)

        for some in _batched(lines, (ruler.height - top) // size):
            yield Page(partial(paint, some), max(3, round(0.35 * len(" ".join(some).split()))))


def _batched(items: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [items[n : n + size] for n in range(0, len(items), size)]
