"""Words in the PDF: real text where their font can be embedded, and otherwise a picture."""

import struct
from functools import cache

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from companion.chronicle.lettering import Style, runs_of
from companion.chronicle.marks import Words
from companion.typography import shaping
from companion.typography.runs import Run

PIXELS_A_POINT = 8
# In the OS/2 table's fsType, which reportlab reads and does not obey: no embedding, no
# subsetting, and bitmaps only.
FORBIDDING_BITS = 0x0002 | 0x0100 | 0x0200


def write_words(canvas: Canvas, words: Words) -> None:
    style = words.style
    runs = runs_of(words.text, style.face, style.italic)
    x = words.x
    if words.centred:
        x -= sum(_width(run, style.size) for run in runs) / 2
    for run in runs:
        if embedded := _font_to_embed(run):
            canvas.setFont(embedded.fontName, style.size)
            canvas.setFillColor([part / 255 for part in style.colour])
            canvas.drawString(x, -words.y, run.text)
        else:
            _draw_as_picture(canvas, run, style, x, -words.y)
        x += _width(run, style.size)


def _width(run: Run, size: float) -> float:
    embedded = _font_to_embed(run)
    return embedded.stringWidth(run.text, size) if embedded else shaping.width_of(run, size)


def _font_to_embed(run: Run) -> TTFont | None:
    """reportlab sets one letter after another, from left to right."""
    embedded = None if run.needs_shaping else _registered(run.file)
    if embedded and all(ord(letter) in embedded.face.charToGlyph for letter in run.text):
        return embedded
    return None


@cache
def _registered(file: str) -> TTFont | None:
    try:
        embedded = TTFont(file, file)
    except (TTFError, struct.error, LookupError, ValueError):  # such as PostScript outlines
        return None
    face = embedded.face
    licence = 0
    if "OS/2" in face.table:
        licence = int.from_bytes(face.get_table("OS/2")[8:10])  # type: ignore[no-untyped-call]
    if licence & FORBIDDING_BITS:
        return None
    registerFont(embedded)
    return embedded


def _draw_as_picture(canvas: Canvas, run: Run, style: Style, x: float, baseline: float) -> None:
    image, left, top = shaping.draw(run, style.size * PIXELS_A_POINT, style.colour)
    if not (inked := image.getbbox()):
        return
    image, (inset, _top, _right, bottom) = image.crop(inked), inked
    box = (left + inset, -(top + bottom), image.width, image.height)
    across, up, width, height = (length / PIXELS_A_POINT for length in box)
    canvas.drawImage(ImageReader(image), x + across, baseline + up, width, height, mask="auto")
