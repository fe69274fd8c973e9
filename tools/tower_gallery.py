"""Each of the Tower's effects over time, drawn by the firmware's own code."""

import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from companion.api import Effect, Light
from companion.games.dwarves_and_trolls.views import light as band
from companion.games.glass_towers.views import light as war
from companion.io.devices import Beam
from companion.io.inputs.pods import protocol

sys.path.append(str(Path(__file__).parents[1] / "firmware/tower"))
import animation

FACES, RINGS, MOST_MILLIAMPS = 4, 8, 350
STEP_MS, STEPS = 200, 25
LED_WIDTH, LED_HEIGHT, GAP, LABEL = 8, 9, 10, 210
COLUMN, ROW = FACES * LED_WIDTH + GAP, RINGS * LED_HEIGHT + 18
BACKGROUND, INK, FAINT = (14, 15, 22), (240, 240, 245), (165, 170, 185)
FULL = 60  # the LED level that is drawn at the screen's brightest

ROWS = [  # the last is the height at each step
    ("A Tower stands", war.STANDING, lambda step: 100),
    ("A countdown, sped up", war.STANDING, lambda step: 100 - 4 * step),
    ("The last five seconds", Light(Effect.PULSE, band.RED), lambda step: 50 - step // 5 * 10),
    *(
        (use, light, lambda step: 100)
        for use, light in {
            "The shield": war.SHIELDED,
            "The reveal": war.REVEAL,
            "A strike on the shield": war.STRIKE,
            "The Tower shatters": war.SHATTER,
            "The band's camp fire": band.CAMP_FIRE,
            "The d6 is rolling": band.TUMBLE,
            "The d6 shows 5": band.roll(5),
            "A death": band.DEATH,
        }.items()
    ),
]


def frames(light, height_at):
    places = [(face, ring) for face in range(FACES) for ring in range(RINGS)]
    tower = animation.Animation(places, RINGS, MOST_MILLIAMPS)
    for step in range(-1, STEPS):  # a key frame is reached one beat after it is drawn
        height = height_at(max(0, step))
        beam = Beam(light.effect, light.colour, light.second or light.colour, height, light.number)
        words = protocol.light(beam, step * STEP_MS / 1000, "").decode().split()[1:]
        tower.light = animation.Light(" ".join(words))
        frame = tower.advance(STEP_MS)
        if step >= 0:
            yield {place: frame[3 * n : 3 * n + 3] for n, place in enumerate(places)}


def on_screen(led):
    scale = max(FULL, *led)
    return tuple(round(255 * (part / scale) ** (1 / animation.GAMMA)) for part in led)


def sheet():
    size = (LABEL + STEPS * COLUMN + GAP, 44 + len(ROWS) * ROW)
    page, glow = Image.new("RGB", size, BACKGROUND), Image.new("RGB", size)
    pen, leds = ImageDraw.Draw(page), ImageDraw.Draw(glow)
    large, small = ImageFont.load_default(21), ImageFont.load_default(16)
    for step in range(0, STEPS, 5):
        pen.text((LABEL + step * COLUMN, 12), f"{step * STEP_MS // 1000} s", FAINT, small)
    for row, (use, light, height_at) in enumerate(ROWS):
        top = 40 + row * ROW
        pen.text((16, top + 12), light.effect.name, INK, large)
        pen.text((16, top + 40), use, FAINT, small)
        for step, frame in enumerate(frames(light, height_at)):
            for (face, ring), led in frame.items():
                x = LABEL + step * COLUMN + face * LED_WIDTH
                y = top + (RINGS - 1 - ring) * LED_HEIGHT
                box = (x, y, x + LED_WIDTH - 1, y + LED_HEIGHT - 1)
                pen.rectangle(box, (28, 30, 40))
                leds.rectangle(box, on_screen(led))
    return ImageChops.screen(page, glow.filter(ImageFilter.GaussianBlur(1.2)))
