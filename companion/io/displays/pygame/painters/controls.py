"""The small signs for a lamp, an arcade button and a key."""

import math

from pygame import Rect

from companion.api.actions import Lamp
from companion.api.art import circle, line, mix, placed, polygon
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.ruler import SMALL
from companion.io.displays.pygame.shapes import rounded, stamp

HERE = (0, 0)
TICK = ((-0.55, 0), (-0.15, 0.42), (0.55, -0.42))
ARROW = ((-0.6, -0.5), (0.6, -0.5), (0, 0.6))
ARROW_TURNS = {"left": math.pi / 2, "down": 0, "right": -math.pi / 2}


def draw_lamp(canvas: Canvas, rect: Rect, lamp: Lamp) -> None:
    """A ring is off, a dot in it is your turn, and a tick is got it: never colour alone."""
    theme, radius = canvas.theme, min(rect.size) * 0.34
    if lamp is Lamp.GOT_IT:
        tick = line(placed(TICK, HERE, radius), theme.plate, radius / 3)
        shapes = [circle(HERE, radius * 1.1, theme.sides[0]), tick]
    elif lamp is Lamp.TURN:
        ring = circle(HERE, radius, None, theme.accent, radius / 6)
        shapes = [ring, circle(HERE, radius * 0.62, theme.accent)]
    else:
        shapes = [circle(HERE, radius, None, theme.faint, radius / 6)]
    stamp(canvas.surface, rect.center, *shapes)


def draw_knob(canvas: Canvas, rect: Rect, letter: str, size: float) -> None:
    stamp(canvas.surface, rect.center, circle(HERE, min(rect.size) * 0.49, canvas.theme.accent))
    canvas.text(letter, rect, size, canvas.theme.plate, "bold")


def draw_hold_knob(canvas: Canvas, rect: Rect, letter: str, size: float) -> None:
    """A ring, where a tap's is a disc."""
    radius, accent = min(rect.size) * 0.48, canvas.theme.accent
    stamp(canvas.surface, rect.center, circle(HERE, radius, None, accent, radius / 9))
    canvas.text(letter, rect, size, accent, "bold")


def draw_key(canvas: Canvas, rect: Rect, key: str) -> None:
    theme = canvas.theme
    cap = Rect(0, 0, rect.width - canvas.px(2), rect.width + 1).move_to(center=rect.center)
    rounded(canvas.surface, cap, canvas.px(4), mix(theme.plate, theme.faint, 0.25))
    if key in ARROW_TURNS:
        arrow = placed(ARROW, HERE, cap.width * 0.36, ARROW_TURNS[key])
        stamp(canvas.surface, cap.center, polygon(arrow, theme.ink))
    else:
        canvas.text(key, rect, SMALL)
