"""A strip of short notes. Where there is not room for them all, they take turns."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.api.widgets import Notes
from companion.io.displays.pygame import lettering
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.shapes import columns, cut
from companion.io.displays.wrapping import wrap

SIZE, MARGIN = 24, 12  # at a scale of 1


class Row(NamedTuple):
    """One note, or two short ones side by side."""

    notes: Sequence[str]
    height: int


def rows_of(notes: Sequence[str], strip_width: int, scale: float) -> list[Row]:
    size, width = lettering.size_under(SIZE * scale), strip_width - 2 * round(MARGIN * scale)
    measure = partial(lettering.measure, face=lettering.BODY, size=size)
    pitch = round(size * lettering.LEADING) + 1
    if len(notes) > 2 and all(measure(note) < width / 2 - size for note in notes):
        return [Row(notes[n : n + 2], pitch) for n in range(0, len(notes), 2)]
    return [Row([note], pitch * len(wrap(note, width, measure))) for note in notes]


def strip_height(notes: Sequence[str], width: int, most: int, scale: float) -> int:
    """Room for as many rows as fit in `most`, and always for the tallest."""
    pages = _pages(rows_of(notes, width, scale), most)
    return max(sum(row.height for row in page) for page in pages) + 2 * _padding(scale)


def paint_notes(canvas: Canvas, notes: Notes) -> None:
    canvas.plate(canvas.rect)
    scale = canvas.scale
    free = canvas.rect.inflate(-2 * round(MARGIN * scale), -2 * _padding(scale))
    rows = rows_of([canvas.say(each) for each in notes.lines], canvas.rect.width, scale)
    across, pages = max(len(row.notes) for row in rows), _pages(rows, free.height)
    for row in pages[canvas.page(len(pages))]:
        line = cut(free, "top", row.height)
        for note, cell in zip(row.notes, columns(line, [1] * across), strict=False):
            canvas.text(note, cell, SIZE, align=0)


def _padding(scale: float) -> int:
    return round(5 * scale)


def _pages(rows: Sequence[Row], height: int) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    for row in rows:
        if pages[-1] and sum(each.height for each in pages[-1]) + row.height > height:
            pages.append([])
        pages[-1].append(row)
    return pages
