"""Nobody listens to the tests, so each sound is measured."""

from array import array
from itertools import accumulate
from math import log10
from operator import mul, sub

import pytest

from companion.api import Cue, Tune
from companion.api.sound import hertz
from companion.engine.games import Games
from companion.io.audio.levels import RATE, SIGNALS
from companion.io.audio.synth.cues import SCORES
from companion.io.audio.synth.render import render

THEMES = {name: game.theme.tune for name, game in Games().items() if game.theme.tune}
SOUNDS = [
    name if name in SIGNALS else pytest.param(name, marks=pytest.mark.sweep)
    for name in (*Cue, *THEMES)
]


def loudness(wave):
    """The RMS of the loudest 0.4 seconds, in decibels below full scale."""
    window, energy = round(0.4 * RATE), list(accumulate(map(mul, wave, wave), initial=0))
    most = max(map(sub, energy[window:], energy), default=energy[-1])
    return 10 * log10(most / window / 32768**2)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_has_its_length_peak_and_loudness_and_is_silent_at_both_ends(name):
    wave = array("h", render(THEMES.get(name, name)))
    if name in THEMES:
        seconds, peak, decibels = (6, 10), 0.5, (-18, -16)
    elif name in SIGNALS:
        seconds, peak, decibels = (0.1, 2), 0.5, (-22, -17)
    else:
        seconds, peak, decibels = (1.5, 5), 0.75, (-16, -13)
    assert seconds[0] <= len(wave) / RATE <= seconds[1]
    assert max(max(wave), -min(wave)) <= peak * 32768
    assert decibels[0] <= loudness(wave) <= decibels[1]
    assert max(map(abs, wave[:3] + wave[-40:])) < 33  # 60 decibels down


def test_each_cue_has_a_score_of_its_own():
    assert len({SCORES[cue] for cue in Cue}) == len(Cue)


def test_a_tune_is_read_as_it_is_written():
    tune = Tune("A4 -:.5 | C5+Eb5:2", tempo=120)
    assert tune.notes(tune.melody) == [(0, 0.5, ("A4",)), (0.5, 0.25, ()), (0.75, 1, ("C5", "Eb5"))]
    assert [round(hertz(name)) for name in ("A4", "C4", "F#5", "Gb5")] == [440, 262, 740, 740]


@pytest.mark.parametrize("timbre", ["glass", "horn"])
def test_the_lowest_highest_and_shortest_notes_can_be_played(timbre):
    for name in ("Cb3", "B#6"):
        tune = Tune(f"{name}:.04", 60, timbre, harmony=f"{name}:.04")
        assert max(array("h", render(tune))) > 1000


@pytest.mark.parametrize(
    ("parts", "complaint"),
    [
        ({"melody": "H4"}, "'H4' is not a note"),
        ({"melody": "- -"}, "needs a melody"),
        ({"melody": "A4:0"}, "too short to hear"),
        ({"melody": "A4:99"}, "past 15 seconds"),
        ({"melody": "A4", "drums": "bang"}, "'bang' is not a drum"),
    ],
)
def test_a_mistake_in_a_tune_is_named(parts, complaint):
    with pytest.raises(ValueError, match=complaint):
        Tune(**parts)
