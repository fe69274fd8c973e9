"""From a step to its whole picture at 1080p, art included, on a box that has booted once."""

import gc
import os
import time
from collections import Counter

from companion.io.displays.pygame.rasters import Rasters
from tests.party import DWARVES, TOWERS, Party
from tools.benchmarks.harness import FULL_HD, SkippingClock, percentile, scratch


def switched_on(folder):
    party = Party(folder, FULL_HD, 27, display="pygame", record=False, clock=SkippingClock())
    party.add_extras()
    party.wait(1)
    gc.freeze()  # as `companion run` does
    return party


def whole():
    """The CPU of the main thread's frames, and of the worker for the art that they waited for."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    cost_of, sprites_of, steps = Counter(), Rasters._sprites, []

    def timed_sprites(rasters, wanted):
        began = time.thread_time()
        sprites = sprites_of(rasters, wanted)
        cost_of[wanted] = time.thread_time() - began
        return sprites

    Rasters._sprites = timed_sprites
    with scratch() as folder:
        began = time.process_time()
        switched_on(folder).close()
        first_boot = time.process_time() - began
        with switched_on(folder) as party:
            _time_steps(party, cost_of, steps)
            for game in (TOWERS, DWARVES):
                party.bots_play(game)
                party.press("Leave")
        kept = sum(each.stat().st_size for each in (party.folder / "pictures").iterdir())
    return {
        "whole_99": percentile(steps, 99) * 1000,
        "whole_most": max(steps) * 1000,
        "first_boot": first_boot,
        "pictures_kept": kept / 1e6,
    }


def _time_steps(party, cost_of, steps):
    window = party.devices.displays[0]
    tend, step, cpu, waited_for = window.tend, None, None, set()

    def timed_tend(now):
        nonlocal step, cpu, waited_for
        view, stage = party.shown, window._stage
        if step != (step := (view.instruction, view.widgets, view.scenery, view.moment)):
            cpu, waited_for = cpu or 0, waited_for if cpu else set()
        began = time.thread_time()
        wake = tend(now)
        if cpu is not None:
            cpu += time.thread_time() - began
            missing = {*stage._scenery.missing()}.union(*(e.missing for e in stage.tiles.values()))
            waited_for |= missing
            if stage.is_painted() and not missing:
                steps.append(cpu + sum(cost_of[each] for each in waited_for))
                cpu = None
        return wake

    window.tend = timed_tend
