"""What a Tower is told as the games are played."""

from itertools import groupby

import pytest

from companion.api import Effect, Light
from companion.games.dwarves_and_trolls.rules.moves import Roll
from companion.games.dwarves_and_trolls.views import light as band
from companion.games.glass_towers.views import light as war
from tests.party import DWARVES, TOWERS


def beam(party):
    return party.seen.beams[-1][1]


def shows(beam, light):
    return Light(beam.effect, beam.colour, beam.second, beam.number) == light


def test_the_idle_show_shimmers_in_each_games_colours_and_plays_its_great_moments(party):
    party.wait(120)
    beams = [each for _at, each in party.seen.beams]
    assert beams[0].effect is beams[1].effect is Effect.SHIMMER
    assert beams[0].colour != beams[1].colour
    assert any(shows(each, war.SHATTER) for each in beams)


def test_it_drains_with_the_countdown_and_the_last_ten_seconds_pulse_from_the_top(party):
    party.to_war()
    party.seen.beams.clear()
    while party.view.clock.seconds > 1:
        party.wait(1)
    calm, urgent = (
        [each.height for _at, each in beams]
        for _, beams in groupby(party.seen.beams, lambda told: told[1].effect is Effect.PULSE)
    )
    assert calm == sorted(calm, reverse=True) and calm[0] > 90 and calm[-1] < 40
    assert urgent == [100, 90, 80, 70, 60, 50, 40, 30, 20, 10]


def test_it_does_not_pulse_through_a_pause(party):
    party.to_war()
    while beam(party).effect is not Effect.PULSE:
        party.wait(1)
    party.menu()
    party.wait(3)
    assert beam(party).effect is Effect.GLOW


@pytest.mark.parametrize("sound", [True, False])
def test_a_pick_is_marked_with_a_flare_even_with_the_sound_off(party, sound):
    party.box.services.settings.choose("sound.enabled", sound)
    party.to_war().wait(3)
    party.tap(1, "a")
    assert beam(party).effect is Effect.FLARE
    party.wait(1.1)
    assert beam(party).effect is not Effect.FLARE


@pytest.mark.sweep
def test_a_war_has_its_shield_its_shatter_and_its_ruin(party):
    party.bots_play(TOWERS, until=lambda: shows(beam(party), war.RUINED))
    beams = [each for _at, each in party.seen.beams]
    for light in (war.STANDING, war.SHIELDED, war.REVEAL, war.SHATTER):
        assert any(shows(each, light) for each in beams), light
    assert shows(beams[-1], war.RUINED)


@pytest.mark.sweep
def test_a_band_has_each_of_its_rolls_and_a_death(party):
    party.bots_play(DWARVES, until=lambda: shows(beam(party), band.MOURNING))
    beams = [each for _at, each in party.seen.beams]
    rolled = [move.die for move in party.journal.moves if isinstance(move, Roll)]
    lights = (light for light, _ in groupby((each.effect, each.number) for each in beams))
    counted = [number for effect, number in lights if effect is Effect.COUNT]
    in_order = iter(counted)  # among which are Misfortunes' dice
    assert all(die in in_order for die, _ in groupby(rolled[:-1]))
    assert any(shows(each, band.DEATH) for each in beams)


def test_a_tower_that_fails_stops_no_game(party, caplog):
    party.seen.shine = None
    party.to_war().play_cards("abca")
    assert party.flow.step == "orders"
    assert caplog.text.count("Lighting.tend failed") == 1


@pytest.mark.parametrize("wrong", [{"colour": (256, 0, 0)}, {"number": 9}, {"effect": "strobe"}])
def test_a_game_cannot_ask_for_what_no_tower_can_show(wrong):
    with pytest.raises(ValueError):
        Light(**wrong)
