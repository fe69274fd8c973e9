"""What is wrong with views as they are drawn."""

from msgspec.structs import replace

from companion.api.art import BLACK, WHITE, Layer, Picture, polygon
from companion.api.testing import fit
from tests.screen_sizes import unlettered_stage


class Glare(Picture, frozen=True):
    """The worst scenery that there could be for this theme's text, and quick to draw."""

    colour: tuple

    def layers(self, width, height):
        return [Layer((polygon([(0, 0), (width, 0), (width, height), (0, height)], self.colour),))]


def over_glare(view):
    glare = Glare(WHITE if view.theme.texture == "night" else BLACK)
    moment = view.moment and replace(view.moment, picture=glare)
    return replace(view, scenery=view.scenery and glare, moment=moment)


def faults_of(views, size):
    stage, faults = unlettered_stage(size), []
    for name, view in views.items():
        stage.show(view)
        stage.paint(0)
        faults += [f"{name}: {fault}" for fault in fit.screen_faults(stage)]
    return faults
