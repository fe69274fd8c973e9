"""The game's own lines in the Menu."""

from msgspec.structs import replace

from companion.api import Action, Change, MenuItem, _
from companion.games.dwarves_and_trolls.flow import Table, make_move_then
from companion.games.dwarves_and_trolls.rules.apply import allowed
from companion.games.dwarves_and_trolls.rules.moves import MOST_PLAYERS, LastBattle, Retire
from companion.games.dwarves_and_trolls.step_names import AT_FAREWELL, AT_NAME, AT_PICK, AT_SCENE


class CallLastBattle(Action, frozen=True):
    pass


class Join(Action, frozen=True):
    station: int


class GoHome(Action, frozen=True):
    seat: int


MenuAction = CallLastBattle | Join | GoHome


def menu_items(table: Table) -> tuple[MenuItem, ...]:
    if table.state.end_is_near or table.state.finished:
        return ()
    note = _("The next Action scene will be on enemy ground, and the last.")
    done = _("Play on. The next Action scene will be the last battle.")
    confirm = _("Call the last battle?")
    return (MenuItem(_("Call the last battle"), note, CallLastBattle(), done, confirm),)


def seat_items(table: Table, station: int) -> tuple[MenuItem, ...]:
    band, seat = table.state, table.seat_at(station)
    if table.flow.step not in (AT_SCENE, AT_PICK) or not band.scene.number:
        return ()
    if seat is None and band.living and len(band.players) < MOST_PLAYERS:
        note = _("Make a character, and join the band at this station.")
        return (MenuItem(_("Join as a recruit"), note, Join(station)),)
    if seat is not None and allowed(band, Retire(seat)):
        label = _("Retire {name}", name=band.name(seat))
        return (MenuItem(label, _("Leave the story, with no death."), GoHome(seat)),)
    return ()


def act_from_menu(table: Table, action: MenuAction) -> Change:
    match action:
        case CallLastBattle():
            return Change(table.flow, (LastBattle(),), _("calling the last battle"))
        case Join(station):
            recruit = len(table.state.ring) + 1
            joining = table.go(AT_NAME, seat=recruit, cause="recruit")
            return Change(joining, undo=_("the recruit"), seats=table.seats | {recruit: station})
        case GoHome(seat):
            undo = _("{name} retiring", name=table.state.name(seat))
            staying = {other: at for other, at in table.seats.items() if other != seat}
            farewell = make_move_then(table, Retire(seat), undo, AT_FAREWELL, seat=seat)
            return replace(farewell, seats=staying)
