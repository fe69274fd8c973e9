"""Panels of words alone: a speech or a result, and the test card."""

import pygame
from pygame import Rect

from companion.contracts.panels import TestCard, Text
from companion.contracts.theme import Colour
from companion.io.sdl.canvas import Canvas, Voice
from companion.io.sdl.shapes import cut, disc, stroke


def paint_text(canvas: Canvas, text: Text) -> None:
    canvas.plate(canvas.rect)
    write_stack(canvas, canvas.rect.inflate(-canvas.px(44), -canvas.px(20)), text)


def write_stack(canvas: Canvas, rect: Rect, text: Text) -> None:
    """The three sizes one above another, all shrinking together until they fit."""
    theme, gap = canvas.theme, canvas.px(10)
    styles: tuple[tuple[str, int, Voice, Colour], ...] = (
        (text.headline, 60, "title", theme.accent),
        (text.body, 34 if text.headline else 45, "body", theme.ink),
        (text.small, 23, "body", theme.faint),
    )
    parts = [(words, size, voice, colour) for words, size, voice, colour in styles if words]
    tall = Rect(0, 0, rect.width, 10_000)
    for shrink in (1, 0.87, 0.76, 0.66, 0.57, 0.5, 0.4, 0.3):
        heights = [
            canvas.fit(words, tall, size * shrink, voice).height + 1
            for words, size, voice, _ in parts
        ]
        if (spare := rect.height - sum(heights) - gap * (len(parts) - 1)) >= 0:
            break
    else:  # too much even for the smallest type, so the longest part takes turns
        heights[heights.index(max(heights))] = max(canvas.line(0), max(heights) + spare)
    free = rect.inflate(0, -max(0, spare))
    for (words, size, voice, colour), height in zip(parts, heights, strict=True):
        canvas.text(words, cut(free, "top", height, gap), size * shrink, colour, voice)


def paint_test_card(canvas: Canvas, card: TestCard) -> None:
    rect, ink = canvas.rect, canvas.theme.ink
    bars = (
        (255, 255, 255),
        (255, 255, 0),
        (0, 255, 255),
        (0, 255, 0),
        (255, 0, 255),
        (255, 0, 0),
        (0, 0, 255),
    )
    for n, colour in enumerate(bars):
        canvas.surface.fill(colour, (n * rect.width // 7, 0, rect.width // 7 + 1, rect.height))
    stroke(canvas.surface, ink, (rect.topleft, rect.bottomright), 1)
    stroke(canvas.surface, ink, (rect.topright, rect.bottomleft), 1)
    for corner in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright):
        disc(canvas.surface, canvas.theme.plate, corner, rect.height / 6)
    pygame.draw.rect(canvas.surface, ink, rect, canvas.px(3))
    label = rect.scale_by(0.7, 0.6)
    canvas.plate(label)
    advice = (
        f"screen.margin is {canvas.settings.margin:g}%. "
        "Raise it if the line round the screen is cut off."
    )
    write_stack(canvas, label.inflate(-canvas.px(20), 0), Text(body=card.caption, small=advice))


def paint_edge(canvas: Canvas, _: None) -> None:
    canvas.surface.fill(canvas.theme.accent)
