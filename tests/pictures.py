"""`make pictures`: the README's screenshots, and its animation of one Hour."""

import tempfile
from pathlib import Path

from PIL import Image

from companion.api.testing.fit import oled_sheets
from companion.io.displays.pygame.stage import Stage
from companion.io.settings import ScreenSettings
from tests.every_screen import screen
from tests.party import DRAGON_SORCERER, GM, HUMAN_SORCERER, Party

FOLDER = Path(__file__).parents[1] / "docs/pictures"
STILLS = {
    "hour": ("towers-tellings-shielded", "upright"),
    "idle": ("box-idle-1", "upright"),
    "roll": ("band-failed", "upright"),
    "honour": ("band-honour", "upright"),
    "flat": ("towers-cards-urgent", "flat"),
}
OLED = ("towers-cards-none", "towers-reveal", "towers-deploy", "band-name", "band-failed")
FRAME = 0.1


def one_hour():
    """Real play through the real loop, with the talking left out."""
    stage, frames = Stage(ScreenSettings(size=(800, 480))), []
    with tempfile.TemporaryDirectory() as folder, Party(folder) as party:

        def film(seconds):
            for _ in range(round(seconds / FRAME)):
                party.wait(FRAME)
                frames.append(stage.photograph(party.shown, party.clock.now()))

        def press(station, button, seconds, then):
            party.push(station, button, True)
            film(seconds)
            party.push(station, button, False)
            film(then)

        party.to_war()
        for station, button in enumerate("abba", 1):
            press(station, button, 0.1, 0.4)
        film(4.6)
        press(GM, "a", 0.1, 0.6)
        press(DRAGON_SORCERER, "b", 1.1, 1.6)
        press(HUMAN_SORCERER, "b", 1.1, 0.8)
        press(GM, "b", 1.1, 3.5)
    return frames


def main():
    FOLDER.mkdir(exist_ok=True)
    for file, (name, layout) in STILLS.items():
        picture = Stage(ScreenSettings(animation=False, layout=layout)).photograph(screen(name))
        picture.save(FOLDER / f"{file}.png", optimize=True)
    strip = Image.new("L", (136 * len(OLED), 72), 70)
    for n, name in enumerate(OLED):
        strip.paste(next(oled_sheets(screen(name))).image, (136 * n + 4, 4))
    strip.resize((strip.width * 2, strip.height * 2), Image.NEAREST).save(FOLDER / "oled.png")
    frames = one_hour()
    samples = Image.new("RGB", (800, 480 * 3))
    for n, frame in enumerate((frames[10], frames[110], frames[-1])):
        samples.paste(frame, (0, 480 * n))
    palette = samples.quantize(160)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        FOLDER / "hour.gif", save_all=True, append_images=rest, duration=FRAME * 1000, loop=0
    )


if __name__ == "__main__":
    main()
