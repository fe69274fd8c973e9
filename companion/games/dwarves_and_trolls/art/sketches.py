"""Characters and graves for the terminal, in three lines of seven letters."""

from companion.games.dwarves_and_trolls.art.people.features import State
from companion.games.dwarves_and_trolls.rules.moves import Race

HATS = {
    "dwarves": (
        r"\_/^\_/",
        " -O-O- ",
        " ,-*-. ",
        r"\\/^\//",
        "  )|(  ",
        "_/(o)\\_",
        " (~o~) ",
        " _|#|_ ",
    ),
    "trolls": (
        r"  \|/  ",
        "@)^^^(@",
        r"Y\(8)/Y",
        "(o_o_o)",
        " >-|-o ",
        r"(_^^^_)",
        " _@..@_",
        r" \i|i/ ",
    ),
}
CHINS = {
    "dwarves": (
        r" \W^W/ ",
        r" 8\_/8 ",
        r"  \V/  ",
        r" S\_/S ",
        " (ooo) ",
        " {/^\\} ",
        r" @\_/@ ",
        " ~YYY~ ",
    ),
    "trolls": (
        " (A_A) ",
        "|(^_^)|",
        " (A=A) ",
        " (^=^) ",
        " (A-A) ",
        "{(A_A)}",
        "|(^-^)|",
        " (^~^) ",
    ),
}
EYES: dict[State, str] = {"well": "o o", "dead": "- -"}
SKETCHED_GRAVES = {
    "dwarves": (r" \(^)/ ", r"  |^|  ", "(_)_(_)"),
    "trolls": (r"  \|/  ", r"\(o.o)/", " _|_|_ "),
}


def sketched_bust(race: Race, look: int, state: State) -> tuple[str, ...]:
    face = f" ({EYES[state]}) " if race == "dwarves" else f"<({EYES[state]})>"
    who = look % len(HATS[race])
    return HATS[race][who], face, CHINS[race][who]


def side_by_side(*sketches: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(" ".join(row) for row in zip(*sketches, strict=True))
