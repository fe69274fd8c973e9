import gc
import tracemalloc

from companion.games.dwarves_and_trolls.chronicle import chronicle
from companion.games.dwarves_and_trolls.rules import moves as m


def lucky_band(scenes):
    """Every roll wins and adds a Trait, so the list only grows."""
    yield m.Create(1, (m.Trait("a", "noun"), m.Trait("b", "verb")))
    yield m.Create(2, (m.Trait("c", "noun"), m.Trait("d", "verb")))
    for scene in range(scenes):
        yield m.BeginScene(1 + scene % 2, 2 - scene % 2)
        yield m.Oppose(1)
        for seat in (1, 2):
            yield m.Roll(seat, 6)
            yield m.Win((m.Trait(f"{scene} {seat}", "noun"),))
        yield m.EndScene()


def peak_bytes(scenes):
    moves = list(lucky_band(scenes))
    gc.collect()  # empties the free lists, from which memory would come uncounted
    tracemalloc.start()
    chronicle(m.Header("trolls", 2), moves)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def test_memory_grows_in_line_with_the_record():
    assert peak_bytes(500) < 6 * peak_bytes(100)
