"""A game's picture as pixels."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from PIL import Image

from companion.api.theme import Colour

# SDL and Pillow let go of the interpreter, so one picture is drawn while the next is composed.
PAINTERS = ThreadPoolExecutor(2, "chronicle")


def rasterised(svg: str, width: int, height: int, behind: Colour) -> Image.Image:
    import pygame  # which a page with only light pictures never needs

    surface = pygame.image.load_sized_svg(BytesIO(svg.encode()), (width, height))
    drawn = Image.frombuffer("RGBA", surface.size, surface.get_buffer())
    image = Image.new("RGB", (width, height), behind)
    image.paste(drawn, mask=drawn)
    return image
