"""Resume and undo at the end of a game, and how the cost grows with a game's length."""

import gc
import time
import tracemalloc

from tests.party import DWARVES, TOWERS, Party
from tools.benchmarks.harness import scratch

USUAL = 600  # steps in a game of Dwarves and Trolls


def _timed(deed):
    began = time.perf_counter()
    deed()
    return (time.perf_counter() - began) * 1000


def _one_press(party, button):
    def deed():
        party.push(1 + (button == "c"), button, True)
        screen = party.shown.screen
        while party.shown.screen == screen:
            party.loop.turn()

    party.wait(1)  # a press on a screen that has just come up is ignored
    took = _timed(deed)
    party.push(1 + (button == "c"), button, False)
    party.wait(0.1)
    return took


def resume_and_undo():
    """From the press to the new view, with the commit."""
    worst = 0
    for game in (TOWERS, DWARVES):
        with scratch() as folder:
            with Party(folder, seed=4, record=False) as party:
                end = (
                    (lambda: party.state.finished)
                    if game == TOWERS
                    else (lambda: party.state.scene.final)
                )
                party.bots_play(game, until=lambda: party.match and end())  # noqa: B023
            with Party(folder, record=False) as party:
                resume = _one_press(party, "b")
                party.choose("Undo")
                worst = max(worst, resume, _one_press(party, "c"))
    return {"resume": worst}


def _charmed_game(folder, steps):
    """The band enters a 6 for every roll that could kill, so it marches for as long as we like."""
    with Party(folder, record=False) as party:

        def is_offered(label):
            offers = (offer for each in party.shown.stations for offer in each.all_offers)
            return any(str(offer.label) == label for offer in offers)

        def might_end():
            return is_offered("Nobody does") or is_offered("Not yet")

        party.start(DWARVES, (1, 2, 3, 4))
        while len(party.journal.entries) < steps:
            party.bots_play(DWARVES, lambda: might_end() or len(party.journal.entries) >= steps)
            party.wait(1)  # a press on a screen that has just come up is ignored
            if is_offered("Not yet"):
                party.press("Not yet")
            elif is_offered("Nobody does"):
                party.press("Nobody does")
                party.press("Own die")
                party.choose("6", party.flow.seat)


def ten_times_as_long():
    cost = []
    for steps in (USUAL, 10 * USUAL):
        with scratch() as folder:
            cpu = time.process_time()
            _charmed_game(folder, steps)
            cpu = time.process_time() - cpu
            with Party(folder, record=False) as party:
                gc.collect()  # which empties the free lists, where allocations would go unseen
                tracemalloc.start()
                party.tap(1, "b")
                cost.append((cpu, tracemalloc.get_traced_memory()[0]))
                tracemalloc.stop()
    return {"long_time": cost[1][0] / cost[0][0], "long_memory": cost[1][1] / cost[0][1]}
