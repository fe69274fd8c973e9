"""The check that a game can always go on, on the buttons alone."""

from collections import Counter
from random import Random

from companion.api.game import AnyGame
from companion.api.testing.random_play import playthroughs, sample, take_a_turn
from companion.api.testing.table import SimulatedTable
from companion.engine.steps import steps_of


def check_no_dead_end(game: type[AnyGame]) -> None:
    """Random play, with undos and missed deadlines, reaches the end. No button has two meanings."""
    for playthrough in playthroughs(game):
        last = playthrough[-1]
        if not last.is_over:
            is_stuck = not take_a_turn(last._fork(), last._people, Random(0))
            assert not is_stuck, f"{last._where}, no button, bot or deadline moves the game on."
        assert last.is_over, f"{last._where}, the game goes on and on."
        for table in sample(playthrough, most=20):
            _check_the_buttons(table)
        for table in sample(playthrough, most=2):
            _check_ending_early(table._fork())


def check_every_step_is_reached(game: type[AnyGame]) -> None:
    """The other checks say nothing of a step that random play never comes to."""
    reached = {table.flow.step for playthrough in playthroughs(game) for table in playthrough}
    missed = [step for step in steps_of(game) if step not in reached]
    assert not missed, f"Random play never reached the steps {missed}."


def _check_ending_early(table: SimulatedTable) -> None:
    if table.is_over:
        return
    where, entries = table._where, table._match.journal.entries
    before = len(entries)
    table._match.end_early(table._now)
    assert table.is_over or len(entries) == before, f"{where}, `end_early` does not end the game."
    table.view()


def _check_the_buttons(table: SimulatedTable) -> None:
    for seat in table._people:
        offers = [offer for offer in table.prompt(seat).offers if offer.button]
        for offer in (each for each in offers if each.hidden):
            is_unseen = offer.gesture == "tap" and not offer.secret_pick
            assert is_unseen, f"{table._where}, a hidden offer must be a tap, and light no lamp."
        uses = Counter((offer.button, offer.gesture == "hold") for offer in offers)
        for (button, _is_hold), count in uses.items():
            assert count == 1, f"{table._where}, seat {seat} has {count} offers on button {button}."
