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


@lru_cache(maxsize=4)
def modules(content: str, border: int) -> tuple[tuple[bool, ...], ...]:
    """Rows of modules, where True is dark, with a light border all round."""
    import segno

    code = segno.make_qr(content, error="L")
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=border))
