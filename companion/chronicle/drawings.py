"""A game's pictures, as the web page holds them."""

from base64 import b64encode
from concurrent.futures import Future
from io import BytesIO
from typing import NamedTuple

from companion.api.art import Picture, to_svg
from companion.api.theme import Colour
from companion.chronicle.contents import BANNER, COVER, UPRIGHT
from companion.chronicle.raster import PAINTERS, rasterised

WIDE, SMALL = 736, 160
SIZES = {
    "cover": (WIDE, round(WIDE * COVER)),
    "banner": (WIDE, round(WIDE * BANNER)),
    "vignette": (SMALL, round(SMALL * UPRIGHT)),
    "face": (SMALL, round(SMALL * UPRIGHT)),
}
LONGEST_SVG = 40_000  # beyond this, a picture is smaller as pixels
SHARPNESS = 1.75  # pixels to one of the page's


class Drawing(NamedTuple):
    id: str
    width: int
    height: int
    svg: Future[str]


class Drawings:
    """For `page.html`. Each picture goes into the page once, however often it is shown."""

    def __init__(self, behind: Colour) -> None:
        self._behind = behind
        self.drawn: dict[tuple[Picture, int, int], Drawing] = {}

    def of(self, picture: Picture, kind: str) -> Drawing:
        width, height = SIZES[kind]
        key = (picture, width, height)
        if key not in self.drawn:
            svg = PAINTERS.submit(
                _light, to_svg(picture, width, height), width, height, self._behind
            )
            self.drawn[key] = Drawing(f"art{len(self.drawn)}", width, height, svg)
        return self.drawn[key]


def _light(svg: str, width: int, height: int, behind: Colour) -> str:
    if len(svg) <= LONGEST_SVG:
        return svg
    file = BytesIO()
    pixels = rasterised(svg, round(width * SHARPNESS), round(height * SHARPNESS), behind)
    pixels.save(file, "WEBP", quality=72, method=2)
    data = b64encode(file.getvalue()).decode()
    return f'<image width="{width}" height="{height}" href="data:image/webp;base64,{data}"/>'
