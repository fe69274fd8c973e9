"""Turns buttons going down and up into taps, holds and repeats."""

from math import inf

from msgspec import Struct

from companion.api.actions import HOLD_SECONDS, Button, Offer

REPEAT_EVERY = 0.15
STUCK_AFTER = 15.0


class Press(Struct, frozen=True):
    station: int
    offer: Offer
    screen: str  # the one on show when the button went down


class _Finger(Struct):
    station: int
    screen: str = ""
    since: float = -inf
    on_release: Offer | None = None
    pending: Offer | None = None  # a hold or a repeat
    fires_at: float = inf
    stuck: bool = False

    def due(self) -> float:
        return min(self.fires_at, self.since + STUCK_AFTER)

    def forget(self) -> None:
        self.on_release, self.pending, self.fires_at = None, None, inf


class Gestures:
    def __init__(self) -> None:
        self.hold_seconds = HOLD_SECONDS  # anything shorter is a tap, however slow
        self._down: dict[str, _Finger] = {}

    def down(
        self, name: str, station: int, screen: str, offered: list[Offer], at: float
    ) -> list[Press]:
        """`offered` is what this button does on that screen. With no hold, a tap acts at once."""
        if name in self._down:
            return []
        hold = next((offer for offer in offered if offer.gesture == "hold"), None)
        tap = next((offer for offer in offered if offer.gesture != "hold"), None)
        mashed = False  # a palm across a station is not a hold
        for other in self._down.values():
            if other.station == station and not other.stuck:
                other.forget()
                mashed = True
        finger = self._down[name] = _Finger(station, screen, at)
        held_at = at + self.hold_seconds
        if hold:
            if not mashed:
                finger.on_release, finger.pending, finger.fires_at = tap, hold, held_at
            return []
        if tap and tap.gesture == "repeat":
            finger.pending, finger.fires_at = tap, held_at
        return [Press(station, tap, screen)] if tap else []

    def up(self, name: str) -> list[Press]:
        finger = self._down.pop(name, None)
        if finger and finger.on_release:
            return [Press(finger.station, finger.on_release, finger.screen)]
        return []

    def jam(self, name: str, station: int) -> None:
        self._down[name] = _Finger(station, stuck=True)

    def unplug(self, device: str) -> None:
        for name in [name for name in self._down if name.startswith(f"{device}:")]:
            del self._down[name]

    def due(self) -> float:
        live = (finger for finger in self._down.values() if not finger.stuck)
        return min((each.due() for each in live), default=inf)

    def tick(self, now: float) -> list[Press]:
        presses = []
        for finger in self._down.values():
            if now >= finger.since + STUCK_AFTER:
                finger.stuck = True
                finger.forget()
            elif finger.pending and now >= finger.fires_at:
                presses.append(Press(finger.station, finger.pending, finger.screen))
                if finger.pending.gesture == "repeat":
                    finger.fires_at += REPEAT_EVERY
                else:
                    finger.forget()
        return presses

    def holding(self, screen: str) -> dict[int, Button | None]:
        return {
            finger.station: finger.pending.button
            for finger in self._down.values()
            if finger.pending and finger.pending.gesture == "hold" and finger.screen == screen
        }

    def key_is_down(self) -> bool:
        return any(name.startswith("key:") and not each.stuck for name, each in self._down.items())

    def stuck(self) -> list[str]:
        return [name for name, finger in self._down.items() if finger.stuck]
