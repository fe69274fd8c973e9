"""A game's picture as pixels."""

from io import BytesIO

from PIL import Image

from companion.api.art import Picture, to_svg
from companion.api.theme import Colour


def rasterised(picture: Picture, width: int, height: int, behind: Colour) -> Image.Image:
    import pygame  # which a page with only light pictures never needs

    svg = BytesIO(to_svg(picture, width, height).encode())
    surface = pygame.image.load_sized_svg(svg, (width, height))
    drawn = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    image = Image.new("RGB", (width, height), behind)
    image.paste(drawn, mask=drawn)
    return image
