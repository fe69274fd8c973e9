"""A conflict, up to the dice: the obstacle, what each says will happen, and any sacrifice."""

from random import Random

from msgspec.structs import replace

from companion.api import Action, Change, Lamp, Offer, Passage, Prompt, View, Viewer, _
from companion.games.dwarves_and_trolls.bots import SACRIFICES
from companion.games.dwarves_and_trolls.flow import (
    Table,
    make_move,
    next_step,
    whose_turn,
    with_page,
)
from companion.games.dwarves_and_trolls.rules.moves import MOST_PLAYERS, Oppose
from companion.games.dwarves_and_trolls.step_names import AT_ROLL
from companion.games.dwarves_and_trolls.steps import invoking
from companion.games.dwarves_and_trolls.steps.base import (
    BOT_PAUSE_SECONDS,
    BandStep,
    MoveOn,
    on_turn,
)
from companion.games.dwarves_and_trolls.steps.invoking import Invoke
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.widgets import band_view


class Said(Action, frozen=True):
    pass


class Obstacle(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        body = _("It can be anything: the enemy, the weather, bad luck. Everyone living will roll.")
        instruction = _("{name}: what stands in the way?", name=whose_turn(table))
        return band_view(table, instruction, Passage(_("Conflict!"), body))

    def prompt(self, table: Table, seat: int) -> Prompt:
        back, on = Offer(_("Think again"), MoveOn(), "a"), Offer(_("I have said it"), Said(), "b")
        return on_turn(table, seat, back, on)

    def act(self, table: Table, seat: int, action: MoveOn | Said) -> Change:
        if isinstance(action, MoveOn):
            return super().act(table, seat, action)
        undo = _("{name}'s conflict", name=whose_turn(table))
        return make_move(with_page(table, 0), Oppose(seat), undo)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Said() if seat == table.flow.seat else None


ALL_HAVE_SPOKEN = MOST_PLAYERS  # rolls shorten the queue, so the count is set past any queue


class Speak(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        body = _("Say it as you want it to go. Once everyone has spoken, the dice decide.")
        instruction = _("{name}: say what happens to you", name=whose_turn(table))
        return band_view(table, instruction, Passage(_("Conflict!"), body))

    def prompt(self, table: Table, seat: int) -> Prompt:
        prompt = on_turn(table, seat, Offer(_("I have spoken"), MoveOn(), "b"))
        return invoking.offered_with(table, seat, prompt)

    def act(self, table: Table, seat: int, action: MoveOn | Invoke) -> Change:
        if isinstance(action, Invoke):
            return invoking.invoke(table, seat)
        spoken = table.flow.page + 1
        if spoken >= len(table.state.to_roll):
            spoken = ALL_HAVE_SPOKEN
        undo = _("{name}'s turn to speak", name=whose_turn(table))
        return Change(next_step(with_page(table, spoken)), undo=undo)


OTHERS_FIRST_SECONDS = 5


class Sacrifice(BandStep):
    same_screen_as = AT_ROLL  # so a hold that is begun late still counts

    def view(self, table: Table, viewer: Viewer) -> View:
        body = _(
            "If {name} rolls 1 to 3, it is death. "
            "A comrade who takes a Misfortune adds three Traits first.",
            name=whose_turn(table),
        )
        passage = Passage(_("Will anyone sacrifice?"), body, invoking.why_not(table))
        instruction = _("Comrades: hold B to make a sacrifice")
        comrades = [seat for seat in table.state.living if seat != table.flow.seat]
        if not any(invoking.may_invoke(table, seat) for seat in comrades):
            instruction = _("No comrade can make a sacrifice now")
        ahead = moments.odds_picture(table.state, table.flow.seat)
        return replace(band_view(table, instruction, passage), next_scenery=ahead)

    def prompt(self, table: Table, seat: int) -> Prompt:
        offers = (Offer(_("Nobody does"), MoveOn(), "b"),) if _may_go_on(table, seat) else ()
        lamp = Lamp.TURN if offers or invoking.may_invoke(table, seat) else Lamp.OFF
        return invoking.offered_with(table, seat, Prompt(offers, lamp=lamp))

    def act(self, table: Table, seat: int, action: Invoke | MoveOn) -> Change:
        if isinstance(action, Invoke):
            return invoking.invoke(table, seat)
        roll = replace(table.flow, step=AT_ROLL, started=table.now)
        return Change(roll, undo=_("going on with no sacrifice"))

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        if chance.random() < SACRIFICES and invoking.may_invoke(table, seat):
            return Invoke()
        return MoveOn() if _may_go_on(table, seat) else None

    def bot_pause(self, table: Table, seat: int) -> float:
        return OTHERS_FIRST_SECONDS if _may_go_on(table, seat) else BOT_PAUSE_SECONDS


def _may_go_on(table: Table, seat: int) -> bool:
    """The one whose life it is or, for a bot's, any person."""
    roller = table.flow.seat
    return seat == roller if roller in table.people or not table.people else seat in table.people
