"""An Hour's seconds, beat by beat. It has 40 of its own, and 20 for each telling."""

from companion.games.glass_towers.flow import Table, is_timed

REVEAL_SECONDS, COMBINATION_SECONDS = 3, 2
ORDERS_SECONDS = 10
ANSWER_SECONDS = 5  # that the Humans have after a strike, however late it comes
TELLING_SECONDS, SHORTEST_TELLING = 20, 15
QUICK_CARDS_SECONDS = 15  # if the reveal comes within this, each telling has its full time
AWARD_SECONDS = 3  # after a telling, if there is time to spare
BELL_SECONDS, SHORTEST_BELL, LONGEST_BELL = 10, 5, 20
LEAST_AFTER_AN_UNDO = 10
CARDS_SHARE = 0.25  # of the Hour


def scaled(table: Table, seconds: float) -> float:
    """For an owner's own length of Hour."""
    header = table.state.header
    return seconds * header.hour_seconds / (40 + TELLING_SECONDS * header.tellings)


def cards_seconds(table: Table) -> float:
    return CARDS_SHARE * table.state.header.hour_seconds


def reveal_scale(table: Table) -> float:
    """The great moments shrink with a short Hour, and do not grow with a long one."""
    return min(1, scaled(table, 1))


def hour_ends(table: Table) -> float:
    return table.flow.bell_at + scaled(table, BELL_SECONDS)


def within_the_hour(table: Table, wanted: float, still_to_come: float) -> float:
    """When a beat may end. An Hour that is untimed, or has already run over, hurries nobody."""
    latest = hour_ends(table) - scaled(table, SHORTEST_BELL) - still_to_come
    has_run_over = latest < table.now - 1  # one that is exactly on time must not count
    if not is_timed(table) or has_run_over:
        return wanted
    return max(table.now, min(wanted, latest))
