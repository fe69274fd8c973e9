"""The lobby's rule sets and time slots, and the short Wars that they make."""

import json
from collections import Counter
from random import Random

import pytest

from companion.api.testing import SimulatedTable
from companion.app.cli import main
from companion.games.glass_towers import GlassTowers
from companion.games.glass_towers.bots.simulation import MATCHES, fight
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.rules.slots import CONVENTION_SLOTS, clock_seconds
from tests.party import TOWERS


@pytest.mark.sweep
@pytest.mark.parametrize("slot", CONVENTION_SLOTS, ids=lambda slot: slot.minutes)
@pytest.mark.parametrize("bots", ["sensible", "naive"])
def test_convention_is_a_fair_fight_that_fits_its_slot(slot, bots):
    """The bounds allow for a small sample. `docs/figures.md` has 5,000 Wars at each slot."""
    rng, wars = Random(1), 300
    won = Counter(fight(slot.header, MATCHES[bots], rng)[0] for _ in range(wars))
    assert 0.35 <= won["humans"] / (won["humans"] + won["dragonlords"]) <= 0.65
    assert won["tragedy"] <= 0.4 * wars
    assert clock_seconds(slot.header) <= 60 * slot.minutes


def test_a_short_slot_scales_the_armies_and_every_clock(party):
    party.start(TOWERS, (1, 3), "Convention", "30 minutes").turn_pages()
    assert party.view.clock.digits == "3:30"
    party.tap(1, "cb")
    assert [each.count for each in party.view.widgets[0].exhibits] == [1, 1, 2, 2, 2]
    party.wait(210 + 60)  # the Dragonlords, who were turned away, have a minute too
    party.turn_pages()
    assert (party.view.title, party.view.clock.digits) == ("Battle 1, Hour 1 of 3", "0:20")
    assert sum(party.state.deployed["dragonlords"]) == 11


def test_an_owner_s_hour_and_rules_are_never_scaled(switch_on):
    party = switch_on(config="[glass-towers]\nhour_seconds = 120\nrules = { last_stand = 1 }")
    header = party.start(TOWERS, (1,), "Convention", "40 minutes").state.header
    assert (header.hour_seconds, header.rules.hours) == (120, 3)
    party = switch_on(config="[glass-towers]\nrules = { last_stand = 1 }")
    header = party.start(TOWERS, (1,), "House rules", "30 minutes").state.header
    assert (header.hour_seconds, header.phase_seconds, header.rules.human_armies) == (120, 600, 20)


def test_the_lobby_says_when_a_rule_set_is_lopsided(switch_on):
    party = switch_on(config='[glass-towers]\nrules = { wounded = "overrun", shatter_at = 1 }')
    party.tap(1, "bba")
    party.hold(1, "b")
    assert "Lopsided: the Dragonlords usually win." in party.text
    party.tap(1, "c")
    assert "A fair fight." in party.text
    party.tap(1, "c")
    assert "Lopsided: the Humans usually win." in party.text


def test_simulate_counts_the_wars_won_in_a_slot(capsys):
    assert main(["simulate", TOWERS, "--minutes", "45", "--games", "6", "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)["rows"]
    assert [(row["rules"], row["bots"]) for row in rows[:2]] == [
        ("Convention", "sensible"),
        ("Convention", "naive"),
    ]
    assert {row["humans"] + row["dragonlords"] + row["tragedy"] for row in rows} == {6}


def test_simulate_refuses_a_slot_that_no_war_fits(capsys):
    assert main(["simulate", TOWERS, "--minutes", "20"]) == 1
    assert "the shortest War under Convention takes 30 minutes" in capsys.readouterr().err


def test_five_people_reach_the_first_card_in_20_presses_of_b(party):
    presses, push = [], party.push
    party.push = lambda station, button, down: (presses.append(down), push(station, button, down))
    party.tap(1, "bb")
    for station in range(1, 6):
        party.tap(station, "b")
    party.hold(1, "b")
    while not party.match or party.flow.step != "cards":
        waited_on = [each for each in party.view.stations if "b" in {o.button for o in each.offers}]
        party.tap(waited_on[0].number, "b")
        party.wait(1)
    assert presses.count(True) == 20


def test_the_box_s_plan_for_a_side_is_not_the_same_in_every_game():
    plans = set()
    for seed in range(4):
        table = SimulatedTable(GlassTowers, people=1, seed=seed)
        while table.flow.step != "muster":
            table.press(1, "Next" if table.flow.step == "speech" else "All have answered")
        table.press(1, "The box divides")
        plans.add(table.state.deployed["humans"])
    assert len(plans) > 1


@pytest.mark.parametrize("slot", CONVENTION_SLOTS, ids=lambda slot: slot.minutes)
def test_by_default_no_battle_is_one_army_against_five(slot):
    rules, rng = slot.header.rules, Random(1)
    humans, dragonlords = (
        [armies for _ in range(20) for armies in Sensible().deploy(side, rules, rng)]
        for side in ("humans", "dragonlords")
    )
    assert min(humans) > 1 or max(dragonlords) < 5
    assert min(dragonlords) > 1


def test_an_unhurried_table_that_runs_late_is_asked_and_a_second_player_agrees(party):
    party.to_war(rules="Convention", slot="30 minutes", pace="Unhurried")
    for _ in range(3):
        party.wait(550)
        party.play_an_hour("abab")
    party.press("Next")
    assert party.view.instruction == "Fight on, or go to the Committee?"
    assert "Time is short." in party.text
    party.press("Go to the Committee")
    assert not party.state.finished
    party.agree()
    assert party.flow.step == "committee"
