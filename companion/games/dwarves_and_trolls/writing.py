"""Names and new Traits: what is offered, and the move that the words complete."""

import re

from msgspec.structs import replace

from companion.contracts.errors import require
from companion.contracts.table import Write
from companion.contracts.view import Act
from companion.contracts.words import entered, visible
from companion.games.dwarves_and_trolls.flow import Step, Table, onward
from companion.games.dwarves_and_trolls.moves import (
    KINDS,
    LONGEST_WORD,
    Create,
    Death,
    Kind,
    Misfortune,
    Move,
    Recruit,
    Trait,
    Win,
)
from companion.games.dwarves_and_trolls.rules import apply

WORDS_OWED = {"create": 2, "recruit": 2, "conflict": 1, "death": 3, "misfortune": 3}


def kinds(table: Table) -> list[Kind]:
    """The kinds that may be written now. The first is suggested, and it keeps changing."""
    flow = table.flow
    turn = (flow.seat + table.state.scene.rolls + len(flow.traits)) % len(KINDS)
    used = {trait.kind for trait in flow.traits} if flow.cause in ("create", "recruit") else set()
    return [kind for kind in KINDS[turn:] + KINDS[:turn] if kind not in used]


def ask(table: Table) -> Write:
    band, flow = table.state, table.flow
    naming = flow.step == "name"
    taken = {visible(band.name(seat)) for seat in band.ring} if naming else _listed(table)
    rng, offers = table.luck.fixed("offers", flow.screen), {}
    for kind in ["name"] if naming else kinds(table):
        bank = {visible(word): word for word in table.house.bank(band.header.race, kind)}
        free = [word for key, word in bank.items() if key not in taken and not _reserved(kind, key)]
        if len(free) < 3:  # a very long list can use up the bank
            free += [f"{word[:18]} {flow.screen}" for word in bank.values()]
        offers[kind] = tuple(rng.sample(free, len(free)))
    return Write(flow.seat, offers, LONGEST_WORD, optional=naming)


def _listed(table: Table) -> set[str]:
    words = [*table.state.traits.values(), *(trait.word for trait in table.flow.traits)]
    return set(map(visible, words))


def _reserved(kind: str, word: str) -> bool:
    return kind == "name" and bool(re.fullmatch(r"(dwarf|troll) \d+", word))


def _new_name(table: Table, text: str) -> str:
    name = entered(text, LONGEST_WORD)
    require(not _reserved("name", visible(name)), "that name is kept for whoever skips theirs")
    for other in map(table.state.name, table.state.ring):
        require(visible(other) != visible(name), f"someone is already called {other}")
    return name


def write(table: Table, act: Act) -> Step:
    band, flow, now = table.state, table.flow, table.now
    if flow.step == "name":
        name = act.text and _new_name(table, act.text)
        return Step(
            flow.go("words", now, name=name),
            undo=f"the name {name}" if name else "skipping the name",
        )
    trait = Trait(entered(act.text, LONGEST_WORD), kinds(table)[act.n])
    traits, undo = (*flow.traits, trait), f'the word "{trait.word}"'
    require(visible(trait.word) not in _listed(table), f'"{trait.word}" is already on the list')
    if len(traits) < WORDS_OWED[flow.cause]:
        return Step(flow.go("words", now, traits=traits), undo=undo)
    move = _move(table, traits)
    after = apply(band, move)
    if after.scene.disaster and not band.scene.disaster:
        return Step(replace(flow, traits=()).go("disaster", now), (move,), undo)
    return Step(onward(table, after), (move,), undo)


def _move(table: Table, traits: tuple[Trait, ...]) -> Move:
    flow = table.flow
    match flow.cause:
        case "create":
            return Create(flow.seat, traits, flow.name)
        case "recruit":
            return Recruit(_neighbour(table), traits, flow.name)
        case "conflict":
            return Win(traits)
        case "death":
            return Death(traits)
        case "misfortune":
            return Misfortune(flow.seat, flow.die, traits)


def _neighbour(table: Table) -> int:
    """The player whose station is nearest the recruit's, going anticlockwise."""
    station = table.seats[table.flow.seat]
    return max(
        table.state.players, key=lambda seat: (table.seats[seat] < station, table.seats[seat])
    )
