"""A Misfortune: its price, how long it lasts, and what befalls. One Undo takes it all back."""

from random import Random

from msgspec.structs import replace

from companion.api import (
    Action,
    Change,
    Die,
    Moment,
    Offer,
    Passage,
    Prompt,
    Scheduled,
    Text,
    View,
    Viewer,
    _,
)
from companion.games.dwarves_and_trolls.flow import Flow, Table, next_step, whose_turn
from companion.games.dwarves_and_trolls.step_names import (
    AT_BEFALLS,
    AT_CRIPPLED,
    AT_ROLL,
    AT_TWIST,
    AT_WORDS,
)
from companion.games.dwarves_and_trolls.steps.base import BandStep, FictionStep, MoveOn, on_turn
from companion.games.dwarves_and_trolls.steps.rolling import place_of_die
from companion.games.dwarves_and_trolls.text import help
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.widgets import band_view

LOOK_SECONDS = 5


class Pay(Action, frozen=True):
    pass


class Price(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        band, name = table.state, whose_turn(table)
        instruction = _("{name}: take a Misfortune?", name=name)
        if comrade := band.saved_by_misfortune(table.flow.seat):
            instruction = _("{name}: suffer for {comrade}?", name=name, comrade=band.name(comrade))
        lasts = _("Suffer to the end") if band.scene.final else _("Suffer for 1 + d6 scenes")
        price = Passage(lasts, _("Act it out, and add three Traits."))
        disaster = _("It will be a Disaster: all take a Hindrance.")
        note = disaster if band.scene.one_more_is_a_disaster else ""
        return band_view(table, instruction, price, note=note)

    def prompt(self, table: Table, seat: int) -> Prompt:
        back, pay = Offer(_("Think again"), MoveOn(), "b"), Offer(_("Pay the price"), Pay(), "c")
        return on_turn(table, seat, back, pay)

    def act(self, table: Table, seat: int, action: Pay | MoveOn) -> Change:
        if isinstance(action, MoveOn):
            teller = table.flow.teller
            return Change(table.go(AT_TWIST, seat=teller, teller=0) if teller else next_step(table))
        undo = _("{name}'s Misfortune", name=whose_turn(table))
        flow = table.go(AT_ROLL, cause="misfortune")
        if table.state.scene.final:  # the record needs a die, but no scene is left for it to count
            die = table.dice.d6(*place_of_die(replace(table, flow=flow)))
            flow = table.go(AT_CRIPPLED, cause="misfortune", die=die)
        return Change(flow, undo=undo)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.MISFORTUNE

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Pay() if seat == table.flow.seat else None

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        return next_step(replace(table, flow=super().after_undo(table, undone)))


class Crippled(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        instruction = _("{name} meets Misfortune", name=whose_turn(table))
        if table.state.scene.final:
            return band_view(table, instruction, Passage(_lasts(table)))
        return band_view(table, instruction, Die(table.flow.die, _lasts(table)))

    def moments(self, table: Table) -> tuple[Moment, ...]:
        band, flow = table.state, table.flow
        if not (comrade := band.saved_by_misfortune(flow.seat)):
            return ()
        return (moments.sacrifice(flow.started, band, flow.seat, comrade, _lasts(table)),)

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_BEFALLS))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + LOOK_SECONDS, MoveOn())


class Befalls(FictionStep):
    kind = "misfortune"
    ideas = "misfortunes"

    def instruction(self, table: Table) -> Text:
        return _("{name}: what befalls you?", name=whose_turn(table))

    def note(self, table: Table) -> Text:
        return _lasts(table)

    def afterwards(self, table: Table) -> Flow:
        return table.go(AT_WORDS)


def _lasts(table: Table) -> Text:
    if table.state.scene.final:
        return _("In Misfortune to the end")
    return _("In Misfortune for {scenes} scenes", scenes=1 + table.flow.die)
