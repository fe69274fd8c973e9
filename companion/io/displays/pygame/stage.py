"""Puts a view on a surface: the scenery, then the tiles over it, and only where they changed."""

from functools import partial
from math import ceil, inf
from time import perf_counter
from typing import TYPE_CHECKING

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from companion.engine.view import TableView
from companion.io.displays.pygame.boxes import disjoint, turned
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.layout.sizing import Sizer
from companion.io.displays.pygame.motion import FRAME_SECONDS, Posed, draw_within, on_the_beat
from companion.io.displays.pygame.rasters import Wanted, rasters
from companion.io.displays.pygame.ruler import Ruler
from companion.io.displays.pygame.scenery import PlainBackdrop, Scenery
from companion.io.displays.pygame.tile import Tile
from companion.settings.sections import ScreenSettings

if TYPE_CHECKING:
    from PIL.Image import Image

PAINTING_SECONDS = 0.003  # after which a live frame begins no further tile
VEIL_STRIP = 240  # pixels


class Painted(Struct):
    tile: Tile
    born: float
    images: tuple[Posed, ...] = ()
    due: float = -inf
    canvas: Canvas | None = None

    @property
    def missing(self) -> list[Wanted]:
        return self.canvas.missing if self.canvas else []


class Stage:
    def __init__(
        self, settings: ScreenSettings, surface: Surface | None = None, lettered: bool = True
    ) -> None:
        """With `lettered` off, text is placed and not drawn, so that a test can see behind it."""
        self.settings, self._lettered = settings, lettered
        self.tiles: dict[str, Painted] = {}
        self._view = TableView("", "")
        self.attach(surface or Surface(settings.size))

    def attach(self, surface: Surface) -> None:
        self.surface = surface
        self._turn = self.settings.rotate // 90
        self.size = surface.size[::-1] if self._turn % 2 else surface.size
        self.upright = Surface(self.size) if self._turn else surface
        self.safe_area = _inside_margin(self.size, self.settings.margin)
        self.tiles, self._scenery = {}, Scenery(self.settings.animation)
        self._stale: list[Rect] = [self.upright.get_rect()]
        self._ordered: set[Wanted] = set()  # for this view
        self._laid_out, self._due = False, inf
        self._sizer, self._smallest = Sizer(self.settings), 0

    def show(self, view: TableView) -> None:
        if (view.theme, view.language) != (self._view.theme, self._view.language):
            self.tiles, self._stale = {}, [self.upright.get_rect()]
            self._sizer = Sizer(self.settings)
        self._view, self._laid_out = view, False

    def paint(self, now: float, live: bool = False) -> list[Rect]:
        """Returns what changed.

        A live frame keeps nobody waiting. Tiles for which it has no time are due at once, and
        pictures follow when they are ready.
        """
        if self._laid_out and now < self._due:
            return []
        out_of_time_at = perf_counter() + PAINTING_SECONDS if live else inf
        if not self._laid_out:
            self._lay_out(now)
        view, scenery = self._view, self._scenery
        picture = view.moment.picture if view.moment else view.scenery
        wanted = Wanted(picture or PlainBackdrop(view.theme), self.size, is_scenery=True)
        self._stale += scenery.change_to(wanted, now, live) + scenery.move(now)
        missing, has_time = scenery.missing(), True
        # The longest overdue go first, so that no slow animation keeps a new tile waiting.
        for painted in sorted(self.tiles.values(), key=lambda each: each.due):
            if any(rasters().kept(each) is not None for each in painted.missing):
                painted.due = now
            if painted.due <= now and has_time:
                self._paint(painted, now, live)
                has_time = painted.tile.is_veil or perf_counter() < out_of_time_at
            missing += painted.missing
        look_again = on_the_beat(now + FRAME_SECONDS) if missing else inf
        self._due = min(look_again, scenery.due(), *(each.due for each in self.tiles.values()))
        changed = self._put_together()
        if live and self.is_painted():
            self._order_pictures(missing)
        return changed

    def is_painted(self) -> bool:
        """Every tile of the view is up, though its pictures may not be."""
        return all(painted.canvas for painted in self.tiles.values())

    def due(self) -> float:
        return self._due

    def control_at(self, position: tuple[int, int]) -> str | None:
        for painted in self.tiles.values():
            for spot, control in painted.canvas.hotspots if painted.canvas else ():
                place = turned(painted.tile.on_screen(spot), self.surface.size, self._turn)
                if place.collidepoint(position):
                    return control
        return None

    def photograph(self, view: TableView, now: float = 0) -> "Image":
        from PIL.Image import frombytes

        self.show(view)
        self.paint(now)
        return frombytes("RGB", self.surface.size, pygame.image.tobytes(self.surface, "RGB"))

    def _lay_out(self, now: float) -> None:
        view = self._view
        ruler_for = partial(
            Ruler, view.theme, view.language, self.settings, self.size, self.safe_area
        )
        self.ruler, tiles = self._sizer.lay_out(view, ruler_for)
        old, self.tiles, self._laid_out, self._ordered = self.tiles, {}, True, set()
        is_resized, self._smallest = self.ruler.smallest != self._smallest, self.ruler.smallest
        for tile in tiles:
            if not tile.rect:
                continue
            was = old.pop(tile.name, Painted(tile, now))
            if was.tile == tile and not is_resized:
                self.tiles[tile.name] = was
            else:  # the old images stay up until it is painted
                goes_on = tile.keeps_its_age or was.tile.content == tile.content
                self.tiles[tile.name] = Painted(tile, was.born if goes_on else now, was.images)
        self._stale += [image.rect for painted in old.values() for image in painted.images]

    def _order_pictures(self, missing: list[Wanted]) -> None:
        """Not before the words are up, since building a picture's shapes would slow them.

        The next scenery waits until this one is on show, so that three are not held at once.
        """
        picture = self._view.next_scenery
        if picture and not self._scenery.missing():
            ahead = Wanted(picture, self.size, is_scenery=True)
            if rasters().kept(ahead) is None:
                missing = [*missing, ahead]
        if not self._ordered.issuperset(missing):
            self._scenery.mark_as_used()
            rasters().make_later(missing)
            self._ordered = set(missing)

    def _paint(self, painted: Painted, now: float, live: bool) -> None:
        tile, last = painted.tile, painted.canvas
        size = tile.rect.size[::-1] if tile.turn % 2 else tile.rect.size
        if tile.is_veil:  # it is the same all the way across
            size = (VEIL_STRIP, tile.rect.height)
        canvas = Canvas(self.ruler, size, now - painted.born, live, self._lettered)
        canvas.stills = last.stills if last else {}
        painted.canvas, painted.due = canvas, inf  # a painter that fails is not tried again
        tile.paint(canvas, tile.content)
        image = canvas.surface
        if tile.turn:
            image = pygame.transform.rotate(image, -90 * tile.turn)
        places = [image.get_rect(center=tile.rect.center)]
        if tile.is_veil:
            lefts = range(tile.rect.left, tile.rect.right, VEIL_STRIP)
            places = [image.get_rect(topleft=(left, tile.rect.top)) for left in lefts]
        self._stale += [each.rect for each in painted.images] + places
        painted.images = tuple(Posed(image, place) for place in places)
        painted.due = now + canvas.repaint_in
        if canvas.repaint_in == FRAME_SECONDS:
            painted.due = on_the_beat(painted.due)

    def _put_together(self) -> list[Rect]:
        upright = self.upright
        parts, self._stale = disjoint(self._stale, upright.get_rect()), []
        if not self._scenery.covers_the_screen():
            for part in parts:
                upright.fill(self._view.theme.ground, part)
        tiles = [image for each in self.tiles.values() for image in each.images]
        draw_within(parts, self._scenery.images() + tiles, upright)
        if not self._turn:
            return parts
        changed = [turned(part, self.surface.size, self._turn) for part in parts]
        for part, place in zip(parts, changed, strict=True):
            piece = pygame.transform.rotate(upright.subsurface(part), -90 * self._turn)
            self.surface.blit(piece, place)
        return changed


def _inside_margin(size: tuple[int, int], per_cent: float) -> Rect:
    """The part that a television's overscan leaves. The scenery still goes to the edge."""
    whole = Rect((0, 0), size)
    across, down = ceil(whole.width * per_cent / 100), ceil(whole.height * per_cent / 100)
    return whole.inflate(-2 * across, -2 * down)
