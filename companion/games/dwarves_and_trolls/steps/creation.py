"""Making characters. The buttons take the players in turn, and phones take them all at once.

A phone that is ahead of its turn goes through the same steps, on a table where it is on screen.
"""

from abc import abstractmethod
from collections.abc import Callable
from itertools import zip_longest
from random import Random

from msgspec.structs import replace

from companion.api import (
    SCREEN,
    Change,
    Prompt,
    Text,
    View,
    Viewer,
    WordKind,
    Write,
    Written,
    _,
    require,
    words,
)
from companion.games.dwarves_and_trolls.flow import (
    Cause,
    Flow,
    Table,
    make_move,
    make_move_then,
    sheet_on_screen,
    traits_being_written,
    unfinished_sheets,
    whose_turn,
    with_on_screen,
)
from companion.games.dwarves_and_trolls.rules import moves
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.moves import KINDS, LONGEST_WORD, AnyMove, Kind, Trait
from companion.games.dwarves_and_trolls.step_names import AT_BOND, AT_NAME, AT_SETBACK, AT_WORDS
from companion.games.dwarves_and_trolls.steps.base import BandStep, FictionStep
from companion.games.dwarves_and_trolls.text import help
from companion.games.dwarves_and_trolls.text.lore import fit_to_offer
from companion.games.dwarves_and_trolls.views.widgets import band_view


class CreationStep(BandStep):
    same_view_for_all = False

    @abstractmethod
    def view_in_turn(self, table: Table) -> View: ...

    @abstractmethod
    def act_in_turn(self, table: Table, seat: int, action: Written) -> Change: ...

    def view(self, table: Table, viewer: Viewer) -> View:
        if own := _as_if_on_screen(table, viewer):
            return _step_of(own).view_in_turn(own)
        return self.view_in_turn(table)

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        if own := _as_if_on_screen(table, seat):
            return _step_of(own).prompt(own, seat)
        return self.prompt(table, seat)

    def act(self, table: Table, seat: int, action: Written) -> Change:
        own = _as_if_on_screen(table, seat)
        if own is None:
            return self.act_in_turn(table, seat, action)
        change = _step_of(own).act_in_turn(own, seat, action)
        assert isinstance(change.flow, Flow)
        sheets = [sheet for sheet in table.flow.sheets if sheet.seat != seat]
        if change.flow.seat == seat:  # it has more to write
            sheets.append(sheet_on_screen(change.flow))
        return replace(change, flow=replace(table.flow, sheets=tuple(sheets)))


def _as_if_on_screen(table: Table, viewer: Viewer) -> Table | None:
    """None unless the viewer has a character to finish, and it is another's turn."""
    flow = table.flow
    if flow.cause != "create" or viewer == flow.seat:
        return None
    sheet = next((each for each in unfinished_sheets(table) if each.seat == viewer), None)
    if sheet is None:
        return None
    set_aside = replace(flow, sheets=(*flow.sheets, sheet_on_screen(flow)))
    return replace(table, flow=with_on_screen(set_aside, sheet))


def _step_of(table: Table) -> CreationStep:

    steps = {AT_NAME: Name(), AT_WORDS: Words(), AT_BOND: Bond()}
    return steps[table.flow.step]


LABELS = {
    "name": (_("A name."), _("Names")),
    "noun": (_("A noun."), _("Nouns")),
    "verb": (_("A verb."), _("Verbs")),
    "adjective": (_("An adjective."), _("Adjectives")),
}


def word_kind(table: Table, kind: str, is_taken: Callable[[str], bool], chance: Random) -> WordKind:
    """`is_taken` is given a word in the form in which words are compared."""
    race, language = table.state.header.race, table.language
    own_bank, usual_bank = table.settings.word_banks(race, language)
    usual = fit_to_offer(usual_bank.of_kind(kind), table.state.header, table.family, language)
    own = [word.strip() for word in own_bank.of_kind(kind)]
    if table.family:
        own = list(filter(table.family.allows, own))
    # Shuffled before it is sifted, so that a word taken on a phone does not move all the rest.
    usual, own = chance.sample(usual, len(usual)), chance.sample(own, len(own))
    in_turn = (word for pair in zip_longest(own, usual) for word in pair if word)
    bank = {words.visible(word): word for word in in_turn}
    free = [word for key, word in bank.items() if not is_taken(key)]
    if len(free) < 3:  # a very long list can use up the bank
        free += [f"{word[:18]} {table.flow.screen}" for word in bank.values()]
    asked_as, switch_label = LABELS[kind]
    first = 3 * table.skips % len(free)
    return WordKind(kind, asked_as, switch_label, (*free[first:], *free[:first]))


class Name(CreationStep):
    def view_in_turn(self, table: Table) -> View:
        return band_view(table, _("{name}: name your character", name=whose_turn(table)))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        chance = table.dice.fixed("offers", "name", seat)
        names = word_kind(table, "name", _names_in_use(table).__contains__, chance)
        return Prompt(question=Write((names,), LONGEST_WORD))

    def act_in_turn(self, table: Table, seat: int, action: Written) -> Change:
        name = words.check_new(action.text, LONGEST_WORD)
        other = _names_in_use(table).get(words.visible(name), "")
        require(not other, _("Someone is already called {name}.", name=other))
        return Change(table.go(AT_WORDS, name=name), undo=_("the name {name}", name=name))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.WORDS


def _names_in_use(table: Table) -> dict[str, str]:
    band = table.state
    names = [str(band.name(seat)) for seat, each in band.characters.items() if each.created]
    names += [sheet.name for sheet in table.flow.sheets]
    return {words.visible(name): name for name in names if name}


WORDS_OWED: dict[Cause, int] = {
    "create": 2,
    "recruit": 2,
    "conflict": 1,
    "death": 3,
    "misfortune": 3,
}


class Words(CreationStep):
    def view_in_turn(self, table: Table) -> View:
        name = whose_turn(table)
        number, owed = len(table.flow.traits) + 1, WORDS_OWED[table.flow.cause]
        if table.flow.cause == "death":
            legacy = _(
                "{name}: add parting Trait {number} of {count}",
                name=name,
                number=number,
                count=owed,
            )
            return band_view(table, legacy)
        if owed == 1:
            return band_view(table, _("{name}: add a Trait", name=name))
        return band_view(
            table, _("{name}: add Trait {number} of {count}", name=name, number=number, count=owed)
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        flow, listed = table.flow, _listed(table)
        chance = table.dice.fixed("offers", flow.screen)
        if flow.cause == "create":  # the screen may be another player's, and change at any time
            chance = table.dice.fixed("offers", "trait", seat, len(flow.traits))
        kinds = (
            word_kind(table, kind, lambda word: word in listed, chance) for kind in _kinds(table)
        )
        return Prompt(question=Write(tuple(kinds), LONGEST_WORD))

    def act_in_turn(self, table: Table, seat: int, action: Written) -> Change:
        band, word = table.state, words.check_new(action.text, LONGEST_WORD)
        is_new = words.visible(word) not in _listed(table)
        require(is_new, _('"{word}" is already on the list.', word=word))
        kind = next(each for each in KINDS if each == action.kind)
        traits = (*table.flow.traits, Trait(word, kind))
        undo = "" if table.flow.cause == "misfortune" else _('the word "{word}"', word=word)
        if len(traits) < WORDS_OWED[table.flow.cause]:
            return Change(table.go(AT_WORDS, traits=traits), undo=undo)
        move = _move_with(table, traits)
        if isinstance(move, moves.Create | moves.Recruit):
            return Change(table.go(AT_BOND, name="", traits=()), (move,), undo)
        if apply(band, move).scene.disaster and not band.scene.disaster:
            return make_move_then(table, move, undo, AT_SETBACK, seat=seat, cause="misfortune")
        return make_move(table, move, undo)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.WORDS


def _kinds(table: Table) -> list[Kind]:
    """The kinds that may be written now. The first is suggested, and it keeps changing."""
    flow = table.flow
    first = (flow.seat + table.state.scene.rolls + len(flow.traits)) % len(KINDS)
    used = {trait.kind for trait in flow.traits} if flow.cause in ("create", "recruit") else set()
    return [kind for kind in KINDS[first:] + KINDS[:first] if kind not in used]


def _listed(table: Table) -> set[str]:
    written = [
        *table.state.traits.values(),
        *(trait.word for trait in traits_being_written(table.flow)),
    ]
    return set(map(words.visible, written))


def _move_with(table: Table, traits: tuple[Trait, ...]) -> AnyMove:
    flow = table.flow
    match flow.cause:
        case "create":
            return moves.Create(flow.seat, traits, flow.name)
        case "recruit":
            return moves.Recruit(_neighbour(table), traits, flow.name)
        case "conflict":
            return moves.Win(traits)
        case "death":
            return moves.Death(traits)
        case "misfortune":
            return moves.Misfortune(flow.seat, flow.die, traits)


def _neighbour(table: Table) -> int:
    """The player whose station is nearest the recruit's, going anticlockwise."""
    players, seats = table.state.players, table.seats
    before = [seat for seat in players if seats[seat] < seats[table.flow.seat]]
    return max(before or players, key=lambda seat: seats[seat])


class Bond(CreationStep, FictionStep):
    kind = "bond"
    ideas = "bonds"

    def view_in_turn(self, table: Table) -> View:
        return FictionStep.view(self, table, SCREEN)

    def act_in_turn(self, table: Table, seat: int, action: Written) -> Change:
        return FictionStep.act(self, table, seat, action)

    def instruction(self, table: Table) -> Text:
        return _("{name}: what do you hold dear?", name=whose_turn(table))
