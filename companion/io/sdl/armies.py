"""A side's Armies: its name, its strength, and a rank of figures that stagger and fall."""

import math

from pygame import Rect

from companion.contracts.panels import Host
from companion.io.prose import host_counts
from companion.io.sdl.canvas import Canvas
from companion.io.sdl.shapes import Point, cut, ease, mix, placed, polygon, stroke

# Each stands at the origin, one unit tall, facing right.
# fmt: off
FIGURES: tuple[tuple[tuple[Point, ...], ...], ...] = (
    (  # helmet, body, spear
        ((-.11, -.7), (-.11, -.84), (0, -.95), (.11, -.84), (.11, -.7)),
        ((-.2, -.66), (.2, -.66), (.14, -.34), (.19, 0), (.05, 0), (0, -.24), (-.05, 0), (-.19, 0),
         (-.14, -.34)),
        ((.27, 0), (.27, -.8), (.23, -.82), (.29, -1), (.35, -.82), (.31, -.8), (.31, 0)),
    ),
    (  # horned head and body, wing
        ((-.05, -1), (.1, -.87), (.36, -.76), (.33, -.68), (.13, -.68), (.2, -.4), (.12, -.2),
         (.22, 0), (-.1, 0), (-.42, -.1), (-.14, -.16), (-.1, -.45), (-.02, -.8)),
        ((-.08, -.55), (-.25, -.95), (-.48, -.5), (-.36, -.54), (-.3, -.34), (-.2, -.42)),
    ),
)
# fmt: on


def draw_host(canvas: Canvas, rect: Rect, host: Host, side: int) -> None:
    theme = canvas.theme
    canvas.plate(rect, theme.alarm if host.blow else None)
    free = rect.inflate(-canvas.px(16), -canvas.px(6))
    head = cut(free, "top", canvas.line(20))
    name = canvas.text(host.name, head, 20, theme.sides[side], "bold", align=0)
    cut(head, "left", name.width, canvas.px(8))
    if head.width < 175 or free.height < canvas.line(0):
        canvas.text(
            f"{host.fighting}{', shocked' if host.shocked else ' fighting'}", head, 20, align=1
        )
    else:
        canvas.text(host.strength, head, 18, align=1)
        counts = canvas.text(
            host_counts(host),
            cut(free.copy(), "right", free.width * 3 // 5),
            16,
            theme.faint,
            align=1,
        )
        cut(free, "right", counts.width)
    _rank(canvas, free, host, side)


def _rank(canvas: Canvas, rect: Rect, host: Host, side: int) -> None:
    theme, count = canvas.theme, host.fighting + host.wounded + host.destroyed
    pitch = min(rect.height * 0.95, rect.width / (count + 0.4))
    height = min(rect.height * 0.95, pitch * 1.4)
    moved = canvas.progress(0.9) if host.blow else 1
    first_wounded, first_destroyed = host.fighting, host.fighting + host.wounded
    for n in range(count):
        foot, colour, lean = (
            (rect.left + (n + 0.6) * pitch, rect.centery + height / 2),
            theme.sides[side],
            0.0,
        )
        if n >= first_wounded:
            falling = (n, host.blow) in ((first_wounded, "wounded"), (first_destroyed, "destroyed"))
            fallen = ease(moved) if falling else 1
            lean = (0.55 if n < first_destroyed else 1.45) * fallen
            colour = mix(
                colour, mix(theme.plate, theme.faint, 0.7 if n < first_destroyed else 0.35), fallen
            )
            foot = (foot[0] - lean * height * 0.25, foot[1] - lean * height * 0.12)
        elif n == 0 and host.shocked:
            lean = -0.22 + 0.4 * math.sin(moved * 16) * (1 - moved)
            zigzag = ((-0.1, -1), (-0.3, -0.8), (-0.22, -0.76), (-0.45, -0.55))
            stroke(
                canvas.surface,
                theme.accent,
                placed(zigzag, (foot[0] - height * 0.15, foot[1]), height),
                height / 14,
            )
        for outline in FIGURES[side]:
            polygon(canvas.surface, colour, placed(outline, foot, height, lean))
