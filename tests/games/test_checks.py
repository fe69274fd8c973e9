"""The box's own games pass the checks that the test kit gives to any game."""

import pytest

from companion.api.testing import CHECKS
from companion.engine.games import BUILT_IN, game_class


@pytest.mark.sweep
@pytest.mark.parametrize("game", [game_class(name) for name in BUILT_IN])
def test_a_game_passes_every_check(game):
    for check in CHECKS:  # in one test, so that they share the games played
        check(game)
