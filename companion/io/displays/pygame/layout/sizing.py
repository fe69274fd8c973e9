"""Finds the largest type at which a view fits whole."""

from collections.abc import Callable
from itertools import combinations

from msgspec.structs import replace

from companion.engine.view import TableView
from companion.io.displays.pygame.canvas import Trial
from companion.io.displays.pygame.layout import lay_out
from companion.io.displays.pygame.ruler import LEAST_SHARE, SHARES, Ruler
from companion.io.displays.pygame.tile import Tile
from companion.settings.sections import ScreenSettings


class Sizer:
    def __init__(self, settings: ScreenSettings) -> None:
        self._shares = SHARES[settings.text_size]
        self._decided: tuple[TableView, float] | None = None
        self._fitting: list[Tile] = []  # at the first share

    def lay_out(
        self, view: TableView, ruler_for: Callable[[float], Ruler]
    ) -> tuple[Ruler, list[Tile]]:
        still = replace(view, clock=view.clock and replace(view.clock, seconds=0, left=0))
        if self._decided and self._decided[0] == still:
            ruler = ruler_for(self._decided[1])
            return ruler, lay_out(view, ruler).tiles
        for share in (*self._shares, LEAST_SHARE):
            ruler = ruler_for(share)
            tiles, is_whole = lay_out(view, ruler)
            known = self._fitting if share == self._shares[0] else []
            if share == LEAST_SHARE or (is_whole and _fit(tiles, ruler, known)):
                break
        self._decided, self._fitting = (still, share), tiles if share == self._shares[0] else []
        return ruler, tiles


def _fit(tiles: list[Tile], ruler: Ruler, known_to_fit: list[Tile]) -> bool:
    plates = [tile for tile in tiles if not tile.is_veil]
    if not all(min(tile.rect.size) > 0 and ruler.safe_area.contains(tile.rect) for tile in plates):
        return False
    if any(one.rect.colliderect(other.rect) for one, other in combinations(plates, 2)):
        return False
    for tile in plates:
        if tile not in known_to_fit:
            trial = Trial(ruler, tile.rect.size[::-1] if tile.turn % 2 else tile.rect.size)
            tile.paint(trial, tile.content)
            if trial.is_cramped:
                return False
    return True
