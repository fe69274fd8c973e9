"""Sound cards, and narration through a real command."""

import os
import shutil
import subprocess
import sys
import wave

import pygame
import pytest

from companion.api.sound import Cue
from companion.engine.view import TableView
from companion.io.attached.sound import attach_sound
from companion.io.audio import natural_voice
from companion.io.audio.mixer import Mixer
from companion.io.audio.voice import Voice
from companion.io.devices import Unavailable
from companion.io.displays.pygame import probe
from companion.settings.sections import SoundSettings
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


def test_real_alsa_with_no_such_card_is_refused_in_silence():
    code = "from companion.io.audio.mixer import Mixer; Mixer('', {}, bool)"
    alsa = os.environ | {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "hw:no-such-card"}
    run = subprocess.run([sys.executable, "-c", code], env=alsa, capture_output=True, timeout=60)
    assert b"No sound" in run.stderr and b"ALSA lib" not in run.stderr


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


@pytest.fixture
def pi(pi_cards, tmp_path, switch_on, monkeypatch):
    """Switches a Pi on, and returns a function that says what plays there."""
    monkeypatch.setattr("companion.io.attached.sound.on_a_pi", lambda: True)
    monkeypatch.setattr("companion.io.attached.sound.repertoire", lambda config: [])
    monkeypatch.setattr(probe, "DRM", tmp_path)

    def start(setting=""):
        party = switch_on(config=f"[sound]\n{setting}", record=False)
        party.devices.mock = False  # its mock pins stand for real ones
        attach_sound(party.devices, party.folder, lambda: False)
        return party

    return start


def plug_in_usb(folder, kind=SPEAKER):
    (folder / "cards").write_text(CARDS + (USB_CARD if kind else ""))
    (folder / "pcm").write_text(OUTPUTS + kind)


def plug_in_monitor(folder, has_sound):
    (folder / "card1-HDMI-A-1").mkdir()
    extension = bytes([2, 3, 4, 0xF0 if has_sound else 0xB0]).ljust(128)
    (folder / "card1-HDMI-A-1/edid").write_bytes(bytes(128) + extension)


def what_plays(party):
    party.wait(3)
    (speaker,) = party.devices.speakers
    return os.environ["ALSA_CARD"] if isinstance(speaker, Mixer) else "buzzer"


@pytest.mark.parametrize(
    ("usb", "monitor_has_sound", "setting", "plays"),
    [
        (SPEAKER, True, "", "UACDemoV10"),
        (SPEAKER, False, 'device = "UACDemoV1.0, USB Audio"', "UACDemoV10"),
        (SPEAKER, False, 'device = "Headphones"', "Headphones"),
        (SPEAKER, True, 'output = "buzzer"', "buzzer"),
        (MICROPHONE, True, "", "vc4hdmi0"),
        (MICROPHONE, False, "", "buzzer"),
    ],
)
def test_a_pi_prefers_a_usb_speaker_then_a_monitors_then_its_buzzer(
    pi, tmp_path, usb, monitor_has_sound, setting, plays
):
    plug_in_usb(tmp_path, usb)
    plug_in_monitor(tmp_path, monitor_has_sound)
    assert what_plays(pi(setting)) == plays


def test_the_sound_follows_the_plugs_and_the_owners_choice(pi, tmp_path):
    party = pi()
    assert what_plays(party) == "buzzer"
    plug_in_monitor(tmp_path, has_sound=True)
    assert what_plays(party) == "vc4hdmi0"
    plug_in_usb(tmp_path)
    assert what_plays(party) == "UACDemoV10"
    plug_in_usb(tmp_path, "")
    assert what_plays(party) == "vc4hdmi0"
    party.box.services.settings.choose("sound.output", "buzzer")
    assert (what_plays(party), party.view.notice) == ("buzzer", "")


def test_a_speaker_that_does_not_open_at_first_is_tried_again(pi, tmp_path, monkeypatch):
    plug_in_usb(tmp_path)
    monkeypatch.setenv("SDL_AUDIODRIVER", "one-that-will-not-open")
    party = pi()
    assert what_plays(party) == "buzzer"
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert what_plays(party) == "UACDemoV10"


@pytest.mark.parametrize(
    ("setting", "megabytes", "only_speeches"),
    [("auto", 420, True), ("auto", 906, False), ("all", 420, False), ("speeches", 4000, True)],
)
def test_a_small_pi_does_not_keep_piper_running(monkeypatch, setting, megabytes, only_speeches):
    monkeypatch.setattr(natural_voice, "on_a_pi", lambda: True)
    monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": megabytes, "SC_PAGE_SIZE": 2**20}.get)
    assert natural_voice.reads_only_speeches(SoundSettings(natural_voice=setting)) == only_speeches
