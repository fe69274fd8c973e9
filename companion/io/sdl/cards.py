"""Cards: face down, flipping at the reveal, and face up with their emblems."""

import math
from functools import partial

import pygame
from pygame import Rect, Surface

from companion.contracts.panels import Card, Cards
from companion.contracts.theme import Colour
from companion.io.sdl.canvas import Canvas
from companion.io.sdl.emblems import draw_emblem
from companion.io.sdl.shapes import columns, cut, disc, mix, placed, polygon, stroke

FLIP_SECONDS, FLIP_STAGGER = 0.45, 0.12


def paint_cards(canvas: Canvas, panel: Cards) -> None:
    theme, free = canvas.theme, canvas.rect.copy()
    cell = Rect(0, 0, free.width // len(panel.cards) - canvas.px(12), free.height)
    owners = max(canvas.fit(card.owner, cell, 20, "bold").height for card in panel.cards)
    notes = max(
        2 * canvas.line(18), *(canvas.fit(card.note, cell, 18).height for card in panel.cards)
    )
    caption = cut(
        free, "bottom", max(canvas.line(30), 2 * canvas.line(0) * (free.width < 520)), canvas.px(4)
    )
    canvas.text(panel.caption, caption, 26, theme.accent, "bold")
    free = free.inflate(0, min(0, round(cell.width * 1.7) + owners + notes - free.height))
    was_down = isinstance(canvas.before, Cards) and not canvas.before.cards[0].emblem
    for n, (card, cell) in enumerate(
        zip(panel.cards, columns(free, [1] * len(panel.cards), canvas.px(12)), strict=True)
    ):
        owner = cut(cell, "top", owners + 1, canvas.px(4))
        note = cut(cell, "bottom", notes + 1, canvas.px(4))
        canvas.text(card.owner, owner, 20, _colour(canvas, card), "bold", valign=1)
        canvas.text(
            card.note,
            note,
            22,
            theme.accent if card.lit else theme.faint,
            "bold" if card.lit else "body",
            valign=0,
        )
        if cell.height > 120:  # a small card needs all its width for its name
            cell = cell.inflate(min(0, round(cell.height * 0.9) - cell.width), 0)
        flipped = canvas.progress(FLIP_SECONDS, n * FLIP_STAGGER) if was_down and card.emblem else 1
        if flipped == 1:
            canvas.still(cell, partial(_card, canvas, cell, card, face_up=True), True)
        else:
            _flip(canvas, cell, card, flipped)


def _colour(canvas: Canvas, card: Card) -> Colour:
    return canvas.theme.accent if card.side is None else canvas.theme.sides[card.side]


def _flip(canvas: Canvas, cell: Rect, card: Card, flipped: float) -> None:
    face_up = flipped > 0.5
    if (face_up, *cell) not in canvas.stills:
        behind = canvas.surface.subsurface(cell).copy()
        canvas.still(cell, partial(_card, canvas, cell, card, face_up), face_up)
        canvas.surface.blit(behind, cell)
    width = max(1, round(cell.width * abs(math.cos(flipped * math.pi))))
    edge_on = pygame.transform.scale(canvas.stills[face_up, *cell], (width, cell.height))
    canvas.surface.blit(edge_on, edge_on.get_rect(center=cell.center))


def _card(canvas: Canvas, rect: Rect, card: Card, face_up: bool) -> None:
    theme, surface = canvas.theme, canvas.surface
    colour = _colour(canvas, card)
    canvas.plate(rect, theme.accent if card.lit else mix(theme.plate, colour, 0.6))
    inner = rect.inflate(-canvas.px(14), -canvas.px(14))
    if not face_up or not card.emblem:
        _rose(
            surface,
            inner,
            [
                mix(theme.plate, colour, share * (1 if card.lit else 0.3))
                for share in (0.9, 0.55, 0.3)
            ],
        )
        return
    name = cut(inner, "bottom", max(2 * canvas.line(0), round(inner.height * 0.3)))
    radius = min(inner.size) / 2
    disc(surface, theme.ground, inner.center, radius)
    draw_emblem(surface, card.emblem, inner.center, radius * 0.8, colour)
    canvas.text(card.name, name, 26, voice="title" if name.width > 100 else "body")


def _rose(surface: Surface, rect: Rect, tints: list[Colour]) -> None:
    """The back: a rose window, which lights up once the card is picked."""
    radius = min(rect.size) * 0.47
    for n in range(12):
        petal = ((0, -0.3), (0.17, -0.72), (0, -1), (-0.17, -0.72))
        polygon(surface, tints[n % 2], placed(petal, rect.center, radius, n * math.pi / 6))
    disc(surface, tints[0], rect.center, radius * 0.2)
    stroke(
        surface,
        tints[2],
        (rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft),
        1,
    )
