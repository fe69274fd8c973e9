"""How often a bot does each thing that it need not do. Each step says when it acts."""

from companion.games.dwarves_and_trolls.rules.band import Band

SACRIFICES = 0.1  # invokes Misfortune to save a comrade
STUMBLES = 0.03  # invokes it for the story's sake
OPPOSES = 0.4  # in a scene that needs no conflict
ADDS_A_TRAIT = 0.6


def wants_a_conflict(band: Band, stormy: bool) -> bool:
    """Two in the last battle, and one in an Action scene or a stormy one."""
    scene = band.scene
    wanted = 1 if stormy or scene.kind == "action" else 0
    return bool(band.living) and scene.conflicts < (2 if scene.final else wanted)
