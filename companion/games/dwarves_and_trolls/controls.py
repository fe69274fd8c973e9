"""What each seat's buttons and lamp do at each step, and the game's lines in the Menu."""

from companion.contracts.table import LEAVE, Offer
from companion.contracts.view import Act, Control, Lamp, Station
from companion.games.dwarves_and_trolls import conflict
from companion.games.dwarves_and_trolls.flow import Table, may_invoke
from companion.games.dwarves_and_trolls.moves import MOST_PLAYERS, EndScene, Retire
from companion.games.dwarves_and_trolls.rules import allowed

OWN_STEP = {
    "speak": [Control("c", "I have spoken", Act("spoken"))],
    "won": [Control("a", "Add a Trait", Act("add")), Control("c", "No Trait", Act("no-trait"))],
    "twist": [Control("c", "I have told it", Act("next"))],
    "last-words": [Control("c", "They are said", Act("add"))],
    "crippled": [Control("c", "I have told it", Act("add"))],
}


def station(table: Table, seat: int) -> Station:
    flow = table.flow
    controls = _controls(table, seat)
    waited_on = bool(controls) and flow.step not in ("scene", "honour")
    if flow.step == "scene" and flow.proposer:
        lamp = Lamp.GOT_IT if seat == flow.proposer else Lamp.TURN
    else:
        lamp = Lamp.TURN if waited_on else Lamp.OFF
    if may_invoke(table, seat):
        price = "Disaster" if table.state.scene.one_more_is_a_disaster else "crippled"
        misfortune = Control("b", f"Misfortune ({price}, +3 Traits)", Act("invoke"), "hold")
        controls = sorted([*controls, misfortune], key=lambda each: each.button)
        lamp = Lamp.TURN if flow.step == "sacrifice" else lamp
    return Station(table.seats[seat], table.state.name(seat), lamp, tuple(controls))


def _controls(table: Table, seat: int) -> list[Control]:
    flow = table.flow
    match flow.step:
        case "intro" | "hindrance" | "disaster":
            return [Control("b", "Next", Act("next"), turns_page=True)]
        case "scene":
            return _scene(table, seat)
        case "roll" if seat == flow.seat:
            return [
                *[Control("a", "Roll the d6", Act("roll"))] * conflict.may_use_box_die(table),
                *[Control("b", "Think again", Act("next"))] * conflict.may_withdraw(table),
                *[Control("c", "Use my own die", Act("own-die"))] * conflict.may_use_own_die(table),
            ]
        case "failed" if seat != flow.seat:
            return [Control("b", "I will tell it", Act("narrate"))]
        case "honour":
            return [Control("b", "Leave the table", LEAVE, "hold")]
    return OWN_STEP.get(flow.step, []) if seat == flow.seat else []


def _scene(table: Table, seat: int) -> list[Control]:
    band, proposer = table.state, table.flow.proposer
    controls = [Control("a", "Oppose", Act("oppose"))] if band.living else []
    if seat == proposer:
        controls.append(Control("c", "Play on after all", Act("propose", 0)))
    elif proposer:
        controls.append(Control("c", "Second the end", Act("second")))
    elif allowed(band, EndScene()):
        controls.append(Control("c", "End the scene", Act("propose", seat)))
    return controls


def menu(table: Table) -> tuple[Offer, ...]:
    band = table.state
    if band.end_is_near or band.finished:
        return ()
    note = "The next Action scene will be on enemy ground, and the last."
    return (Offer("Call the last battle", note, Act("last-battle")),)


def seat_menu(table: Table, station: int) -> tuple[Offer, ...]:
    band, seat = table.state, table.seat_at(station)
    if table.flow.step not in ("scene", "pick") or not band.scene.number:
        return ()
    if seat is None:
        room = band.living and len(band.players) < MOST_PLAYERS
        note = "Make a character, and join the band at this station."
        return (Offer("Join as a recruit", note, Act("recruit", station)),) if room else ()
    retire = Offer(
        f"Retire {band.name(seat)}", "Leave the story, with no death.", Act("retire", seat)
    )
    return (retire,) if allowed(band, Retire(seat)) else ()
