"""Opens the buzzer or the mixer, and the voice."""

from collections.abc import Callable
from functools import partial

from companion.app.attach import Attached
from companion.contracts.devices import Speaker, Unavailable


def attach_sound(devices: Attached, narrating: Callable[[], bool]) -> bool:
    """Returns whether there is a voice."""
    from companion.io.voice import Voice, can_speak

    sound = devices.settings.sound
    output = sound.output
    if output == "auto":
        buzzer = devices.backend and not devices.mock and devices.settings.gpio.buzzer != "none"
        output = "buzzer" if buzzer else "mixer" if devices.has_window else "none"
    if output != "none":
        opener = partial(_buzzer, devices) if output == "buzzer" else partial(_mixer, devices)
        devices.speakers += devices.add("sound", opener, quietly=sound.output == "auto")
    if not sound.narration and not can_speak(sound.speech_command):
        return False
    voice = devices.add("narration", lambda: Voice(sound.speech_command, narrating))
    devices.displays += voice
    return bool(voice)


def _buzzer(devices: Attached) -> Speaker:
    from companion.io.gpio.buzzer import Buzzer

    if not devices.backend:
        raise Unavailable('The buzzer needs GPIO: set sound.output to "mixer" or "none".')
    return Buzzer(devices.backend, devices.settings.gpio)


def _mixer(devices: Attached) -> Speaker:
    from companion.io.sdl.mixer import Mixer

    return Mixer(devices.settings.sound.device)
