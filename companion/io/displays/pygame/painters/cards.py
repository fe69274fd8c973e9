"""Cards: a row of large ones, which may turn up one by one, and the small form of one."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect

from companion.api.art import mix
from companion.api.theme import Colour, Theme
from companion.api.widgets import Card, Cards
from companion.io.displays.pygame.boxes import columns, cut
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.pictures import draw_picture
from companion.io.displays.pygame.painters.text import Part, caption_tile, stack_height, write_stack
from companion.io.displays.pygame.ruler import SMALL, Ruler, Voice
from companion.io.displays.pygame.tile import Tile

TURN_SECONDS = 0.2
WIDEST = 290
PORTRAIT_SIDE, LEAST_FOR_PORTRAIT = 104, 680
LARGE_TYPE, SMALL_TYPE = (36, 27), (26, SMALL)  # of a name, and of a note


class Dealt(NamedTuple):
    card: Card
    sizes: tuple[int, int]
    owner_height: int
    name_height: int
    note_height: int
    turns_up_after: float | None


def card_tiles(ruler: Ruler, widget: Cards, free: Rect, turn_up: bool = False) -> list[Tile]:
    free, cards = free.copy(), widget.cards
    tiles = caption_tile(ruler, widget.caption, free, "cards' caption")
    free.inflate_ip(min(0, len(cards) * ruler.px(WIDEST) - free.width), 0)
    width = (free.width - ruler.gap * (len(cards) - 1)) // len(cards) - ruler.pad
    large = width > ruler.px(220) and free.height > ruler.px(300)
    name_size, note_size = sizes = LARGE_TYPE if large else SMALL_TYPE
    owners = max(ruler.height(card.owner, width, SMALL, "bold") for card in cards)
    names = max(ruler.height(card.name, width, name_size, "title") for card in cards)
    notes = max(ruler.height(card.note, width, note_size, "bold") for card in cards)
    height = owners + names + notes + 2 * ruler.pad + width
    free.inflate_ip(0, min(0, height - free.height))
    name = "turning card" if turn_up else "card"
    for n, cell in enumerate(columns(free, [1] * len(cards), ruler.gap)):
        dealt = Dealt(cards[n], sizes, owners, names, notes, n * TURN_SECONDS if turn_up else None)
        tiles.append(Tile(f"{name} {n + 1}", cell, _paint_card, dealt, keeps_its_age=turn_up))
    return tiles


def _paint_card(canvas: Canvas, dealt: Dealt) -> None:
    turned = 1.0
    if dealt.turns_up_after is not None:
        turned = canvas.progress(TURN_SECONDS, dealt.turns_up_after)
    if turned == 1:
        _face(canvas, dealt)
        return
    if (face := canvas.stills.get("face")) is None:
        _face(canvas, dealt)
        face = canvas.surface
        if not canvas.missing:
            canvas.stills["face"] = face
    width = round(canvas.rect.width * math.sin(turned * math.pi / 2))
    canvas.surface = pygame.transform.scale(face, (width, canvas.rect.height))


def _face(canvas: Canvas, dealt: Dealt) -> None:
    theme, card, pad = canvas.theme, dealt.card, canvas.ruler.pad
    edge = theme.accent if card.lit else mix(theme.plate, _colour(theme, card), 0.6)
    canvas.plate(canvas.rect, edge, theme.plate)
    free = canvas.rect.inflate(-pad, -pad)
    owner = cut(free, "top", dealt.owner_height, pad // 2)
    note = cut(free, "bottom", dealt.note_height)
    name = cut(free, "bottom", dealt.name_height, pad // 2)
    canvas.is_cramped |= free.height < 0
    draw_picture(canvas, card.picture, free.inflate(-pad, 0))
    canvas.text(card.owner, owner, SMALL, _colour(theme, card), "bold")
    name_size, note_size = dealt.sizes
    canvas.text(card.name, name, name_size, voice="title")
    voice: Voice = "bold" if card.lit else "body"
    canvas.text(card.note, note, note_size, _note_colour(theme, card), voice, valign=0)


def small_card_height(ruler: Ruler, card: Card, width: int) -> int:
    side = _picture_side(ruler, card)
    room = width - side - 2 * ruler.pad
    return max(side, stack_height(ruler, _small_parts(ruler, card, room), room)) + ruler.pad


def paint_small_card(canvas: Canvas, card: Card) -> None:
    ruler, theme = canvas.ruler, canvas.theme
    canvas.plate(canvas.rect, theme.accent if card.lit and card.name else None)
    free, side = canvas.rect.inflate(-ruler.pad, -ruler.pad), _picture_side(ruler, card)
    picture = card.portrait if card.lit and card.portrait else card.picture
    column = cut(free, "left", side, ruler.pad // 2)
    free.width -= ruler.pad - ruler.pad // 2
    draw_picture(canvas, picture, Rect(0, 0, side, side).move_to(center=column.center))
    parts = _small_parts(ruler, card, free.width)
    if card.name and len(parts) == 2:
        last_line = Rect(free.left, free.centery, free.width, free.height // 2 + 1)
        canvas.text(card.note, last_line, SMALL, _note_colour(theme, card), align=1)
    write_stack(canvas, free, parts, align=0)


def _small_parts(ruler: Ruler, card: Card, width: int) -> list[Part]:
    """The note has a line of its own, unless it fits beside the name."""
    theme = ruler.theme
    owner = Part(card.owner, SMALL, "body", _colour(theme, card))
    name = Part(card.name, SMALL, "bold", theme.ink)
    note = Part(card.note, SMALL, "body", _note_colour(theme, card))
    if not card.name:
        return [owner, note]
    if card.lit and card.portrait:
        return [owner, name, note]
    name_width = ruler.extent(card.name, width, SMALL, "bold").width
    note_width = ruler.extent(card.note, width, SMALL).width
    is_short = ruler.height(card.owner, width, SMALL) <= ruler.line(SMALL)
    if is_short and name_width + note_width + ruler.pad <= width:
        return [owner, name]
    return [owner, name, note]


def _picture_side(ruler: Ruler, card: Card) -> int:
    if card.lit and card.portrait and ruler.safe_area.height >= ruler.px(LEAST_FOR_PORTRAIT):
        return ruler.px(PORTRAIT_SIDE)
    return 2 * ruler.line(SMALL) - 2


def _colour(theme: Theme, card: Card) -> Colour:
    return theme.accent if card.side is None else theme.sides[card.side]


def _note_colour(theme: Theme, card: Card) -> Colour:
    return theme.accent if card.lit else theme.faint
