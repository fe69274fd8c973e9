"""Misfortune is offered on A at any step between rolls. Its own step names the price."""

from companion.api import Action, Change, Lamp, Offer, Prompt, Text, _
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.step_names import AT_PRICE


class Invoke(Action, frozen=True):
    pass


def roll_is_owed(table: Table) -> bool:
    """A roll was undone and has not come up again, so the table knows how it falls."""
    scene = table.state.scene
    seen = {
        roll.place
        for roll in table.flow.seen_rolls
        if roll.place.scene >= scene.number and roll.place.conflict
    }
    return len(seen) > scene.rolls


def why_not(table: Table) -> Text:
    return _("No Misfortune can come before an undone roll.") if roll_is_owed(table) else ""


def may_invoke(table: Table, seat: int) -> bool:
    character = table.state.characters[seat]
    is_able = character.alive and not character.crippled
    return is_able and table.flow.cause == "conflict" and not roll_is_owed(table)


def offered_with(table: Table, seat: int, prompt: Prompt) -> Prompt:
    """The prompt with Misfortune added, which does not by itself make it that seat's turn."""
    if not may_invoke(table, seat):
        return prompt
    label = _("Sacrifice") if table.state.saved_by_misfortune(seat) else _("Misfortune")
    lamp = prompt.lamp or (Lamp.TURN if prompt.offers else Lamp.OFF)
    return Prompt((Offer(label, Invoke(), "a"), *prompt.offers), lamp=lamp)


def invoke(table: Table, seat: int) -> Change:
    return Change(table.go(AT_PRICE, seat=seat))
