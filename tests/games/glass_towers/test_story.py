"""From the players' names to the Hour that History remembers."""

from random import Random

import pytest

from companion.games.glass_towers.bots import simulation
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.rules.cards import SIDES
from companion.games.glass_towers.rules.moves import Deploy
from companion.games.glass_towers.rules.slots import CONVENTION_SLOTS
from companion.games.glass_towers.rules.war import War, apply
from companion.games.glass_towers.text import memory
from tests.party import GM, TOWERS


def win_a_battle_for_the_humans(party):
    while party.flow.step != "speech":
        party.play_an_hour("bbac")


@pytest.fixture
def decided(party):
    """The Humans have saved three Towers, and are asked whether to fight on."""
    party.to_war(rules="As written", slot="30 minutes")
    party.speeches = []
    for battle in (1, 2, 3):
        party.turn_pages()
        win_a_battle_for_the_humans(party)
        party.speeches.append(party.view.widgets[0].body)
        assert ("1 of 2" in party.text) == (battle == 3)
    party.press("Next")
    return party


@pytest.fixture
def introductions(party):
    party.start(TOWERS, (1, 2, 3, 4, 5)).wait(1)
    party.tap(GM, "bbb")
    return party


def test_each_player_can_take_another_name_or_question_or_spell_a_name(introductions):
    party = introductions
    before = party.view.widgets[0].cards
    party.tap(1, "aa")
    party.tap(2, "c")
    party.tap(3, "a")
    party.hold(3, "c")
    party.spell(3, "old smoke")
    party.tap(4, "ab")
    after = party.view.widgets[0].cards
    assert (after[0].name != before[0].name, after[0].note) == (True, before[0].note)
    assert (after[1].name, after[1].note != before[1].note) == (before[1].name, True)
    assert (after[2].name, after[3].name) == ("Old Smoke", before[3].name)
    party.press("All have answered")
    assert list(party.state.names.values()) != [card.name for card in before]
    assert set(party.state.names.values()) == {card.name for card in after}
    assert "Old Smoke" in party.chronicle


def test_a_name_is_typed_is_nobody_else_s_and_is_not_cut_off_half_way(introductions):
    party = introductions
    taken = party.view.widgets[0].cards[1].name
    party.tap(1, "a")
    party.type(f"{taken}\n")
    assert f"Someone is already called {taken}." in party.text
    party.wait(400)
    party.type("!\n")
    assert party.state.names["human-general"] == f"{taken}!"


def test_the_same_outcome_has_a_different_speech_each_time(decided):
    assert len(set(decided.speeches)) == 3


def test_a_decided_war_goes_to_the_committee_where_each_speaks_and_an_hour_is_picked(decided):
    party = decided
    party.press("Go to the Committee")
    party.agree()
    party.press("Hear each side")
    asked = []
    while party.flow.step == "portrayal":
        asked.append((party.flow.spotlight, party.view.widgets[0].headline.split()[-1]))
        party.tap(GM, "b")
    assert asked == [(1, "Humans?"), (2, "Humans?"), (3, "Dragonlords?"), (4, "Dragonlords?")]
    hour = party.view.widgets[0].items[0]
    party.choose(hour, GM)
    party.turn_pages()
    for ending in (party.text, party.chronicle):
        assert "History lionizes the Humans" in ending
        assert f"History remembers the {hour.replace(':', ', Hour 1:')}" in ending


def test_a_war_that_is_ended_early_has_its_verdict_and_the_ending_can_be_undone(party):
    win_a_battle_for_the_humans(party.to_war(slot="30 minutes"))
    party.menu()
    party.choose("End the game")
    party.agree()
    assert "History lionizes the Humans" in party.text
    assert "The War was not fought to its end." in party.chronicle
    assert party.match.row.status == "ended"
    party.undo()
    assert (party.flow.step, party.match.row.status) == ("speech", "open")


def test_an_overrun_is_explained(party):
    party.start(TOWERS, (1, 2, 3, 4, 5), "Convention").turn_pages()
    party.tap(1, "cb" + "aaab" + "cccb" + "bbb" + "bb")
    party.tap(3, "b")
    party.turn_pages()
    party.play_cards("abbb")
    party.ring_the_bell()
    assert "A Human Army is wounded." in party.text
    assert "The wounded are overrun." in party.text


@pytest.mark.parametrize("seed", range(12))
def test_the_hours_to_remember_differ_and_have_the_best_of_each_side(seed):
    rng, minds = Random(seed), dict.fromkeys(SIDES, Sensible())
    war = War(CONVENTION_SLOTS[seed % 5].header)
    for side in SIDES:
        war = apply(war, Deploy(side, minds[side].deploy(side, war.rules, rng)))
    while not war.finished:
        war = simulation._hour(war, minds, rng)
    deeds = [memory._deed(war, hour) for hour in memory.greatest_hours(war)]
    assert len({deed.text for deed in deeds}) == len(deeds) >= 3
    assert {deed.side for deed in deeds} >= set(SIDES)


@pytest.mark.sweep
def test_a_shock_is_explained_twice_and_then_each_brings_another_idea(party):
    party.to_war().play_an_hour("abab")
    ideas = []
    for awards in ("bbab", "abbb", "bbab", "abbb", "bbab"):
        party.play_cards("abab")
        party.judge(awards)
        assert "A Dragonlord Army is shocked." in party.text
        ideas.append(party.view.widgets[-1].lines[-1])
        party.wait(2)
        party.press("Move on")
    assert ideas[:2] == ["Next Hour, a shocked side inflicts nothing."] * 2
    assert len(set(ideas[2:])) == 3
