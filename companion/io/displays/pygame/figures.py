"""The widgets that are mostly a picture: a figure, a gallery and a board."""

from functools import partial

import pygame
from pygame import Rect

from companion.api.art import Picture, mix
from companion.api.text import join
from companion.api.widgets import Board, Exhibit, Figure, Gallery, Tally
from companion.io.displays.plain_text import mark_of, summary_of
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.pictures import draw_picture
from companion.io.displays.pygame.shapes import columns, cut, rows

NARROWEST_DETAIL = 175  # pixels


def paint_figure(canvas: Canvas, figure: Figure) -> None:
    theme, free = canvas.theme, canvas.rect.inflate(-4, -4)
    settled = isinstance(canvas.before, Figure) and canvas.before.picture == figure.picture
    canvas.plate(canvas.rect)
    if figure.wide:  # the caption lies over the foot of the picture, clear of its ends
        draw_picture(canvas, figure.picture, free, settled)
        free = free.inflate(-0.34 * free.width, 0)
        caption = cut(free, "bottom", max(canvas.line(18), min(canvas.line(39), free.height // 5)))
        colour = theme.faint if free.height < canvas.px(200) else theme.accent
        canvas.text(figure.caption, caption, 39, colour, "title")
        return
    if figure.caption:
        caption = cut(free, "bottom", max(canvas.line(39), 2 * canvas.line(0)))
        canvas.text(figure.caption, caption.inflate(-canvas.px(16), 0), 30, theme.accent, "title")
    draw_picture(canvas, figure.picture, free, settled)


def paint_gallery(canvas: Canvas, gallery: Gallery) -> None:
    theme, free = canvas.theme, canvas.rect.copy()
    before = canvas.before.exhibits if isinstance(canvas.before, Gallery) else ()
    if gallery.caption:
        caption = cut(free, "bottom", canvas.line(39), canvas.px(4))
        canvas.text(gallery.caption, caption, 34, theme.accent, "bold")
    cells = columns(free, [1] * len(gallery.exhibits), canvas.px(14))
    under_counts = [each.note for each in gallery.exhibits if each.count is not None]
    notes_height = max((canvas.fit(note, cells[0], 20).height for note in under_counts), default=0)
    for n, (exhibit, cell) in enumerate(zip(gallery.exhibits, cells, strict=True)):
        chosen = n == gallery.cursor
        if notes_height:
            canvas.text(exhibit.note, cut(cell, "bottom", notes_height + 1), 20, valign=0)
        _mark(canvas, cell, exhibit, chosen)
        name = cut(cell, "bottom", canvas.line(26), canvas.px(2))
        canvas.text(exhibit.name, name, 26, theme.accent if chosen else theme.ink, "title")
        settled = any(each.picture == exhibit.picture for each in before)
        _framed(canvas, cell, exhibit.picture, settled, chosen)


def _mark(canvas: Canvas, cell: Rect, exhibit: Exhibit, chosen: bool) -> None:
    """Its count or its note, on a plate cut from the foot of the cell."""
    theme, is_count = canvas.theme, exhibit.count is not None
    if mark := mark_of(exhibit):
        plate = cut(cell, "bottom", canvas.line(52 if is_count else 26), canvas.px(2))
        canvas.plate(plate, fill=theme.accent if chosen else None)
        canvas.text(mark, plate, 52 if is_count else 23, theme.plate if chosen else None, "bold")


def paint_board(canvas: Canvas, board: Board) -> None:
    free, gap = canvas.rect.copy(), canvas.px(6)
    before = canvas.before if isinstance(canvas.before, Board) else None
    foot = cut(free, "bottom", 2 * max(32, min(canvas.px(70), free.height // 5)) + gap, gap)
    for side, (tally, rect) in enumerate(zip(board.sides, rows(foot, [1, 1], gap), strict=True)):
        settled = before is not None and before.sides[side].picture == tally.picture
        paint = partial(_tally, canvas, rect, tally, side, settled)
        if tally.alert:
            paint()
        else:
            canvas.still(rect, paint)
    _framed(canvas, free, board.picture, before is not None and before.picture == board.picture)


def _tally(canvas: Canvas, rect: Rect, tally: Tally, side: int, settled: bool) -> None:
    theme = canvas.theme
    canvas.plate(rect, theme.alarm if tally.alert else None)
    free = rect.inflate(-canvas.px(16), -canvas.px(6))
    head = cut(free, "top", canvas.line(20))
    name = canvas.text(tally.name, head, 20, theme.sides[side], "bold", align=0)
    cut(head, "left", name.width, canvas.px(8))
    room = cut(free.copy(), "right", free.width * 3 // 5)
    has_room = canvas.fit(summary_of(tally), room, 16).height <= room.height
    if has_room and head.width >= NARROWEST_DETAIL:
        canvas.text(tally.detail, head, 18, align=1)
        summary = canvas.text(summary_of(tally), room, 16, theme.faint, align=1)
        cut(free, "right", summary.width)
    elif tally.status:
        canvas.text(join(", ", [str(tally.count), tally.status]), head, 20, align=1)
    else:
        canvas.text(join(" ", [str(tally.count), tally.unit]), head, 20, align=1)
    draw_picture(canvas, tally.picture, free, settled)


def _framed(
    canvas: Canvas, rect: Rect, picture: Picture, settled: bool, chosen: bool = False
) -> None:
    theme = canvas.theme
    draw_picture(canvas, picture, rect, settled)
    colour = theme.accent if chosen else mix(theme.plate, theme.accent, 0.35)
    pygame.draw.rect(canvas.surface, colour, rect, canvas.px(6 if chosen else 2))
