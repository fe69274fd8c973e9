"""Widgets of words alone: a speech or a result, and the test card."""

from typing import NamedTuple

import pygame
from pygame import Rect

from companion.api.text import Text, _
from companion.api.theme import Colour
from companion.api.widgets import Passage, TestCard
from companion.io.displays.pygame.canvas import Canvas, Voice
from companion.io.displays.pygame.shapes import cut, disc, stroke


class Part(NamedTuple):
    text: Text
    size: int
    voice: Voice
    colour: Colour


def paint_passage(canvas: Canvas, passage: Passage) -> None:
    canvas.plate(canvas.rect)
    write_stack(canvas, canvas.rect.inflate(-canvas.px(44), -canvas.px(20)), passage)


def write_stack(canvas: Canvas, rect: Rect, passage: Passage) -> None:
    """The three sizes one above another, all shrinking together until they fit."""
    theme, gap = canvas.theme, canvas.px(10)
    parts = [
        Part(passage.headline, 60, "title", theme.accent),
        Part(passage.body, 34 if passage.headline else 45, "body", theme.ink),
        Part(passage.small, 23, "body", theme.faint),
    ]
    parts = [part for part in parts if part.text]
    tall = Rect(0, 0, rect.width, 10_000)
    for shrink in (1, 0.87, 0.76, 0.66, 0.57, 0.5, 0.4, 0.3):
        heights = [
            canvas.fit(part.text, tall, part.size * shrink, part.voice).height + 1 for part in parts
        ]
        if (spare := rect.height - sum(heights) - gap * (len(parts) - 1)) >= 0:
            break
    else:  # too much even for the smallest type, so the longest part takes turns
        heights[heights.index(max(heights))] = max(canvas.line(0), max(heights) + spare)
    free = rect.inflate(0, -max(0, spare))
    for part, height in zip(parts, heights, strict=True):
        place = cut(free, "top", height, gap)
        canvas.text(part.text, place, part.size * shrink, part.colour, part.voice)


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
    advice = _(
        "screen.margin is {margin}%. Raise it if the line round the screen is cut off.",
        margin=f"{canvas.settings.margin:g}",
    )
    write_stack(canvas, label.inflate(-canvas.px(20), 0), Passage(body=card.caption, small=advice))


def paint_edge(canvas: Canvas, nothing: None) -> None:
    canvas.surface.fill(canvas.theme.accent)
