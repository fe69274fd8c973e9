"""`demo --frames`: a PNG of each step, from the OLED's own pixels or from an unseen screen."""

import re
from collections.abc import Callable
from math import inf
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from companion.app.attach import Attached
from companion.app.config import Config
from companion.contracts.devices import Display
from companion.contracts.errors import BadInput
from companion.contracts.view import View


class Frames(Display):
    def __init__(self, folder: Path, photograph: Callable[[View], Image.Image]) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"{folder}: {error.strerror}") from None
        self.count = 0
        self._folder, self._photograph = folder, photograph
        self._step: object = None
        self._waiting: View | None = None

    def show(self, view: View) -> None:
        if (step := (view.title, view.prompt, view.panels)) != self._step:
            self._step, self._waiting = step, view

    def tend(self, now: float) -> float:
        if view := self._waiting:
            self._waiting, self.count = None, self.count + 1
            name = "-".join(re.findall(r"[a-z0-9]+", view.title.lower()))
            self._photograph(view).save(
                self._folder / f"{self.count:04}-{name}.png", compress_level=1
            )
        return inf


def photographer(config: Config, devices: Attached) -> Callable[[View], Image.Image]:
    if bus := devices.fake_oled:

        def from_the_glass(view: View) -> Image.Image:
            devices.settle()
            return bus.image()

        return from_the_glass

    from companion.io.sdl.stage import Stage

    screen = config.settings.screen
    font = screen.font and str(config.path(screen.font))
    return Stage(replace(screen, animation=False, font=font)).photograph
