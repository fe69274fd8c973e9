"""Whole games, played partly as bots would and partly at random, for the checks to look over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from companion.api.actions import Action, Choose, Chosen, Prompt, Written
from companion.api.errors import Refused
from companion.api.game import AnyGame
from companion.api.testing.table import SimulatedTable
from companion.app.games import with_default_config

MOST_ACTIONS = 20_000  # in one game
KEPT_EVERY = 7  # moments of a step, after the first few
AT_RANDOM, UNDOING, WAITING = 0.25, 0.01, 0.04  # shares of the turns; bots choose the rest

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
        questions = lobby.questions(lobby.seat_count(people))
        answers = [str(each.options[people % len(each.options)].label) for each in questions]
        played.append(_play(SimulatedTable(game, people, answers, seed=people), Random(people)))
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


def take_a_turn(table: SimulatedTable, seats: Sequence[int], chance: Random) -> bool:
    """One of these seats acts, or time passes. False if neither can."""
    match, roll = table._match, chance.random()
    possible = [
        Turn(table._now, seat, action)
        for seat in seats
        for action in button_actions(table.prompt(seat))
    ]
    can_wait = match.next_action_at() < inf
    if not possible or (can_wait and roll < WAITING):
        if can_wait:
            table._wait_for_next_action()
        return can_wait

    turn = None if roll > 1 - AT_RANDOM else _bots_turn(table, seats)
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


def _play(table: SimulatedTable, chance: Random) -> Playthrough:
    """It stops early at a dead end."""
    moments, visits = [], Counter[str]()
    while not table.is_over and visits.total() < MOST_ACTIONS:
        visit = visits[table.flow.step]
        visits[table.flow.step] += 1
        if visit < KEPT_EVERY or visit % KEPT_EVERY == 0:
            moments.append(table._fork())
        if chance.random() < UNDOING and table._match.undo_label():
            table.undo()
        elif not take_a_turn(table, table._people, chance):
            break
    return [*moments, table]
