"""The narrator crosses out the Traits that the twist will use."""

from companion.api import DEADLINE, Change, Choose, Chosen, Prompt, Scheduled, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import BandStep
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.rules.moves import Twist
from companion.games.dwarves_and_trolls.widgets import band_view


class Cross(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        instruction = _(
            "{name}: cross out word {number} of {count}",
            name=whose_turn(table),
            number=len(table.flow.crossing) + 1,
            count=table.state.words_to_cross,
        )
        return band_view(table, instruction)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        note = _("You will work these words into what happens instead.")
        return Prompt(question=Choose(_uncrossed(table), note))

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        word = _uncrossed(table)[action.index]
        crossing = (*table.flow.crossing, word)
        undo = "" if seat == DEADLINE else _('crossing out "{word}"', word=word)
        if len(crossing) < table.state.words_to_cross:
            return Change(table.go("cross", crossing=crossing), undo=undo)
        return Change(
            table.go("twist", crossing=crossing), (Twist(table.flow.seat, crossing),), undo
        )

    def deadline(self, table: Table) -> Scheduled | None:
        """If every word must go, there is nothing to choose."""
        all_must_go = len(table.state.traits) == table.state.words_to_cross
        return Scheduled(table.now, Chosen(0)) if all_must_go else None


def _uncrossed(table: Table) -> tuple[str, ...]:
    return tuple(word for word in table.state.traits.values() if word not in table.flow.crossing)
