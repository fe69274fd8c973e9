"""Draws the runs whose letters join, stack, run from right to left, or are pictures.

HarfBuzz shapes and draws them, so every renderer shows the same, whatever the system has installed.
It and Pillow are loaded at the first such run.
"""

from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.api.theme import Colour
from companion.typography.fonts import opened
from companion.typography.runs import Run

if TYPE_CHECKING:
    from PIL.Image import Image

ABOVE, BELOW, BESIDE = 1.5, 0.75, 0.5  # ems of room round a run, for marks and tails


class Glyph(NamedTuple):
    number: int
    x: float  # in ems from the start of the run, like the next
    y: float


class Shaped(NamedTuple):
    glyphs: list[Glyph]
    ems: float


class Drawn(NamedTuple):
    image: "Image"  # RGBA
    left: int  # of its corner, from where the run starts on the baseline
    top: int


def width_of(run: Run, size: float) -> float:
    return shaped(run).ems * size


@lru_cache(maxsize=512)
def shaped(run: Run) -> Shaped:
    import uharfbuzz as hb

    font, buffer = opened(run.file), hb.Buffer()
    buffer.add_str(run.text)
    buffer.direction = "rtl" if run.is_right_to_left else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs, pen, em = [], 0, font.face.upem
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(Glyph(info.codepoint, (pen + place.x_offset) / em, place.y_offset / em))
        pen += place.x_advance
    return Shaped(glyphs, pen / em)


def draw(run: Run, size: float, colour: Colour) -> Drawn:
    import uharfbuzz as hb
    from PIL import Image

    font, (glyphs, ems) = opened(run.file), shaped(run)
    left, top = floor(-BESIDE * size), floor(-ABOVE * size)
    extent = (ceil((ems + BESIDE) * size) - left, ceil(BELOW * size) - top)
    painter, scale, pictures = hb.RasterPaint(), size / font.face.upem, []
    painter.extents = hb.RasterExtents(0, 0, *extent, 0)
    painter.foreground = hb.Color(*colour, 255)
    for number, x, y in glyphs:
        across, down = x * size - left, -y * size - top
        if png := font.get_glyph_color_png(number).data:
            pictures.append(_picture(png, font.get_glyph_extents(number), scale, across, down))
        else:
            painter.transform = (scale, 0, 0, -scale, across, down)
            painter.paint_glyph(font, number)
    image = Image.frombytes("RGBA", extent, painter.render().buffer, "raw", "BGRa")
    for picture in pictures:
        image.alpha_composite(picture.image, (picture.left, picture.top))
    return Drawn(image, left, top)


def _picture(png: bytes, box: Any, scale: float, across: float, down: float) -> Drawn:
    """An emoji, which its font holds at one size."""
    from PIL import Image

    extent = (max(1, round(box.width * scale)), max(1, round(-box.height * scale)))
    image = Image.open(BytesIO(png)).convert("RGBA").resize(extent, Image.Resampling.LANCZOS)
    return Drawn(image, round(across + box.x_bearing * scale), round(down - box.y_bearing * scale))
