"""People, as a list or as a row of plaques."""

import math

import pygame
from pygame import Rect

from companion.api.text import Text
from companion.api.widgets import Member, Roster
from companion.io.displays.pygame.canvas import Canvas, Voice
from companion.io.displays.pygame.pictures import draw_picture
from companion.io.displays.pygame.shapes import columns, cut, disc, rows


def paint_roster(canvas: Canvas, roster: Roster) -> None:
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-canvas.px(18), -canvas.px(12))
    head = cut(free, "top", canvas.line(39 if roster.plaques else 26), canvas.px(2))
    count = len(roster.members)
    if roster.plaques:
        # A plaque too short for two lines of name must be wide enough for one.
        narrowest = canvas.px(140, 100) if free.height >= 7 * canvas.line(0) else 220
        room = max(1, min(count, free.width // narrowest))
        free = free.inflate(min(0, room * max(narrowest, canvas.px(240)) - free.width), 0)
        cells, paint = columns(free, [1] * room, canvas.px(14)), _plaque
    else:
        tallest = max((_height(canvas, each, free.width) for each in roster.members), default=1)
        room = max(1, min(count, free.height // tallest))
        free.height = min(free.height, room * max(canvas.px(58), tallest))
        cells, paint = rows(free, [1] * room), _entry
    members = _turn_to_page(canvas, roster, head, room)
    if roster.plaques:
        canvas.text(roster.title, head, 39, canvas.theme.accent, "title")
    else:
        canvas.text(roster.title, head, 26, canvas.theme.accent, "title", align=0)
    for member, cell in zip(members, cells, strict=False):
        paint(canvas, cell, member)


def _turn_to_page(canvas: Canvas, roster: Roster, head: Rect, room: int) -> tuple[Member, ...]:
    """Pages take turns, from the one with a lit member. Their number is cut from `head`."""
    pages = math.ceil(len(roster.members) / room)
    first = next((n // room for n, each in enumerate(roster.members) if each.lit), 0)
    page = canvas.page(pages, first)
    if pages > 1:
        corner = cut(head, "right", canvas.px(44, 22))
        canvas.text(f"{page + 1}/{pages}", corner, 18, canvas.theme.faint, align=1)
    return roster.members[page * room :][:room]


def _text_height(canvas: Canvas, text: Text, voice: Voice, width: int) -> int:
    return canvas.fit(text, Rect(0, 0, width, 1000), 20 if voice == "bold" else 16, voice).height


def _height(canvas: Canvas, member: Member, width: int) -> int:
    width -= canvas.line(20) + 2
    name = _text_height(canvas, member.name, "bold", width)
    return name + _text_height(canvas, member.note, "body", width) + 2


def _entry(canvas: Canvas, rect: Rect, member: Member) -> None:
    theme = canvas.theme
    if member.lit:
        pygame.draw.rect(canvas.surface, theme.ground, rect, border_radius=canvas.px(6))
    _badge(canvas, cut(rect, "left", canvas.line(20), 2), member)
    if member.note:
        name = _text_height(canvas, member.name, "bold", rect.width)
        note = _text_height(canvas, member.note, "body", rect.width)
        below = cut(rect, "bottom", note + max(0, rect.height - name - note) // 3)
        colour = theme.alarm if member.tone == "alarm" else theme.faint
        canvas.text(member.note, below, 18, colour, align=0, valign=0)
    colour = theme.faint if member.tone == "faint" else theme.ink
    canvas.text(member.name, rect, 23, colour, "bold", align=0, valign=1 if member.note else 0.5)


def _badge(canvas: Canvas, rect: Rect, member: Member) -> None:
    radius = rect.width * 0.33
    if member.picture:
        draw_picture(canvas, member.picture, rect, settled=True)
    elif member.lit:
        disc(canvas.surface, canvas.theme.accent, rect.center, radius)
    else:
        disc(canvas.surface, canvas.theme.faint, rect.center, radius, canvas.px(2))


def _plaque(canvas: Canvas, rect: Rect, member: Member) -> None:
    theme = canvas.theme
    if member.picture:
        draw_picture(canvas, member.picture, rect, settled=True)
    else:
        canvas.plate(rect, fill=theme.accent)
    free = rect.inflate(-canvas.px(16), -rect.height // 8)
    _emblem, name, note = rows(Rect(free.topleft, (free.width, free.height * 0.94)), (3, 3.6, 3.2))
    canvas.text(member.name, name, 34, theme.plate, "title")
    canvas.text(member.note, note, 20, theme.plate, valign=0)
