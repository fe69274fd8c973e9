from functools import reduce
from itertools import count

import pytest

from companion.api.errors import Refused
from companion.games.dwarves_and_trolls.rules.apply import allowed, apply, result
from companion.games.dwarves_and_trolls.rules.band import kind_of, start
from companion.games.dwarves_and_trolls.rules.moves import (
    KINDS,
    BeginScene,
    Create,
    Death,
    EndScene,
    EndStory,
    Fiction,
    Header,
    HouseRules,
    LastBattle,
    Misfortune,
    Oppose,
    Recruit,
    Retire,
    Roll,
    Trait,
    Twist,
    Win,
)

_serial = count()


def new(n):
    return tuple(Trait(f"word {next(_serial)}", KINDS[kind % 3]) for kind in range(n))


def play(band, *moves):
    return reduce(apply, moves, band)


def created(players=3, **rules):
    band = start(Header("dwarves", players, HouseRules(**rules)))
    return play(band, *(Create(seat, new(2)) for seat in band.players))


def begin(band):
    picker = band.next_picker() if band.scene.number else 1
    return apply(band, BeginScene(picker, band.stars_for(picker)[0]))


def conflict(band, *dice):
    """Seat 1 opposes. Those with no die given roll a 6, and add nothing."""
    band, dice = apply(band, Oppose(band.players[0])), iter(dice)
    for seat in band.to_roll:
        band = apply(band, Roll(seat, die := next(dice, 6)))
        twist = Twist(band.clockwise_from(seat)[1], tuple(band.traits)[:2])
        band = apply(band, Win(()) if die > 3 else Death(new(3)) if band.failure_kills else twist)
    return band


def end(band):
    needs_one = kind_of(band.scene.number) == "action" and not band.scene.conflicts
    return apply(conflict(band) if needs_one else band, EndScene())


def to_scene(band, number):
    while band.scene.number < number:
        band = begin(end(band) if band.scene.open else band)
    return band


def hindrances(band):
    return [each.hindrances for each in band.characters.values()]


SCENE = begin(created())
OPPOSED = apply(SCENE, Oppose(2))
EMPTY = conflict(SCENE, 1, 2, 3)
ONE_DEAD = conflict(EMPTY, 1)
TWO_DEAD = conflict(conflict(ONE_DEAD, 1, 1), 1)
ALL_DEAD = conflict(conflict(conflict(TWO_DEAD, 1), 1), 1)
MUD = Trait("Mud", "noun")
WITH_MUD = play(OPPOSED, Roll(2, 4), Win((MUD,)))


def test_the_scenes_come_in_order():
    kinds = ["party", "march", *["character", "character", "action"] * 2]
    assert [kind_of(n) for n in range(1, 9)] == kinds


def test_the_last_star_picks_unless_nobody_else_is_alive():
    assert (begin(created()).scene.picker, SCENE.scene.star, end(SCENE).next_picker()) == (1, 2, 2)
    alone = to_scene(TWO_DEAD, 2)
    assert (alone.living, alone.scene.star, end(alone).next_picker()) == ([3], 3, 1)


def test_the_star_is_among_those_who_have_starred_least():
    assert end(SCENE).stars_for(2) == [1, 3]
    assert end(to_scene(SCENE, 2)).stars_for(1) == [3]


def test_in_a_round_the_dead_pick_too():
    band = conflict(conflict(begin(created(picking="round")), 1, 2, 3), 1)
    assert band.living == [2, 3]
    assert [to_scene(band, n).scene.picker for n in range(2, 6)] == [2, 3, 1, 2]


def test_in_a_round_any_living_other_may_star_and_the_least_starred_come_first():
    band = play(created(picking="round"), BeginScene(3, 2), EndScene())
    assert band.stars_for(1) == [3, 2]
    assert allowed(band, BeginScene(1, 2))


def test_the_round_is_the_same_when_the_most_starred_is_named_each_time():
    band = conflict(conflict(apply(created(picking="round"), BeginScene(2, 3)), 1, 2, 3), 1)
    pickers = []
    for _ in range(3):
        band = end(band)
        pickers.append(picker := band.next_picker())
        band = apply(band, BeginScene(picker, band.stars_for(picker)[-1]))
    assert (band.living, pickers) == ([2, 3], [3, 1, 2])


def test_old_records_keep_their_rule_that_the_last_star_picks():
    band = play(created(picking="star"), BeginScene(3, 2), EndScene())
    with pytest.raises(Refused, match="seat 2 picks this scene"):
        apply(band, BeginScene(1, 3))


def test_the_living_roll_clockwise_from_the_opposer_who_may_be_dead():
    assert allowed(SCENE, Oppose(2))
    assert (OPPOSED.to_roll, apply(SCENE, Oppose(2)).scene.conflicts) == ((2, 3, 1), 1)
    assert apply(ONE_DEAD, Oppose(1)).to_roll == (2, 3)


def test_a_twist_crosses_out_two_words_in_any_case_and_they_may_come_back():
    first = next(iter(WITH_MUD.traits.values()))
    band = play(WITH_MUD, Roll(3, 3), Twist(1, (" MUD ", first)))
    assert (band.crossed, len(band.traits), band.scene.rolls) == (("Mud", first), 5, 2)
    assert result(play(band, Roll(1, 6), Win((Trait(" mud ", "verb"),))))["traits"][-1] == "mud"


def test_only_the_last_eight_crossed_words_are_kept_in_view():
    assert len(TWO_DEAD.crossed) == 8


@pytest.mark.parametrize(("rule", "alive", "words"), [("saves", True, 0), ("kills", False, 4)])
def test_a_lone_trait_saves_or_kills(rule, alive, words):
    band = conflict(begin(created(2, last_trait=rule)), 1, 1)
    band = play(band, Oppose(1), Roll(1, 4), Win(new(1)), Roll(2, 4), Win(()))
    band = conflict(band, 3)
    assert (band.characters[1].alive, len(band.traits)) == (alive, words)


def test_misfortune_cripples_for_one_more_than_the_die_counting_this_scene():
    band = apply(SCENE, Misfortune(1, 2, new(3)))
    left = [to_scene(band, n).characters[1].crippled for n in range(1, 6)]
    assert (left, len(band.traits)) == ([3, 2, 1, 0, 0], 9)


def test_the_dead_are_not_crippled():
    band = conflict(conflict(apply(EMPTY, Misfortune(1, 6, new(3))), 1, 1), 1)
    assert result(band)["characters"][0] == {"alive": False, "crippled": 0, "hindrances": 0}


@pytest.mark.parametrize(("players", "after_each"), [(4, [0, 1, 1]), (6, [0, 0, 1, 1])])
def test_half_the_band_in_misfortune_is_one_disaster(players, after_each):
    band, seen = begin(created(players)), []
    for seat in band.players[: len(after_each)]:
        band = apply(band, Misfortune(seat, 1, new(3)))
        seen.append(hindrances(band))
    assert seen == [[hindered] * players for hindered in after_each]


def test_a_disaster_is_counted_against_those_alive_as_the_scene_began():
    assert hindrances(apply(ONE_DEAD, Misfortune(2, 1, new(3)))) == [0, 0, 0]
    assert hindrances(apply(to_scene(ONE_DEAD, 2), Misfortune(2, 1, new(3)))) == [0, 1, 1]


def test_a_batch_with_no_misfortune_hinders_and_the_first_two_scenes_are_in_none():
    early = apply(to_scene(SCENE, 2), Misfortune(1, 1, new(3)))
    assert [hindrances(to_scene(early, n))[0] for n in (3, 5, 6, 8, 9)] == [0, 0, 1, 1, 2]
    assert to_scene(early, 6).scene.hindered
    in_time = apply(to_scene(SCENE, 3), Misfortune(1, 1, new(3)))
    assert [hindrances(to_scene(in_time, n))[0] for n in (6, 9)] == [0, 1]


@pytest.mark.parametrize("band", [TWO_DEAD, play(SCENE, LastBattle(), LastBattle())])
def test_two_deaths_or_a_call_make_the_next_action_scene_the_last(band):
    assert not to_scene(band, 4).scene.final
    assert end(to_scene(band, 5)).finished


def test_an_action_scene_already_begun_is_not_the_last():
    band = apply(to_scene(SCENE, 5), LastBattle())
    assert not end(band).finished
    assert to_scene(band, 8).scene.final
    assert not to_scene(ONE_DEAD, 5).scene.final


def test_with_everyone_dead_the_game_ends_with_the_scene():
    assert (ALL_DEAD.living, ALL_DEAD.finished, end(ALL_DEAD).finished) == ([], False, True)


def test_a_recruit_sits_where_they_say_and_starts_level():
    assert str(SCENE.name(4)) == "Dwarf 4"  # as they are called while they make their character
    band = apply(to_scene(SCENE, 4), Recruit(1, new(2), " Pike "))
    assert (band.ring, band.name(4), band.characters[4].starred) == ((1, 4, 2, 3), "Pike", 1)
    assert apply(band, Oppose(1)).to_roll == (1, 4, 2, 3)


def test_a_story_has_room_for_500_characters():
    band = end(SCENE)
    for seat in range(4, 501):
        band = play(band, Recruit(1, new(2)), Retire(seat))
    with pytest.raises(Refused, match="at most 500 characters"):
        apply(band, Recruit(1, new(2)))


def test_the_table_can_make_the_very_next_scene_the_last():
    assert begin(play(end(SCENE), LastBattle(now=True))).scene.final
    assert not begin(play(end(SCENE), LastBattle())).scene.final


def test_conflicts_are_counted_across_scenes():
    band = conflict(begin(end(conflict(SCENE))))
    assert (band.scene.conflicts, band.conflicts) == (1, 2)


def test_one_who_retires_is_out_of_the_story_but_not_dead():
    band = play(end(apply(SCENE, Misfortune(2, 6, new(3)))), Retire(2))
    assert (band.next_picker(), band.stars_for(3), band.end_is_near) == (3, [1], False)
    assert result(band)["characters"][1] == {"alive": True, "crippled": 0, "hindrances": 0}
    assert (result(band)["retired"], result(band)["names"]) == (
        [2],
        ["Dwarf 1", "Dwarf 2", "Dwarf 3"],
    )


BARE = start(Header("trolls", 2))
FAILED, WON, DOOMED = (
    apply(OPPOSED, Roll(2, 3)),
    apply(OPPOSED, Roll(2, 4)),
    play(EMPTY, Oppose(1), Roll(1, 1)),
)
TWO = tuple(SCENE.traits)[:2]


def test_a_bond_is_written_before_any_scene():
    assert apply(BARE, Fiction("bond", 2, " A cold forge ")).characters[2].bond == "A cold forge"


def test_a_place_and_a_goal_last_for_their_scene_and_a_hindrance_outlasts_it():
    lines = [("place", "A ford"), ("goal", "We cross"), ("hindrance", "Wet boots")]
    band = play(SCENE, *(Fiction(kind, 1, text) for kind, text in lines))
    assert (band.scene.number, band.scene.place, band.scene.goal) == (1, "A ford", "We cross")
    later = to_scene(band, 2)
    assert (later.scene.place, later.scene.goal) == ("", "")
    assert (later.hindrance, later.hindered_in) == ("Wet boots", 1)


def test_a_misfortune_is_forgotten_at_the_recovery():
    band = play(SCENE, Misfortune(1, 1, new(3)), Fiction("misfortune", 1, "A fever"))
    assert [to_scene(band, n).characters[1].misfortune for n in (2, 3)] == ["A fever", ""]


@pytest.mark.parametrize("band", [DOOMED, ONE_DEAD])
def test_the_dying_and_the_dead_have_last_words(band):
    assert apply(band, Fiction("last-words", 1, "Go on")).characters[1].last_words == "Go on"


def test_the_last_forty_lines_are_remembered():
    band = play(SCENE, *(Fiction("place", 1, f"Mile {n}") for n in range(41)))
    assert band.recent_lines == tuple(f"Mile {n}" for n in range(1, 41))


def test_a_story_that_is_ended_drops_its_conflict_but_not_a_death_that_was_rolled():
    ended = apply(FAILED, EndStory())
    assert (ended.finished, ended.scene.open, ended.to_roll, ended.roll) == (True, False, (), None)
    assert ended.living == [1, 2, 3]
    hurt = conflict(apply(EMPTY, Misfortune(1, 6, new(3))), 1, 1)
    ended = play(hurt, Oppose(1), Roll(1, 1), EndStory())
    assert (ended.characters[1].died_in, ended.characters[1].crippled) == (1, 0)


def test_a_misfortune_is_a_sacrifice_only_for_a_comrade_whose_failure_would_kill():
    at_risk = apply(EMPTY, Oppose(1))
    assert [at_risk.saved_by_misfortune(seat) for seat in (1, 2)] == [None, 1]
    assert [band.saved_by_misfortune(3) for band in (EMPTY, OPPOSED)] == [None, None]


def test_each_character_meets_one_fate():
    band = play(begin(created(4)), Misfortune(2, 6, new(3)), Retire(3))
    assert [band.fate(seat) for seat in (1, 2, 3)] == ["lived", "scarred", "retired"]
    last_battle = to_scene(apply(ONE_DEAD, LastBattle()), 5)
    band = conflict(conflict(last_battle, 1, 1), 1)
    assert [band.fate(seat) for seat in (1, 2)] == ["fell", "fell-last"]
    assert ONE_DEAD.fate(1) == "fell"


def test_a_game_that_has_not_begun_has_a_result():
    assert [result(BARE)[key] for key in ("scene", "kind", "final", "names")] == [
        0,
        None,
        False,
        ["Troll 1", "Troll 2"],
    ]


def test_accents_other_scripts_and_24_characters_are_kept():
    words = (Trait("e\u0301" * 24, "noun"), Trait("泥", "verb"))
    assert result(apply(BARE, Create(1, words)))["traits"] == ["e\u0301" * 24, "泥"]


@pytest.mark.parametrize(
    ("band", "move", "reason"),
    [
        (BARE, Create(3, new(2)), "nobody is in seat 3"),
        (BARE, Create(1, new(3)), "a new character adds two words of two kinds"),
        (
            BARE,
            Create(1, (MUD, Trait("axe", "noun"))),
            "a new character adds two words of two kinds",
        ),
        (
            BARE,
            Create(1, (Trait("Straße", "noun"), Trait("STRASSE", "verb"))),
            '"STRASSE" is already on the list',
        ),
        (
            BARE,
            Create(1, (Trait("é", "noun"), Trait("e\u0301", "verb"))),
            '"e\u0301" is already on the list',
        ),
        (BARE, Create(1, (MUD, Trait(" \u200b", "verb"))), "a word cannot be blank"),
        (BARE, Create(1, (MUD, Trait("x" * 25, "verb"))), "that is over 24 characters"),
        (BARE, Create(1, (MUD, Trait("a\x1b[2J", "verb"))), "control characters are not allowed"),
        (BARE, Create(1, new(2), "a\u202eb"), "control characters are not allowed"),
        (BARE, BeginScene(1, 2), "a seat has no character"),
        (created(), Create(1, new(2)), "seat 1 already has a character"),
        (created(), BeginScene(4, 2), "nobody is in seat 4"),
        (created(), BeginScene(1, 1), "the star must be seat 2 or 3"),
        *(
            (created(), move, "no scene is open")
            for move in (Oppose(1), EndScene(), Misfortune(1, 1, new(3)))
        ),
        (created(), Recruit(1, new(2)), "a recruit joins once scene 1 has begun"),
        (created(), Retire(1), "a player retires once scene 1 has begun"),
        (SCENE, BeginScene(2, 1), "the last scene has not ended"),
        (end(SCENE), BeginScene(1, 3), "seat 2 picks this scene"),
        *(
            (SCENE, move, "nobody is in seat 0")
            for move in (Oppose(0), Retire(0), Recruit(0, new(2)), Misfortune(0, 1, new(3)))
        ),
        (SCENE, Roll(1, 1), "no conflict is open"),
        (SCENE, Misfortune(1, 1, new(2)), "Misfortune adds three Traits"),
        *(
            (OPPOSED, move, "a conflict is open")
            for move in (Oppose(1), EndScene(), Retire(1), Recruit(1, new(2)))
        ),
        (OPPOSED, Roll(1, 1), "it is seat 2's turn to roll"),
        (OPPOSED, Win(()), "there is no roll to settle"),
        (WON, Roll(3, 1), "the last roll has not been settled"),
        (WON, Misfortune(1, 1, new(3)), "a roll is being settled"),
        (WON, Win(new(2)), "a win adds one Trait at most"),
        (WON, Twist(1, TWO), "a 4 wins"),
        (WON, Death(new(3)), "a 4 wins"),
        (FAILED, Win(()), "a 3 does not win"),
        (FAILED, Twist(2, TWO), "another player must narrate"),
        (FAILED, Twist(9, TWO), "nobody is in seat 9"),
        (FAILED, Twist(1, TWO[:1]), "2 must be crossed out"),
        (FAILED, Twist(1, (TWO[0], "axe")), "'axe' is not on the list"),
        (FAILED, Twist(1, (TWO[0], TWO[0])), f"'{TWO[0]}' is not on the list"),
        (FAILED, Death(new(3)), "there are Traits left to cross out"),
        (DOOMED, Twist(2, ()), "too few Traits are left: this roll is a death"),
        (DOOMED, Death(new(2)), "a death adds three Traits"),
        (ONE_DEAD, Misfortune(1, 1, new(3)), "the dead cannot invoke Misfortune"),
        (
            apply(SCENE, Misfortune(1, 1, new(3))),
            Misfortune(1, 1, new(3)),
            "that character is already in Misfortune",
        ),
        (to_scene(SCENE, 5), EndScene(), "an Action scene needs a conflict"),
        *((ALL_DEAD, move, "nobody is left alive") for move in (Oppose(1), Recruit(1, new(2)))),
        (TWO_DEAD, Retire(3), "the last one alive cannot retire"),
        (apply(SCENE, Retire(1)), Retire(2), "the game needs two players"),
        (begin(created(8)), Recruit(1, new(2)), "the table has 8 players already"),
        (created(), Fiction("place", 1, "A ford"), "no scene is open"),
        (SCENE, Fiction("place", 9, "A ford"), "nobody is in seat 9"),
        (SCENE, Fiction("place", 1, "x" * 81), "that is over 80 characters"),
        (ONE_DEAD, Fiction("misfortune", 1, "A fever"), "the dead have no Misfortune"),
        *(
            (band, Fiction("last-words", 2, "Go on"), "last words are for the dying")
            for band in (SCENE, FAILED, DOOMED)
        ),
        (end(ALL_DEAD), LastBattle(), "the game is over"),
    ],
)
def test_a_forbidden_move_is_refused_with_its_reason(band, move, reason):
    assert not allowed(band, move)
    with pytest.raises(Refused) as refusal:
        apply(band, move)
    assert str(refusal.value) == reason


def test_a_stored_game_may_hold_names_that_can_no_longer_be_entered():
    band = play(BARE, Create(1, new(2), "\ufe0f"), Create(2, new(2), "\ufe0f"))
    assert result(band)["names"] == ["\ufe0f", "\ufe0f"]
