"""Dice, a player picked by lot, and a deck of cards."""

from math import inf

from msgspec.structs import replace

from companion import api
from companion.api import Action, Change, Cue, Effect, Lamp, Light, Prompt, View, Viewer, _
from companion.games.table_kit.art import COLOURS
from companion.games.table_kit.decks import cards_in
from companion.games.table_kit.flow import TIME_UP, Table, Tool
from companion.games.table_kit.rules import Drawn, Picked, Rolled, Shuffled
from companion.games.table_kit.views import how_to_sit, name_of, on_baize, player

DICE = ("d6", "2d6", "3d6", "4d6", "5d6", "6d6", "d4", "d8", "d10", "d12", "d20")
TUMBLE_SECONDS = 1.2


def _tumble(table: Table) -> Change:
    """Undoing it changes nothing that is to come, since the dice go by the count of moves."""
    flow = table.go(table.flow.step, ends=table.now + TUMBLE_SECONDS)
    return Change(flow, undo=_("the roll"), cues=(Cue.DIE,))


def _dice(table: Table) -> tuple[int, int]:
    count, sides = table.flow.choice.split("d")
    return int(count or 1), int(sides)


class Roll(Tool):
    again = _("Roll again")

    def view(self, table: Table, viewer: Viewer) -> View:
        (count, sides), roll, name = _dice(table), table.state.last, table.flow.choice
        if table.flow.ends or not isinstance(roll, Rolled):
            dice = [api.Die(None, sides=sides)] * count
            return on_baize(name, _("Rolling"), *dice, light=Light(Effect.TUMBLE))
        total, dice = sum(roll.dice), [api.Die(value, sides=sides) for value in roll.dice]
        light = Light(Effect.COUNT, number=total) if total <= 8 else Light(Effect.RISE)
        return on_baize(name, _("The roll is {total}", total=total), *dice, light=light)

    def prompt(self, table: Table, seat: int) -> Prompt:
        return Prompt() if table.flow.ends else super().prompt(table, seat)

    def use(self, table: Table, seat: int, action: Action) -> Change:
        if action != TIME_UP:
            return _tumble(table)
        count, sides = _dice(table)
        dice = tuple(table.dice.roll(sides, "roll", table.state.moves, n) for n in range(count))
        return Change(table.go(Roll, ends=0), (Rolled(sides, dice),))


class Lot(Roll):
    again = _("Draw again")

    def view(self, table: Table, viewer: Viewer) -> View:
        picked = 0 if table.flow.ends else table.flow.seat
        seats = [picked] if picked else table.seats
        members = api.Roster("", tuple(player(each, lit=bool(picked)) for each in seats), True)
        instruction = _("It falls to {name}", name=name_of(picked)) if picked else _("Drawing lots")
        light = Light(Effect.FLARE, COLOURS[picked - 1]) if picked else Light(Effect.TUMBLE)
        return on_baize(_("By lot"), instruction, members, how_to_sit(table, viewer), light=light)

    def prompt(self, table: Table, seat: int) -> Prompt:
        is_picked = seat == table.flow.seat and not table.flow.ends
        return replace(super().prompt(table, seat), lamp=Lamp.GOT_IT if is_picked else Lamp.OFF)

    def use(self, table: Table, seat: int, action: Action) -> Change:
        if action != TIME_UP:
            return _tumble(table)
        picked = list(table.seats)[table.dice.roll(len(table.seats), "lot", table.state.moves) - 1]
        return Change(table.go(Lot, ends=0, seat=picked), (Picked(picked),))


def _cards(table: Table) -> dict[str, api.Text]:
    """The owner may have changed the deck, or taken it away."""
    deck = table.settings.get(table.flow.choice)
    return {str(card): card for card in cards_in(deck, table.family)} if deck else {}


def _left(table: Table) -> list[str]:
    drawn = set(table.state.drawn.get(table.flow.choice, ()))
    return [card for card in _cards(table) if card not in drawn]


class Card(Tool):
    again = _("Next card")

    def view(self, table: Table, viewer: Viewer) -> View:
        last, left, card = table.state.last, len(_left(table)), api.Passage()
        if isinstance(last, Drawn) and table.flow.skips == table.skips:
            card = api.Passage(_cards(table).get(last.card, ""))
        more = _("{count} more in the deck", count=left)
        return View(_("Cards"), more if left else _("The deck starts again next"), (card,))

    def ends(self, table: Table) -> float:
        """A card is drawn when there is none on show, and in place of one that was skipped."""
        return inf if table.flow.skips == table.skips else table.now

    def use(self, table: Table, seat: int, action: Action) -> Change:
        deck, left, flow = table.flow.choice, _left(table), table.go(Card, skips=table.skips)
        moves: list[Shuffled | Drawn] = [] if left else [Shuffled(deck)]
        if cards := left or list(_cards(table)):
            place = table.dice.roll(len(cards), "card", table.state.moves)
            moves.append(Drawn(deck, cards[place - 1]))
        return Change(flow, tuple(moves), "" if action == TIME_UP else _("the card"))
