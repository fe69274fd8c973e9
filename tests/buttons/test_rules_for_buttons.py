"""The rules for buttons, over every kind of screen and every step of every game."""

from random import Random

import pytest

from companion.api import Lamp
from companion.api.testing.random_play import playthroughs, sample
from companion.api.widgets import WordEntry
from companion.games.dwarves_and_trolls import DwarvesAndTrolls
from companion.games.dwarves_and_trolls.steps.misfortune import Pay
from companion.games.glass_towers import GlassTowers
from companion.games.glass_towers.steps.hour.orders import Answer
from companion.screens.speller import ENTER
from companion.screens.thirds import Back
from companion.screens.word_entry import TAB, OtherOffers, Spell, Type
from tests.every_screen import every_screen
from tests.party import DWARVES, TOWERS

CHANGE_NOTHING = (OtherOffers(), Spell(), Back(), Type(TAB))


def is_costly(action):
    return action == Pay() or (isinstance(action, Answer) and action.gives_it)


def test_on_every_screen_a_hold_beside_a_tap_changes_nothing_and_b_leads_on():
    for name, view in every_screen().items():
        for station in view.stations:
            taps = {offer.button for offer in station.offers if offer.gesture != "hold"}
            holds = [offer for offer in station.offers if offer.gesture == "hold"]
            assert all(e.action in CHANGE_NOTHING for e in holds if e.button in taps), name
        offered = {offer.button for station in view.stations for offer in station.offers}
        if any(station.lamp is Lamp.TURN for station in view.stations) and offered:
            assert "b" in offered or is_deaf(view), name


def is_deaf(view):
    """A telling's first seconds. The test below takes up from there."""
    return str(view.instruction).endswith("tell your move") and (view.clock.left or 1) > 0.85


@pytest.mark.parametrize("stations", [(1, 2, 3, 4, 5), (1, 3)])
def test_all_through_the_tellings_b_leads_on_after_two_seconds(party, stations):
    party.to_war(stations).wait(39)
    seen = set()
    while party.flow.step != "bell":
        waited_on = [each for each in party.view.stations if each.lamp is Lamp.TURN]
        if party.flow.step == "tellings" and waited_on:
            has_b = all("b" in [offer.button for offer in each.offers] for each in waited_on)
            age = party.match.clock.time(party.clock.now()) - party.flow.started
            assert has_b or (age < 2 and not party.flow.is_told)
            seen.add((party.flow.spotlight, has_b))
        party.wait(0.5)
    assert {seat for seat, has_b in seen if has_b} == set(stations) - {5}


def test_wherever_a_line_may_be_said_aloud_b_takes_none_of_the_box_s_words():
    sparks = [
        view
        for view in every_screen().values()
        if view.widgets and isinstance(view.widgets[0], WordEntry) and view.announcement
    ]
    on_b = {e.action for view in sparks for s in view.stations for e in s.offers if e.button == "b"}
    assert on_b == {Type(ENTER)}


@pytest.mark.sweep
@pytest.mark.parametrize("game", [GlassTowers, DwarvesAndTrolls])
def test_at_every_step_a_costly_move_is_confirmed_on_c_left_on_b_and_undone_at_once(game):
    costly = 0
    for table in (each for played in playthroughs(game) for each in sample(played, most=8)):
        for seat in table._people:
            offers = {offer.button: offer for offer in table.prompt(seat).offers}
            assert table.is_over or all(each.gesture != "hold" for each in offers.values())
            for button, offer in offers.items():
                after = table._fork()
                if not table.is_over:
                    after.submit(seat, offer.action)
                made = after._match.journal.moves[len(table._match.journal.moves) :]
                is_an_order = any(
                    type(e).__name__ in ("Strike", "Shield", "Surprise") for e in made
                )
                begins_misfortune = (
                    getattr(after.flow, "cause", "")
                    != getattr(table.flow, "cause", "")
                    == "conflict"
                    and after.flow.cause == "misfortune"
                )
                assert (is_an_order or begins_misfortune) == is_costly(offer.action)
                if is_costly(offer.action):
                    costly += 1
                    assert (button, sorted(offers)) == ("c", ["b", "c"])
                    after.undo()
                    assert after.state == table.state
                    assert not any(is_costly(each.action) for each in after.prompt(seat).offers)
    assert costly


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "players"), [(TOWERS, 5), (DWARVES, 3)])
@pytest.mark.parametrize("manner", ["double", "slow"])
def test_a_whole_game_goes_the_same_when_every_press_is_doubled_or_slow(
    switch_on, tmp_path, game, players, manner
):
    """Each press takes a second either way, so that both games keep the same time."""
    records = []
    for way in ("plain", manner):
        party = switch_on(folder=tmp_path / way, record=False)
        party.start(game, range(1, players + 1), "", "30 minutes", "Unhurried")
        chance = Random(1)
        party.turn_pages()
        for _ in range(400):
            offered = [
                (s.number, e) for s in party.view.stations for e in s.offers if e.gesture != "hold"
            ]
            if party.match.step.ends_game or not party.is_playing:
                break
            ends = party.clock.now() + 1.5
            if offered:
                weights = [8 if offer.button == "b" else 1 for _, offer in offered]
                [(station, offer)] = chance.choices(offered, weights)
                if way == "double" and not party.shown.takes_runs:
                    party.double_press(station, offer.button)
                elif way == "slow" and not any(e.gesture == "hold" for _, e in offered):
                    party.tap(station, offer.button, 0.9)
                else:
                    party.tap(station, offer.button)
            party.wait_until(ends)
        records.append(party.record)
    assert records[0].count("\n") > 40
    assert records[0] == records[1]


@pytest.mark.parametrize(
    ("setting", "seconds", "is_a_tap"), [(1, 0.9, 1), (1, 1.1, 0), (3, 2.9, 1)]
)
def test_anything_short_of_the_owner_s_hold_is_the_tap(switch_on, setting, seconds, is_a_tap):
    party = switch_on(config=f"[table]\nhold_seconds = {setting}")
    party.start(DWARVES, (1, 2)).turn_pages()
    party.tap(1, "c", seconds)
    assert party.flow.step == ("words" if is_a_tap else "name")


def test_a_slow_press_in_a_list_moves_one_line(party):
    party.menu()
    party.tap(1, "c", 0.9)
    assert party.view.widgets[0].cursor == 1


def test_a_double_press_on_resume_does_not_reach_the_game(party):
    party.to_scene().menu()
    party.double_press(1, "b")
    assert (party.is_playing, party.flow.proposer) == (True, 0)
