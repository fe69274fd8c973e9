"""The game's one picture, in the form that each display needs."""

from collections.abc import Sequence

from companion.api.art import WHITE, Layer, Picture, circle, polygon
from pearl_divers.rules import PEARLS, SAFE_TIDE

WATER = ((64, 176, 196), (30, 112, 164), (16, 48, 104))
SAND, SWEPT = (206, 176, 122), (120, 44, 64)


class Lagoon(Picture, frozen=True):
    """Three shelves with their pearls. Water that this tide has swept is red."""

    tide: int = 0

    def layers(self, width: int, height: int) -> Sequence[Layer]:
        shapes, across, radius = [], width / 3, min(width, height) / 34
        for n, (depth, count) in enumerate(PEARLS.items()):
            left, right, floor = n * across, (n + 1) * across + 1, height * (n + 1.4) / 3.7
            water = SWEPT if self.tide > SAFE_TIDE[depth] else WATER[n]
            shapes.append(polygon([(left, 0), (right, 0), (right, height), (left, height)], water))
            bed = [(left, floor), (right, floor), (right, height), (left, height)]
            shapes.append(polygon(bed, SAND))
            for pearl in range(count):
                row, column = divmod(pearl, 4)
                x = left + across / 2 + (column - 1.5) * 2.2 * radius
                shapes.append(circle((x, floor - (2 * row + 1) * radius), radius, WHITE, SAND))
        return [Layer(tuple(shapes))]

    def one_bit(self) -> Sequence[str]:
        rows = [" # #", "######", "###### # # #", "############", "############ # # #", "#" * 18]
        return ["".join(2 * pixel for pixel in row) for row in rows for _height in range(3)]

    def sketch(self) -> Sequence[str]:
        return ["~~~~~~~~~~~~~~~~~~", "_oo__", "     |_ooo_", "           |_oooooo"]
