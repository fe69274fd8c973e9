"""People: the band or the seats as a list, and at the end a memorial."""

import math

import pygame
from pygame import Rect

from companion.contracts.panels import Member, Roster
from companion.io.sdl.canvas import Canvas, Voice
from companion.io.sdl.shapes import columns, cut, disc, mix, placed, polygon, rows, stroke

CROSS = (
    (-0.15, -0.9),
    (0.15, -0.9),
    (0.15, -0.45),
    (0.6, -0.45),
    (0.6, -0.15),
    (0.15, -0.15),
    (0.15, 0.9),
    (-0.15, 0.9),
    (-0.15, -0.15),
    (-0.6, -0.15),
    (-0.6, -0.45),
    (-0.15, -0.45),
)
LEAF = ((0, 0), (0.13, -0.16), (0, -0.42), (-0.13, -0.16))


def paint_roster(canvas: Canvas, roster: Roster) -> None:
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-canvas.px(18), -canvas.px(12))
    head = cut(free, "top", canvas.line(39 if roster.memorial else 26), canvas.px(2))
    count = len(roster.members)
    if roster.memorial:
        room = max(1, min(count, free.width // canvas.px(140, 100)))
    else:
        tallest = max(_height(canvas, each, free.width) for each in roster.members)
        room = max(1, min(count, free.height // tallest))
    pages = math.ceil(count / room)
    number = canvas.page(
        pages, next((n // room for n, each in enumerate(roster.members) if each.lit), 0)
    )
    if pages > 1:
        canvas.text(
            f"{number + 1}/{pages}",
            cut(head, "right", canvas.px(44, 22)),
            18,
            canvas.theme.faint,
            align=1,
        )
    canvas.text(
        roster.title,
        head,
        39 if roster.memorial else 26,
        canvas.theme.accent,
        "title",
        align=0.5 * roster.memorial,
    )
    if roster.memorial:
        free = free.inflate(min(0, room * canvas.px(240) - free.width), 0)
        cells = columns(free, [1] * room, canvas.px(14))
    else:
        free.height = min(free.height, room * max(canvas.px(58), tallest))
        cells = rows(free, [1] * room)
    for member, cell in zip(roster.members[number * room :], cells, strict=False):
        (_stone if roster.memorial else _entry)(canvas, cell, member)


def _parts(member: Member) -> tuple[tuple[str, Voice], ...]:
    return (member.name, "bold"), (member.note, "body")


def _height(canvas: Canvas, member: Member, width: int) -> int:
    tall = Rect(0, 0, width - canvas.line(20) - 2, 1000)
    return sum(canvas.fit(text, tall, 16, voice).height + 1 for text, voice in _parts(member))


def _entry(canvas: Canvas, rect: Rect, member: Member) -> None:
    theme = canvas.theme
    if member.lit:
        pygame.draw.rect(canvas.surface, theme.ground, rect, border_radius=canvas.px(6))
    badge = cut(rect, "left", canvas.line(20), 2)
    radius = badge.width * 0.33
    if member.state == "dead":
        polygon(canvas.surface, theme.faint, placed(CROSS, badge.center, radius * 1.2))
    elif member.state == "hurt":
        disc(canvas.surface, theme.alarm, badge.center, radius, canvas.px(2))
        stroke(
            canvas.surface,
            theme.alarm,
            placed(((-1, 1), (1, -1)), badge.center, radius),
            canvas.px(3),
        )
    else:
        disc(
            canvas.surface,
            theme.accent if member.lit else theme.faint,
            badge.center,
            radius,
            0 if member.lit else canvas.px(2),
        )
    if member.note:
        tall = Rect(0, 0, rect.width, 1000)
        name, note = (canvas.fit(text, tall, 16, voice).height for text, voice in _parts(member))
        below = cut(rect, "bottom", note + max(0, rect.height - name - note) // 3)
        canvas.text(
            member.note,
            below,
            18,
            theme.alarm if member.state == "hurt" else theme.faint,
            align=0,
            valign=0,
        )
    canvas.text(
        member.name,
        rect,
        23,
        theme.faint if member.state == "dead" else theme.ink,
        "bold",
        align=0,
        valign=1 if member.note else 0.5,
    )


def _stone(canvas: Canvas, rect: Rect, member: Member) -> None:
    """A headstone for the dead, and a banner with a laurel for the living."""
    theme, dead = canvas.theme, member.state == "dead"
    fill, ink = (
        (mix(theme.ink, theme.faint, 0.4), theme.plate) if dead else (theme.accent, theme.plate)
    )
    if dead:
        arch = min(rect.width // 2, rect.height // 3)
        pygame.draw.rect(
            canvas.surface, fill, rect, border_top_left_radius=arch, border_top_right_radius=arch
        )
    else:
        notch = (rect.centerx, rect.bottom - rect.height // 10)
        polygon(
            canvas.surface,
            fill,
            (rect.topleft, rect.topright, rect.bottomright, notch, rect.bottomleft),
        )
    free = rect.inflate(-canvas.px(16), -rect.height // 8)
    mark, name, note = rows(Rect(free.topleft, (free.width, free.height * 0.94)), (3, 3.6, 3.2))
    radius = min(mark.size) * 0.45
    if dead:
        polygon(canvas.surface, ink, placed(CROSS, mark.center, radius))
    for flip in () if dead else (1, -1):
        for n in range(5):
            turn = 0.3 + n * 0.52
            at = (
                mark.centerx + flip * radius * 0.8 * math.sin(turn),
                mark.centery + radius * 0.85 * math.cos(turn),
            )
            polygon(canvas.surface, ink, placed(LEAF, at, radius, 1.9 - turn, flip))
    canvas.text(member.name, name, 34, ink, "title")
    canvas.text(member.note, note, 20, ink, valign=0)
