"""The check that a secret choice changes nothing for anyone who may not know it.

The game is forked at the choice, once for each alternative, and the forks are compared.
"""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random

from msgspec.structs import replace

from companion.api.actions import Action, Written
from companion.api.errors import Refused
from companion.api.game import AnyGame, Secret
from companion.api.table import DEADLINE, SCREEN, SPECTATOR, Viewer
from companion.api.testing.random_play import button_actions, playthroughs, sample, take_a_turn
from companion.api.testing.table import SimulatedTable
from companion.engine.public_moves import public_moves
from companion.engine.viewing import help_for, moments_for, view_for

MOST_TURNS = 12  # for which a secret is followed
MOST_ALTERNATIVES = 4  # to one lasting secret, at one moment

Sights = dict[str, object]  # by what each is called in a complaint


def check_secrets_are_kept(game: type[AnyGame]) -> None:
    """A secret is an offer with `secret_pick`, a deed in a `private` view, or a `Secret`."""
    for playthrough in playthroughs(game):
        for table in sample(playthrough, most=4):
            _check_lasting_secrets(table, Random(table.flow.screen))
            for seat in table._people:
                _check_picks(table, seat)
                if table.view().private:
                    _check_private_view(table, seat)


def _check_picks(table: SimulatedTable, seat: int) -> None:
    picks = [offer.action for offer in table.prompt(seat).offers if offer.secret_pick]
    others: list[Viewer] = [other for other in table._match.seats if other != seat]
    stories = [list(_follow(table, seat, pick, [*others, SCREEN, SPECTATOR])) for pick in picks]
    for moment in zip(*stories, strict=False):
        _compare(table, f"the secret of seat {seat}", moment)


def _check_private_view(table: SimulatedTable, seat: int) -> None:
    outsiders: list[Viewer] = [each for each in table._match.seats if not table.view(each).private]
    forks = [_after(table, seat, offer.action) for offer in table.prompt(seat).offers]
    still_private = [fork for fork in forks if fork._match.screen == table._match.screen]
    sights = [_sights(fork, [*outsiders, SPECTATOR]) for fork in still_private]
    _compare(table, f"the secret of seat {seat}", sights)


def _after(table: SimulatedTable, seat: int, action: Action) -> SimulatedTable:
    fork = table._fork()
    fork.submit(seat, action)
    return fork


def _follow(
    table: SimulatedTable, seat: int, pick: Action, viewers: Sequence[Viewer]
) -> Iterator[Sights]:
    """What the others can see after a pick, as they play on, until it is revealed."""
    fork, chance = _after(table, seat, pick), Random(0)
    others = [other for other in table._people if other != seat]
    for _turn in range(MOST_TURNS):
        if _is_revealed(table, fork):
            return
        yield _sights(fork, viewers) | {"when a bot will act": fork._match.next_action_at()}
        if not take_a_turn(fork, others, chance):
            return


def _is_revealed(before: SimulatedTable, after: SimulatedTable) -> bool:
    """A secret outlasts its screen only while every move since has been a secret one."""
    if after._match.screen == before._match.screen:
        return False
    since = after._match.journal.entries[len(before._match.journal.entries) :]
    moves = [move for entry in since for move in entry.moves]
    return after.is_over or not moves or not all(map(after._match.game.is_secret, moves))


def _check_lasting_secrets(table: SimulatedTable, chance: Random) -> None:
    secrets = list(table._match.game.lasting_secrets(table.state))
    for secret in chance.sample(secrets, min(len(secrets), MOST_ALTERNATIVES)):
        assert secret.move in table._match.journal.moves, (
            f"{table._where}, `lasting_secrets` names {secret.move}, which was never made."
        )
        if other := _had_it_been_otherwise(table, secret):
            _follow_both(table._fork(), other, secret, chance)


def _had_it_been_otherwise(table: SimulatedTable, secret: Secret) -> SimulatedTable | None:
    """None if the rules would not have allowed what has happened since."""
    other = table._fork()
    entries = list(other._match.journal.entries)
    place = max(n for n, entry in enumerate(entries) if secret.move in entry.moves)
    moves = tuple(secret.instead if each == secret.move else each for each in entries[place].moves)
    entries[place] = replace(entries[place], moves=moves)
    try:
        other._match.journal.rewrite(entries)
    except Refused:
        return None
    other._match._coming = None
    return other


def _follow_both(
    one: SimulatedTable, other: SimulatedTable, secret: Secret, chance: Random
) -> None:
    """The same is done at both tables, for as long as it can be and the secret stands."""
    game = one._match.game
    outsiders: list[Viewer] = [seat for seat in one._match.seats if seat not in secret.known_to]
    for _turn in range(MOST_TURNS):
        stands_there = any(
            each.move == secret.instead for each in game.lasting_secrets(other.state)
        )
        if secret not in game.lasting_secrets(one.state) or not stands_there:
            return
        screen: list[Viewer] = [] if one.view().private and other.view().private else [SCREEN]
        both = [_sights(each, [*outsiders, *screen, SPECTATOR]) for each in (one, other)]
        _compare(one, f"the secret {secret.move}", both)
        turns = [
            (seat, action)
            for seat in one._people
            for action in button_actions(one.prompt(seat))
            if other.prompt(seat).allows(action) and not isinstance(action, Written)
        ]
        coming = one._match._next()
        if turns:
            turn = chance.choice(turns)
            one.submit(*turn)
            other.submit(*turn)
        elif coming.seat == DEADLINE and coming.at < inf and coming == other._match._next():
            one._wait_for_next_action()
            other._wait_for_next_action()
        else:
            return


def _sights(table: SimulatedTable, viewers: Sequence[Viewer]) -> Sights:
    match, now, at = table._match, table._now, table._game_time
    game, sights = match.game, Sights()
    for viewer in viewers:
        who = f"seat {viewer}" if isinstance(viewer, int) else f"the {viewer}"
        given, view = match.table_for(viewer, at), view_for(match, viewer, now)
        buttons = [replace(each, hidden_offers=()) for each in view.stations]
        sights[f"what `hide_secrets` leaves for {who}"] = (given.state, given.flow)
        sights[f"the view for {who}"] = (replace(view, stations=()), help_for(match, viewer, now))
        sights[f"what {who} shows of the buttons and lamps"] = buttons
        sights[f"a great moment for {who}"] = moments_for(match, viewer, now)
        if isinstance(viewer, int):
            sights[f"what the phone of {who} offers"] = match.phone_prompt(viewer, at)
            sights[f"what {who} is told"] = table.secret(viewer), game.own_character(given, viewer)
        elif viewer == SCREEN:
            sights["the Menu"] = match.menu(now), game.recap(given)
    deadline = match._scheduled(DEADLINE, at)
    return sights | {
        "the sound": list(match.cues),
        "the label of Undo": match.undo_label(),
        "the time of the next deadline": deadline and deadline.at,
        "which seats have an `own_secret`": [bool(table.secret(seat)) for seat in match.seats],
        "the record (see `is_secret`)": public_moves(match.journal),
    }


def _compare(table: SimulatedTable, secret: str, alternatives: Sequence[Sights]) -> None:
    for sights in alternatives[1:]:
        for name, sight in sights.items():
            same = sight == alternatives[0][name]
            assert same, f"{table._where}, {name} gives away {secret}."
