"""Finds a game's steps, each of which is one file in its package."""

import sys
from functools import cache
from importlib import import_module

from companion.api.game import AnyGame
from companion.api.step import AnyStep, Step
from companion.api.table import Flow


def step_of(game: AnyGame, flow: Flow) -> AnyStep:
    return load_step(type(game), flow.step)


def screen_of(game: AnyGame, flow: Flow) -> str:
    """Changes when the buttons may change their meaning, and not when another seat acts."""
    return f"{step_of(game, flow).same_screen_as or flow.step} {flow.screen}"


@cache
def load_step(game: type[AnyGame], name: str) -> AnyStep:
    """Imported at first use, so that a game costs little until it is played."""
    if name not in game.steps:
        raise LookupError(f"{name!r} is not among the steps of {game.name}")
    listing = next(each for each in game.__mro__ if "steps" in vars(each))
    package = sys.modules[listing.__module__].__package__
    module = import_module(f"{package}.steps.{name.replace('-', '_')}")
    found = [
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Step) and each.__module__ == module.__name__
    ]
    if len(found) != 1:
        raise LookupError(f"{module.__file__} must define one Step, and defines {len(found)}")
    return found[0]()
