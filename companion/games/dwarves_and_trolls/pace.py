"""How far the band has come, in the story and in the table's time slot."""

from companion.games.dwarves_and_trolls.flow import Table

LAST_BATTLE_MINUTES = 25  # about what the scenes up to it and the battle itself take


def running_late(table: Table) -> bool:
    minutes = table.state.header.minutes
    return table.now / 60 >= minutes - min(LAST_BATTLE_MINUTES, minutes / 3)


def progress(table: Table) -> float:
    """Nobody knows how many scenes there will be, so each covers a share of the road left."""
    scene = table.state.scene
    return 1.0 if scene.final else 0.9 * (1 - 0.86 ** max(0, scene.number - 1))
