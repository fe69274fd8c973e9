"""What each seat's buttons and lamp do at each step."""

from companion.contracts.table import BOT, LEAVE, Offer
from companion.contracts.view import BUTTONS, Act, Control, Lamp, Station
from companion.games.glass_towers import hour, muster
from companion.games.glass_towers.battle import sorcery
from companion.games.glass_towers.cards import HAND, ROLES, SIDE_OF
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    Table,
    chairs,
    has_gm,
    people_of,
    war_in_play,
)
from companion.games.glass_towers.moves import Strike, Surprise
from companion.games.glass_towers.names import CARD, SEATS
from companion.games.glass_towers.rules import ARMIES, TOWERS, allowed

Post = tuple[Lamp, tuple[Control, ...]]
IDLE: Post = (Lamp.OFF, ())
HANDS = {
    role: tuple(
        Control(BUTTONS[n], CARD[card], Act("card", n), got_it=True)
        for n, card in enumerate(HAND[role])
    )
    for role in ROLES
}
CHAIRS = {
    "speech": Control("b", "Next", Act("page"), turns_page=True),
    "bell": Control("b", "Move on", Act("next-hour"), turns_page=True),
    "committee": Control("b", "Pass the Law", Act("law"), turns_page=True),
}


def station(table: Table, seat: int) -> Station:
    lamp, controls = _post(table, seat)
    return Station(table.seats[seat], SEATS[seat - 1], lamp, controls)


def _post(table: Table, seat: int) -> Post:
    flow = table.flow
    match flow.step:
        case "cards" if seat != GM:
            return Lamp.GOT_IT if seat in flow.picked else Lamp.TURN, HANDS[ROLE_AT[seat]]
        case "tellings":
            return _tellings(table, seat)
        case "muster" if seat != GM:
            return _muster(table, seat)
        case "turn-away" | "deploy" if seat in people_of(table, flow.side):
            return Lamp.TURN, _deploy(table)
        case "speech" | "bell" | "committee" if seat in chairs(table):
            return Lamp.TURN, (CHAIRS[flow.step],)
        case "verdict":
            return Lamp.OFF, (Control("b", "Leave the table", LEAVE, "hold"),)
    return IDLE


def _muster(table: Table, seat: int) -> Post:
    side = SIDE_OF[ROLE_AT[seat]]
    if side in table.flow.ready:
        return Lamp.GOT_IT, ()
    practise = Control("a", "Practice Hour", Act("practise"))
    if side in table.state.deployed:
        return Lamp.TURN, (practise, Control("b", "Ready for War", Act("ready")))
    return Lamp.TURN, (practise, Control("b", "Divide our Armies", Act("divide")))


def _deploy(table: Table) -> tuple[Control, ...]:
    flow = table.flow
    if flow.step == "turn-away":
        return (Control("b", "Nobody is looking", Act("unseen")),)
    if flow.tower == TOWERS:
        return Control("a", "Go round again", Act("next")), Control("b", "Seal it", Act("seal"))
    armies = flow.draft[flow.tower]
    return (
        *[Control("a", "Fewer", Act("adjust", -1), "repeat")] * (armies > 1),
        Control(
            "b",
            "Next Tower" if flow.tower < TOWERS - 1 or muster.remainder(flow) else "Done",
            Act("next"),
        ),
        *[Control("c", "More", Act("adjust", 1), "repeat")] * (armies <= ARMIES - TOWERS),
    )


def _tellings(table: Table, seat: int) -> Post:
    flow, judges = table.flow, hour.judges(table)
    controls = _orders(table, seat)
    if seat in judges and table.now >= hour.judging_opens(table):
        controls.append(Control("a", "Well told: +1", Act("award", flow.spotlight)))
        controls.append(Control("c", "Pass: no bonus", Act("pass", flow.spotlight)))
    elif seat == flow.spotlight != GM and not judges:
        controls.append(Control("c", "Told: roll for +1", Act("told", seat)))
    elif not has_gm(table) and flow.spotlight not in ROLE_AT and hour.may_ring(table):
        controls.append(Control("c", "Ring the bell", Act("ring"), "hold"))
    if seat == GM and hour.may_ring(table):
        controls.append(Control("b", "Ring the bell", Act("ring"), "hold"))
    lit = seat == flow.spotlight or seat in judges  # the spotlight ends on the GM
    lit |= ROLE_AT.get(seat) == "human-sorcerer" and hour.just_struck(table)
    return Lamp.TURN if lit else Lamp.OFF, tuple(sorted(controls, key=lambda each: each.button))


def _orders(table: Table, seat: int) -> list[Control]:
    war = war_in_play(table)
    still_open = table.now < hour.orders_close(table)
    match ROLE_AT.get(seat):
        case "dragonlord-sorcerer" if still_open and allowed(war, Strike()):
            price = sorcery("dragonlords", war.battle.number)
            label, act = f"Strike the Tower (-{price} to your total)", Act("strike")
        case "human-general" if still_open and allowed(war, Surprise()):
            label, act = "Surprise attack (lose Tower, kill an Army)", Act("surprise")
        case "human-sorcerer" if war.hour.shielded:
            label, act = "Lower the shield (+5 to your total)", Act("shield", 0)
        case "human-sorcerer" if war.hour.strike and not war.hour.surprise:
            label, act = "Raise the shield (-5 to your total)", Act("shield", 1)
        case _:
            return []
    return [Control("b", label, act, "hold")]


def menu(table: Table) -> tuple[Offer, ...]:
    if table.flow.step in ("speech", "verdict"):
        return ()
    return (Offer("Add 30 seconds", "Puts time back on the clock.", Act("extend")),)


def seat_menu(table: Table, station: int) -> tuple[Offer, ...]:
    if table.seats[GM] in (BOT, station):
        return ()
    note = "The GM takes your seat." if table.seat_at(station) else "The GM leaves the table."
    return (Offer("Become the GM", note, Act("become-gm", station)),)
