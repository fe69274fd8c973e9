"""A die's pips and a QR code's modules, which every display draws in its own way."""

from functools import lru_cache

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
# A die's outline, as its corners round the middle of a square whose side is 2.
OUTLINES: dict[int, tuple[tuple[float, float], ...]] = {
    4: ((0, -1), (1, 0.8), (-1, 0.8)),
    6: ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    8: ((0, -1), (1, 0), (0, 1), (-1, 0)),
    10: ((0, -1), (1, 0.1), (0.9, 0.4), (0, 1), (-0.9, 0.4), (-1, 0.1)),
    12: ((0, -1), (1, -0.25), (0.62, 0.9), (-0.62, 0.9), (-1, -0.25)),
    20: ((0, -1), (0.9, -0.5), (0.9, 0.5), (0, 1), (-0.9, 0.5), (-0.9, -0.5)),
}


def shape_for(sides: int) -> int:
    """The usual die that it is drawn as."""
    return next((each for each in OUTLINES if each >= sides), 20)


@lru_cache(maxsize=4)
def modules(content: str, border: int) -> tuple[tuple[bool, ...], ...]:
    """Rows of modules, where True is dark, with a light border all round."""
    import segno

    code = segno.make_qr(content, error="L")
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=border))
