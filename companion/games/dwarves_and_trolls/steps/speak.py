"""In a conflict, each living character in turn says what happens to them."""

from companion.api import Change, Offer, Passage, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls import misfortune
from companion.games.dwarves_and_trolls.band_step import BandStep, MoveOn, on_turn
from companion.games.dwarves_and_trolls.flow import Table, next_step, whose_turn, with_page
from companion.games.dwarves_and_trolls.misfortune import Invoke
from companion.games.dwarves_and_trolls.rules.moves import MOST_PLAYERS
from companion.games.dwarves_and_trolls.widgets import band_view

ALL_HAVE_SPOKEN = MOST_PLAYERS  # rolls shorten the queue, so the count is set past any queue


class Speak(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        body = _("Say it as you want it to go. Once everyone has spoken, the dice decide.")
        instruction = _("{name}: say what happens to you", name=whose_turn(table))
        return band_view(table, instruction, Passage(_("Conflict!"), body))

    def prompt(self, table: Table, seat: int) -> Prompt:
        prompt = on_turn(table, seat, Offer(_("I have spoken"), MoveOn(), "b"))
        return misfortune.offered_with(table, seat, prompt)

    def act(self, table: Table, seat: int, action: MoveOn | Invoke) -> Change:
        if isinstance(action, Invoke):
            return misfortune.invoke(table, seat)
        spoken = table.flow.page + 1
        if spoken >= len(table.state.to_roll):
            spoken = ALL_HAVE_SPOKEN
        undo = _("{name}'s turn to speak", name=whose_turn(table))
        return Change(next_step(with_page(table, spoken)), undo=undo)
