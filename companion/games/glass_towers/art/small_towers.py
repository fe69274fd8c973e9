"""A Tower in a few characters for the terminal, and in a few pixels for the OLED."""

import math
from functools import cache

STANDING = ("   /\\   ", "  /__\\  ", "  |/\\|  ", "  |\\/|  ", " /____\\ ")
FALLEN = ("        ", "        ", " .  ' . ", "  |\\ /| ", "./____\\.")
STUMP = (1.6, 1.4, 1.2, 1.1, 1, 0.9, 1.2, 1.6, 2, 1.7, 1.3, 1, 1.1, 1.2, 1.3)  # from left to right


@cache
def one_bit_tower(height: int, broken: bool, shielded: bool) -> list[str]:
    half, eaves = height // 5, height * 0.7

    def is_lit(x: int, up: int) -> bool:
        if broken:
            share = (x + half) / (2 * half)
            return 0 <= share <= 1 and up <= half * STUMP[round(share * (len(STUMP) - 1))]
        if shielded and abs(math.hypot(x / (2 * half), up / (height + 3)) - 1) < 0.035:
            return True
        if up > height:
            return False
        if up <= eaves:
            reach = round(half * (1 - 0.4 * up / eaves))
        else:
            reach = round(0.6 * half * (height - up) / (height - eaves))
        in_shade = -reach < x < 0 and up > 0
        return abs(x) <= reach and not in_shade

    across = range(-2 * half, 2 * half + 1)
    rows = reversed(range(height + 4))
    return ["".join("#" if is_lit(x, up) else " " for x in across) for up in rows]
