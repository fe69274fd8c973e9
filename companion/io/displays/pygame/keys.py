"""The window's keys by their positions, whatever the layout, and what is printed on them."""

import pygame

# The keys that a layout moves, by their USB codes, each under its name on a US keyboard.
POSITIONS = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
SCANCODES = 512
CHARACTERS = range(0x21, 0x1100)  # the alphabets, from Latin to Georgian


def control_of(event: pygame.Event) -> str:
    return f"key:{POSITIONS.get(event.scancode) or pygame.key.name(event.key)}"


def legends() -> dict[str, str]:
    """What the present layout has on each key that differs from a US keyboard's."""
    # pygame cannot be asked for a position's character. But this tuple, which it makes for
    # `get_pressed`, takes a character and gives the item at that character's position.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    printed = {POSITIONS.get(scancode_of[code]): chr(code) for code in CHARACTERS}
    return {name: legend for name, legend in printed.items() if name and legend != name}
