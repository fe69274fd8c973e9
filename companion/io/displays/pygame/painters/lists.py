"""Choosing: a list with a cursor."""

from companion.api.text import _
from companion.api.widgets import Choices
from companion.engine.view import WHOEVER
from companion.io.displays.pygame.boxes import cut, rows
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.ruler import SMALL, Ruler

ITEM_SIZE, NOTE_SIZE = 31, 27
NOTE_LINES = 1  # at the least, so that the list keeps still as the cursor moves


def choices_height(ruler: Ruler, choices: Choices, width: int) -> int:
    note = _note_height(ruler, choices, width - 2 * ruler.pad, NOTE_SIZE)
    return len(choices.items) * (ruler.line(ITEM_SIZE) + ruler.px(8)) + note + 3 * ruler.pad


def presses_to_reach(item: int, cursor: int) -> str:
    """For a click, which moves the cursor to an item, or chooses it if the cursor is there."""
    if item == cursor:
        return f"station:{WHOEVER}:b"
    button = "c" if item > cursor else "a"
    return " ".join([f"station:{WHOEVER}:{button}"] * abs(item - cursor))


def _note_height(ruler: Ruler, choices: Choices, width: int, size: float) -> int:
    needed = ruler.height(choices.note, width, size)
    return max(needed, NOTE_LINES * ruler.line(size)) if choices.note else 0


def paint_choices(canvas: Canvas, choices: Choices) -> None:
    ruler, theme, count = canvas.ruler, canvas.theme, len(choices.items)
    free = canvas.plate(canvas.rect).inflate(0, -ruler.pad)
    size = NOTE_SIZE if free.height > ruler.px(240) else SMALL
    note = cut(free, "bottom", _note_height(ruler, choices, free.width, size), ruler.pad // 2)
    pitch = ruler.line(ITEM_SIZE) + ruler.px(2)
    if count * pitch > free.height:
        place = _("{number} of {count}", number=choices.cursor + 1, count=count)
        canvas.text(place, cut(free, "bottom", ruler.line(SMALL)), SMALL, theme.faint, align=1)
    shown = max(1, min(count, free.height // pitch))
    first = min(max(0, choices.cursor - shown // 2), count - shown)
    free.inflate_ip(0, min(0, shown * ruler.px(60) - free.height))
    for n, row in enumerate(rows(free, [1] * shown), first):
        canvas.hotspots.append((row, presses_to_reach(n, choices.cursor)))
        inside = row.inflate(-2 * ruler.pad, 0)
        if n == choices.cursor:
            canvas.plate(row, fill=theme.accent)
            canvas.text(choices.items[n], inside, ITEM_SIZE, theme.plate, "bold", align=0)
        else:
            canvas.text(choices.items[n], inside, ITEM_SIZE, align=0)
    canvas.text(choices.note, note, size, theme.faint, align=0)
