"""Planning back from the end of the slot, at the pace that this table has kept so far."""

from companion.games.dwarves_and_trolls.flow import Table

SHORTEST_SCENE_MINUTES = 3
LAST_BATTLE_SCENES = 1.5  # it is this much longer than most
ENDING_MINUTES = 2


def has_time_for(table: Table, scenes: float) -> bool:
    """And for the last battle after them. Making the characters counts as a scene."""
    played = table.now / 60
    usual = max(SHORTEST_SCENE_MINUTES, played / (table.state.scene.number + 1))
    needed = (scenes + LAST_BATTLE_SCENES) * usual + ENDING_MINUTES
    return played + needed <= table.state.header.minutes


def should_end_next(table: Table) -> bool:
    band = table.state
    is_ending = band.finished or band.scene.final or band.next_scene.final
    return not is_ending and not has_time_for(table, scenes=1)


def scene_runs_over(table: Table) -> bool:
    if table.state.scene.final:
        return table.now / 60 + ENDING_MINUTES > table.state.header.minutes
    return not has_time_for(table, scenes=0)
