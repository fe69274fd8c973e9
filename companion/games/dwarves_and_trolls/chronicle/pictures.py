"""Which picture goes with each part of the tale."""

from collections.abc import Sequence

from companion.api import Cropped
from companion.api.art import Layer, Motion, Picture, Pose
from companion.games.dwarves_and_trolls.art.backdrops import Backdrop
from companion.games.dwarves_and_trolls.art.graves import Grave
from companion.games.dwarves_and_trolls.art.march import March
from companion.games.dwarves_and_trolls.art.portraits import portrait_of
from companion.games.dwarves_and_trolls.chronicle import events as e
from companion.games.dwarves_and_trolls.rules.band import Band, Scene


class CloseUp(Picture, frozen=True):
    """The middle of a backdrop, for a small picture."""

    backdrop: Backdrop

    def layers(self, width: int, height: int) -> Sequence[Layer]:
        still = self.backdrop.layers(width, height)[0]
        return [Layer(still.shapes, Motion((Pose(scale=1.7),), 0, (width * 0.65, height * 0.3)))]


def cover(band: Band) -> Picture:
    return Cropped(Backdrop(band.header.race, "battle" if band.scene.final else "march"), 0, 0.72)


def as_they_ended(band: Band, seat: int) -> Picture:
    character = band.characters[seat]
    if not character.alive:
        return portrait_of(band, seat, "dead")
    return portrait_of(band, seat, "misfortune" if character.crippled else "well")


def of_the_scene(band: Band, scene: Scene, events: list[e.Event]) -> Picture:
    """A backdrop is heavy on a web page, so only the first and last scenes have one."""
    if scene.final:
        return CloseUp(Backdrop(band.header.race, "enemy"))
    if fallen := [each.seat for each in events if isinstance(each, e.Died)]:
        is_first = scene.number == min(band.deaths)
        return Grave(band.header.race) if is_first else as_they_ended(band, fallen[0])
    if scene.number == 1:
        return CloseUp(Backdrop(band.header.race, "home"))
    stricken = [each for each in events if isinstance(each, e.Stricken)]
    if stricken:
        sacrifices = [each for each in stricken if each.comrade]
        return portrait_of(band, (sacrifices or stricken)[0].seat, "misfortune")
    escape = e.narrow_escape(events)
    return portrait_of(band, escape.seat if escape else scene.star)


def the_road(band: Band) -> Picture:
    scenes = band.scene.number
    progress = 1.0 if band.scene.final else 0.9 * scenes / (scenes + 4)
    return March(band.header.race, scenes, progress, band.deaths)
