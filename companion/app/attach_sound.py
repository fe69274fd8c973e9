"""Opens the buzzer or the mixer, and the voice."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion.app.attach import Attached
from companion.io.devices import Speaker, Unavailable
from companion.io.displays.pygame import probe

if TYPE_CHECKING:
    from companion.io.audio.late_mixer import LateMixer
    from companion.io.audio.mixer import Mixer


def attach_sound(devices: Attached, narrating: Callable[[], bool]) -> bool:
    """Returns whether there is a voice."""
    from companion.io.audio.sound_cards import choose_card
    from companion.io.audio.voice import Voice, can_speak

    sound, output = devices.settings.sound, _output(devices)
    quietly = sound.output == "auto"
    mixer = _add_mixer(devices, quietly) if output == "mixer" else None
    if mixer:
        devices.speakers.append(mixer)
    if output == "buzzer":
        devices.speakers += devices.add("sound", partial(_buzzer, devices), quietly)
    if not sound.narration and not can_speak(sound.speech_command):
        return False
    if sound.device and not mixer:
        choose_card(sound.device)  # for the speech command, which then plays by itself
    voice = devices.add("narration", lambda: Voice(sound.speech_command, narrating, mixer))
    devices.displays += voice
    return bool(voice)


def _output(devices: Attached) -> str:
    if devices.settings.sound.output != "auto":
        return devices.settings.sound.output
    if devices.backend and not devices.mock and devices.settings.gpio.buzzer != "none":
        return "buzzer"
    return "mixer" if devices.has_window else "none"


def _buzzer(devices: Attached) -> Speaker:
    from companion.io.audio.buzzer import Buzzer

    if not devices.backend:
        raise Unavailable('The buzzer needs GPIO: set sound.output to "mixer" or "none".')
    return Buzzer(devices.backend, devices.settings.gpio)


def _add_mixer(devices: Attached, quietly: bool) -> "Mixer | LateMixer | None":
    if opened := devices.add("sound", partial(_mixer, devices), quietly):
        return opened[0]
    if not devices.has_window or probe.on_desktop() or probe.monitor_connected():
        return None
    from companion.io.audio.late_mixer import LateMixer

    mixer = LateMixer(devices.settings.sound.device, devices.clock.post)
    devices.devices.append(mixer)
    return mixer


def _mixer(devices: Attached) -> "Mixer":
    from companion.io.audio.mixer import Mixer

    return Mixer(devices.settings.sound.device)
