"""A word being entered: what is typed, and what each button would add."""

from pygame import Rect

from companion.api.widgets import WordEntry
from companion.engine.view import WHOEVER
from companion.io.displays.pygame.boxes import cut, rows
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.controls import draw_knob
from companion.io.displays.pygame.ruler import SMALL, Ruler

LONG_OPTION = 20  # letters
KNOB = 48
TYPED_SHARE = 0.25  # of the height under the note


def word_entry_width(ruler: Ruler, entry: WordEntry) -> int:
    longest = max(len(ruler.say(each)) for each in (entry.typed, *entry.options))
    return ruler.px(470 if longest < LONG_OPTION and not entry.is_spelling else 820)


def word_entry_height(ruler: Ruler, entry: WordEntry, width: int) -> int:
    usual = ruler.px(40 + 80 * len(entry.options) + (70 if _has_a_line(entry) else 0))
    return max(usual, _height_with_suggestions(ruler, entry, width - 2 * ruler.pad) + 2 * ruler.pad)


def _height_with_suggestions(ruler: Ruler, entry: WordEntry, width: int) -> int:
    """The least that holds them whole. On a narrow screen, long ones take more lines."""
    beside_knob = width - ruler.px(KNOB) - ruler.pad
    heights = (ruler.height(each, beside_knob, SMALL, "bold") for each in entry.options)
    needed = len(entry.options) * (max(heights, default=0) + 2)
    if _has_a_line(entry):
        under_the_note = int(needed / (1 - TYPED_SHARE))
        needed += _typed_height(ruler, entry, width, under_the_note) + ruler.gap
    return ruler.height(entry.note, width, SMALL) + needed


def paint_word_entry(canvas: Canvas, entry: WordEntry) -> None:
    ruler, theme = canvas.ruler, canvas.theme
    free = canvas.plate(canvas.rect)
    note = cut(free, "top", ruler.height(entry.note, free.width, SMALL))
    canvas.text(entry.note, note, SMALL, theme.alarm if entry.refused else theme.faint)
    if _has_a_line(entry):
        height = _typed_height(ruler, entry, free.width, free.height)
        _typed(canvas, cut(free, "top", height, ruler.gap), entry.typed)
    is_brief = all(len(ruler.say(each)) < LONG_OPTION for each in entry.options)
    size = 42 if is_brief or entry.is_spelling else 31
    places = rows(free, [1] * max(1, len(entry.options)), 2)
    for letter, word, row in zip("ABC", entry.options, places, strict=False):
        canvas.hotspots.append((row.copy(), f"station:{WHOEVER}:{letter.lower()}"))
        knob = cut(row, "left", min(row.height, ruler.px(KNOB)), ruler.pad)
        draw_knob(canvas, knob, letter, 31)
        canvas.text(word, row, size, voice="bold", align=0)


def _typed_height(ruler: Ruler, entry: WordEntry, width: int, under_the_note: int) -> int:
    needed = ruler.height(entry.typed or " ", width - 2 * ruler.pad, SMALL, "title")
    return max(needed + 2, round(under_the_note * TYPED_SHARE))


def _typed(canvas: Canvas, line: Rect, typed: str) -> None:
    theme = canvas.theme
    canvas.surface.fill(theme.faint, cut(line, "bottom", canvas.px(1)))
    written = canvas.text(typed, line.inflate(-2 * canvas.ruler.pad, 0), 48, voice="title")
    caret = Rect(written.right + 2 if typed else line.centerx, line.top, canvas.px(3), line.height)
    canvas.surface.fill(theme.accent, caret.inflate(0, -canvas.px(12)))


def _has_a_line(entry: WordEntry) -> bool:
    return bool(entry.typed) or entry.is_spelling
