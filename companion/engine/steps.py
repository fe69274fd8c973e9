"""Finds a game's steps."""

import sys
from collections.abc import Mapping
from functools import cache
from importlib import import_module

from companion.api.game import AnyGame
from companion.api.step import AnyStep, Step
from companion.api.table import Flow, step_name


def step_of(game: AnyGame, flow: Flow) -> AnyStep:
    steps = steps_of(type(game))
    if flow.step not in steps:
        raise LookupError(f"{game.name} has no step {flow.step!r}, only {', '.join(steps)}")
    return steps[flow.step]


def screen_of(game: AnyGame, flow: Flow) -> str:
    """Changes when the buttons may change their meaning, and not when another seat acts."""
    return f"{step_of(game, flow).same_screen_as or flow.step} {flow.screen}"


@cache
def steps_of(game: type[AnyGame]) -> Mapping[str, AnyStep]:
    """By name, in order. It raises if a name is wrong."""
    steps = {
        step_name(each): _in_own_file(game, each)() if isinstance(each, str) else each()
        for each in game.steps
    }
    for name, step in steps.items():
        if step.same_screen_as not in ("", *steps):
            raise LookupError(f"the step {name!r} names {step.same_screen_as!r}, which is no step")
    return steps


def _in_own_file(game: type[AnyGame], name: str) -> type[AnyStep]:
    listing = next(each for each in game.__mro__ if "steps" in vars(each))
    package = sys.modules[listing.__module__].__package__
    try:
        module = import_module(f"{package}.steps.{name.replace('-', '_')}")
    except ModuleNotFoundError as error:
        raise LookupError(f"the step {name!r} cannot be loaded: {error}") from error
    found = [
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Step) and each.__module__ == module.__name__
    ]
    if len(found) != 1:
        raise LookupError(f"{module.__file__} must define one Step, and defines {len(found)}")
    return found[0]
