"""Misfortune, which can be invoked at any step between rolls."""

from companion.api import Action, Change, Lamp, Offer, Prompt, Text, _
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.step_names import AT_ROLL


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
    if roll_is_owed(table):
        return _("A roll was undone, so no Misfortune can come before it.")
    return ""


def may_invoke(table: Table, seat: int) -> bool:
    character = table.state.characters[seat]
    is_able = character.alive and not character.crippled
    return is_able and table.flow.cause == "conflict" and not roll_is_owed(table)


def offered_with(table: Table, seat: int, prompt: Prompt) -> Prompt:
    """The prompt with Misfortune added, which does not by itself make it that seat's turn."""
    if not may_invoke(table, seat):
        return prompt
    name = _("Sacrifice") if table.state.saved_by_misfortune(seat) else _("Misfortune")
    label = _("{name} (+3 Traits)", name=name)
    if table.state.scene.one_more_is_a_disaster:
        label = _("{name} (+3, Disaster)", name=name)
    offers = [*prompt.offers, Offer(label, Invoke(), "b", "hold")]
    offers.sort(key=lambda offer: offer.button or "")
    return Prompt(tuple(offers), lamp=prompt.lamp or (Lamp.TURN if prompt.offers else Lamp.OFF))


def invoke(table: Table, seat: int) -> Change:
    undo = _("{name}'s Misfortune", name=table.state.name(seat))
    return Change(table.go(AT_ROLL, seat=seat, cause="misfortune"), undo=undo)
