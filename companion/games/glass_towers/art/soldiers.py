"""One Army: a banner, its bearer and two spears. It faces right, with its bearer 100 units tall."""

from functools import lru_cache
from typing import Literal

from companion.api.art import WHITE, Shape
from companion.games.glass_towers.art.glass import GOLD, NIGHT, Palette, Pen, darker, washed
from companion.games.glass_towers.art.light import star
from companion.games.glass_towers.rules.cards import Side

State = Literal["fighting", "shocked", "wounded", "destroyed"]

# fmt: off
LIVERY: dict[Side, Palette] = {
    "humans": {
        "cloth": (70, 190, 255), "cloak": (34, 84, 214), "steel": (214, 230, 248),
        "iron": (122, 146, 196), "gold": GOLD, "white": (250, 252, 255), "wood": (170, 124, 84),
        "eye": NIGHT, "stone": (92, 92, 124),
    },
    "dragonlords": {
        "cloth": (255, 126, 54), "cloak": (170, 28, 52), "steel": (228, 62, 48),
        "iron": (74, 40, 72), "gold": GOLD, "white": (255, 238, 200), "wood": (170, 124, 84),
        "eye": (255, 250, 150), "stone": (92, 92, 124),
    },
}
# fmt: on
FOLLOWERS = (-21, 19)

# A body's origin is at its feet when it stands, and a head's is at its neck.
LEGS: dict[Side, str] = {
    "humans": """
cloak M -6 -78 C -22 -70 -22 -40 -35 -12 Q -26 -17 -21 -9 Q -14 -17 -5 -13 L 2 -60 Z
iron M -10 -42 L -13 -22 L -20 -6 L -21 0 L -6 0 L -11 -6 L -4 -20 L 2 -40 Z
steel M 0 -42 L 7 -24 L 6 -6 L 5 0 L 23 0 L 14 -7 L 17 -26 L 11 -44 Z
""",
    "dragonlords": """
steel M -6 -46 C -16 -26 -28 -12 -40 -26 C -38 -2 -12 -10 2 -36 Z
cloak M -10 -44 L -6 -26 L -18 -14 L -17 0 L -1 0 L -10 -5 L -10 -12 L 4 -24 L 3 -44 Z
steel M 0 -44 L 9 -28 L 3 -14 L 7 0 L 25 0 L 14 -6 L 12 -14 L 21 -28 L 12 -46 Z
""",
}
KNEELING: dict[Side, str] = {
    "humans": """
cloak M 2 -52 C -16 -48 -22 -24 -34 -2 L -8 -4 Z
iron M -8 -20 L -8 -8 L -26 -7 L -30 0 L 2 0 L 4 -20 Z
steel M 0 -24 L 22 -26 L 23 -6 L 31 0 L 14 0 L 14 -15 L 0 -12 Z
""",
    "dragonlords": """
steel M -6 -20 C -16 -8 -28 -4 -42 -6 C -30 3 -10 0 2 -10 Z
cloak M -8 -20 L -8 -8 L -22 -7 L -26 0 L 2 0 L 4 -20 Z
steel M 0 -24 L 23 -26 L 20 -6 L 31 0 L 12 0 L 13 -15 L 0 -12 Z
""",
}
BODY: dict[Side, str] = {
    "humans": """
cloth M -12 -77 Q 0 -83 12 -77 L 9 -56 L 16 -33 Q 0 -27 -15 -33 L -8 -56 Z
gold M -9 -58 L 10 -58 L 10 -53 L -10 -53 Z
iron M -14 -72 L -17 -58 L -22 -66 L -27 -62 L -19 -50 L -12 -52 L -5 -70 Z
steel M -17 -68 Q -17 -81 -5 -80 Q 1 -74 -3 -68 Z
""",
    "dragonlords": """
cloth M -6 -72 L -20 -100 Q -40 -84 -45 -48 Q -38 -58 -32 -42 Q -26 -54 -19 -40 Q -15 -52 -6 -50 Z
line M -20 -100 Q -30 -74 -32 -42 M -20 -100 Q -18 -70 -19 -40
cloak M -4 -72 L -17 -100 L -14 -110 L -23 -103 Q -42 -86 -46 -46 Q -37 -82 -21 -95 L -10 -68 Z
iron M -13 -76 Q 2 -84 15 -74 L 10 -54 L 16 -35 L 7 -39 L 1 -30 L -5 -39 L -14 -35 L -8 -55 Z
gold M 3 -77 Q 11 -78 15 -73 L 10 -55 L 2 -55 Q 6 -66 3 -77 Z
cloth M -9 -57 L 11 -57 L 11 -51 L -10 -51 Z
steel M -8 -72 L -3 -55 L 22 -53 L 23 -62 L 4 -63 L 1 -73 Z
gold M -13 -66 L -19 -82 L -10 -79 L -7 -87 L -2 -80 Q 6 -76 4 -67 Z
""",
}
HEAD: dict[Side, str] = {
    "humans": """
white M 2 -22 C 0 -37 -20 -36 -25 -15 Q -16 -24 -7 -17 Z
steel M -8 -1 L -9 -13 Q -8 -23 1 -25 Q 10 -22 11 -13 L 13 -4 L 4 2 Z
shade M -8 -1 L -9 -13 Q -8 -23 1 -25 Q -4 -14 -1 1 Z
eye M 1 -14 L 11 -14 L 11.5 -11 L 8 -11 L 8 -4 L 6 -4 L 6 -11 L 1 -11 Z
""",
    "dragonlords": """
white M 3 -19 Q -1 -30 -10 -35 Q 5 -32 9 -20 Z
steel M -6 2 Q -8 -12 -2 -19 Q 5 -24 12 -19 L 15 -16 L 25 -14 L 27 -8 L 12 -8 L 23 -3 L 21 0
    L 9 -3 L 8 3 Z
white M 0 -14 Q -12 -17 -18 -28 Q -7 -23 3 -20 Z
eye M 6 -17.5 L 14 -14 Q 8 -11 6 -17.5 Z
""",
}
ARMS: dict[Side, str] = {
    "humans": """
white M 2 -71 Q 15 -77 28 -71 Q 29 -43 15 -23 Q 1 -43 2 -71 Z
cloak M 5 -69 Q 15 -73 25 -69 Q 26 -45 15 -29 Q 4 -45 5 -69 Z
gold M 15 -68 L 20 -54 L 15 -38 L 10 -54 Z
""",
    "dragonlords": """
white M 20 -64 Q 34 -74 33 -100 Q 46 -76 26 -60 Z
gold M 16 -67 L 31 -59 L 29 -55 L 14 -63 Z
""",
}
SPEAR = """
wood M 13 0 L 15 0 L 19 -104 L 17 -104 Z
steel M 18 -100 L 14 -106 L 19 -122 L 22 -106 Z
"""
POLE = """
wood M -1.4 0 L -1.4 -144 L 1.4 -144 L 1.4 0 Z
gold M 0 -154 L 4 -146 L 0 -140 L -4 -146 Z
"""
SHORT_POLE = POLE.replace("1.4 0 ", "1.4 -66 ")
FLAG: dict[Side, str] = {
    "humans": """
cloth M 1 -141 C 16 -147 28 -135 50 -141 L 38 -128 L 50 -116 C 30 -110 16 -121 1 -115 Z
white M 17 -140 L 21 -133 L 20 -127 L 23 -120 L 11 -120 L 14 -127 L 13 -133 Z
""",
    "dragonlords": """
cloth M 1 -142 C 18 -147 32 -138 54 -143 Q 42 -136 38 -132 L 50 -127 Q 38 -125 33 -122 L 42 -114
    C 26 -113 16 -119 1 -114 Z
cloak M 17 -141 Q 27 -130 23 -123 Q 17 -117 11 -123 Q 8 -129 13 -134 L 15 -129 Z
""",
}
TATTERS = """
cloth M 1 -141 L 32 -139 L 20 -134 L 40 -121 L 18 -126 L 27 -104 L 12 -119 L 8 -100 L 1 -115 Z
"""
BANDAGE = """
white M -10 -19 L 11 -21 L 13 -14 L -9 -12 L -18 -3 L -20 -9 L -13 -14 L -21 -17 Z
"""
CAIRN = """
stone M -30 0 L -24 -11 L -11 -14 L -5 0 Z
stone M 6 0 L 10 -14 L 24 -10 L 30 0 Z
stone M -13 0 L -14 -14 L -2 -22 L 12 -17 L 13 0 Z
"""
CROSSED = """
white M -2.4 0 L -2.4 -40 L 0 -47 L 2.4 -40 L 2.4 0 Z
gold M -8 0 L 8 0 L 8 3 L 2 3 L 2 11 L -2 11 L -2 3 L -8 3 Z
"""
BOLT = "gold M 0 0 L 9 -12 L 3 -13 L 13 -28 L -4 -10 L 2 -9 Z"


def planted_banner(pen: Pen, side: Side, torn: bool) -> list[Shape]:
    """A banner on a short pole, with nobody to bear it."""
    livery = washed(LIVERY[side], (90, 86, 116), 0.3) if torn else LIVERY[side]
    flag = TATTERS if torn else FLAG[side]
    return pen.moved(0, 66).draw(flag + SHORT_POLE, livery, edge=2)


@lru_cache(maxsize=32)
def army(pen: Pen, side: Side, state: State, escorted: bool = False) -> tuple[Shape, ...]:
    """In a crowd an Army has no escort, which would make it hard to count."""
    livery = LIVERY[side]
    if state == "destroyed":
        return tuple(_grave(pen, side))
    if state == "wounded":
        return tuple(_wounded(pen, side))
    lean = -0.24 if state == "shocked" else 0
    shapes = []
    shadowed = dict.fromkeys(livery, darker(livery["cloak"], 0.5))
    for x in FOLLOWERS if escorted else ():
        follower = pen.moved(x, -3, 0.8, lean / 2)._replace(lead=0.7)
        shapes += follower.draw(SPEAR + LEGS[side] + BODY[side], shadowed)
        shapes += follower.moved(0, -79).draw(HEAD[side], shadowed)
    bearer = pen.moved(0, 0, turn=lean)
    shapes += bearer.moved(-22, 0).draw(FLAG[side] + POLE, livery, edge=2)
    shapes += bearer.draw(LEGS[side] + BODY[side], livery, edge=2.4)
    shapes += bearer.moved(0, -79, turn=lean).draw(HEAD[side], livery, edge=2.4)
    shapes += bearer.draw(ARMS[side], livery, edge=2)
    if state == "shocked":
        shapes += _reeling(bearer.moved(0, -88))
    return tuple(shapes)


def _reeling(head: Pen) -> list[Shape]:
    shapes = []
    for turn in (0.7, 1.3):
        shapes += head.moved(0, 0, turn=turn).moved(0, -30, 1.2).draw(BOLT, {"gold": GOLD}, edge=2)
    for x, y in ((-24, -16), (-8, -31), (13, -29)):
        shapes += head.moved(x, y).pane(star(9, 5, 0.45), (255, 240, 120))
    return shapes


def _wounded(pen: Pen, side: Side) -> list[Shape]:
    """He kneels in a bandage, and leans on his torn banner."""
    livery = washed(LIVERY[side], (70, 66, 100), 0.35)
    body = pen.moved(-8, 24, turn=0.2)
    head = body.moved(2, -78, turn=0.45)
    return [
        *pen.moved(26, 0, 0.68, 0.08).draw(TATTERS + POLE, livery, edge=2),
        *pen.draw(KNEELING[side], livery, edge=2.4),
        *body.draw(BODY[side], livery, edge=2.4),
        *head.draw(HEAD[side], livery, edge=2.4),
        *head.draw(BANDAGE, {"white": WHITE}),
    ]


def _grave(pen: Pen, side: Side) -> list[Shape]:
    """Crossed blades over a cairn, and an empty helm or a skull."""
    ashen = {**washed(LIVERY[side], (150, 148, 170), 0.7), "eye": NIGHT}
    return [
        *pen.moved(-15, -19, 1.1, 0.7).draw(CROSSED, ashen, edge=2.4),
        *pen.moved(15, -19, 1.1, -0.7).draw(CROSSED, ashen, edge=2.4),
        *pen.draw(CAIRN, LIVERY[side], edge=2.4),
        *pen.moved(-2, -6, 0.9, 0.25).draw(HEAD[side], ashen, edge=2.4),
    ]
