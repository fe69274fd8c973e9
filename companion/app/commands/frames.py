"""`demo --frames`: a PNG of each step, from the OLED's own pixels or from an unseen screen."""

import re
from argparse import Namespace
from collections.abc import Callable
from math import inf
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from companion.app.commands.own_files import refuse_own_files
from companion.app.streams import complain
from companion.engine.view import TableView
from companion.io.attached.devices import Devices
from companion.io.devices import Display
from companion.reading.mistakes import BadInput
from companion.settings.config import Config
from companion.typography.fonts import own_font


def check_frames_folder(folder: Path, options: Namespace) -> None:
    """A link that has a frame's name could lead to one of the box's own files."""
    refuse_own_files([folder, *folder.parents, *folder.glob("[0-9]*-*.png")], options)


class Frames(Display):
    def __init__(self, folder: Path, photograph: Callable[[TableView], Image.Image]) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"{folder}: {error.strerror}") from None
        self.count = 0
        self.fault = ""  # about the first frame that could not be saved
        self._folder, self._photograph = folder, photograph
        self._step: object = None
        self._waiting: TableView | None = None

    def show(self, view: TableView) -> None:
        if (step := (view.title, view.instruction, view.widgets, view.moment)) != self._step:
            self._step, self._waiting = step, view

    def tend(self, now: float) -> float:
        if view := self._waiting:
            self._waiting, self.count = None, self.count + 1
            name = "-".join(re.findall(r"[a-z0-9]+", str(view.title).lower()))
            path = self._folder / f"{self.count:04}-{name}.png"
            try:
                self._photograph(view).save(path, compress_level=1)
            except OSError as error:
                self.fault = self.fault or f"{path}: {error.strerror or error}"
        return inf


def photographer(config: Config, devices: Devices) -> Callable[[TableView], Image.Image]:
    if bus := devices.fake_oled:

        def from_the_glass(view: TableView) -> Image.Image:
            devices.settle()
            return bus.image()

        return from_the_glass

    from companion.io.displays.pygame.stage import Stage

    font, fault = own_font(config.font)
    if fault:
        complain(str(fault))
    return Stage(replace(config.settings.screen, animation=False, font=font)).photograph
