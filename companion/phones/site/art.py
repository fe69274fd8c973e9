"""The pictures and fonts that pages have named. A picture is drawn when a phone first asks."""

import gzip
from functools import lru_cache

from companion.api.art import Picture, to_svg
from companion.api.theme import Theme
from companion.phones.site.tokens import signature
from companion.typography.fonts import Face, file_of

SHAPES = {
    "square": (240, 240),
    "card": (240, 300),
    "strip": (720, 96),
    "banner": (860, 300),
    "scene": (800, 600),
    "screen": (1600, 900),
}


class Art:
    """A name cannot be guessed, so only a phone that was sent a picture can fetch it."""

    def __init__(self, key: str) -> None:
        self._key = key
        self.pictures: dict[str, Picture] = {}
        self.font_files: dict[str, str] = {}

    def name_picture(self, picture: Picture) -> str:
        name = signature(self._key, f"{type(picture).__module__} {picture!r}")
        self.pictures[name] = picture
        return name

    def name_title_font(self, theme: Theme) -> str:
        name = f"{theme.title_font}-{theme.title_weight}".replace(" ", "-")
        self.font_files[name] = file_of(Face(theme.title_font, theme.title_weight))
        return name


@lru_cache(maxsize=128)
def gzipped_svg(picture: Picture, shape: str) -> bytes:
    svg = to_svg(picture, *SHAPES[shape])
    whole = svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    return gzip.compress(whole.encode(), compresslevel=6, mtime=0)
