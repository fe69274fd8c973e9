"""`make gallery`: every kind of screen at every size, as PNGs in build/gallery.

Each other language has a folder there, with fewer sizes.
"""

import sys
from pathlib import Path

from PIL import Image

from companion.api.locale_folder import language_codes
from companion.api.testing.fit import oled_sheets
from companion.io.displays.pygame.stage import Stage
from tests.every_screen import every_screen, with_keys
from tests.screen_sizes import SCREENS
from tools import tower_gallery

WITH_KEYS = "1280x720-margin"  # the others are as on a box, with no keyboard
TRANSLATED_SIZES = ("800x480", "480x320")


def oled_strip(view, most=12):
    """A view's pages side by side, as they take turns on the 128x64 panel."""
    sheets = list(oled_sheets(view))[:most]
    strip = Image.new("L", (132 * len(sheets) - 4, 64), 90)
    for n, sheet in enumerate(sheets):
        strip.paste(sheet.image.crop((0, 0, 128, 64)), (132 * n, 0))
    return strip


def draw(folder, code, sizes):
    for size in (*sizes, "128x64"):
        (folder / size).mkdir(parents=True, exist_ok=True)
        photograph = Stage(SCREENS[size]).photograph if size in SCREENS else oled_strip
        for name, view in every_screen(code).items():
            image = photograph(with_keys(view) if size == WITH_KEYS else view)
            image.save(folder / size / f"{name}.png", compress_level=1)
    print(f"{len(every_screen(code))} screens at each size are in {folder}")


def main(folder, codes):
    for code in codes:
        if code == "en":
            draw(folder, code, SCREENS)
            tower_gallery.sheet().save(folder / "tower.png")
        else:
            draw(folder / code, code, TRANSLATED_SIZES)


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "build/gallery"), sys.argv[2:] or language_codes())
