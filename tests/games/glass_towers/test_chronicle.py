from random import Random

import pytest

from companion.games.glass_towers.chronicle import chronicle
from companion.games.glass_towers.chronicle import sentences as s
from companion.games.glass_towers.rules import moves as m
from companion.games.glass_towers.rules.cards import HAND, ROLES
from companion.games.glass_towers.rules.war import War, allowed, apply
from companion.games.glass_towers.text.speeches import OwnSpeeches
from tests.chronicle.stories import is_one_of, told

NAMES = list(map(m.Name, ROLES, ("Kesh", "Sefa", "Vorrax", "Zhul")))
LEVEL, HUMANS_WIN, DRAGONS_WIN = "abab", "ccca", "cacc"  # the four roles' buttons


def hour(buttons, *orders):
    cards = [HAND[role]["abc".index(button)] for role, button in zip(ROLES, buttons, strict=True)]
    return [*map(m.PlayCard, ROLES, cards), m.Reveal(), *orders, m.Resolve()]


def deployed(humans, dragonlords):
    firsts = {"humans": humans, "dragonlords": dragonlords}
    return [m.Deploy(side, (first, 17 - first, 1, 1, 1)) for side, first in firsts.items()]


def story_of(moves, hours=10, speeches=None):
    header = m.Header(m.HouseRules(hours=hours, shatter_at=3))
    return chronicle(header, [*NAMES, *moves], speeches or OwnSpeeches())


@pytest.mark.parametrize(
    ("orders", "ways"),
    [
        ([m.Strike()], s.SHIELD_HELD_ONCE),
        ([m.Strike(), m.Shield(False)], s.SHIELD_LOWERED),
        ([m.Surprise()], s.AMBUSH),
    ],
)
def test_what_befell_the_tower_is_told(orders, ways):
    story = story_of([*deployed(4, 4), *hour(LEVEL), *hour(LEVEL, *orders)])
    assert is_one_of(ways, story.tale.episodes[0].sentences, nth="second")


def test_the_tide_turns_and_a_last_army_holds():
    hours = [*hour(DRAGONS_WIN), *hour(DRAGONS_WIN), *hour(LEVEL), *hour(LEVEL)]
    sentences = story_of([*deployed(3, 2), *hours], hours=4).tale.episodes[0].sentences
    assert is_one_of(s.TIDE_TURNED, sentences, nth="second", side="Humans")
    assert is_one_of(s.LAST_ARMY_HELD, sentences, general="Kesh", count="two")
    assert is_one_of(s.HELD, sentences)


def test_the_hour_that_history_remembers_is_told_however_quiet_and_the_law_is_the_owners():
    moves = [*deployed(4, 4), *hour(LEVEL), m.EndWar(), m.RememberHour(1, 1)]
    tale = story_of(moves, speeches=OwnSpeeches(law="Hear us.", law_tragedy="Weep.")).tale
    assert is_one_of(s.DEADLOCK, tale.episodes[0].sentences, nth="first")
    assert tale.closing.inscription == ("Hear us.", "Weep.")


def test_cards_that_are_face_down_and_armies_yet_to_fight_change_nothing():
    def story(later, card):
        armies = [m.Deploy(side, (1, *later)) for side in ("humans", "dragonlords")]
        return story_of([*armies, *hour(HUMANS_WIN), m.PlayCard("human-general", card)])

    assert story((16, 1, 1, 1), "stand-fast") == story((4, 5, 5, 5), "loose-the-fury")


def a_random_war(seed):
    chance, header = Random(seed), m.Header(m.CONVENTION)
    war, moves = War(header), []
    waiting = [*NAMES, *deployed(chance.randint(1, 9), chance.randint(1, 9))]
    while not war.finished:
        orders = [it for it in (m.Strike(), m.Shield(False), m.Surprise()) if chance.random() < 0.2]
        for move in [*waiting, *hour(chance.choices("abc", k=4), *orders)]:
            if allowed(war, move):
                war = apply(war, move)
                moves.append(move)
        waiting = []
    return chronicle(header, moves, OwnSpeeches()).tale


@pytest.mark.parametrize("seed", range(20))
def test_no_two_battles_read_alike_and_none_has_a_sum(seed):
    battles = [told(each.sentences) for each in a_random_war(seed).episodes]
    assert len(set(battles)) == 5
    assert not any(letter.isdigit() for letter in "".join(battles))
