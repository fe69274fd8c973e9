"""The cues, the themes and the narrator's speech, through the sound card."""

import logging
import threading
import wave
from collections.abc import Callable, Mapping
from io import BytesIO

import pygame
from pygame._sdl2.audio import get_audio_device_names

from companion.api.sound import Sound, Tune
from companion.api.text import _
from companion.io.audio import levels
from companion.io.audio.levels import GREAT_MOMENT, RATE, THEME, Level, gain_of, level_of
from companion.io.audio.sound_cards import choose_card, quieten_alsa
from companion.io.audio.waiting_tune import WaitingTune
from companion.io.devices import Speaker, Unavailable

log = logging.getLogger(__name__)

FADE_MILLISECONDS = 200
BUFFER_SAMPLES = 1024  # 46 ms, which a busy Pi can keep filled


def _with_true_length(wav: bytes) -> BytesIO:
    """A WAV that was written to a pipe claims to hold 2 GB, and SDL would ask for that much."""
    mended = BytesIO()
    with wave.open(BytesIO(wav)) as source, wave.open(mended, "wb") as copy:
        copy.setparams(source.getparams()._replace(nframes=0))
        copy.writeframes(source.readframes(len(wav)))
    mended.seek(0)
    return mended


def sound_cards() -> list[str]:
    return list(get_audio_device_names(False))


class Mixer(Speaker):
    """A sound's own volume is the owner's. Its channel's keeps the mix from clipping."""

    def __init__(
        self, device: str, samples: Mapping[Sound, bytes], narrating: Callable[[], bool]
    ) -> None:
        sdl_name = None if not device or choose_card(device) else device
        quieten_alsa()
        try:
            pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, sdl_name, allowedchanges=0)
        except pygame.error as error:
            raise Unavailable(
                _(
                    "No sound ({reason}): plug in a sound card, or check sound.device.",
                    reason=str(error),
                )
            ) from None
        numbers = range(pygame.mixer.get_num_channels())
        self._speech, *self._channels = map(pygame.mixer.Channel, numbers)
        self._samples, self._narrating = samples, narrating
        self._levels: dict[pygame.mixer.Channel, Level] = {}  # of what each was last given
        self._waiting = WaitingTune()
        self._gain = 1.0
        self._speech_failed = False
        self._mixing = threading.Lock()  # speech comes from the voice's thread

    def play(self, sound: Sound) -> None:
        if isinstance(sound, Tune):
            self._waiting.hold(sound)
        else:
            self._waiting.wait_for(self._start(sound))

    def tend(self, now: float) -> float:
        if tune := self._waiting.take(now):
            self._start(tune)
        return self._waiting.due

    def silence(self) -> None:
        self._waiting.forget()
        with self._mixing:
            for channel in self._playing():
                channel.fadeout(FADE_MILLISECONDS)

    def set_volume(self, percent: int) -> None:
        self._gain = gain_of(percent)
        for channel in (self._speech, *self._channels):
            if sound := channel.get_sound():
                sound.set_volume(self._speech_gain() if channel is self._speech else self._gain)

    def speak(self, wav: bytes) -> None:
        try:
            speech = pygame.mixer.Sound(_with_true_length(wav))
        except (wave.Error, EOFError, pygame.error) as error:
            if not self._speech_failed:
                log.warning("No narration (%s): sound.speech_command must write a PCM WAV.", error)
            self._speech_failed = True
            return
        speech.set_volume(self._speech_gain())
        with self._mixing:
            self._balance(speaking=True)
            self._speech.queue(speech)

    def has_room_to_speak(self) -> bool:
        return self._speech.get_queue() is None

    def hush(self) -> None:
        if pygame.mixer.get_init():
            self._speech.stop()
            self._speech.stop()  # the first only moves on to what was queued

    def close(self) -> None:
        pygame.mixer.quit()

    def _speech_gain(self) -> float:
        return self._gain * levels.SPEECH_GAIN

    def _playing(self) -> dict[pygame.mixer.Channel, Level]:
        return {channel: level for channel, level in self._levels.items() if channel.get_busy()}

    def _start(self, sound: Sound) -> float:
        """Returns its length. One that is not made yet, or finds no channel free, is left out."""
        free = [channel for channel in self._channels if not channel.get_busy()]
        if sound not in self._samples or not free:
            return 0
        audio = pygame.mixer.Sound(buffer=self._samples[sound])
        audio.set_volume(0)  # until the others have made room
        with self._mixing:
            outranked = [each for each, level in self._playing().items() if level is THEME]
            free[0].play(audio)
            free[0].set_volume(1)
            self._levels[free[0]] = level = level_of(sound)
            self._balance(self._speech.get_busy())
            audio.set_volume(self._gain)
            if level in (GREAT_MOMENT, THEME):
                for channel in outranked:
                    channel.fadeout(FADE_MILLISECONDS)
        return audio.get_length()

    def _balance(self, speaking: bool) -> None:
        """Turns channels down until their peaks fit. Each stays down until its sound ends."""
        playing = self._playing()
        in_a_moment = GREAT_MOMENT in playing.values()
        gains = {}
        for channel, level in playing.items():
            gain = levels.UNDER_A_MOMENT if in_a_moment and level is not GREAT_MOMENT else 1
            if speaking or (level is THEME and self._narrating()):
                gain *= levels.UNDER_SPEECH
            gains[channel] = min(gain, channel.get_volume())
        peak = sum(level.peak * gains[channel] for channel, level in playing.items())
        room = 1 - levels.SPEECH_GAIN if speaking else 1
        for channel, gain in gains.items():
            channel.set_volume(gain * room / max(peak, room))
