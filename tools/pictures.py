"""`make pictures`: the README's screenshots, and its animation of a Tower falling."""

import tempfile
from pathlib import Path

from PIL import Image

from companion.api.testing.fit import oled_sheets
from companion.io.displays.pygame.stage import Stage
from companion.settings.sections import ScreenSettings
from tests.every_screen import screen
from tests.party import Party
from tools import tower_gallery

FOLDER = Path(__file__).parents[1] / "docs/pictures"
STILLS = {
    "hour": ("towers-tellings-shielded", "upright"),
    "map": ("towers-speech-outcome-3", "upright"),
    "camp": ("band-scene", "upright"),
    "peril": ("band-moment-tumble-peril", "upright"),
    "flat": ("towers-cards-urgent", "flat"),
    "button-test": ("box-test-button", "upright"),
}
OLED = (
    "towers-cards-none",
    "towers-moment-reveal-reveal",
    "towers-moment-bell-shatter",
    "band-moment-dies-death",
    "band-failed",
)
FILM_SIZE, FRAME = (800, 450), 0.06


def a_tower_falls():
    """Real play through the real loop, with the talking left out."""
    stage, frames = Stage(ScreenSettings(size=FILM_SIZE)), []
    with tempfile.TemporaryDirectory() as folder, Party(folder) as party:

        def film(seconds):
            for _ in range(round(seconds / FRAME)):
                party.wait(FRAME)
                frames.append(stage.photograph(party.shown, party.clock.now()))

        party.to_war(rules="Convention").play_cards("abab")
        party.order("Strike")
        film(2.4)
        party.wait(1)
        party.order("Lower")
        party.give_no_orders()
        film(1.5)
        party.judge("bbbb")
        film(4.2)
    return frames


def save_film(frames, path):
    """One palette for all, so that a frame holds only what has changed."""
    samples = frames[::12]
    sheet = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for n, frame in enumerate(samples):
        sheet.paste(frame, (0, FILM_SIZE[1] * n))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME * 1000, loop=0)


def main():
    FOLDER.mkdir(exist_ok=True)
    for file, (name, layout) in STILLS.items():
        picture = Stage(ScreenSettings(animation=False, layout=layout)).photograph(screen(name))
        picture.save(FOLDER / f"{file}.jpg", quality=85, subsampling=0)
    strip = Image.new("L", (136 * len(OLED), 72), 70)
    for n, name in enumerate(OLED):
        strip.paste(next(oled_sheets(screen(name))).image, (136 * n + 4, 4))
    strip.resize((strip.width * 2, strip.height * 2), Image.NEAREST).save(FOLDER / "oled.png")
    tower_gallery.sheet().save(FOLDER / "tower.png", optimize=True)
    save_film(a_tower_falls(), FOLDER / "tower-falls.gif")


if __name__ == "__main__":
    main()
