from functools import reduce
from itertools import product

import pytest

from companion.api.errors import Refused
from companion.games.glass_towers.rules.battle import Armies, Hour, blow_for, sorcery
from companion.games.glass_towers.rules.cards import (
    GENERALS,
    HAND,
    ROLES,
    SORCERERS,
    Play,
    card_bonus,
    tellers,
)
from companion.games.glass_towers.rules.moves import (
    Award,
    Deploy,
    EndWar,
    Header,
    HouseRules,
    Name,
    PlayCard,
    RememberHour,
    Resolve,
    Reveal,
    Shield,
    Strike,
    Surprise,
)
from companion.games.glass_towers.rules.war import (
    War,
    allowed,
    apply,
    as_known_to,
    result,
    tower_will_fall,
)

FURY, STAND, STEEL = GENERALS
TREACHERY, STRENGTH, BLAST = SORCERERS
# Buttons for the four roles, named for the card bonuses that they give Humans and Dragonlords.
LEVEL, HUMANS_3, DRAGONS_3, HUMANS_2, DRAGONS_2 = "abab", "ccca", "cacc", "baab", "abba"
TOLD = [Award(role, True) for role in ROLES]


def war(humans=4, dragonlords=4, **rules):
    def armies(first):
        return (first, 17 - first, 1, 1, 1)

    deployed = [Deploy("humans", armies(humans)), Deploy("dragonlords", armies(dragonlords))]
    return reduce(apply, deployed, War(Header(HouseRules(**rules))))


def revealed(war, buttons, *moves):
    cards = [
        PlayCard(role, HAND[role]["abc".index(b)]) for role, b in zip(ROLES, buttons, strict=True)
    ]
    return reduce(apply, [*cards, Reveal(), *moves], war)


def hour(war, buttons, *moves):
    return revealed(war, buttons, *moves, Resolve())


@pytest.mark.parametrize(
    ("ours", "theirs", "flat", "needs_win"),
    [
        ((STAND, BLAST), (FURY, TREACHERY), 2, 2),
        ((FURY, STRENGTH), (STEEL, STRENGTH), 1, 1),
        ((STEEL, TREACHERY), (STAND, STRENGTH), 2, 2),
        ((FURY, STRENGTH), (STEEL, BLAST), 2, 2),
        ((FURY, BLAST), (STAND, STRENGTH), 0, 0),
        ((FURY, TREACHERY), (FURY, TREACHERY), 3, 0),
        ((STAND, STRENGTH), (FURY, BLAST), 3, 3),
        ((STEEL, BLAST), (FURY, TREACHERY), 3, 3),
    ],
)
def test_meetings_give_one_each_and_a_combination_three_instead(ours, theirs, flat, needs_win):
    ours, theirs = Play(*ours), Play(*theirs)
    assert (card_bonus(ours, theirs, False), card_bonus(ours, theirs, True)) == (flat, needs_win)


def test_the_difference_decides_the_blow():
    assert [blow_for(n) for n in range(-1, 7)] == [
        "",
        "",
        "shocked",
        "shocked",
        "wounded",
        "wounded",
        "destroyed",
        "destroyed",
    ]


def test_dark_sorcery_grows_with_each_battle():
    assert [sorcery("dragonlords", n) for n in range(1, 6)] == [3, 4, 5, 6, 7]
    assert {sorcery("humans", n) for n in range(1, 6)} == {5}


def test_equal_totals_touch_nobody():
    assert hour(war(), LEVEL).battle.armies == {"humans": Armies(4), "dragonlords": Armies(4)}


def test_a_shocked_army_defends_in_full_but_inflicts_nothing_and_then_recovers():
    shocked = hour(war(), HUMANS_2)
    assert shocked.battle.armies["dragonlords"] == Armies(4, shocked=True)
    assert hour(shocked, DRAGONS_3).battle.armies == {"humans": Armies(4), "dragonlords": Armies(4)}
    assert hour(shocked, DRAGONS_3).battle.clashes[-1].blow == {"humans": "", "dragonlords": ""}
    assert hour(shocked, HUMANS_2).battle.armies["dragonlords"].shocked


def test_the_next_army_steps_up_unshocked():
    assert hour(hour(war(), HUMANS_2), HUMANS_3).battle.armies["dragonlords"] == Armies(
        3, wounded=1
    )


def test_an_award_counts_once_and_can_be_taken_away():
    general, sorcerer = TOLD[:2]
    assert hour(war(), HUMANS_3, general, general).battle.armies["dragonlords"].wounded == 1
    assert hour(war(), HUMANS_3, general, sorcerer).battle.armies["dragonlords"].destroyed == 1
    withdrawn = hour(war(), HUMANS_3, general, sorcerer, Award(sorcerer.role, False))
    assert withdrawn.battle.armies["dragonlords"].wounded == 1


def test_a_strike_raises_the_shield_and_both_sorceries_leave_the_field():
    clash = hour(war(), DRAGONS_2, Strike()).battle.clashes[0]
    assert (list(clash.bonus.values()), list(clash.field_sorcery.values())) == ([0, 2], [0, 0])
    assert (clash.total, clash.strike_score, clash.shatters) == (
        {"humans": 3, "dragonlords": 7},
        0,
        False,
    )


def test_an_unshielded_strike_of_five_shatters_the_tower_and_the_battle_goes_on():
    battle = hour(war(), DRAGONS_2, Strike(), Shield(False)).battle
    assert (battle.number, battle.tower_stands, battle.clashes[0].total["humans"]) == (1, False, 8)
    assert hour(war(), LEVEL, TOLD[2], Strike(), Shield(False)).battle.tower_stands


def test_house_rules_change_what_a_strike_needs():
    strike = (DRAGONS_3, Strike(), Shield(False))
    assert hour(war(tower_bonus=False), *strike).battle.clashes[0].strike_score == 3
    assert hour(war(tower_bonus=False, shatter_at=4), *strike).battle.tower_stands
    assert not hour(war(tower_bonus=False, shatter_at=3), *strike).battle.tower_stands


def test_a_surprise_attack_takes_the_rearmost_army_and_drops_the_shield():
    battle = hour(war(), HUMANS_3, Surprise()).battle
    assert (battle.armies["dragonlords"], battle.tower_stands) == (Armies(2, 1, 1), False)
    assert (
        hour(war(), LEVEL, Strike(), Surprise(), Shield(True)).battle.clashes[0].total["humans"]
        == 8
    )


def test_a_surprise_attack_and_a_crushing_blow_destroy_an_army_each():
    battle = hour(war(), HUMANS_3, *TOLD[:2], Surprise()).battle
    assert battle.armies["dragonlords"] == Armies(2, destroyed=2)


def test_a_lone_army_both_wounded_and_ambushed_is_destroyed():
    battle = hour(war(dragonlords=1), HUMANS_3, Surprise()).battles[0]
    assert (battle.armies["dragonlords"], battle.outcome) == (Armies(0, 0, 1), "shattered")


@pytest.mark.parametrize(
    ("start", "moves", "outcome", "score"),
    [
        (war(1, 1), (DRAGONS_3, *TOLD[2:], Surprise()), "mutual-ruin", [5, 5]),
        (war(1, 4), (DRAGONS_3, *TOLD[2:]), "conquered", [0, 10]),
        (war(1, 4), (DRAGONS_3,), "shattered", [5, 5]),
        (war(1, 4, wounded="overrun"), (DRAGONS_3,), "conquered", [0, 10]),
        (war(4, 1), (HUMANS_3,), "saved", [10, 0]),
        (war(hours=1), (LEVEL,), "saved", [10, 0]),
    ],
)
def test_each_outcome_and_its_points(start, moves, outcome, score):
    after = hour(start, *moves)
    assert (after.battles[0].outcome, list(after.score.values())) == (outcome, score)
    assert after.battles[0].tower_stands == (outcome == "saved")
    assert (after.battle.number, after.verdict) == (2, None)


def test_a_last_stand_adds_human_armies_at_the_fifth_tower_alone():
    fought = reduce(lambda war, _: hour(war, LEVEL), range(4), war(hours=1, last_stand=2))
    assert [battle.armies["humans"].fighting for battle in fought.battles[::4]] == [4, 3]
    assert fought.battle.armies["dragonlords"] == Armies(1)


def test_overrun_destroys_the_wounded_of_either_side():
    ended = hour(war(4, 1, wounded="overrun"), HUMANS_3).battles[0]
    assert ended.armies == {"humans": Armies(4), "dragonlords": Armies(0, 0, 1)}
    assert ended.overrun == ("dragonlords",)


def test_nobody_is_overrun_while_they_fight_on_or_have_no_wounded():
    assert hour(war(wounded="overrun"), HUMANS_3).battle.overrun == ()
    assert hour(war(4, 1, wounded="overrun"), HUMANS_3, *TOLD[:2]).battles[0].overrun == ()
    assert hour(war(4, 1), HUMANS_3).battles[0].overrun == ()


def test_each_side_divides_its_own_number_of_armies():
    short = War(Header(HouseRules(human_armies=6, dragonlord_armies=7)))
    assert allowed(short, Deploy("humans", (2, 1, 1, 1, 1)))
    assert allowed(short, Deploy("dragonlords", (3, 1, 1, 1, 1)))
    assert not allowed(short, Deploy("dragonlords", (2, 1, 1, 1, 1)))


def test_a_tower_is_doomed_by_an_order_or_by_the_loss_of_its_last_defender():
    assert tower_will_fall(revealed(war(), LEVEL, Surprise()))
    assert tower_will_fall(revealed(war(humans=1), DRAGONS_3))
    assert not tower_will_fall(revealed(war(), DRAGONS_3))
    assert not tower_will_fall(revealed(hour(war(), LEVEL, Surprise()), LEVEL))


def test_each_role_keeps_the_last_name_that_it_took():
    names = [
        Name("human-general", "Ada"),
        Name("dragonlord-general", "Vex"),
        Name("human-general", " Io "),
    ]
    assert reduce(apply, names, war()).names == {"human-general": "Io", "dragonlord-general": "Vex"}


def test_a_war_that_ends_early_is_judged_on_its_finished_battles_and_drops_its_cards():
    ended = apply(revealed(hour(war(hours=1), LEVEL), DRAGONS_3), EndWar())
    assert (ended.verdict, result(ended)["finished"], ended.hour) == ("humans", True, Hour())


def test_history_remembers_an_hour_that_was_fought():
    assert apply(FINISHED, RememberHour(5, 1)).remembered == RememberHour(5, 1)


FINISHED = reduce(lambda war, _: hour(war, HUMANS_3), range(5), war(hours=1))
FALLEN = hour(war(), LEVEL, Surprise())


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (
            War(Header()),
            Deploy("humans", (5, 5, 5, 5)),
            "a deployment has five numbers, one for each Tower",
        ),
        (War(Header()), Deploy("humans", (0, 5, 5, 5, 5)), "each Tower needs at least one Army"),
        (War(Header()), Deploy("humans", (4, 4, 4, 4, 5)), "the Armies must add up to 20"),
        (War(Header()), Deploy("humans", (4, 4, 4, 4, 3)), "the Armies must add up to 20"),
        (War(Header()), PlayCard("human-general", FURY), "both sides must deploy first"),
        (war(), Deploy("humans", (4, 4, 4, 4, 4)), "the humans have already deployed"),
        (war(), PlayCard("human-general", BLAST), "the human-general does not hold eldritch-blast"),
        (war(), Reveal(), "all four roles need a card before the reveal"),
        *(
            (war(), move, "the cards have not been revealed")
            for move in (Strike(), Resolve(), TOLD[0])
        ),
        (revealed(war(), LEVEL), Reveal(), "the cards have already been revealed"),
        (
            revealed(war(), LEVEL),
            PlayCard("human-general", FURY),
            "the cards have already been revealed",
        ),
        (revealed(war(), LEVEL), Shield(False), "with no strike there is no shield"),
        (revealed(war(), LEVEL, Strike()), Strike(), "a strike has already been declared"),
        (
            revealed(war(), LEVEL, Surprise()),
            Surprise(),
            "a surprise attack has already been declared",
        ),
        (revealed(FALLEN, LEVEL), Strike(), "the Tower has already fallen"),
        (revealed(FALLEN, LEVEL), Surprise(), "the Tower has already fallen"),
        (
            revealed(hour(war(), HUMANS_2), LEVEL),
            Strike(),
            "the front Army of the dragonlords is shocked",
        ),
        (
            revealed(hour(war(), DRAGONS_2), LEVEL),
            Surprise(),
            "the front Army of the humans is shocked",
        ),
        (FINISHED, Reveal(), "the War is over"),
        (war(), Name("human-general", "x" * 25), "that is over 24 characters"),
        (FALLEN, RememberHour(1, 1), "the War is not over"),
        (FINISHED, RememberHour(1, 0), "battle 1 had no Hour 0"),
        (FINISHED, RememberHour(1, 2), "battle 1 had no Hour 2"),
        (FINISHED, RememberHour(6, 1), "battle 6 had no Hour 1"),
    ],
)
def test_a_forbidden_move_is_refused_with_its_reason(state, move, reason):
    assert not allowed(state, move)
    with pytest.raises(Refused) as refusal:
        apply(state, move)
    assert str(refusal.value) == reason


def test_a_shocked_side_can_still_shield():
    assert allowed(revealed(hour(war(), DRAGONS_2), LEVEL, Strike()), Shield(True))


def public(whole):
    return as_known_to(whole, None)


def test_the_public_war_is_the_same_whatever_is_hidden():
    hidden = [
        reduce(apply, map(PlayCard, ROLES, cards), war())
        for cards in product(*(HAND[role] for role in ROLES))
    ]
    assert all(public(each) == public(war()) for each in hidden)
    assert public(war()).battles == war().battles
    assert public(war(hours=3)).rules.hours == 3
    assert public(war()).deployed == {"humans": (), "dragonlords": ()}
    assert public(revealed(war(), LEVEL)).hour.cards["human-general"] == FURY


def test_a_role_knows_its_own_card_and_its_own_sides_deployment():
    picked = [PlayCard("human-general", FURY), PlayCard("human-sorcerer", BLAST)]
    whole = reduce(apply, picked, war(humans=3))
    known = as_known_to(whole, "human-general")
    assert known.hour.cards == {"human-general": FURY}
    assert known.deployed == {"humans": (3, 14, 1, 1, 1), "dragonlords": ()}
    assert as_known_to(whole, "dragonlord-general").hour == Hour()
    assert as_known_to(War(Header()), "human-general").deployed == {}


def test_a_war_that_has_not_begun_has_a_result():
    assert result(War(Header())) == {
        "finished": False,
        "score": {"humans": 0, "dragonlords": 0},
        "verdict": None,
        "battles": [],
    }


def test_sides_take_turns_to_tell_first_and_in_a_short_hour_so_do_partners():
    humans, dragonlords = ROLES[:2], ROLES[2:]
    whole = [tellers(hour, 4) for hour in range(3)]
    assert whole == [humans + dragonlords, dragonlords + humans, humans + dragonlords]
    assert tellers(0, 2) == ("human-general", "dragonlord-general")
    assert tellers(1, 2) == ("dragonlord-sorcerer", "human-sorcerer")
