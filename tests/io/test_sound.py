"""Sound cards, and narration through a real command."""

import os
import shutil
import sys
import wave

import pygame
import pytest

from companion.api.sound import Cue
from companion.engine.view import TableView
from companion.io.attached.sound import attach_sound
from companion.io.audio.mixer import Mixer
from companion.io.audio.voice import Voice
from companion.io.devices import Unavailable
from companion.io.displays.pygame import probe
from tests.every_screen import screen

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
CARDS = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
"""
OUTPUTS = """\
00-00: bcm2835 Headphones : bcm2835 Headphones : playback 8
01-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1
"""


@pytest.fixture
def pi_cards(monkeypatch, tmp_path):
    (tmp_path / "cards").write_text(CARDS)
    (tmp_path / "pcm").write_text(OUTPUTS)
    monkeypatch.setattr("companion.io.audio.sound_cards.ASOUND", tmp_path)
    monkeypatch.setenv("ALSA_CARD", "")


def narrator(switch_on, sound):
    party = switch_on(config=f"[sound]\n{sound}")
    attach_sound(party.devices, party.folder, lambda: True)
    return party.devices.displays[-1]


def say(voice, words):
    voice.show(TableView("", words, screen=words))
    voice.settle()
    voice._listener.join()


def test_a_missing_sound_card_or_voice_says_what_to_do(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-card")
    with pytest.raises(Unavailable, match="plug in a sound card"):
        Mixer("", {}, lambda: False)
    with pytest.raises(Unavailable, match="install no-such-voice"):
        Voice(["no-such-voice"], lambda: True)


def test_the_voice_reads_what_is_new_and_all_of_the_step_in_a_pause(party, tmp_path):
    said = tmp_path / "said"
    voice = Voice(
        [sys.executable, "-c", f"open({str(said)!r}, 'w').write(open(0).read())"], lambda: True
    )

    def heard():
        voice.settle()
        voice._listener.join()
        return said.read_text()

    party.to_war().box.services.machine.has_voice = True
    party.box.services.settings.choose("sound.narration", True)
    party.devices.displays.append(voice)
    party.tap(1, "a")
    cards = heard()
    assert cards.startswith("Pick a card in secret.")
    said.write_text("")
    party.tap(2, "a")
    party.wait(3)
    assert heard() == ""
    party.menu()
    assert "Stations 1, 3. A: Loose the Fury!" in heard()
    voice.close()


@needs_espeak
def test_espeak_reads_a_speech(tmp_path):
    voice = Voice(["espeak-ng", "--stdin", "-w", str(tmp_path / "speech.wav")], lambda: True)
    voice.show(screen("towers-speech-war"))
    voice.settle()
    voice._listener.join()
    voice.close()
    with wave.open(str(tmp_path / "speech.wav")) as speech:
        assert speech.getnframes() / speech.getframerate() > 5


@pytest.mark.parametrize(
    ("device", "card", "told_to_sdl"),
    [
        ("vc4-hdmi-0, MAI PCM i2s-hifi-0", "vc4hdmi0", None),
        ("vc4hdmi0", "vc4hdmi0", None),
        ("Built-in Audio Analog Stereo", "", "Built-in Audio Analog Stereo"),
        ("", "", None),
    ],
)
def test_a_card_is_opened_as_alsas_default_and_any_other_name_goes_to_sdl(
    pi_cards, monkeypatch, device, card, told_to_sdl
):
    opened = []

    def look_and_refuse(rate, size, channels, buffer, name, allowedchanges):
        opened.append((os.environ["ALSA_CARD"], name))
        raise pygame.error("no card")

    monkeypatch.setattr(pygame.mixer, "init", look_and_refuse)
    with pytest.raises(Unavailable):
        Mixer(device, {}, lambda: False)
    assert opened == [(card, told_to_sdl)]


@needs_espeak
def test_espeak_speaks_through_the_mixer_until_there_is_nothing_to_say(switch_on):
    voice = narrator(switch_on, 'output = "mixer"')
    say(voice, "The towers are made of glass, and they will not stand for ever. " * 9)
    speech = pygame.mixer.Channel(0)
    assert 20 < speech.get_sound().get_length() < 60
    voice.show(TableView("", "", resting=True))
    voice.settle()
    assert not speech.get_busy()


@pytest.mark.parametrize("output", ["mixer", "none"])
def test_a_command_that_speaks_by_itself_is_run_as_given_on_the_chosen_card(
    switch_on, pi_cards, tmp_path, output
):
    command = ["sh", "-c", f"echo chatter; echo $(cat) $ALSA_CARD $@ >{tmp_path}/said", "sh"]
    voice = narrator(
        switch_on, f'output = "{output}"\ndevice = "vc4hdmi0"\nspeech_command = {command}'
    )
    say(voice, "Pick a card.")
    assert (tmp_path / "said").read_text() == "Pick a card. vc4hdmi0\n"


def test_espeak_is_told_the_volume_when_it_speaks_by_itself(tmp_path):
    espeak = tmp_path / "espeak-ng"
    espeak.write_text(f"#!/bin/sh\necho $@ >{tmp_path}/options")
    espeak.chmod(0o755)
    voice = Voice([str(espeak), "--stdin"], lambda: True)
    voice.set_volume(50)
    say(voice, "Softly.")
    voice.close()
    assert (tmp_path / "options").read_text() == "--stdin -a 35\n"


def test_speech_that_cannot_be_played_is_one_line(switch_on, caplog):
    voice = narrator(switch_on, 'output = "mixer"\nspeech_command = ["echo", "RIFF and no more"]')
    say(voice, "Once.")
    say(voice, "Twice.")
    assert [record.getMessage()[:12] for record in caplog.records] == ["No narration"]


@pytest.mark.sweep
def test_a_television_that_is_switched_on_late_gets_its_sound(switch_on, monkeypatch):
    monkeypatch.setattr("companion.io.attached.sound.repertoire", lambda config: [Cue.GOT_IT])
    monkeypatch.setattr(probe, "on_desktop", lambda: False)
    monkeypatch.setattr(probe, "monitor_connected", lambda: False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-card")
    party = switch_on(display="pygame", config='[sound]\noutput = "mixer"')
    attach_sound(party.devices, party.folder, lambda: False)
    party.wait(3)
    assert "No sound" in party.view.notice
    monkeypatch.setattr(probe, "monitor_connected", lambda: True)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    party.wait(3)
    party.devices.play(Cue.GOT_IT)
    assert (party.view.notice, pygame.mixer.get_busy()) == ("", True)


USB_CARD = " 2 [UACDemoV10     ]: USB-Audio - UACDemoV1.0\n"
SPEAKER = "02-00: USB Audio : USB Audio : playback 1\n"
MICROPHONE = "02-00: USB Audio : USB Audio : capture 1\n"


@pytest.mark.parametrize(
    ("usb", "setting", "driver", "plays"),
    [
        (SPEAKER, "", "dummy", "Mixer"),
        (SPEAKER, 'device = "UACDemoV1.0, USB Audio"', "dummy", "Mixer"),
        (SPEAKER, 'device = "vc4hdmi0"', "dummy", "Buzzer"),
        (SPEAKER, 'output = "buzzer"', "dummy", "Buzzer"),
        (SPEAKER, "", "one-that-will-not-open", "Buzzer"),
        (MICROPHONE, "", "dummy", "Buzzer"),
    ],
)
def test_a_pi_prefers_a_usb_speaker_to_its_buzzer(
    pi_cards, tmp_path, switch_on, monkeypatch, usb, setting, driver, plays
):
    (tmp_path / "cards").write_text(CARDS + USB_CARD)
    (tmp_path / "pcm").write_text(OUTPUTS + usb)
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    monkeypatch.setattr("companion.io.attached.sound.on_a_pi", lambda: True)
    monkeypatch.setattr("companion.io.attached.sound.repertoire", lambda config: [])
    party = switch_on(config=f"[sound]\n{setting}", record=False)
    party.devices.mock = False  # its mock pins stand for real ones
    attach_sound(party.devices, party.folder, lambda: False)
    assert [type(speaker).__name__ for speaker in party.devices.speakers] == [plays]
    if plays == "Mixer":
        assert os.environ["ALSA_CARD"] == "UACDemoV10"
