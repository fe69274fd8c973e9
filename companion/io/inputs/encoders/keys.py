"""Linux's key codes under pygame's names, so that one key map serves with or without a window."""

# Each run of names starts at a code from linux/input-event-codes.h.
_RUNS = {
    1: ("escape", *"1234567890-=", "backspace"),
    15: ("tab", *"qwertyuiop[]", "return"),
    29: ("left ctrl", *"asdfghjkl;'`"),
    42: ("left shift", *"\\zxcvbnm,./", "right shift"),
    55: ("[*]", "left alt", "space", "caps lock"),
    59: (*(f"f{number}" for number in range(1, 11)), "numlock", "scroll lock"),
    71: tuple(f"[{key}]" for key in "789-456+1230."),
    87: ("f11", "f12"),
    96: ("enter", "right ctrl", "[/]", "print screen", "right alt"),
    102: ("home", "up", "page up", "left", "right", "end", "down", "page down", "insert", "delete"),
    119: ("break",),
    125: ("left meta", "right meta"),
}
NAMES: dict[int, str] = {
    code: name for first, run in _RUNS.items() for code, name in enumerate(run, first)
}
SHIFTS = {42, 54}

SAME_IN_EVERY_LAYOUT = {
    "space": " ",
    "return": "\n",
    "enter": "\n",
    "backspace": "\b",
    "tab": "\t",
    **{f"[{key}]": key for key in "0123456789-"},
}
