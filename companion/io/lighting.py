"""What the Tower shows, from the view and the cues. It reads nothing else of a game."""

import colorsys
from math import ceil, inf

from msgspec.structs import replace

from companion.api.light import Effect, Light
from companion.api.sound import Cue, Sound
from companion.api.step import Moment
from companion.api.theme import Colour, Theme
from companion.engine.view import URGENT_SECONDS, Clock, TableView
from companion.io.devices import Beam, Flashes, Tower

WHITE = (255, 255, 255)
STOPPED_SECONDS = 2.0  # a countdown that has not moved for so long is paused, or has run out
CUES = {  # each with its effect, and how long it lasts if it is no great moment's
    Cue.GOT_IT: (Effect.FLARE, 1.0),
    Cue.BELL: (Effect.FLARE, 1.8),
    Cue.DIE: (Effect.TUMBLE, 1.2),
    Cue.REVEAL: (Effect.RISE, 2.4),
    Cue.COMBINATION: (Effect.SHIMMER, 2.4),
    Cue.STRIKE: (Effect.FLARE, 1.8),
    Cue.SHATTER: (Effect.BURST, 4.0),
    Cue.PERIL: (Effect.PULSE, 3.0),
    Cue.SACRIFICE: (Effect.RISE, 2.4),
    Cue.DEATH: (Effect.FADE, 4.5),
    Cue.LAST_BATTLE: (Effect.FLICKER, 3.0),
    Cue.VERDICT: (Effect.RISE, 2.4),
}


class Lighting(Flashes):
    """A great moment comes first, then an urgent clock, then a cue, and then the view's light."""

    def __init__(self, tower: Tower, view: TableView) -> None:
        self._tower = tower
        self._view = view
        self._cue: Cue | None = None  # until `tend` gives it a time
        self._flash, self._flash_began, self._flash_ends = Light(), -inf, -inf
        self._values: dict[str, object] = {}  # by part of the view
        self._began: dict[str, float] = {}
        self._beam: Beam | None = None

    def show(self, view: TableView) -> None:
        self._view = view

    def flash(self, sound: Sound) -> None:
        of_the_moment = self._view.moment and self._view.moment.cue == sound
        if isinstance(sound, Cue) and sound in CUES and not of_the_moment:
            self._cue = sound

    def tend(self, now: float) -> float:
        if self._cue:
            effect, seconds = CUES[self._cue]
            self._flash = Light(effect, second=WHITE)
            self._flash_began, self._flash_ends = now, now + seconds
            self._cue = None
        beam, changes_at = self._choose(now)
        if beam != self._beam:
            self._beam = beam
            self._tower.shine(beam)
        return changes_at

    def _choose(self, now: float) -> tuple[Beam, float]:
        """Also returns when it will change with no new view."""
        view, theme = self._view, self._view.theme
        effect = Effect.SHIMMER if view.resting else Effect.GLOW
        steady = view.light or Light(effect, _vivid(theme.sides[0]), _vivid(theme.sides[1]))
        moment = None if view.private else view.moment
        steady_began = self._since("steady", steady, now)
        moment_began = self._since("moment", moment and (moment.begins, moment.light), now)
        stops_at = self._since("clock", view.clock, now) + STOPPED_SECONDS
        if moment:
            return _beam(_light_of(moment), theme, moment_began), inf
        if view.clock and view.clock.urgent and view.clock.seconds and now < stops_at:
            # By now the mark is too low to see, so the last seconds drain the whole height again.
            height = ceil(100 * view.clock.seconds / URGENT_SECONDS)
            urgent = _beam(Light(Effect.PULSE, _vivid(theme.alarm)), theme, steady_began)
            return replace(urgent, height=height), stops_at
        beam, changes_at = _beam(steady, theme, steady_began), inf
        if now < self._flash_ends:
            beam, changes_at = _beam(self._flash, theme, self._flash_began), self._flash_ends
        return replace(beam, height=_height(view.clock)), changes_at

    def _since(self, part: str, value: object, now: float) -> float:
        """When this part of the view last changed."""
        if part not in self._began or self._values[part] != value:
            self._values[part], self._began[part] = value, now
        return self._began[part]


def _light_of(moment: Moment) -> Light:
    if moment.light:
        return moment.light
    effect = Effect.FLARE
    if moment.cue in CUES:
        effect, _seconds = CUES[moment.cue]
    return Light(effect, second=WHITE)


def _height(clock: Clock | None) -> int:
    """A countdown that has run out, and waits for the players, leaves the Tower lit."""
    return ceil(100 * clock.left) if clock and clock.left else 100


def _beam(light: Light, theme: Theme, began: float) -> Beam:
    colour = light.colour or _vivid(theme.accent)
    return Beam(light.effect, colour, light.second or colour, number=light.number, began=began)


def _vivid(colour: Colour) -> Colour:
    """A theme's colours are for text, and as light they would be dim or nearly white."""
    hue, saturation, _value = colorsys.rgb_to_hsv(*colour)
    red, green, blue = colorsys.hsv_to_rgb(hue, min(1, 1.8 * saturation), 255)
    return round(red), round(green), round(blue)
