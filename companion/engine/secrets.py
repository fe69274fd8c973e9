"""A secret belongs to whoever made it, so a seat that changes hands leaves its secrets behind."""

from collections.abc import Collection

from msgspec.structs import replace

from companion.api.game import AnyGame
from companion.api.table import BOT, AnyTable, Flow, Seats


def team_of(game: AnyGame, seat: int) -> tuple[int, ...]:
    """Empty for a seat that is on no side."""
    return next((team for team in game.teams if seat in team), ())


def people_in(team: Collection[int], seats: Seats) -> set[int]:
    return {seats.get(seat, BOT) for seat in team} - {BOT}


def changing_hands(before: Seats, after: Seats) -> list[int]:
    return [seat for seat, station in before.items() if after.get(seat, station) != station]


def strangers_seats(game: AnyGame, before: Seats, after: Seats, agreed: set[int]) -> list[int]:
    """Where a newcomer joins a side, none of whose people is among the stations that agreed."""
    return [
        seat
        for seat in changing_hands(before, after)
        if after[seat] != BOT
        and (team := team_of(game, seat))
        and not people_in(team, before) & {after[seat], *agreed}
    ]


def without_secrets(game: AnyGame, table: AnyTable, after: Seats, agreed: set[int]) -> Flow | None:
    """The table's flow, fit for those seats. None if the game leaves it to the box."""
    strangers = strangers_seats(game, table.seats, after, agreed)
    for seat in changing_hands(table.seats, after):
        flow = game.forget_secrets(table, seat, of_team=seat in strangers)
        if flow is None:
            return None
        table = replace(table, flow=flow)
    kept: Flow = table.flow
    return kept
