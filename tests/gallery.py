"""`make gallery`: every kind of screen at every size, as PNGs in build/gallery."""

import sys
from pathlib import Path

from PIL import Image

from companion.contracts.settings import ScreenSettings
from companion.io.oled.pages import Pager
from companion.io.oled.sheet import Sheet
from companion.io.sdl.stage import Stage
from tests.screens import every_screen

SCREENS = {
    "1920x1080": ScreenSettings(size=(1920, 1080), animation=False),
    "800x480": ScreenSettings(size=(800, 480), animation=False),
    "480x320": ScreenSettings(size=(480, 320), animation=False),
    "1920x1080-flat": ScreenSettings(size=(1920, 1080), animation=False, layout="flat"),
    "800x480-flat": ScreenSettings(size=(800, 480), animation=False, layout="flat"),
    "1080x1920-rotated": ScreenSettings(size=(1920, 1080), animation=False, rotate=90),
    "1280x720-margin": ScreenSettings(size=(1280, 720), animation=False, margin=5),
}


def oled_sheets(view, size=(127, 63)):
    pager = Pager(view, Sheet(size, ""))
    for page in pager.main + pager.asides:
        page.paint(sheet := Sheet(size, ""))
        yield sheet


def oled_strip(view, most=12):
    """A view's pages side by side, as they take turns on the 128x64 panel."""
    sheets = list(oled_sheets(view))[:most]
    strip = Image.new("L", (132 * len(sheets) - 4, 64), 90)
    for n, sheet in enumerate(sheets):
        strip.paste(sheet.image.crop((0, 0, 128, 64)), (132 * n, 0))
    return strip


def main(folder):
    for size in (*SCREENS, "128x64"):
        (folder / size).mkdir(parents=True, exist_ok=True)
        for name, view in every_screen().items():
            image = Stage(SCREENS[size]).photograph(view) if size in SCREENS else oled_strip(view)
            image.save(folder / size / f"{name}.png", compress_level=1)
    print(f"{len(every_screen())} screens at each size are in {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "build/gallery"))
