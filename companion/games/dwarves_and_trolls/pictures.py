"""The band as panels: its members, its Trait list and its road."""

from companion.contracts.panels import March, Member, Roster, Terrain, Words
from companion.contracts.table import BOT
from companion.games.dwarves_and_trolls.band import Band, kind_of
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.moves import Race
from companion.games.dwarves_and_trolls.pace import progress, running_late

ROAD: dict[Race, tuple[Terrain, Terrain]] = {
    "dwarves": ("cliffs", "swamps"),
    "trolls": ("swamps", "cliffs"),
}


def count(n: int, noun: str) -> str:
    return f"{n} {noun}{'s' * (n != 1)}"


def roster(table: Table) -> Roster:
    band = table.state
    return Roster("The band", tuple(_member(table, seat) for seat in band.players))


def _member(table: Table, seat: int) -> Member:
    band = table.state
    character, lit = band.characters[seat], seat == table.flow.seat
    if not character.alive:
        return Member(band.name(seat), "dead", "dead", lit)
    notes = [
        *["star"] * (band.scene.open and band.scene.star == seat),
        *[f"crippled {count(character.crippled, 'scene')}"] * bool(character.crippled),
        *[count(character.hindrances, "Hindrance")] * bool(character.hindrances),
        *["bot"] * (table.seats[seat] == BOT),
    ]
    name = (lit and table.flow.name) or band.name(seat)
    return Member(name, ", ".join(notes), "hurt" if character.crippled else "well", lit)


def fate(band: Band, seat: int) -> str:
    character = band.characters[seat]
    if not character.alive:
        last = band.scene.final and character.died_in == band.scene.number
        return "Fell in the last battle" if last else f"Fell in scene {character.died_in}"
    if character.retired:
        return "Went home early"
    return "Lived, and bears the scars" if character.crippled else "Lived to tell it"


def honour(band: Band) -> Roster:
    members = tuple(
        Member(band.name(seat), fate(band, seat), "well" if band.characters[seat].alive else "dead")
        for seat in band.ring
    )
    return Roster("Roll of honour", members, memorial=True)


def traits(table: Table) -> Words:
    band, flow = table.state, table.flow
    words = (*band.traits.values(), *(trait.word for trait in flow.traits))
    fresh = len(flow.crossing) if flow.step == "twist" else 0
    empty = "None left. The next failed roll kills." if band.scene.number else "None yet."
    return Words(f"Traits: {len(words)}", words, band.crossed, fresh, empty)


def march(table: Table) -> March:
    band = table.state
    scenes = range(1, band.scene.number + 1)
    stops = tuple(kind_of(n) == "action" for n in scenes)
    graves = tuple(each.died_in - 1 for each in band.characters.values() if each.died_in)
    return March(*ROAD[band.header.race], stops, progress(table), _ahead(table), graves)


def _ahead(table: Table) -> str:
    band, number = table.state, table.state.scene.number
    if band.finished:
        return f"The road ended after {count(number, 'scene')}"
    if not number:
        return "From the {} to the {}".format(*ROAD[band.header.race])
    if band.scene.final:
        return "On enemy ground"
    action = next(n for n in range(number + 1, number + 6) if kind_of(n) == "action")
    if band.end_is_near:
        return f"Scene {action} is the last battle"
    if running_late(table):
        return "Time is short: call the last battle from the Menu"
    return f"The next Action scene is scene {action}"
