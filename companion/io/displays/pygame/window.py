"""The window, or with no desktop the whole screen; and the keys and clicks that come with it."""

import logging
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import product
from math import inf
from pathlib import Path

import pygame
from msgspec.structs import replace

from companion.api.art import Picture
from companion.api.text import _
from companion.api.theme import Theme
from companion.engine.view import TableView
from companion.io.devices import Display, Pluggable, Unavailable
from companion.io.displays.pygame import console, keys, memory, probe
from companion.io.displays.pygame.motion import FRAME_SECONDS, on_the_beat
from companion.io.displays.pygame.rasters import Wanted, rasters
from companion.io.displays.pygame.ruler import Ruler
from companion.io.displays.pygame.stage import Stage
from companion.io.events import KeyLegends, Now, Post, Stop, Switch, Typed, Unplugged
from companion.io.key_layouts import chosen_layout, legends_of
from companion.io.worker import Worker
from companion.settings.sections import ScreenSettings

log = logging.getLogger(__name__)

SMALLEST = (480, 320)
EDITING = {
    pygame.K_RETURN: "\n",
    pygame.K_KP_ENTER: "\n",
    pygame.K_BACKSPACE: "\b",
    pygame.K_TAB: "\t",
}


class Window(Display, Pluggable):
    def __init__(
        self,
        settings: ScreenSettings,
        post: Post,
        now: Now,
        pumps: bool = True,
        slow_step: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        """`pumps` is off on a virtual clock, where 30 wake-ups a second would only slow things.

        `slow_step` is held while a monitor is started, which can take longer than a watchdog waits.
        """
        memory.give_back_large_blocks()
        self._slow_step = slow_step
        self._settings, self._post, self._now = settings, post, now
        self._pump_seconds = FRAME_SECONDS if pumps else inf
        self._view = TableView("", "")
        self._stage: Stage | None = None
        self._clicked = ""
        self._listened = now()
        self.is_on_the_console = console.is_console()
        self._next_frame = -inf
        self._is_plug_news = self.is_on_the_console
        self._fault = ""
        self._to_keep: tuple[Path, Sequence[Picture]] | None = None
        self._themes_met: set[Theme] = set()
        self._learner = Worker("letters", Ruler.learn_common_letters) if pumps else None
        if self.is_on_the_console:
            console.prepare()
        else:
            self._open()

    def reads_keys(self) -> bool:
        return self.is_working()

    def is_working(self) -> bool:
        return self._stage is not None

    def is_out_of_step(self) -> bool:
        return probe.monitor_connected() != self.is_working()

    def follow_the_plug(self) -> None:
        """At the next `tend`."""
        self._is_plug_news = True

    def show(self, view: TableView) -> None:
        self._view = view
        if self._stage:
            self._stage.show(view)

    def keep_pictures(self, data_folder: Path, large: Sequence[Picture]) -> None:
        self._to_keep = (data_folder, large)
        self._use_the_card()

    def _use_the_card(self) -> None:
        if self._stage and self._to_keep:
            folder, large = self._to_keep
            wanted = [Wanted(each, self._stage.size, is_scenery=True) for each in large]
            rasters().use_the_card(folder, wanted)

    def set_screen(self, settings: ScreenSettings) -> None:
        """But for those that were settled when it opened."""
        own = self._settings
        self._settings = replace(settings, font=own.font, animation=own.animation)
        if self._stage:
            self._stage.settings = self._settings
            self._stage.attach(self._stage.surface)
            self._use_the_card()  # it may have been turned

    def tend(self, now: float) -> float:
        if self._is_plug_news:
            self._is_plug_news = False
            self._open_or_shut(now)
        if not self._stage:
            return inf
        self.listen()
        if now < self._next_frame:  # waiting for it inside SDL would hold up the lamps
            return self._next_frame
        self._draw(now)
        return min(on_the_beat(now + self._pump_seconds), self._stage.due())

    def listen(self) -> None:
        now = self._now()
        if stage := self._stage:
            for event in pygame.event.get():
                self._hear(event, stage, now)
        self._listened = now

    def settle(self) -> None:
        rasters().settle()

    def close(self) -> None:
        if self._learner:
            self._learner.close()
        rasters().leave_the_card()
        self._shut()

    def _shut(self) -> None:
        self._stage = None
        pygame.display.quit()

    def _draw(self, now: float) -> None:
        if self._stage and (changed := self._stage.paint(now, live=True)):
            pygame.display.update(changed)
            if self._learner and self._view.theme not in self._themes_met:
                self._themes_met.add(self._view.theme)
                self._learner.give(self._stage.ruler)
            if self.is_on_the_console:
                self._next_frame = self._now() + console.refresh_seconds()

    def _open_or_shut(self, now: float) -> None:
        """KMSDRM knows nothing of hot-plugging, so it is started afresh for each monitor."""
        connected = probe.monitor_connected()
        if self._stage and not connected:
            with self._slow_step():
                self._shut()
            self._post(Unplugged(self._now(), "key"))
        fault = "" if connected else "No monitor: plug one in, or use --display terminal."
        if connected and not self._stage:
            try:
                with self._slow_step():
                    self._open()
                    self._draw(now)  # the first frame waits for Mesa to compile its shaders
            except Unavailable as unavailable:
                fault = str(unavailable)
        if fault and fault != self._fault:  # only logged: a box with an OLED needs no monitor
            log.warning("%s", fault)
        self._fault = fault

    def _open(self) -> None:
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("the desktop does not answer")
            pygame.display.set_caption("Table Companion")
            self._set_mode(self._settings.fullscreen or self.is_on_the_console)
        except pygame.error as error:
            self._shut()
            raise Unavailable(
                _(
                    "No screen ({reason}): plug one in, or use --display terminal.",
                    reason=str(error),
                )
            ) from None
        if self.is_on_the_console:
            log.info("Drawing with %s", pygame.display.get_driver())
        self._post_legends()
        self._use_the_card()

    def _post_legends(self) -> None:
        # On the console SDL types by the system's layout, but describes every keyboard as US.
        if self.is_on_the_console:
            legends = legends_of(chosen_layout(self._settings.keyboard))
        else:
            legends = keys.legends()
        self._post(KeyLegends(self._now(), legends))

    def _set_mode(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        if self.is_on_the_console:
            surface = pygame.display.set_mode(console.picture_size(), pygame.FULLSCREEN)
        elif fullscreen:
            surface = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            surface = pygame.display.set_mode(self._settings.size, pygame.RESIZABLE)
        pygame.mouse.set_visible(not self.is_on_the_console)
        self._stage = self._stage or Stage(self._settings, surface)
        self._stage.attach(surface)
        self._stage.show(self._view)

    def _hear(self, event: pygame.Event, stage: Stage, now: float) -> None:
        # SDL does not say when. A release is given its earliest possible time, so that a slow
        # frame cannot stretch a tap into a hold.
        if event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP):
            now = self._listened
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.TEXTINPUT):
            self._listened = now
        match event.type:
            case pygame.QUIT:
                self._post(Stop(now))
            case pygame.KEYDOWN if event.key == pygame.K_F11 and not self.is_on_the_console:
                self._set_mode(not self._fullscreen)
            case pygame.KEYDOWN | pygame.KEYUP:
                down = event.type == pygame.KEYDOWN
                self._post(Switch(now, keys.control_of(event), down))
                if down and event.key in EDITING:
                    self._post(Typed(now, EDITING[event.key]))
            case pygame.KEYMAPCHANGED:
                self._post_legends()
            case pygame.TEXTINPUT:
                self._post(Typed(now, event.text))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if controls := stage.control_at(event.pos):
                    *on_the_way, self._clicked = controls.split()
                    for control, down in product(on_the_way, (True, False)):
                        self._post(Switch(now, control, down))
                    self._post(Switch(now, self._clicked, True))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT and self._clicked:
                self._post(Switch(now, self._clicked, False))
                self._clicked = ""
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._fit(stage)

    def _fit(self, stage: Stage) -> None:
        surface = pygame.display.get_surface()
        assert surface
        least_width, least_height = SMALLEST if surface.width >= surface.height else SMALLEST[::-1]
        size = (max(surface.width, least_width), max(surface.height, least_height))
        if not self._fullscreen and size != surface.size:
            surface = pygame.display.set_mode(size, pygame.RESIZABLE)
        stage.attach(surface)
