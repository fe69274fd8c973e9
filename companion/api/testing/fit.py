"""What can be wrong with a drawn view, on each kind of display."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import cast

import blessed
import pygame
from PIL import Image
from pygame import Rect, Surface

from companion.api.theme import Colour, Theme
from companion.engine.view import TableView
from companion.io.displays import plain_text
from companion.io.displays.oled.page import Page
from companion.io.displays.oled.sheet import Sheet
from companion.io.displays.pygame.stage import Stage
from companion.io.displays.terminal.drawing import Drawing

LEAST_CONTRAST = 4.5  # WCAG's level AA
LEAST_TYPE = 0.03  # of the screen's height
SMALLEST_OLED = (127, 63)  # a pixel is kept spare, for the drift that prevents burn-in
TERMINAL = (79, 24)


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def theme_faults(theme: Theme) -> Iterator[str]:
    for ink in (theme.ink, theme.faint, theme.accent, theme.alarm, *theme.sides):
        for ground in (theme.ground, theme.plate):
            if contrast(ink, ground) < LEAST_CONTRAST:
                yield f"the theme's {ink} is too faint on {ground}"


def screen_faults(stage: Stage) -> Iterator[str]:
    """Of whatever the stage last painted. Unless it is unlettered, faint text goes unseen."""
    painted = [each for each in stage.tiles.values() if not each.tile.is_veil]
    for one, other in combinations((each.tile for each in painted), 2):
        if one.rect.colliderect(other.rect):
            yield f"{one.name} overlaps {other.name}"
    for tile, canvas in ((each.tile, each.canvas) for each in painted if each.canvas):
        if not stage.safe_area.contains(tile.rect):
            yield f"{tile.name} is off the screen"
        yield from (f"does not fit: {text}" for text in canvas.overflowed)
        for line in canvas.written:
            if not (canvas.rect.contains(line.rect) and line.box.inflate(2, 2).contains(line.rect)):
                yield f"cut off: {line.text}"
            if line.size < LEAST_TYPE * min(stage.size):
                yield f"too small: {line.text}"
            behind = tile.on_screen(line.inked).clip(stage.safe_area) if line.inked else None
            if behind and _is_faint(line.colour, stage.upright.subsurface(behind)):
                yield f"faint: {line.text}"
        for first, second in combinations(canvas.written, 2):
            if first.rect.inflate(-2, -2).colliderect(second.rect):
                yield f"{first.text} overlaps {second.text}"


def _is_faint(ink: Colour, behind: Surface) -> bool:
    """Against the darkest and the lightest that its pixels could be."""
    pixels = Image.frombytes("RGB", behind.size, pygame.image.tobytes(behind, "RGB"))
    red, green, blue = cast(list[tuple[int, int]], pixels.getextrema())
    return any(contrast(ink, each) < LEAST_CONTRAST for each in zip(red, green, blue, strict=True))


def oled_sheets(view: TableView, size: tuple[int, int] = SMALLEST_OLED) -> Iterator[Sheet]:
    """The page, at each of the turns that its places take."""
    page = Page(view, Sheet(size, "", view.language))
    for turn in range(max(1, len(page.said), len(page.buttons))):
        page.paint(sheet := Sheet(size, "", view.language), turn, turn)
        yield sheet


def oled_faults(view: TableView, size: tuple[int, int] = SMALLEST_OLED) -> Iterator[str]:
    panel = Rect((0, 0), size)
    for sheet in oled_sheets(view, size):
        written = [
            (text, Rect(left, top, right - left, bottom - top))
            for text, (left, top, right, bottom) in sheet.written
        ]
        for text, rect in written:
            if panel.union(rect) != panel:
                yield f"cut off: {text}"
        for (text, rect), (other_text, other) in combinations(written, 2):
            if rect.colliderect(other):
                yield f"{text} overlaps {other_text}"


def terminal_faults(view: TableView) -> Iterator[str]:
    """There must be room for the instruction and for every button's label."""
    term, (width, height), say = _terminal(), TERMINAL, view.language.say_plainly
    lines = Drawing(term, view, width, height, page=0).lines
    yield from (f"too wide: {term.strip_seqs(each)}" for each in lines if term.length(each) > width)
    shown = " ".join(term.strip_seqs(" ".join(lines)).split())
    labels = [say(line) for each in view.stations for line in plain_text.offer_lines(each.offers)]
    for needed in (*say(view.instruction).split(), *labels):
        if " ".join(needed.split()) not in shown:
            yield f"left out: {needed}"


@cache
def _terminal() -> blessed.Terminal:
    return blessed.Terminal(kind="xterm-256color", force_styling=True)
