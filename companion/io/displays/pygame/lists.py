"""Choosing: a list with a cursor, and a word being entered."""

from math import ceil

from pygame import Rect

from companion.api.text import _
from companion.api.widgets import Choices, WordEntry
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.shapes import columns, cut, rows, stroke


def paint_choices(canvas: Canvas, choices: Choices) -> None:
    theme, count = canvas.theme, len(choices.items)
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-canvas.px(28), -canvas.px(20))
    if free.width > 2.2 * free.height:
        note = cut(free, "right", round(free.width * 0.42), canvas.px(28))
        canvas.text(choices.note, note, 34, theme.faint, align=0)
    else:
        canvas.text(choices.note, cut(free, "bottom", 2 * canvas.line(20), 2), 20, theme.faint)
    pitch = canvas.line(26) + canvas.px(8)
    if count * pitch > free.height:
        canvas.text(
            _("{number} of {count}", number=choices.cursor + 1, count=count),
            cut(free, "bottom", canvas.line(16)),
            16,
            theme.faint,
            align=1,
        )
    shown = max(1, min(count, free.height // pitch))
    first = min(max(0, choices.cursor - shown // 2), count - shown)
    free = free.inflate(0, min(0, shown * canvas.px(76, pitch) - free.height))
    for n, row in enumerate(rows(free, [1] * shown), first):
        if chosen := n == choices.cursor:
            canvas.plate(row, fill=theme.accent)
        row = row.inflate(-canvas.px(28), 0)
        canvas.text(
            choices.items[n],
            row,
            39 if shown < 5 else 30,
            theme.plate if chosen else theme.ink,
            "bold" if chosen else "body",
            align=0,
        )


def paint_word_entry(canvas: Canvas, entry: WordEntry) -> None:
    theme = canvas.theme
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-canvas.px(28), -canvas.px(16))
    note = cut(free, "top", max(2 * canvas.line(0), canvas.line(30)))
    canvas.text(
        entry.note,
        note,
        26,
        theme.alarm if entry.refused else theme.faint,
        "bold" if entry.refused else "body",
    )
    line = cut(free, "top", round(free.height * 0.3), canvas.px(14))
    written = canvas.text(entry.typed, line.inflate(-canvas.px(12), 0), 52, voice="title")
    caret = written.right + 2 if entry.typed else line.centerx
    stroke(
        canvas.surface,
        theme.accent,
        ((caret, line.top + 4), (caret, line.bottom - 4)),
        canvas.px(3),
    )
    stroke(canvas.surface, theme.faint, (line.bottomleft, line.bottomright), 1)
    if entry.cursor is not None:
        _ring(canvas, free, [canvas.say(each) for each in entry.options], entry.cursor)
        return
    for letter, word, row in zip(
        "ABC", entry.options, rows(free, [1] * 3, canvas.px(4)), strict=False
    ):
        canvas.plate(row, fill=theme.ground)
        knob = cut(row, "left", round(row.height * 1.1), canvas.px(12))
        canvas.plate(knob, fill=theme.accent)
        canvas.text(letter, knob, 30, theme.plate, "bold")
        canvas.text(word, row, 34, voice="bold", align=0)


def _ring(canvas: Canvas, free: Rect, options: list[str], cursor: int) -> None:
    across = 12
    for line, row in enumerate(rows(free, [1] * ceil(len(options) / across))):
        some = options[line * across :][:across]
        for n, (option, cell) in enumerate(
            zip(some, columns(row, [len(each) + 1.4 for each in some]), strict=True)
        ):
            if chosen := line * across + n == cursor:
                canvas.plate(cell, fill=canvas.theme.accent)
            canvas.text(
                option, cell, 30 if len(option) == 1 else 20, canvas.theme.plate if chosen else None
            )
