"""The game's own lines in the Menu."""

from msgspec.structs import replace

from companion.api import BOT, Action, Change, MenuItem, _
from companion.games.glass_towers.flow import GM, Table, is_timed
from companion.games.glass_towers.step_names import AT_REVEAL, AT_SPEECH, AT_VERDICT
from companion.games.glass_towers.steps.committee import GoToCommittee, open_committee, why_go_early

EXTRA_SECONDS = 30


class AddTime(Action, frozen=True):
    pass


class BecomeGm(Action, frozen=True):
    station: int


MenuAction = AddTime | BecomeGm | GoToCommittee


def menu_items(table: Table) -> tuple[MenuItem, ...]:
    items = []
    if is_timed(table) and table.flow.step not in (AT_SPEECH, AT_REVEAL, AT_VERDICT):
        note, done = _("Puts time back on the clock."), _("Added 30 seconds.")
        items.append(MenuItem(_("Add 30 seconds"), note, AddTime(), done))
    if reason := why_go_early(table):
        confirm = _("Leave the rest of the War unfought?")
        items.append(MenuItem(_("Go to the Committee"), reason, GoToCommittee(), confirm=confirm))
    return tuple(items)


def seat_items(table: Table, station: int) -> tuple[MenuItem, ...]:
    if table.seats[GM] in (BOT, station):
        return ()
    note = _("The GM takes your seat.") if table.seat_at(station) else _("The GM leaves the table.")
    return (MenuItem(_("Become the GM"), note, BecomeGm(station)),)


def act_from_menu(table: Table, action: MenuAction) -> Change:
    flow = table.flow
    if isinstance(action, GoToCommittee):
        return open_committee(table)
    if isinstance(action, AddTime):
        ends = max(flow.ends, table.now) + EXTRA_SECONDS
        bell_at = max(flow.bell_at, table.now) + EXTRA_SECONDS
        longer = replace(flow, ends=ends, bell_at=bell_at)
        return Change(longer, undo=_("the extra 30 seconds"))
    seats = table.seats | {GM: action.station}
    if seat := table.seat_at(action.station):
        seats[seat] = table.seats[GM]
    return Change(flow, undo=_("the change of GM"), seats=seats)
