"""When a sound is played and how loudly, on the real mixer and on a buzzer's mock pin."""

from contextlib import closing
from math import inf

import pygame
import pytest

from companion.api import Cue, Tune
from companion.io.audio.buzzer import C7, G5, REST, Buzzer, melody_of
from companion.io.audio.helper_process import HelperProcess
from companion.io.audio.levels import RATE, level_of
from companion.io.audio.mixer import Mixer
from companion.io.audio.sound_bank import SoundBank
from companion.io.inputs.gpio.backend import mock_backend
from companion.settings.sections import GpioSettings
from tests.party import DWARVES, TOWERS

TUNE = Tune("C5 E5")
SECONDS = 20  # so that none ends during a test
SOUNDS = {sound: bytes([n]) * 2 * RATE * SECONDS for n, sound in enumerate([*Cue, TUNE])}
SPEECH = (
    b"RIFF\xff\xff\xff\x7fWAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xac\0\0\2\0\x10\0"
    b"data\xff\xff\xff\x7f" + SOUNDS[TUNE]
)


@pytest.fixture
def mixer():
    with closing(Mixer("", SOUNDS, lambda: False)) as mixer:
        yield mixer


def gains():
    """Of each sound that is playing, and of the speech."""
    names = {samples[0]: sound for sound, samples in SOUNDS.items()}
    playing = {}
    for number in range(pygame.mixer.get_num_channels()):
        channel = pygame.mixer.Channel(number)
        if sound := channel.get_sound():
            name = names[sound.get_raw()[0]] if number else "speech"
            playing[name] = channel.get_volume() * sound.get_volume()
    return playing


def highest_possible_peak():
    peaks = {sound: level_of(sound).peak for sound in SOUNDS} | {"speech": 1}
    return sum(peaks[sound] * gain for sound, gain in gains().items())


def test_whatever_sounds_together_cannot_clip(mixer):
    for cue in (Cue.BELL, Cue.SHATTER):
        mixer.play(cue)
    assert gains() == {Cue.BELL: 0.5, Cue.SHATTER: 1}
    for cue in (Cue.DIE, Cue.PERIL, Cue.TURN):
        mixer.play(cue)
        assert highest_possible_peak() <= 1
    mixer.speak(SPEECH)
    assert len(gains()) == 6
    assert highest_possible_peak() <= 1


@pytest.mark.parametrize("order", [(TUNE, Cue.VERDICT), (Cue.VERDICT, TUNE)])
def test_the_theme_follows_the_verdict(mixer, order):
    for sound in order:
        mixer.play(sound)
    begins = mixer.tend(100)
    assert (begins, list(gains())) == (100 + SECONDS + 0.25, [Cue.VERDICT])
    assert mixer.tend(begins) == inf
    assert TUNE in gains()


def test_the_theme_goes_under_the_narrator_and_both_follow_the_volume(mixer):
    mixer.play(TUNE)
    mixer.tend(mixer.tend(0))
    mixer.speak(SPEECH)
    assert gains() == pytest.approx({TUNE: 0.25, "speech": 0.7}, abs=0.01)
    mixer.set_volume(50)
    assert gains() == pytest.approx({TUNE: 0.09, "speech": 0.25}, abs=0.01)


def test_new_words_cut_off_the_sentence_that_was_waiting_too(mixer):
    mixer.speak(SPEECH)
    mixer.speak(SPEECH)
    assert not mixer.has_room_to_speak()
    mixer.hush()
    assert (gains(), mixer.has_room_to_speak()) == ({}, True)


def test_a_sound_is_made_once_and_a_failing_disk_does_not_stop_it(tmp_path, monkeypatch):
    def fetch(folder):
        with closing(SoundBank(folder, [Cue.GOT_IT], samples := {})) as bank:
            bank.settle()
        return samples[Cue.GOT_IT]

    made = fetch(tmp_path)
    assert fetch(tmp_path / "not mounted") == made
    monkeypatch.delattr(HelperProcess, "ask")
    assert fetch(tmp_path) == made


@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_a_game_s_theme_opens_and_closes_it_and_the_idle_show_is_silent(party, game):
    party.wait(60)
    assert party.seen.cues == []
    party.start(game, (1,))
    tune = party.match.game.theme.tune
    assert [sound for _, sound in party.seen.cues].count(tune) == 1
    party.match.end_early(party.clock.now())
    party.menu()
    party.menu()
    assert [sound for _, sound in party.seen.cues].count(tune) == 2
    assert all(pitch == REST or G5 <= pitch <= C7 for pitch, _ in melody_of(tune))


def test_a_buzzer_plays_the_later_cue_and_then_the_melody():
    with closing(mock_backend()) as backend, closing(Buzzer(backend, GpioSettings())) as buzzer:
        for sound in (TUNE, Cue.BELL, Cue.GOT_IT):
            buzzer.play(sound)
        pin, pitches, time = backend.factory.pin(18), [], 0
        while time < inf:
            time = buzzer.tend(time)
            if pin.state:
                pitches.append(pin.frequency)
    assert pitches == [1568, 1661, 2093]


def at_a_buzzer(switch_on, sound=""):
    party = switch_on(config=f'[sound]\noutput = "buzzer"\nspeech_command = ["true"]\n{sound}')
    party.add_extras()
    return party, party.devices.backend.factory.pin(18)


def test_the_menu_steps_the_volume_down_and_round_with_a_sample(switch_on):
    party, pin = at_a_buzzer(switch_on, "volume = 60")
    party.menu()
    pulses = []
    for label in ("60%", "50%", "25%"):
        party.choose(f"Volume: {label}")
        party.wait(0.1)
        pulses.append(round(pin.state, 2))
        party.wait(1)
    assert pulses == [0.12, 0.04, 0.5]


def test_a_buzzer_s_theme_stops_when_its_game_is_put_away(switch_on):
    party, pin = at_a_buzzer(switch_on)
    party.start(TOWERS, (1,)).wait(1)
    assert pin.frequency
    party.menu()
    party.choose("Park the game")
    assert not pin.frequency


@pytest.mark.parametrize("setting", ["volume = 0", "narration = true"])
def test_a_buzzer_leaves_the_theme_out_for_silence_or_for_the_narrator(switch_on, setting):
    party, pin = at_a_buzzer(switch_on, setting)
    party.start(TOWERS, (1,)).wait(1)
    assert not pin.frequency
