"""The cues through the real mixer, and narration through a real command."""

import shutil
import sys
import wave
from array import array

import pygame
import pytest

from companion.contracts.devices import Cue, Unavailable
from companion.io.sdl.mixer import RATE, Mixer, synthesize
from companion.io.voice import Voice
from tests.screens import every_screen


def test_each_cue_is_short_audible_and_its_own():
    waves = [array("h", synthesize(cue)) for cue in Cue]
    assert all(len(each) < 2 * RATE and max(each) > 5000 for each in waves)
    assert len({each.tobytes() for each in waves}) == len(Cue)


def test_the_mixer_plays_a_cue():
    mixer = Mixer("")
    mixer.settle()
    mixer.play(Cue.BELL)
    assert pygame.mixer.get_busy()
    mixer.close()


def test_a_missing_sound_card_or_voice_says_what_to_do(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-card")
    with pytest.raises(Unavailable, match="plug in a sound card"):
        Mixer("")
    with pytest.raises(Unavailable, match="install no-such-voice"):
        Voice(["no-such-voice"], lambda: True)


def test_the_voice_reads_what_is_new_and_says_it_again_from_the_menu(party, tmp_path):
    said = tmp_path / "said"
    voice = Voice(
        [sys.executable, "-c", f"open({str(said)!r}, 'w').write(open(0).read())"], lambda: True
    )

    def heard():
        voice.settle()
        voice._speaking.wait()
        return said.read_text()

    party.to_war().box.venue.narration = True
    party.devices.displays.append(voice)
    party.tap(1, "a")
    cards = heard()
    assert cards.startswith(
        "Pick a card in secret. No conferring!\nStations 1, 3. A: Loose the Fury!"
    )
    said.write_text("")
    party.tap(2, "a")
    party.wait(3)
    assert heard() == ""
    party.menu()
    party.choose("Say that again")
    assert heard() == cards
    voice.close()


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_espeak_reads_a_speech(tmp_path):
    voice = Voice(["espeak-ng", "--stdin", "-w", str(tmp_path / "speech.wav")], lambda: True)
    voice.show(every_screen()["towers-speech-war"])
    voice.settle()
    voice._speaking.wait()
    voice.close()
    with wave.open(str(tmp_path / "speech.wav")) as speech:
        assert speech.getnframes() / speech.getframerate() > 5
