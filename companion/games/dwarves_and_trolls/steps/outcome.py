"""What comes of a roll: a win, a twist that costs two Traits, or a death."""

from random import Random

from companion.api import (
    DEADLINE,
    Action,
    Change,
    Choose,
    Chosen,
    Die,
    Moment,
    Offer,
    Prompt,
    Scheduled,
    Text,
    View,
    Viewer,
    _,
)
from companion.games.dwarves_and_trolls.bots import ADDS_A_TRAIT
from companion.games.dwarves_and_trolls.flow import Flow, Table, is_teaching, make_move, whose_turn
from companion.games.dwarves_and_trolls.rules.moves import Twist, Win
from companion.games.dwarves_and_trolls.step_names import (
    AT_CROSS,
    AT_LAST_WORDS,
    AT_TWIST,
    AT_WORDS,
)
from companion.games.dwarves_and_trolls.steps.base import (
    BOT_PAUSE_SECONDS,
    BandStep,
    FictionStep,
    MoveOn,
    on_turn,
    sets_the_pace,
)
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.widgets import band_view


class Decide(Action, frozen=True):
    adds_a_trait: bool


class Won(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        die = Die(table.flow.die, _("Success"), _("It goes as you said."))
        note = _("Traits keep the band alive.") if is_teaching(table) else ""
        return band_view(table, _("{name}: add a Trait?", name=whose_turn(table)), die, note=note)

    def moments(self, table: Table) -> tuple[Moment, ...]:
        if not moments.is_for_a_life(table):
            return ()
        flow = table.flow
        return (moments.survival(flow.started, table.state, flow.seat, flow.die),)

    def prompt(self, table: Table, seat: int) -> Prompt:
        add = Offer(_("Add a Trait"), Decide(adds_a_trait=True), "a")
        return on_turn(table, seat, add, Offer(_("Go on"), Decide(adds_a_trait=False), "b"))

    def act(self, table: Table, seat: int, action: Decide) -> Change:
        if action.adds_a_trait:
            undo = _("{name} going on to the Traits", name=whose_turn(table))
            return Change(table.go(AT_WORDS), undo=undo)
        return make_move(table, Win(()), _("{name} adding no Trait", name=whose_turn(table)))

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        return Decide(chance.random() < ADDS_A_TRAIT) if seat == table.flow.seat else None


PEOPLE_FIRST_SECONDS = 12


class Narrate(Action, frozen=True):
    pass


class Failed(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        die = Die(table.flow.die, _("A twist"))
        instruction = _("Who tells what befalls {name}?", name=whose_turn(table))
        note = _("On 1 to 3, another player twists it.") if is_teaching(table) else ""
        return band_view(table, instruction, die, note=note)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == table.flow.seat:
            return Prompt()
        return Prompt((Offer(_("I will tell it"), Narrate(), "b"),))

    def act(self, table: Table, seat: int, action: Narrate) -> Change:
        undo = _("{name} taking up the tale", name=table.state.name(seat))
        return Change(table.go(AT_CROSS, seat=seat, roller=table.flow.seat), undo=undo)

    def bot_pause(self, table: Table, seat: int) -> float:
        return BOT_PAUSE_SECONDS if sets_the_pace(table, seat) else PEOPLE_FIRST_SECONDS


class Cross(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        instruction = _(
            "{name}: cross out word {number}/{count}",
            name=whose_turn(table),
            number=len(table.flow.crossing) + 1,
            count=table.state.words_to_cross,
        )
        note = _("You will work them into the twist.") if is_teaching(table) else ""
        return band_view(table, instruction, note=note)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        return Prompt(question=Choose(_uncrossed(table), in_thirds=True))

    def act(self, table: Table, seat: int, action: Chosen) -> Change:
        word = _uncrossed(table)[action.index]
        crossing = (*table.flow.crossing, word)
        undo = "" if seat == DEADLINE else _('crossing out "{word}"', word=word)
        if len(crossing) < table.state.words_to_cross:
            return Change(table.go(AT_CROSS, crossing=crossing), undo=undo)
        return Change(
            table.go(AT_TWIST, crossing=crossing), (Twist(table.flow.seat, crossing),), undo
        )

    def deadline(self, table: Table) -> Scheduled | None:
        """If every word must go, there is nothing to choose."""
        all_must_go = len(table.state.traits) == table.state.words_to_cross
        return Scheduled(table.now, Chosen(0)) if all_must_go else None


def _uncrossed(table: Table) -> tuple[str, ...]:
    in_order = (word for _folded, word in sorted(table.state.traits.items()))
    return tuple(word for word in in_order if word not in table.flow.crossing)


class Dies(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        name = whose_turn(table)
        return band_view(table, _("{name} dies", name=name), Die(table.flow.die))

    def moments(self, table: Table) -> tuple[Moment, ...]:
        flow = table.flow
        return (moments.death(flow.started, table.state, flow.seat, flow.die),)

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_LAST_WORDS))

    def deadline(self, table: Table) -> Scheduled:
        [death] = self.moments(table)
        return Scheduled(death.begins + death.seconds, MoveOn())


class LastWords(FictionStep):
    kind = "last-words"
    ideas = "last_words"

    def instruction(self, table: Table) -> Text:
        return _("{name}: your last words", name=whose_turn(table))

    def note(self, table: Table) -> Text:
        return _("Someone else tells how {name} falls.", name=whose_turn(table))

    def afterwards(self, table: Table) -> Flow:
        return table.go(AT_WORDS, cause="death")
