"""The test kit: a table to tell stories at, and the checks that every game should pass.

    @pytest.mark.parametrize("check", CHECKS)
    def test_it_passes_the_box_s_checks(check):
        check(MyGame)

A check plays the game at random with each number of players, and raises AssertionError.
`BUDGETS` are for a game that would also be read at a glance.
"""

from companion.api.testing.budgets import (
    check_oled_shows_each_offer,
    check_type_is_large,
    check_voice_is_brief,
    check_words_are_few,
)
from companion.api.testing.dead_ends import check_every_step_is_reached, check_no_dead_end
from companion.api.testing.replay import check_replay_agrees
from companion.api.testing.screens import check_no_display_fails, check_screens_fit
from companion.api.testing.secrets import check_secrets_are_kept
from companion.api.testing.table import SimulatedTable
from companion.api.testing.translations import check_translations_are_whole

CHECKS = (
    check_no_dead_end,
    check_every_step_is_reached,
    check_secrets_are_kept,
    check_screens_fit,
    check_no_display_fails,
    check_replay_agrees,
)
BUDGETS = (
    check_words_are_few,
    check_type_is_large,
    check_voice_is_brief,
    check_oled_shows_each_offer,
)

__all__ = [
    "BUDGETS",
    "CHECKS",
    "SimulatedTable",
    "check_every_step_is_reached",
    "check_no_dead_end",
    "check_no_display_fails",
    "check_oled_shows_each_offer",
    "check_replay_agrees",
    "check_screens_fit",
    "check_secrets_are_kept",
    "check_translations_are_whole",
    "check_type_is_large",
    "check_voice_is_brief",
    "check_words_are_few",
]
