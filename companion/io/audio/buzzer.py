"""The buzzer, and the beeps that stand for each cue on it."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import asin, inf, pi

from gpiozero import OutputDevice

from companion.api.sound import Cue, Sound, Tune, hertz
from companion.api.text import _
from companion.io.audio.levels import gain_of
from companion.io.audio.waiting_tune import WaitingTune
from companion.io.devices import Speaker, Unavailable
from companion.io.inputs.gpio.backend import Backend, reason
from companion.settings.sections import GpioSettings

Beep = tuple[int, float]  # its pitch, and its seconds
GAP_SECONDS = 0.03  # or two notes of one pitch would run together

# In hertz. A piezo is faint below these, and PWM timed in software is rough above them.
REST, G5, C6, E6, G6, C7 = 0, 784, 1047, 1319, 1568, 2093

CUES: dict[Cue, tuple[Beep, ...]] = {
    Cue.TURN: ((C6, 0.07), (REST, 0.04), (G6, 0.14)),
    Cue.GOT_IT: ((G6, 0.05),),
    Cue.TEN_SECONDS: ((E6, 0.1), (REST, 0.15), (E6, 0.1), (REST, 0.15), (E6, 0.1)),
    Cue.BELL: ((E6, 0.4), (REST, 0.08), (C6, 0.7)),
    Cue.DIE: ((C6, 0.02), (REST, 0.04), (G6, 0.02), (REST, 0.07), (E6, 0.02), (REST, 0.11),
              (C7, 0.06)),
    Cue.SHATTER: ((C7, 0.04), (REST, 0.02), (G6, 0.04), (REST, 0.02), (E6, 0.05), (REST, 0.03),
                  (C6, 0.07), (REST, 0.04), (G5, 0.35)),
    Cue.REVEAL: ((G5, 0.03), (REST, 0.02), (C6, 0.03), (REST, 0.02), (E6, 0.03), (REST, 0.02),
                 (G6, 0.3)),
    Cue.COMBINATION: ((C6, 0.12), (REST, 0.03), (G6, 0.12), (REST, 0.15), (E6, 0.06),
                      (REST, 0.03), (G6, 0.06), (REST, 0.03), (C7, 0.4)),
    Cue.STRIKE: ((C7, 0.25), (REST, 0.05), (G5, 0.04), (REST, 0.05), (G5, 0.04)),
    Cue.PERIL: ((G5, 0.05), (REST, 0.1), (G5, 0.09), (REST, 0.4), (G5, 0.05), (REST, 0.1),
                (G5, 0.09)),
    Cue.SACRIFICE: ((G5, 0.2), (REST, 0.04), (E6, 0.35), (REST, 0.04), (C7, 0.7)),
    Cue.DEATH: ((C6, 0.3), (REST, 0.2), (C6, 0.3), (REST, 0.2), (G5, 0.45)),
    Cue.LAST_BATTLE: ((G5, 0.3), (REST, 0.04), (G5, 0.08), (REST, 0.04), (C6, 0.3), (REST, 0.04),
                      (C6, 0.08), (REST, 0.04), (G6, 0.5)),
    Cue.VERDICT: ((C6, 0.18), (REST, 0.1), (E6, 0.18), (REST, 0.1), (G6, 0.18), (REST, 0.1),
                  (C7, 0.6)),
}  # fmt: skip


def melody_of(tune: Tune) -> list[Beep]:
    """In the key that puts its highest note at the top of a buzzer's range."""
    notes = tune.notes(tune.melody)
    transposition = C7 / max(hertz(name) for note in notes for name in note.names)
    beeps: list[Beep] = []
    for note in notes:
        pitch = round(transposition * max(map(hertz, note.names), default=REST))
        while REST < pitch < G5:
            pitch *= 2
        beeps += [(pitch, note.seconds - GAP_SECONDS), (REST, GAP_SECONDS)]
    return beeps


log = logging.getLogger(__name__)

LEAST_DUTY = 0.03  # PWM timed in software cannot make a shorter pulse


class Buzzer(Speaker):
    def __init__(
        self,
        backend: Backend,
        settings: GpioSettings,
        narrating: Callable[[], bool] = lambda: False,
    ) -> None:
        if settings.buzzer == "none":
            raise Unavailable(_("There is no buzzer: set gpio.buzzer to the pin that it is on."))
        try:
            self._device = OutputDevice(settings.buzzer, pin_factory=backend.factory)
        except Exception as error:
            raise Unavailable(
                _(
                    "The buzzer cannot use GPIO {pin} ({reason}): "
                    "stop the program or overlay that has the pin, or choose another.",
                    pin=settings.buzzer,
                    reason=reason(error),
                )
            ) from error
        self._passive = settings.buzzer_kind == "passive"
        self._narrating = narrating
        self._gain = 1.0
        self._notes: deque[Beep] = deque()
        self._waiting = WaitingTune()
        self._due = inf

    def play(self, sound: Sound) -> None:
        """A cue starts at the next `tend`, in place of whatever is playing."""
        if not isinstance(sound, Tune):
            self._start(CUES[sound])
            self._waiting.wait_for(sum(seconds for _pitch, seconds in CUES[sound]))
        elif not self._narrating():  # a buzzer cannot play softly enough to go under a voice
            self._waiting.hold(sound)

    def silence(self) -> None:
        self._waiting.forget()
        self._hush()

    def set_volume(self, percent: int) -> None:
        self._gain = gain_of(percent)

    def tend(self, now: float) -> float:
        if tune := self._waiting.take(now):
            self._start(melody_of(tune))
        return min(self._play_on(now), self._waiting.due)

    def close(self) -> None:
        self._hush()
        with suppress(Exception):
            self._device.close()

    def _start(self, beeps: Iterable[Beep]) -> None:
        if self._gain and not self._device.closed:
            self._notes = deque(beeps)
            self._due = -inf

    def _play_on(self, now: float) -> float:
        if now < self._due:
            return self._due
        try:
            if self._notes:
                pitch, seconds = self._notes.popleft()
                self._sound(pitch)
                self._due = now + seconds  # a late turn of the loop drags a tune but drops no note
            else:
                self._hush()
        except Exception as error:
            log.warning("The buzzer failed: %s", reason(error))
            self._hush()
        return self._due

    def _sound(self, pitch: int) -> None:
        pin = self._device.pin
        if self._passive and pitch != REST:
            pin.frequency = pitch
            pin.state = max(LEAST_DUTY, asin(self._gain) / pi)  # a narrow pulse is a quiet one
        else:
            pin.state = 0 if pitch == REST else 1

    def _hush(self) -> None:
        self._notes.clear()
        self._due = inf
        with suppress(Exception):
            self._device.pin.frequency = None  # an idle PWM would still cost processor time
        with suppress(Exception):
            self._device.off()  # stopping lgpio's PWM can leave the pin high
