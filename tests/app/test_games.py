"""The list of games, which imports each only when it is asked for."""

import pytest

from companion.api import WordFilter
from companion.api.text import language
from companion.engine.games import BUILT_IN, Games


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_game_that_is_loaded_late_has_the_settings_that_came_before_it(name):
    games = Games()
    games.audience.language, games.audience.family = language("de"), WordFilter(refused=["toad"])
    game = games[name]
    assert (game.name, game.language.code) == (name, "de")
    assert not game.family.allows("toad")
    assert games[name] is game


def test_asking_for_a_game_that_is_not_there_does_not_list_it():
    games = Games()
    assert games.get("chess") is None
    assert tuple(games) == BUILT_IN
