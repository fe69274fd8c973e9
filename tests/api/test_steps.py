"""A game's steps, as classes or as names."""

from importlib import import_module

import pytest

from companion.api import Action, Change, Game, Move, Offer, Passage, Prompt, Step, View
from companion.api.testing import CHECKS, SimulatedTable
from companion.engine.games import Games
from companion.engine.steps import steps_of


class Toast(Move, tag="toast"):
    pass


class RaiseAGlass(Step):
    def view(self, table, viewer):
        return View("Toasts", "Raise a glass", (Passage(f"{table.state} so far"),))

    def prompt(self, table, seat):
        return Prompt((Offer("Cheers", Action(), "b"),))

    def act(self, table, seat, action):
        return Change(table.go(HomeStep if table.state else RaiseAGlass), (Toast(),))


class HomeStep(Step):
    ends_game = True

    def view(self, table, viewer):
        return View("Toasts", "Go home", (Passage("Good night"),))


class Toasts(Game):
    name, title, blurb = "toasts", "Toasts", "Two toasts, and home."
    steps = (RaiseAGlass, HomeStep)
    move_type = Toast

    def start(self, header):
        return 0

    def apply(self, state, move):
        return state + 1


def test_a_game_in_one_file_plays_to_its_end_under_its_steps_saved_names():
    table = SimulatedTable(Toasts, people=2)
    table.press(1, "Cheers")
    assert table.flow.step == "raise-a-glass"
    table.press(2, "Cheers")
    assert (table.flow.step, table.is_over) == ("home", True)


@pytest.mark.sweep
@pytest.mark.parametrize("check", CHECKS)
def test_a_game_in_one_file_passes_the_box_s_checks(check):
    check(Toasts)


class Muddled(RaiseAGlass):
    same_screen_as = "hoem"


@pytest.mark.parametrize("wrong", ["hoem", Muddled])
def test_a_wrong_name_fails_as_the_game_loads(wrong):
    class Wrong(Toasts):
        steps = (wrong, HomeStep)

    with pytest.raises(LookupError, match="hoem"):
        Games().add(Wrong)


@pytest.mark.parametrize("name", ["glass-towers", "dwarves-and-trolls"])
def test_a_games_names_for_its_steps_are_its_steps(name):
    game = type(Games()[name])
    names = vars(import_module(f"{game.__module__}.step_names"))
    assert {value for key, value in names.items() if key.startswith("AT_")} == set(steps_of(game))
