"""A list of words, each on a tag of its own. A spent one is struck through, and fades away."""

from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from companion.api.art import mix
from companion.api.text import join
from companion.api.widgets import WordList
from companion.io.displays.pygame.boxes import Size, cut, flow, in_pages
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.ruler import SMALL, Ruler
from companion.io.displays.pygame.tile import Tile

SIZES = (42, 36, 31, 27, SMALL)
WARNING_SIZE = 27
MORE = "\N{HORIZONTAL ELLIPSIS}"
LINGER_SECONDS, FADE_SECONDS = 1.5, 1.5

Page = list[tuple[str, Rect]]


class Tags(NamedTuple):
    widget: WordList
    size: int
    pages: list[Page]


def word_list_tiles(ruler: Ruler, widget: WordList, room: Rect) -> list[Tile]:
    """The words hang from the top right, and leave the scenery the rest."""
    room, top = room.copy(), _head_height(ruler, widget, room.width)
    free = Rect(0, top, room.width, room.height - top)
    for size in SIZES:
        if len(pages := _pages(ruler, widget.words, free, size)) == 1:
            break
    if widget.newest_only and len(pages) > 1:
        pages = _pages(ruler, _newest_that_fit(ruler, widget.words, free), free, SMALL)
    height = max([top, *(place.bottom for page in pages for _word, place in page)])
    live = cut(room, "top", min(height, room.height), ruler.gap // 2)
    tiles = [Tile("WordList", live, _paint_tags, Tags(widget, size, pages))]
    spent = widget.struck[len(widget.struck) - widget.just_struck :]
    for word, place in _pages(ruler, spent, room, SMALL)[0]:
        if room.contains(place):
            tiles.append(Tile(f"spent {word}", place, _paint_spent, word))
    return tiles


def _newest_that_fit(ruler: Ruler, words: Sequence[str], free: Rect) -> Sequence[str]:
    def overflows(count: int) -> bool:
        return len(_pages(ruler, (MORE, *words[-count:]), free, SMALL)) > 1

    count = bisect(range(1, len(words)), False, key=overflows)
    return (MORE, *words[len(words) - count :])


def _head_height(ruler: Ruler, widget: WordList, width: int) -> int:
    height = ruler.line(SMALL) + ruler.pad + ruler.gap // 2
    if widget.words or not widget.when_empty:
        return height
    warning = ruler.height(widget.when_empty, width - 2 * ruler.pad, WARNING_SIZE, "bold")
    return height + warning + ruler.pad


def _pages(ruler: Ruler, words: Sequence[str], free: Rect, size: int) -> list[Page]:
    extents = (ruler.extent(word, free.width - 2 * ruler.pad, size, "bold") for word in words)
    sizes = [Size(width + 2 * ruler.pad, height + ruler.pad // 2) for width, height in extents]
    lines = flow(sizes, free.width, ruler.gap // 2, ruler.gap // 2)
    pages, waiting = [], iter(words)
    for page in in_pages(lines, free.height):
        places = [box.move(free.right - line[-1].right, free.top) for line in page for box in line]
        pages.append([(next(waiting), place) for place in places])
    return pages


def _paint_tags(canvas: Canvas, tags: Tags) -> None:
    ruler, theme, free, count = canvas.ruler, canvas.theme, canvas.rect.copy(), len(tags.pages)
    head = cut(free, "top", ruler.line(SMALL) + ruler.pad, ruler.gap // 2)
    number = canvas.page(count)
    title = join(" ", [tags.widget.title, f"({number + 1}/{count})" if count > 1 else ""])
    width = ruler.extent(title, head.width, SMALL, "bold").width
    tab = cut(head, "right", min(head.width, width + 2 * ruler.pad))
    canvas.text(title, canvas.plate(tab, fill=theme.accent), SMALL, theme.plate, "bold")
    if not tags.widget.words and tags.widget.when_empty:
        warning = canvas.plate(free, theme.alarm)
        canvas.text(tags.widget.when_empty, warning, WARNING_SIZE, theme.alarm, "bold")
    for word, place in tags.pages[number]:
        canvas.plate(place, fill=theme.plate)
        canvas.text(word, _inside(ruler, place), tags.size, voice="bold")
    if tags.widget.newest_only:  # one long word must not shrink the whole screen's type
        canvas.is_cramped = False


def _paint_spent(canvas: Canvas, word: str) -> None:
    """With animation off, it stays until the next step."""
    theme, left = canvas.theme, 1.0
    if canvas.settings.animation:
        left -= canvas.progress(FADE_SECONDS, after=LINGER_SECONDS)
    if left and canvas.draws:
        canvas.plate(canvas.rect, fill=mix(theme.plate, theme.ground, 0.8))
        written = canvas.text(word, _inside(canvas.ruler, canvas.rect), SMALL, theme.faint, "bold")
        canvas.strike_through(written, theme.alarm)
        canvas.surface.fill((255, 255, 255, round(255 * left)), None, pygame.BLEND_RGBA_MULT)


def _inside(ruler: Ruler, tag: Rect) -> Rect:
    return tag.inflate(-2 * ruler.pad, -(ruler.pad // 2))
