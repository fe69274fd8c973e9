"""Opens the buzzer or the mixer, and the voice."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from companion.api.sound import Cue, Sound
from companion.api.text import _
from companion.io.attached.devices import Devices
from companion.io.audio.late_mixer import LateMixer
from companion.io.audio.levels import SIGNALS
from companion.io.audio.natural_voice import NaturalVoice
from companion.io.audio.sound_bank import SoundBank
from companion.io.audio.sound_cards import choose_card, usb_speaker
from companion.io.audio.voice import Voice, can_speak
from companion.io.audio.voice_folder import installed_model
from companion.io.devices import Speaker, Unavailable
from companion.io.displays.pygame import probe
from companion.io.events import Notice
from companion.io.inputs.gpio.board import on_a_pi
from companion.settings.config import Config

if TYPE_CHECKING:
    from companion.io.audio.mixer import Mixer

Narrating = Callable[[], bool]


def attach_sound(devices: Devices, folder: Path, narrating: Narrating) -> bool:
    """Returns whether there is a voice."""
    devices.on_late_pins.append(partial(_attach_late_buzzer, devices, narrating))
    sound, output = devices.settings.sound, _output(devices)
    quietly = sound.output == "auto"
    natural = _natural_voice(devices.config, folder)
    samples: dict[Sound, bytes] = {}
    open_mixer = partial(_mixer, sound.device, samples, narrating)
    mixer: Mixer | LateMixer | None = None
    if speaker := preferred_speaker(devices.config):
        open_speaker = partial(_mixer, speaker, samples, narrating)
        mixer = next(iter(devices.add("sound", open_speaker, quietly=True)), None)
    if output == "mixer" and not mixer:
        mixer = _add_mixer(devices, open_mixer, quietly)
    if mixer:
        output = "mixer"

        devices.speakers.append(mixer)
        devices.devices.append(SoundBank(folder, repertoire(devices.config), samples))
    if output != "mixer" and natural:  # which cannot speak by itself
        mixer = _add_mixer(devices, open_mixer, quietly=True)
    if output == "buzzer":
        devices.speakers += devices.add("sound", partial(open_buzzer, devices, narrating), quietly)
    if not sound.narration and not can_speak(sound.speech_command) and not (natural and mixer):
        return False
    if sound.device and not mixer:
        choose_card(sound.device)  # for the speech command, which then plays by itself
    voice = devices.add("narration", lambda: Voice(sound.speech_command, narrating, mixer, natural))
    devices.displays += voice
    return bool(voice)


def _attach_late_buzzer(devices: Devices, narrating: Narrating) -> None:
    sound = devices.settings.sound
    if devices.backend and sound.output in ("auto", "buzzer") and not devices.speakers:
        devices.clock.post(Notice(devices.clock.now(), "sound", ""))
        opener = partial(open_buzzer, devices, narrating)
        devices.speakers += devices.add("sound", opener, quietly=sound.output == "auto")
        devices.set_volume(sound.volume)


def open_buzzer(devices: Devices, narrating: Narrating) -> Speaker:
    from companion.io.audio.buzzer import Buzzer

    if not devices.backend:
        raise Unavailable(_('The buzzer needs GPIO: set sound.output to "mixer" or "none".'))
    return Buzzer(devices.backend, devices.settings.gpio, narrating)


def repertoire(config: Config) -> list[Sound]:
    """In the order that a first game needs them, since a new box takes a while to make them."""
    tunes = [game.theme.tune for game in config.games.values() if game.theme.tune]
    return [*SIGNALS, *tunes, *(cue for cue in Cue if cue not in SIGNALS)]


def preferred_speaker(config: Config) -> str:
    """The USB speaker that "auto" takes on a Pi, if any. A desktop has chosen its own speaker."""
    sound = config.settings.sound
    return usb_speaker(sound.device) if sound.output == "auto" and on_a_pi() else ""


def _output(devices: Devices) -> str:
    if devices.settings.sound.output != "auto":
        return devices.settings.sound.output
    if devices.backend and not devices.mock and devices.settings.gpio.buzzer != "none":
        return "buzzer"
    return "mixer" if "pygame" in devices.opened else "none"


def _natural_voice(config: Config, folder: Path) -> NaturalVoice | None:
    sound = config.settings.sound
    model = installed_model(folder) if sound.allows_natural_voice else None
    if not model:
        return None
    return NaturalVoice(model, only_speeches=sound.natural_voice == "speeches")


def _add_mixer(
    devices: Devices, open_mixer: Callable[[], "Mixer"], quietly: bool
) -> "Mixer | LateMixer | None":
    if opened := devices.add("sound", open_mixer, quietly):
        return opened[0]
    if "pygame" not in devices.opened or probe.on_desktop() or probe.monitor_connected():
        return None
    mixer = LateMixer(open_mixer, devices.clock.post)
    devices.devices.append(mixer)
    return mixer


def _mixer(device: str, samples: dict[Sound, bytes], narrating: Narrating) -> "Mixer":
    from companion.io.audio.mixer import Mixer

    return Mixer(device, samples, narrating)
