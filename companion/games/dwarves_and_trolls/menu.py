"""The game's own lines in the Menu."""

from msgspec.structs import replace

from companion.api import Action, Change, MenuItem, _
from companion.games.dwarves_and_trolls.flow import Table, is_quiet, make_move_then
from companion.games.dwarves_and_trolls.rules.apply import allowed
from companion.games.dwarves_and_trolls.rules.moves import MOST_PLAYERS, Retire
from companion.games.dwarves_and_trolls.step_names import (
    AT_FAREWELL,
    AT_NAME,
)
from companion.games.dwarves_and_trolls.steps.opening import CallLastBattle, call_last_battle


class Join(Action, frozen=True):
    station: int


class GoHome(Action, frozen=True):
    seat: int


MenuAction = CallLastBattle | Join | GoHome


def menu_items(table: Table) -> tuple[MenuItem, ...]:
    band, items = table.state, []
    if band.finished or band.scene.final:
        return ()
    if not band.next_scene.final:
        note, done = _("It will be the last battle."), _("The next scene is the last battle.")
        label, confirm = _("Make the next scene the last"), _("Make the next scene the last?")
        items.append(MenuItem(label, note, CallLastBattle(now=True), done, confirm))
    if not band.end_is_near:
        note = _("The next Action scene will be on enemy ground, and the last.")
        done = _("Play on. The next Action scene will be the last battle.")
        label, confirm = _("Call the last battle"), _("Call the last battle?")
        items.append(MenuItem(label, note, CallLastBattle(now=False), done, confirm))
    return tuple(items)


def seat_items(table: Table, station: int) -> tuple[MenuItem, ...]:
    band, seat = table.state, table.seat_at(station)
    if not is_quiet(table):
        return ()
    if seat is None and band.living and len(band.players) < MOST_PLAYERS:
        note = _("Make a character, and join the band.")
        return (MenuItem(_("Join as a recruit"), note, Join(station)),)
    if seat is not None and allowed(band, Retire(seat)):
        label = _("Retire {name}", name=band.name(seat))
        return (MenuItem(label, _("Leave the story, with no death."), GoHome(seat)),)
    return ()


def act_from_menu(table: Table, action: MenuAction) -> Change:
    match action:
        case CallLastBattle():
            return call_last_battle(table, action)
        case Join(station):
            recruit = len(table.state.ring) + 1
            joining = table.go(AT_NAME, seat=recruit, cause="recruit")
            return Change(joining, undo=_("the recruit"), seats=table.seats | {recruit: station})
        case GoHome(seat):
            undo = _("{name} retiring", name=table.state.name(seat))
            staying = {other: at for other, at in table.seats.items() if other != seat}
            farewell = make_move_then(table, Retire(seat), undo, AT_FAREWELL, seat=seat)
            return replace(farewell, seats=staying)
