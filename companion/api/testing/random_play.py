"""Whole games, played partly as bots would and partly at random, for the checks to look over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from companion.api.actions import Action, Choose, Chosen, Prompt, Written
from companion.api.errors import Refused
from companion.api.game import AnyGame, Option
from companion.api.testing.table import SimulatedTable
from companion.engine.games import with_default_config
from companion.engine.seating import GamesOwn, SeatRules
from companion.screens.questions import next_question

MOST_ACTIONS = 20_000  # in one game
KEPT_EVERY = 7  # moments of a step, after the first few
WAITING, UNDOING, MENU = 0.04, 0.01, 0.02  # shares of the turns
TALK_SECONDS = 600  # that people may take, where no deadline hurries them
WILD, CALM = 0.25, 0.02  # the share of actions taken at random, and not as a bot would

Playthrough = list[SimulatedTable]  # some moments of each step, and the end


class Turn(NamedTuple):
    at: float
    seat: int
    action: Action


@cache
def playthroughs(game: type[AnyGame]) -> list[Playthrough]:
    """One for each number of people. They take the lobby's options in rotation."""
    lobby, played = with_default_config(game), []
    for people in range(1, game.most_players + 1):
        chosen: list[Option] = []
        while question := next_question(lobby, lobby.seat_count(people), chosen):
            chosen.append(question.options[people % len(question.options)])
        answers = [str(option.label) for option in chosen]
        table = SimulatedTable(game, people, answers, seed=people)
        played.append(_play(table, Random(people), CALM if people % 3 == 2 else WILD))
    return played


def sample(playthrough: Playthrough, most: int) -> Iterator[SimulatedTable]:
    """Up to `most` moments of each step, spread evenly from its first to its last."""
    totals, seen = Counter(table.flow.step for table in playthrough), Counter[str]()
    for table in playthrough:
        step = table.flow.step
        if seen[step] in {round(n * (totals[step] - 1) / (most - 1)) for n in range(most)}:
            yield table
        seen[step] += 1


def button_actions(prompt: Prompt) -> list[Action]:
    actions = [offer.action for offer in prompt.offers if offer.button]
    if isinstance(prompt.question, Choose):
        actions += map(Chosen, range(len(prompt.question.items)))
    elif prompt.question:
        kind = prompt.question.kinds[0]
        actions += (Written(kind.key, word) for word in kind.suggestions[:3] or ["spelt"])
    return actions


def take_a_turn(
    table: SimulatedTable, seats: Sequence[int], chance: Random, at_random: float = WILD
) -> bool:
    """One of these seats acts, or time passes. False if neither can."""
    match, roll = table._match, chance.random()
    possible = [
        Turn(table._now, seat, action)
        for seat in seats
        for action in button_actions(table.prompt(seat))
    ]
    can_wait = match.next_action_at() < inf
    if can_wait and (not possible or roll < WAITING):
        table._wait_for_next_action()
        return True
    if not possible:
        return table._wait_for_a_change()
    if roll < WAITING:
        table._now += TALK_SECONDS

    turn = None if roll > 1 - at_random else _bots_turn(table, seats)
    if turn is None:
        turn = chance.choice(possible)._replace(at=table._now + 1)
    if match.next_action_at() <= turn.at:
        table._wait_for_next_action()
        return True
    table._now = max(table._now, turn.at)
    if table.prompt(turn.seat).allows(turn.action):
        try:
            table.submit(turn.seat, turn.action)
        except Refused:
            if not isinstance(turn.action, Written):
                raise
    return True


def _bots_turn(table: SimulatedTable, seats: Sequence[int]) -> Turn | None:
    match = table._match
    turns = [
        Turn(match.clock.when(scheduled.at), seat, scheduled.action)
        for seat in seats
        if (scheduled := match.bot_for(seat, table._game_time))
    ]
    return min(turns, key=lambda turn: turn.at, default=None)


def _use_the_menu(table: SimulatedTable, chance: Random) -> None:
    match, station = table._match, chance.randint(1, table._match.game.most_players)
    lines = match.menu(table._now)
    if items := (*lines, *match.seat_menu(station, table._now)):
        item = chance.choice(items)
        if item in lines:
            match.submit_from_menu(item.action, table._now)
        else:
            rules = SeatRules(match, station, lambda station: True, table._now)
            rules.grant(GamesOwn(item.label), voter=station)


def _play(table: SimulatedTable, chance: Random, at_random: float) -> Playthrough:
    """It stops early at a dead end."""
    moments, visits = [], Counter[str]()
    while not table.is_over and visits.total() < MOST_ACTIONS:
        visit = visits[table.flow.step]
        visits[table.flow.step] += 1
        if visit < KEPT_EVERY or visit % KEPT_EVERY == 0:
            moments.append(table._fork())
        if chance.random() < UNDOING and table._match.undo_label():
            table.undo()
        elif at_random == WILD and chance.random() < MENU:
            _use_the_menu(table, chance)
        elif not take_a_turn(table, table._people, chance, at_random):
            break
    return [*moments, table]
