"""Cards: face down, flipping at the reveal, and face up."""

import math
from functools import partial

import pygame
from pygame import Rect

from companion.api.art import mix
from companion.api.theme import Colour
from companion.api.widgets import Card, Cards
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.pictures import draw_picture
from companion.io.displays.pygame.shapes import columns, cut

FLIP_SECONDS, FLIP_STAGGER = 0.45, 0.12
WIDE = 240  # of a card's column, from which its note is large
NARROW = 520  # pixels, under which the caption has two lines


def paint_cards(canvas: Canvas, widget: Cards) -> None:
    theme, free, cards = canvas.theme, canvas.rect.copy(), widget.cards
    cell = Rect(0, 0, free.width // len(cards) - canvas.px(12), free.height)
    owners = max(canvas.fit(card.owner, cell, 20, "bold").height for card in cards)
    size = 30 if cell.width > canvas.px(WIDE) else 18
    notes = max(canvas.line(size), *(canvas.fit(card.note, cell, size).height for card in cards))
    if free.height > canvas.px(300):  # so that the cards keep still as their notes grow
        notes = max(notes, 2 * canvas.line(size))
    if widget.caption:
        depth = max(canvas.line(30), 2 * canvas.line(0)) if free.width < NARROW else canvas.line(30)
        caption = cut(free, "bottom", depth, canvas.px(4))
        canvas.text(widget.caption, caption, 26, theme.accent, "bold")
    free = free.inflate(0, min(0, round(cell.width * 1.7) + owners + notes - free.height))
    cells = columns(free, [1] * len(cards), canvas.px(12))
    for n, (card, cell) in enumerate(zip(cards, cells, strict=True)):
        owner = cut(cell, "top", owners + 1, canvas.px(4))
        note = cut(cell, "bottom", notes + 1, canvas.px(4))
        canvas.text(card.owner, owner, 20, _colour(canvas, card), "bold", valign=1)
        if card.lit:
            canvas.text(card.note, note, size + 4, theme.accent, "bold", valign=0)
        else:
            canvas.text(card.note, note, size + 4, theme.faint, valign=0)
        if cell.height > 120:  # a small card needs all its width for its name
            cell = cell.inflate(min(0, round(cell.height * 0.9) - cell.width), 0)
        back = _back_it_turns_from(canvas, cards, n)
        if back and (flipped := canvas.progress(FLIP_SECONDS, n * FLIP_STAGGER)) < 1:
            _flip(canvas, cell, card if flipped > 0.5 else back, flipped)
        else:
            canvas.still(cell, partial(_card, canvas, cell, card), card)


def _back_it_turns_from(canvas: Canvas, cards: tuple[Card, ...], n: int) -> Card | None:
    before = canvas.before.cards if isinstance(canvas.before, Cards) else ()
    if len(before) == len(cards) and cards[n].name and not before[n].name:
        return before[n]
    return None


def _colour(canvas: Canvas, card: Card) -> Colour:
    return canvas.theme.accent if card.side is None else canvas.theme.sides[card.side]


def _flip(canvas: Canvas, cell: Rect, card: Card, flipped: float) -> None:
    if (card, *cell) not in canvas.stills:
        behind = canvas.surface.subsurface(cell).copy()
        canvas.still(cell, partial(_card, canvas, cell, card), card)
        canvas.surface.blit(behind, cell)
    width = max(1, round(cell.width * abs(math.cos(flipped * math.pi))))
    edge_on = pygame.transform.scale(canvas.stills[card, *cell], (width, cell.height))
    canvas.surface.blit(edge_on, edge_on.get_rect(center=cell.center))


def _card(canvas: Canvas, rect: Rect, card: Card) -> None:
    theme = canvas.theme
    canvas.plate(rect, theme.accent if card.lit else mix(theme.plate, _colour(canvas, card), 0.6))
    inner = rect.inflate(-canvas.px(14), -canvas.px(14))
    if card.name:
        name = cut(inner, "bottom", max(2 * canvas.line(0), round(inner.height * 0.3)))
        canvas.text(
            card.name,
            name,
            39 if rect.width > canvas.px(200) else 26,
            voice="title" if name.width > 100 else "body",
        )
    draw_picture(canvas, card.picture, inner, settled=True)
