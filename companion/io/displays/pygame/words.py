"""A list of words in ink, and the used ones struck through."""

import math

from pygame import Rect

from companion.api.widgets import WordList
from companion.io.displays.pygame import lettering
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.shapes import cut, ease, stroke

Page = dict[int, Rect]  # where each word is, by its number


def paint_word_list(canvas: Canvas, widget: WordList) -> None:
    theme = canvas.theme
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-canvas.px(22), -canvas.px(12))
    head = cut(free, "top", canvas.line(26), canvas.px(2))
    if not widget.words:
        height = canvas.fit(widget.when_empty, free, 23, "bold").height
        canvas.text(
            widget.when_empty,
            cut(free, "top", height + 1, canvas.px(8)),
            23,
            theme.alarm,
            "bold",
            align=0,
            valign=0,
        )
    words = (*widget.words, *reversed(widget.struck))
    for size in (30, 26, 23, 20):
        if len(pages := _flow(canvas, words, free, size)) == 1:
            break
    just_struck = range(len(widget.words), len(widget.words) + widget.just_struck)
    first = next((n for n, page in enumerate(pages) if page.keys() & just_struck), 0)
    number = canvas.page(len(pages), first)
    if len(pages) > 1:
        canvas.text(
            f"{number + 1}/{len(pages)}",
            cut(head, "right", canvas.px(56, 34)),
            18,
            theme.faint,
            align=1,
        )
    canvas.text(widget.title, head, 26, theme.accent, "title", align=0)
    for n, rect in pages[number].items():
        struck = n >= len(widget.words)
        before = len(canvas.written)
        canvas.text(words[n], rect, size, theme.faint if struck else theme.ink, align=0, valign=0)
        for line in canvas.written[before:] if struck else ():
            _strike(canvas, line.rect, ease(canvas.progress(0.6)) if n in just_struck else 1)


def _flow(canvas: Canvas, words: tuple[str, ...], free: Rect, size: int) -> list[Page]:
    pages: list[Page] = [{}]
    x, y, pitch = free.left, free.top, canvas.line(size)
    last = Rect(free.topleft, (0, 0))
    points = lettering.size_under(size * canvas.scale)
    for n, word in enumerate(words):
        width = lettering.measure(word, canvas.face("body"), points)
        tall = Rect(0, 0, free.width, free.height)
        height = pitch if width <= free.width else canvas.fit(word, tall, size).height + 1
        if x > free.left and x + width > free.right:
            x, y = free.left, last.bottom
        if y + height > free.bottom and pages[-1]:
            pages.append({})
            x, y = free.topleft
        pages[-1][n] = last = Rect(x, y, min(width, free.width), min(height, free.height))
        x += width + round(points * 0.8)
    return pages


def _strike(canvas: Canvas, word: Rect, drawn: float) -> None:
    tilt = min(word.height, canvas.line(30)) * 0.1
    line = [
        (
            word.left - 2 + (word.width + 4) * drawn * n / 8,
            word.centery + tilt * (1 - n / 4 * drawn + 0.3 * math.sin(n + word.width)),
        )
        for n in range(9)
    ]
    stroke(canvas.surface, canvas.theme.alarm, line, word.height / 15)
