"""Both games pass the test kit's checks, and its random play takes them through every step."""

import pytest

from companion.api.testing import CHECKS
from companion.api.testing.random_play import playthroughs
from companion.app.games import BUILT_IN


@pytest.mark.parametrize("game", BUILT_IN.values())
def test_a_game_passes_every_check_at_every_step(game):
    for check in CHECKS:  # in one test, so that they share the games played
        check(game)
    reached = {table.flow.step for playthrough in playthroughs(game) for table in playthrough}
    assert reached == set(game.steps)
