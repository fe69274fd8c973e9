"""Paints a view on a surface, tile by tile, and only the tiles that have changed."""

from math import ceil, inf
from typing import TYPE_CHECKING

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from companion.engine.view import TableView
from companion.io.displays.pygame.backdrop import backdrop
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.layout import Tile, lay_out, scale_of
from companion.io.settings import ScreenSettings

if TYPE_CHECKING:
    from PIL.Image import Image


class Painted(Struct):
    tile: Tile
    born: float
    before: object = None
    due: float = -inf
    canvas: Canvas | None = None


class Stage:
    def __init__(self, settings: ScreenSettings, surface: Surface | None = None) -> None:
        self.settings = settings
        self.tiles: dict[str, Painted] = {}
        self._view = TableView("", "")
        self.attach(surface or Surface(settings.size))

    def attach(self, surface: Surface) -> None:
        self.surface = surface
        self._turn = self.settings.rotate // 90
        self.size = surface.size[::-1] if self._turn % 2 else surface.size
        self.safe_area = _inside_margin(self.size, self.settings.margin)
        self._stale: list[Rect] = [Rect((0, 0), self.size)]
        self._laid_out = False

    def show(self, view: TableView) -> None:
        if (view.theme, view.language) != (self._view.theme, self._view.language):
            self._stale = [Rect((0, 0), self.size)]
        self._view, self._laid_out = view, False

    def paint(self, now: float, live: bool = False) -> list[Rect]:
        """Returns what changed. A live frame may leave some pictures rough until the next."""
        if not self._laid_out:
            self._lay_out(now)
        ground, changed = backdrop(self._view.theme, self.size), []
        # After a resize, some stale parts lie outside the surface.
        stale = [clipped for rect in self._stale if (clipped := rect.clip(ground.get_rect()))]
        self._stale = []
        for rect in stale:
            changed.append(self._put(ground.subsurface(rect), rect))
        for painted in self.tiles.values():
            if painted.due <= now or painted.tile.rect.collidelist(stale) >= 0:
                changed.append(self._paint(painted, ground, now, live))
        return changed

    def due(self) -> float:
        return min((painted.due for painted in self.tiles.values()), default=inf)

    def control_at(self, position: tuple[int, int]) -> str | None:
        for painted in self.tiles.values():
            tile = painted.tile
            for spot, control in painted.canvas.hotspots if painted.canvas else ():
                upright = _turned(spot, tile.rect.size, tile.turn).move(tile.rect.topleft)
                if _turned(upright, self.surface.size, self._turn).collidepoint(position):
                    return control
        return None

    def photograph(self, view: TableView, now: float = 0) -> "Image":
        from PIL.Image import frombytes

        self.show(view)
        self.paint(now)
        return frombytes("RGB", self.surface.size, pygame.image.tobytes(self.surface, "RGB"))

    def _lay_out(self, now: float) -> None:
        old, self.tiles, self._laid_out = self.tiles, {}, True
        for tile in lay_out(self._view, self.safe_area, self.settings.layout == "flat"):
            was = old.get(tile.name)
            if was and was.tile == tile:
                self.tiles[tile.name] = was
            elif was and was.tile.content == tile.content:
                self.tiles[tile.name] = Painted(tile, was.born, was.before)
            else:
                self.tiles[tile.name] = Painted(tile, now, was.tile.content if was else None)
        kept = [each.tile.rect for each in self.tiles.values()]
        self._stale += [each.tile.rect for each in old.values() if each.tile.rect not in kept]

    def _paint(self, painted: Painted, ground: Surface, now: float, live: bool) -> Rect:
        tile = painted.tile
        in_place = not tile.turn and not self._turn
        if in_place:
            self.surface.blit(ground, tile.rect, tile.rect)
            surface = self.surface.subsurface(tile.rect)
        else:
            surface = pygame.transform.rotate(ground.subsurface(tile.rect), 90 * tile.turn)
        canvas = Canvas(
            surface,
            self._view.theme,
            self._view.language,
            self.settings,
            scale_of(self.safe_area.size),
            now - painted.born,
            painted.before,
        )
        canvas.is_live = live
        canvas.is_behind = live and painted.canvas is None
        canvas.stills = painted.canvas.stills if painted.canvas else {}
        painted.canvas, painted.due = canvas, inf  # a painter that fails is not tried again
        tile.paint(canvas, tile.content)
        painted.due = now + canvas.repaint_in
        return tile.rect if in_place else self._put(surface, tile.rect, tile.turn)

    def _put(self, image: Surface, rect: Rect, turn: int = 0) -> Rect:
        place = _turned(rect, self.surface.size, self._turn)
        quarters = (turn + self._turn) % 4
        self.surface.blit(
            pygame.transform.rotate(image, -90 * quarters) if quarters else image, place
        )
        return place


def _inside_margin(size: tuple[int, int], per_cent: float) -> Rect:
    """The part that a television's overscan leaves. The backdrop still goes to the edge."""
    whole = Rect((0, 0), size)
    across, down = ceil(whole.width * per_cent / 100), ceil(whole.height * per_cent / 100)
    return whole.inflate(-2 * across, -2 * down)


def _turned(rect: Rect, frame: tuple[int, int], turn: int) -> Rect:
    """Where `rect` lands when its picture is turned clockwise to fill a frame of this size."""
    width, height = frame[::-1] if turn % 2 else frame
    for _ in range(turn):
        rect = Rect(height - rect.bottom, rect.left, rect.height, rect.width)
        width, height = height, width
    return rect
