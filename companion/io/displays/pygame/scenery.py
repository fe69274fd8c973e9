"""The picture that fills the screen: its sprites, where each is now, and what has moved."""

from math import inf
from random import Random

from msgspec import Struct
from pygame import SRCALPHA, Rect

from companion.api.art import WHITE, Layer, Picture, Pose, circle, fade, mix
from companion.api.theme import Theme
from companion.io.displays.pygame.motion import (
    AT_REST,
    NOWHERE,
    Posed,
    next_frame_in,
    on_the_beat,
    pose_at,
    posed,
)
from companion.io.displays.pygame.rasters import Sprite, Wanted, rasters


class Actor(Struct):
    sprite: Sprite
    born: float
    due: float = -inf
    pose: Pose | None = None
    posed: Posed = NOWHERE


class Scenery:
    def __init__(self, animated: bool) -> None:
        self._animated = animated
        self._actors: list[Actor] = []
        self._shown: Wanted | None = None
        self._wanted: Wanted | None = None
        self._wanted_since = 0.0

    def change_to(self, wanted: Wanted, now: float, live: bool) -> list[Rect]:
        """Returns what has gone. A layer that both pictures have carries on as it was.

        If it is live and not ready, the last picture stays, and this one's motions begin unseen.
        """
        if wanted != self._wanted:
            self._wanted, self._wanted_since = wanted, now
        if wanted == self._shown:
            return []
        if (sprites := rasters().kept(wanted) if live else rasters().make(wanted)) is None:
            return []
        old = {actor.sprite.image: actor for actor in self._actors}
        self._actors = [old.pop(each.image, Actor(each, self._wanted_since)) for each in sprites]
        self._shown = wanted
        return [actor.posed.rect for actor in old.values()]

    def missing(self) -> list[Wanted]:
        return [self._wanted] if self._wanted and self._wanted != self._shown else []

    def mark_as_used(self) -> None:
        """Makes the picture on show the last that the store would drop."""
        if self._shown:
            rasters().kept(self._shown)

    def covers_the_screen(self) -> bool:
        return bool(self._actors) and not self._actors[0].sprite.image.get_flags() & SRCALPHA

    def move(self, now: float) -> list[Rect]:
        """Returns the parts of the screen that now differ."""
        changed: list[Rect] = []
        for actor in self._actors:
            if actor.due > now:
                continue
            motion, age = actor.sprite.motion, now - actor.born
            if not self._animated:
                age = AT_REST
            actor.due, pose = on_the_beat(now + next_frame_in(motion, age)), pose_at(motion, age)
            if pose != actor.pose:
                was, actor.pose, actor.posed = actor.posed, pose, posed(actor.sprite, pose)
                if actor.posed == was:
                    continue
                if was.rect.colliderect(actor.posed.rect):
                    changed.append(was.rect.union(actor.posed.rect))
                else:
                    changed += (was.rect, actor.posed.rect)
        return changed

    def due(self) -> float:
        return min([actor.due for actor in self._actors], default=inf)

    def images(self) -> list[Posed]:
        """From the back to the front."""
        return [actor.posed for actor in self._actors if actor.posed is not NOWHERE]


class PlainBackdrop(Picture, frozen=True):
    theme: Theme

    def layers(self, width: int, height: int) -> list[Layer]:
        theme, rng = self.theme, Random(1)
        low, fleck = mix(theme.ground, theme.plate, 0.7), mix(theme.ground, WHITE, 0.2)
        if theme.texture == "parchment":
            low = fleck = mix(theme.ground, theme.faint, 0.12)
        shapes = [fade([(0, 0), (width, 0), (width, height), (0, height)], theme.ground, low)]
        for _ in range(160):
            centre = (rng.random() * width, rng.random() * height)
            shapes.append(circle(centre, rng.uniform(0.4, 1) * height / 450, fleck))
        return [Layer(tuple(shapes))]
