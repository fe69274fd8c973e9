"""The game's own lines in the Menu."""

from msgspec.structs import replace

from companion.api import BOT, Action, Change, MenuItem, _
from companion.games.glass_towers.flow import GM, Table

EXTRA_SECONDS = 30


class AddTime(Action, frozen=True):
    pass


class BecomeGm(Action, frozen=True):
    station: int


def menu_items(table: Table) -> tuple[MenuItem, ...]:
    if table.flow.step in ("speech", "verdict"):
        return ()
    note, done = _("Puts time back on the clock."), _("Done: add 30 seconds.")
    return (MenuItem(_("Add 30 seconds"), note, AddTime(), done),)


def seat_items(table: Table, station: int) -> tuple[MenuItem, ...]:
    if table.seats[GM] in (BOT, station):
        return ()
    note = _("The GM takes your seat.") if table.seat_at(station) else _("The GM leaves the table.")
    return (MenuItem(_("Become the GM"), note, BecomeGm(station)),)


def act_from_menu(table: Table, action: AddTime | BecomeGm) -> Change:
    flow = table.flow
    if isinstance(action, AddTime):
        ends = max(flow.ends, table.now) + EXTRA_SECONDS
        bell_at = max(flow.bell_at, table.now) + EXTRA_SECONDS
        longer = replace(flow, ends=ends, bell_at=bell_at, chimed=False)
        return Change(longer, undo=_("the extra 30 seconds"))
    seats = table.seats | {GM: action.station}
    if seat := table.seat_at(action.station):
        seats[seat] = table.seats[GM]
    return Change(flow, undo=_("the change of GM"), seats=seats)
