"""Gives the sound to the best speaker that there is, or the buzzer, and opens the voice."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.api.sound import Cue, Sound
from companion.api.text import _
from companion.io.attached.devices import Devices
from companion.io.audio.levels import SIGNALS
from companion.io.audio.natural_voice import NaturalVoice, reads_only_speeches
from companion.io.audio.sound_bank import SoundBank
from companion.io.audio.sound_cards import choose_card, plugging_of, speakers
from companion.io.audio.voice import Voice, can_speak
from companion.io.audio.voice_folder import installed_model
from companion.io.devices import Pluggable, Speaker, Unavailable
from companion.io.displays.pygame import probe
from companion.io.inputs.gpio.board import on_a_pi
from companion.settings.config import Config

if TYPE_CHECKING:
    from companion.io.audio.mixer import Mixer

Narrating = Callable[[], bool]
MOST_TRIES = 3  # a new card may not be opened until udev has set its permissions


class Situation(NamedTuple):
    """All that the choice of a speaker depends on."""

    output: str
    card: str  # the best that a Pi has found. A desktop has chosen its own speaker
    plugging: int  # for a card that came back between two looks
    has_pins: bool
    has_monitor: bool  # asked only where it matters: an HDMI card does not open without one


def attach_sound(devices: Devices, folder: Path, narrating: Narrating) -> bool:
    """Returns whether there is a voice."""
    sound = devices.settings.sound
    model = installed_model(folder) if sound.allows_natural_voice else None
    natural = NaturalVoice(model, reads_only_speeches(sound)) if model else None
    voices = []
    if sound.narration or natural or can_speak(sound.speech_command):
        opener = partial(Voice, sound.speech_command, narrating, natural=natural)
        voices = devices.add("narration", opener)
        devices.displays += voices
    chooser = SpeakerChooser(devices, folder, narrating, voices, voice_needs_a_mixer=bool(natural))
    chooser.follow_the_plug()
    devices.live.watchers.append(lambda before: chooser.follow_the_plug())
    if on_a_pi() or ("pygame" in devices.opened and not probe.on_desktop()):
        devices.look_out_for(chooser)
    return bool(voices)


class SpeakerChooser(Pluggable):
    def __init__(
        self,
        devices: Devices,
        folder: Path,
        narrating: Narrating,
        voices: list[Voice],
        voice_needs_a_mixer: bool,
    ) -> None:
        self._devices, self._folder, self._narrating = devices, folder, narrating
        self._voices, self._voice_needs_a_mixer = voices, voice_needs_a_mixer
        self._samples: dict[Sound, bytes] = {}
        self._chosen_in: Situation | None = None
        self._tries_left = 0

    def is_out_of_step(self) -> bool:
        return self._tries_left > 0 or self._situation() != self._chosen_in

    def follow_the_plug(self) -> None:
        if (situation := self._situation()) != self._chosen_in:
            self._chosen_in, self._tries_left = situation, MOST_TRIES
        if not self._tries_left:
            return
        self._let_go()
        devices, mixer = self._devices, self._take_up(situation)
        has_failed = situation.card and situation.output in ("auto", "mixer") and not mixer
        self._tries_left = self._tries_left - 1 if has_failed else 0
        for voice in self._voices:
            voice.play_through(mixer)
        devices.set_volume(devices.settings.sound.volume)

    def _situation(self) -> Situation:
        sound, is_a_pi = self._devices.settings.sound, on_a_pi()
        is_default = sound.output == "mixer" and not sound.device
        card = next(iter(speakers(sound.device)), "") if is_a_pi and not is_default else ""
        has_monitor = (sound.output == "mixer" or not is_a_pi) and probe.monitor_connected()
        has_pins = bool(self._devices.backend)
        return Situation(sound.output, card, plugging_of(card), has_pins, has_monitor)

    def _let_go(self) -> None:
        devices = self._devices
        for voice in self._voices:
            voice.play_through(None)
        for source in ("sound", "buzzer", "speech"):
            devices.remove(source)
            devices.tell(source, "")

    def _take_up(self, situation: Situation) -> "Mixer | None":
        devices, output = self._devices, situation.output
        card, is_auto = situation.card or devices.settings.sound.device, output == "auto"
        has_buzzer = (
            situation.has_pins and not devices.mock and devices.settings.gpio.buzzer != "none"
        )
        is_a_guess = "pygame" in devices.opened and not has_buzzer
        open_mixer = partial(self._open_mixer, card)
        if output == "mixer" or (is_auto and (situation.card or is_a_guess)):
            for mixer in devices.add("sound", open_mixer, quietly=is_auto):
                devices.speakers.append(mixer)
                self._fetch_samples()
                return mixer
        if output == "buzzer" or (is_auto and has_buzzer):
            devices.speakers += devices.add("buzzer", self._open_buzzer, quietly=is_auto)
        if self._voice_needs_a_mixer:
            return next(iter(devices.add("speech", open_mixer, quietly=True)), None)
        choose_card(card)  # for the speech command, which then plays by itself
        return None

    def _fetch_samples(self) -> None:
        if "sound bank" not in self._devices.opened:
            sounds = repertoire(self._devices.config)
            self._devices.add("sound bank", partial(SoundBank, self._folder, sounds, self._samples))

    def _open_mixer(self, card: str) -> "Mixer":
        from companion.io.audio.mixer import Mixer

        return Mixer(card, self._samples, self._narrating)

    def _open_buzzer(self) -> Speaker:
        from companion.io.audio.buzzer import Buzzer

        if not (backend := self._devices.backend):
            raise Unavailable(_('The buzzer needs GPIO: set sound.output to "mixer" or "none".'))
        return Buzzer(backend, self._devices.settings.gpio, self._narrating)


def repertoire(config: Config) -> list[Sound]:
    """In the order that a first game needs them, since a new box takes a while to make them."""
    tunes = [game.theme.tune for game in config.games.values() if game.theme.tune]
    return [*SIGNALS, *tunes, *(cue for cue in Cue if cue not in SIGNALS)]
