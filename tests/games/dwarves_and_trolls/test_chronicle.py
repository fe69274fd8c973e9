import gc
import tracemalloc

import pytest

from companion.games.dwarves_and_trolls.chronicle import chronicle
from companion.games.dwarves_and_trolls.chronicle import sentences as s
from companion.games.dwarves_and_trolls.rules import moves as m
from tests.chronicle.stories import is_one_of, told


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


@pytest.mark.sweep
def test_memory_grows_in_line_with_the_record():
    assert peak_bytes(250) < 6 * peak_bytes(50)


def traits(*words):
    return tuple(map(m.Trait, words, m.KINDS))


# Ada and Bo spend all four of their Traits in the first scene, and a second conflict begins.
AT_DEATHS_DOOR = [
    m.Create(1, traits("anvil", "sing"), "Ada"),
    m.Create(2, traits("goat", "dig"), "Bo"),
    m.Fiction("bond", 1, "A lantern"),
    m.BeginScene(1, 2),
    m.Fiction("place", 1, "The hall"),
    m.Fiction("goal", 1, "The ale is gone"),
    m.Oppose(1),
    *(m.Roll(1, 1), m.Twist(2, ("anvil", "sing"))),
    *(m.Roll(2, 1), m.Twist(1, ("goat", "dig"))),
    m.Oppose(1),
]
SACRIFICE = [m.Fiction("misfortune", 2, "Lost an eye"), m.Misfortune(2, 1, traits("x", "y", "z"))]
ADA_DIES = [m.Roll(1, 1), m.Fiction("last-words", 1, "Go on!"), m.Death(traits("ash", "b", "c"))]


def tale_of(*moves):
    return chronicle(m.Header("dwarves", 2), [*AT_DEATHS_DOOR, *moves]).tale


def test_a_death_is_told_with_the_players_own_lines():
    tale = tale_of(*ADA_DIES, m.EndStory())
    scene, ada = tale.episodes[0], tale.closing.roll[0]
    assert str(tale.headline) == "two dwarves went to war, and one lived"
    assert str(scene.title) == "The fall of Ada"
    assert list(map(str, scene.notes[:2])) == ["The hall", "Until: The ale is gone"]
    assert told(scene.sentences).endswith("“Go on!”")
    assert list(map(str, ada.lines)) == ["Held dear: A lantern", "“Go on!”"]


@pytest.mark.parametrize(
    ("roll", "outcome"),
    [
        ([m.Roll(1, 1), m.Twist(2, ("x", "y"))], s.SACRIFICE_SAVED),
        ([m.Roll(1, 6), m.Win(())], s.SACRIFICE_NOT_NEEDED),
        ([m.Roll(1, 1)], None),
    ],
)
def test_a_sacrifice_saved_a_life_only_if_the_roll_then_failed(roll, outcome):
    sentences = tale_of(*SACRIFICE, *roll).episodes[0].sentences
    assert is_one_of(s.SACRIFICE, sentences, name="Bo", comrade="Ada")
    assert "“Lost an eye”." in told(sentences)
    for ways in (s.SACRIFICE_SAVED, s.SACRIFICE_NOT_NEEDED):
        assert is_one_of(ways, sentences) == (ways is outcome)


def test_a_twist_is_told_of_people_and_its_words_are_set_apart():
    next_scene = [m.Roll(2, 6), m.Win(()), m.EndScene(), m.BeginScene(1, 2), m.Oppose(1)]
    tale = tale_of(*ADA_DIES, *next_scene, m.Roll(2, 2), m.Twist(1, ("ASH", "b")))
    sentences = tale.episodes[1].sentences
    assert is_one_of(s.OPPOSED_BY_THE_DEAD, sentences, name="Ada")
    assert is_one_of(s.TWIST_IN_MOURNING, sentences, fallen="Ada", name="Bo")
    assert "“" not in told(sentences)
    assert str(tale.episodes[1].notes[-1]) == "In the telling: “ASH” and “b”"


def test_a_death_that_the_table_has_not_seen_settled_is_told_only_once_the_story_ends():
    assert not is_one_of(s.DIED, tale_of(m.Roll(1, 1)).episodes[0].sentences)
    assert is_one_of(s.DIED, tale_of(m.Roll(1, 1), m.EndStory()).episodes[0].sentences, name="Ada")
