"""Where the letters are on common keyboards, for a terminal and the console, which cannot say.

A position is named by its key on a US keyboard, so the A of AZERTY is at position "q".
"""

import os
import re
from pathlib import Path

from companion.settings.sections import KeyboardLayout

SYSTEM_KEYBOARD = Path("/etc/default/keyboard")  # Debian's, which raspi-config writes
KEYS: dict[KeyboardLayout, str] = {
    "qwerty": "qwertyuiop asdfghjkl; zxcvbnm,./",
    "azerty": "azertyuiop qsdfghjklm wxcvbn,;:!",
    "qwertz": "qwertzuiop asdfghjklö yxcvbnm,.-",
    "dvorak": "',.pyfgcrl aoeuidhtns ;qjkxbmwvz",
    "russian": "йцукенгшщз фывапролдж ячсмитьбю.",
    "greek": ";ςερτυθιοπ ασδφγηξκλ΄ ζχψωβνμ,./",  # noqa: RUF001
}
UKRAINIAN_I, RUSSIAN_YERY = "\u0456", "ы"  # one key, and the layouts' only difference at a station
SYSTEM_NAMES: dict[str, KeyboardLayout] = {
    "fr": "azerty",
    "be": "azerty",
    "de": "qwertz",
    "at": "qwertz",
    "ch": "qwertz",
    "cz": "qwertz",
    "sk": "qwertz",
    "hu": "qwertz",
    "hr": "qwertz",
    "si": "qwertz",
}


def chosen_layout(setting: KeyboardLayout) -> KeyboardLayout:
    """Over SSH the keyboard is another machine's, so this one's layout says nothing about it."""
    if setting != "auto":
        return setting
    if "SSH_CONNECTION" in os.environ:
        return "qwerty"
    system = system_keyboard()
    layout = system.get("XKBLAYOUT", "").partition(",")[0]  # the first, where several are listed
    variant = system.get("XKBVARIANT", "").partition(",")[0]
    if "dvorak" in variant:
        return "dvorak"
    if "qwerty" in variant or variant == "us":
        return "qwerty"
    return SYSTEM_NAMES.get(layout, "qwerty")


def layout_typing(letter: str, usual: KeyboardLayout) -> KeyboardLayout:
    """The layout that a letter must have come from, going by its alphabet."""
    if "\u0370" <= letter <= "\u03ff":
        return "greek"
    if "\u0400" <= letter <= "\u04ff":
        return "russian"
    return "qwerty" if usual in ("greek", "russian") else usual


def legends_of(layout: KeyboardLayout) -> dict[str, str]:
    """What is printed at each position that differs from a US keyboard's."""
    pairs = zip(KEYS["qwerty"], KEYS[layout], strict=True)
    return {position: legend for position, legend in pairs if legend != position}


def position_of(character: str, layout: KeyboardLayout) -> str:
    """A character that is not among the layout's letter keys stands for itself."""
    legend = character.lower().replace(UKRAINIAN_I, RUSSIAN_YERY)
    positions = dict(zip(KEYS[layout], KEYS["qwerty"], strict=True))
    return positions.get(legend, legend)


def system_keyboard() -> dict[str, str]:
    """The system's settings, such as {"XKBLAYOUT": "fr"}. Empty if they cannot be read."""
    try:
        text = SYSTEM_KEYBOARD.read_text(errors="replace")
    except OSError:
        return {}
    return dict(re.findall(r"""^(\w+)=["']?([^"'\s]*)""", text, re.MULTILINE))
