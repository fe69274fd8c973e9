"""Portraits of 40 by 40 pixels. The parts are listed in the order of each race's cast."""

from companion.games.dwarves_and_trolls.art.people.features import State
from companion.games.dwarves_and_trolls.art.pixels import (
    dwarf_faces,
    dwarf_hats,
    signs,
    troll_crowns,
    troll_faces,
)
from companion.games.dwarves_and_trolls.art.pixels.sprite import Grid, Sprite
from companion.games.dwarves_and_trolls.rules.moves import Race

Parts = tuple[Sprite, ...]
FACES = {"dwarves": dwarf_faces.FACE, "trolls": troll_faces.FACE}
GRAVES = {"dwarves": signs.CAIRN, "trolls": signs.TOTEM}
# What is behind the face, and what is in front of it.
CASTS: dict[Race, tuple[tuple[Parts, Parts], ...]] = {
    "dwarves": (
        ((), (dwarf_faces.FORKED, dwarf_hats.HORNED)),
        ((), (dwarf_faces.PLAITS, dwarf_hats.GOGGLES)),
        ((), (dwarf_hats.HOOD, dwarf_faces.LONG)),
        ((), (dwarf_faces.LOCKS, dwarf_hats.WINGED)),
        ((), (dwarf_faces.CURLY, dwarf_hats.CREST)),
        ((), (dwarf_faces.WHISKERS, dwarf_hats.LAMP_HAT)),
        ((), (dwarf_faces.COILS, dwarf_hats.FUR_CAP)),
        ((), (dwarf_faces.PLAITED, dwarf_hats.STOVEPIPE)),
    ),
    "trolls": (
        ((troll_faces.LONG_EARS,), (troll_faces.TUSKS, troll_crowns.CREST)),
        (
            (troll_faces.LOCKS, troll_faces.LOW_EARS),
            (troll_faces.SMALL_TUSKS, troll_crowns.RAM_HORNS),
        ),
        ((troll_faces.LONG_EARS,), (troll_faces.TUSKS, troll_crowns.ANTLERS)),
        ((troll_faces.LOW_EARS,), (troll_faces.SMALL_TUSKS, troll_crowns.TOADSTOOL)),
        ((troll_faces.ROUND_EARS,), (troll_faces.TUSKS, troll_crowns.TOPKNOT)),
        ((troll_faces.MANE, troll_faces.LOW_EARS), (troll_faces.TUSKS, troll_crowns.BULL_HORNS)),
        ((troll_faces.LOCKS, troll_faces.LONG_EARS), (troll_faces.SMALL_TUSKS, troll_crowns.FROG)),
        ((troll_faces.ROUND_EARS,), (troll_faces.SMALL_TUSKS, troll_crowns.BULRUSHES)),
    ),
}


def stamp_bust(grid: Grid, race: Race, look: int, state: State, middle: int, top: int = 0) -> None:
    behind, in_front = CASTS[race][look % len(CASTS[race])]
    is_dead = state == "dead"
    for part in (signs.SHOULDERS, *behind):
        grid.stamp(part, middle, top, dim=is_dead)
    grid.stamp(FACES[race], middle, top)
    for part in in_front:
        grid.stamp(part, middle, top, dim=is_dead)
    if is_dead:
        grid.stamp(signs.CLOSED_EYES, middle, top, outlined=False)
        grid.stamp(signs.FLOWER, middle + 8, top)
