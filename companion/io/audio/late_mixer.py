"""Sound for a television that is switched on late. Until then, its HDMI card cannot be opened."""

import logging
from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from companion.api.sound import Sound
from companion.io.devices import Speaker, Unavailable
from companion.io.displays.pygame import probe
from companion.io.events import Notice, Post

if TYPE_CHECKING:
    from companion.io.audio.mixer import Mixer

log = logging.getLogger(__name__)


class LateMixer(Speaker):
    """Tries the mixer once each time that a monitor appears, and is silent until it opens."""

    def __init__(self, open_mixer: Callable[[], "Mixer"], post: Post) -> None:
        self._open_mixer, self._post = open_mixer, post
        self._mixer: Mixer | None = None
        self._volume = 100
        self._had_monitor = False
        self._look_at = -inf

    def tend(self, now: float) -> float:
        if self._mixer:
            return self._mixer.tend(now)
        if now >= self._look_at:
            self._look_at = now + probe.PLUG_SECONDS
            has_monitor = probe.monitor_connected()
            if has_monitor and not self._had_monitor:
                self._open(now)
            self._had_monitor = has_monitor
        return self._look_at

    def play(self, sound: Sound) -> None:
        if self._mixer:
            self._mixer.play(sound)

    def silence(self) -> None:
        if self._mixer:
            self._mixer.silence()

    def set_volume(self, percent: int) -> None:
        self._volume = percent
        if self._mixer:
            self._mixer.set_volume(percent)

    def speak(self, wav: bytes) -> None:
        if self._mixer:
            self._mixer.speak(wav)

    def has_room_to_speak(self) -> bool:
        return bool(self._mixer and self._mixer.has_room_to_speak())

    def hush(self) -> None:
        if self._mixer:
            self._mixer.hush()

    def close(self) -> None:
        if self._mixer:
            self._mixer.close()

    def _open(self, now: float) -> None:
        try:
            self._mixer = self._open_mixer()
        except Unavailable as fault:
            log.info("%s", fault)
        else:
            self._mixer.set_volume(self._volume)
            self._post(Notice(now, "sound", ""))
