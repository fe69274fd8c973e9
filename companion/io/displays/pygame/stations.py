"""The stations: each with its lamp, its buttons and their keys, or on a small screen a legend."""

from typing import NamedTuple

import pygame
from pygame import Rect

from companion.api.actions import BUTTONS, HOLD_SECONDS, Lamp
from companion.api.art import mix, placed
from companion.api.text import Language, Text, _, join
from companion.engine.view import Station
from companion.io.displays.plain_text import button_label, legends, offer_lines
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.shapes import columns, cut, disc, polygon, rows, stroke

ARROW = ((-0.6, -0.5), (0.6, -0.5), (0, 0.6))
ARROW_TURNS = {"left": 1.571, "down": 0, "right": -1.571}


class Corner(NamedTuple):
    station: Station
    instruction: Text  # only on a flat screen, where each seat has a wide corner of its own


def paint_station(canvas: Canvas, corner: Corner) -> None:
    station, instruction = corner
    theme, pad = canvas.theme, canvas.px(7, 4)
    canvas.plate(canvas.rect, theme.accent if station.lamp is Lamp.TURN else None)
    free = canvas.rect.inflate(-2 * pad, -2 * pad)
    has_room_for_buttons = free.width >= max(280, canvas.px(300))
    if instruction and not has_room_for_buttons:
        canvas.text(instruction, cut(free, "top", 2 * canvas.line(18)), 20, theme.accent, "bold")
        canvas.text(join(" · ", [str(station.number), *offer_lines(station.offers)]), free, 20)
        return
    head = cut(free, "top", canvas.line(20), canvas.px(2))
    _lamp(canvas, cut(head, "left", head.height, canvas.px(4)), station.lamp)
    name: Text = _("Station {number}", number=station.number)
    if station.name:
        name = join(" · ", [str(station.number), station.name])
    canvas.text(name, head, 20, theme.ink if station.offers else theme.faint, "bold", align=0)
    if instruction:
        canvas.text(
            instruction, cut(free, "top", canvas.line(22)), 22, theme.accent, "bold", align=0
        )
    labels = [canvas.say(button_label(station.offers, button)) for button in BUTTONS]
    side = canvas.line(18) + 2
    if instruction:
        cells = columns(free, [min(24, len(label)) + 14 for label in labels], pad)
    else:  # a long label takes a second line from its neighbours
        knobs = 2 if station.keys else 1
        room = free.inflate(-side * knobs - canvas.px(8), 0)
        cells = rows(
            free, [1.7 if len(canvas.fit(label, room, 18).lines) > 1 else 1 for label in labels]
        )
    for n, (button, label, cell) in enumerate(zip(BUTTONS, labels, cells, strict=True)):
        canvas.hotspots.append((cell.copy(), f"station:{station.number}:{button}"))
        knob = cut(cell, "left", side, canvas.px(3))
        disc(
            canvas.surface, theme.accent if label else theme.ground, knob.center, min(knob.size) / 2
        )
        canvas.text(button.upper(), knob, 18, theme.plate if label else theme.faint, "bold")
        if station.keys:
            _key(canvas, cut(cell, "left", side, canvas.px(5)), station.keys[n])
        if station.holding == button:
            _hold_bar(canvas, cell)
        canvas.text(label, cell, 20, align=0)


def legend_lines(stations: tuple[Station, ...], width: int, language: Language) -> list[int]:
    """How many lines each group's legend needs, at about six pixels to a letter."""
    texts = (language.say(join(" · ", [each.who, *each.lines])) for each in legends(stations))
    return [2 if 6 * len(text) > width else 1 for text in texts]


def paint_legend(canvas: Canvas, stations: tuple[Station, ...]) -> None:
    canvas.plate(canvas.rect)
    free = canvas.rect.inflate(-canvas.px(14), -4)
    lines = legend_lines(stations, canvas.rect.width, canvas.language)
    for legend, row in zip(legends(stations), rows(free, lines or [1]), strict=False):
        group = legend.stations
        if any(station.holding for station in group):
            _hold_bar(canvas, row)
        lamp = cut(row, "left", canvas.line(20), 2)
        _lamp(
            canvas,
            lamp,
            Lamp.TURN if any(each.lamp is Lamp.TURN for each in group) else group[0].lamp,
        )
        name = canvas.text(
            legend.who,
            Rect(row.topleft, (row.width * 0.36, row.height)),
            22,
            canvas.theme.accent,
            "bold",
            align=0,
        )
        cut(row, "left", name.width, canvas.px(14))
        canvas.text(join("  ·  ", legend.lines), row, 22, align=0)


def paint_keys(canvas: Canvas, stations: tuple[Station, ...]) -> None:
    for station, cell in zip(
        stations, columns(canvas.rect, [1] * len(stations), canvas.px(8)), strict=True
    ):
        number, *keys = columns(
            cell.inflate(min(0, 5 * cell.height - cell.width), 0), [0.8, 1, 1, 1], 1
        )
        lit = station.lamp is not Lamp.OFF
        canvas.text(
            str(station.number),
            number,
            20,
            canvas.theme.accent if lit else canvas.theme.faint,
            "bold",
        )
        for button, key, rect in zip(BUTTONS, station.keys, keys, strict=False):
            canvas.hotspots.append((rect, f"station:{station.number}:{button}"))
            _key(canvas, rect, key)


def _lamp(canvas: Canvas, rect: Rect, lamp: Lamp) -> None:
    """A ring is off, a dot in it is your turn, and a tick is got it: never colour alone."""
    theme, radius = canvas.theme, min(rect.size) * 0.38
    if lamp is Lamp.GOT_IT:
        disc(canvas.surface, theme.sides[0], rect.center, radius)
        tick = placed(((-0.55, 0), (-0.15, 0.42), (0.55, -0.42)), rect.center, radius)
        stroke(canvas.surface, theme.plate, tick, radius / 3)
        return
    disc(canvas.surface, theme.accent if lamp is Lamp.TURN else theme.faint, rect.center, radius, 1)
    if lamp is Lamp.TURN:
        disc(canvas.surface, theme.accent, rect.center, radius * 0.65)


def _key(canvas: Canvas, rect: Rect, key: str) -> None:
    margin = 2 if rect.height > 20 else 0
    cap = rect.inflate(0, -max(margin, rect.height - rect.width))
    pygame.draw.rect(canvas.surface, canvas.theme.faint, cap, 1, canvas.px(4))
    if key in ARROW_TURNS:
        polygon(
            canvas.surface,
            canvas.theme.faint,
            placed(ARROW, cap.center, cap.width * 0.4, ARROW_TURNS[key]),
        )
    else:
        canvas.text(key, rect, 18, canvas.theme.faint)


def _hold_bar(canvas: Canvas, rect: Rect) -> None:
    bar = Rect(rect.topleft, (rect.width * canvas.progress(HOLD_SECONDS), rect.height))
    pygame.draw.rect(canvas.surface, mix(canvas.theme.plate, canvas.theme.accent, 0.22), bar)
