"""What comes of a Misfortune: how long it lasts, what befalls, and any disaster for the band."""

from companion.api import Change, Die, Moment, Offer, Prompt, Text, View, Viewer, _
from companion.games.dwarves_and_trolls.flow import Flow, Table, whose_turn
from companion.games.dwarves_and_trolls.step_names import AT_BEFALLS, AT_SETBACK, AT_WORDS
from companion.games.dwarves_and_trolls.steps.base import (
    BandStep,
    FictionStep,
    MoveOn,
    PageStep,
    on_turn,
)
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.widgets import band_view, hindrance_view


class Crippled(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        flow = table.flow
        headline = _("In Misfortune for {scenes} scenes", scenes=1 + flow.die)
        meaning = _("That is 1 + {die}, counting this one.", die=flow.die)
        instruction = _("{name} meets Misfortune", name=whose_turn(table))
        if comrade := table.state.saved_by_misfortune(flow.seat):
            instruction = _(
                "{name} makes a sacrifice for {comrade}",
                name=whose_turn(table),
                comrade=table.state.name(comrade),
            )
        return band_view(table, instruction, Die(flow.die, headline, meaning))

    def moments(self, table: Table) -> tuple[Moment, ...]:
        band, flow = table.state, table.flow
        if not (comrade := band.saved_by_misfortune(flow.seat)):
            return ()
        price = _("A sacrifice: {scenes} scenes in Misfortune.", scenes=1 + flow.die)
        return (moments.sacrifice(flow.started, band, flow.seat, comrade, price),)

    def prompt(self, table: Table, seat: int) -> Prompt:
        return on_turn(table, seat, Offer(_("Say what befalls you"), MoveOn(), "b"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_BEFALLS), undo=_("moving on"))


class Befalls(FictionStep):
    kind = "misfortune"
    asked_as = _("Your Misfortune.")
    ideas = "misfortunes"

    def instruction(self, table: Table) -> Text:
        return _("{name}: what befalls you?", name=whose_turn(table))

    def afterwards(self, table: Table) -> Flow:
        return table.go(AT_WORDS)


class Disaster(PageStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        why = _("Half the band has met Misfortune in one scene.")
        return hindrance_view(table, _("Disaster!"), why)

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_SETBACK), undo=_("moving on"))
