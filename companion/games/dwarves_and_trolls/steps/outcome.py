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
    Passage,
    Prompt,
    Scheduled,
    Text,
    View,
    Viewer,
    _,
    ngettext,
)
from companion.games.dwarves_and_trolls.bots import ADDS_A_TRAIT
from companion.games.dwarves_and_trolls.flow import Flow, Table, make_move, whose_turn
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
from companion.games.dwarves_and_trolls.text.names import join_with_and
from companion.games.dwarves_and_trolls.views import moments
from companion.games.dwarves_and_trolls.views.widgets import band_view


class Decide(Action, frozen=True):
    adds_a_trait: bool


class Won(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        die = Die(table.flow.die, _("Success"), _("It happens just as you told it."))
        return band_view(table, _("{name}: add a Trait?", name=whose_turn(table)), die)

    def moments(self, table: Table) -> tuple[Moment, ...]:
        if not moments.is_for_a_life(table):
            return ()
        flow = table.flow
        return (moments.survival(flow.started, table.state, flow.seat, flow.die),)

    def prompt(self, table: Table, seat: int) -> Prompt:
        add = Offer(_("Add a Trait"), Decide(adds_a_trait=True), "a")
        return on_turn(table, seat, add, Offer(_("Go on without"), Decide(adds_a_trait=False), "b"))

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
        meaning = _("Something else happens to {name}.", name=whose_turn(table))
        die = Die(table.flow.die, _("A twist"), meaning)
        first, *more = (seat for seat in table.state.players if seat != table.flow.seat)
        if more:
            return band_view(table, _("Anyone else: who will tell it?"), die)
        return band_view(table, _("{name} will tell it", name=table.state.name(first)), die)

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
            return Change(table.go(AT_CROSS, crossing=crossing), undo=undo)
        return Change(
            table.go(AT_TWIST, crossing=crossing), (Twist(table.flow.seat, crossing),), undo
        )

    def deadline(self, table: Table) -> Scheduled | None:
        """If every word must go, there is nothing to choose."""
        all_must_go = len(table.state.traits) == table.state.words_to_cross
        return Scheduled(table.now, Chosen(0)) if all_must_go else None


def _uncrossed(table: Table) -> tuple[str, ...]:
    return tuple(word for word in table.state.traits.values() if word not in table.flow.crossing)


class TwistStep(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        body = ngettext(
            "Work this word into what happens to {name}.",
            "Work both words into what happens to {name}.",
            len(table.flow.crossing),
            name=table.state.name(table.flow.roller),
        )
        instruction = _("{name}: tell what happens instead", name=whose_turn(table))
        return band_view(table, instruction, Passage(join_with_and(table.flow.crossing), body))

    def prompt(self, table: Table, seat: int) -> Prompt:
        return on_turn(table, seat, Offer(_("I have told it"), MoveOn(), "b"))


class Dies(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        name = whose_turn(table)
        die = Die(table.flow.die, _("{name} dies", name=name), _("No Trait can turn this aside."))
        return band_view(table, _("Someone else: tell how {name} dies", name=name), die)

    def moments(self, table: Table) -> tuple[Moment, ...]:
        flow = table.flow
        return (moments.death(flow.started, table.state, flow.seat, flow.die),)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == table.flow.seat and table.people != [seat]:
            return Prompt()
        return Prompt((Offer(_("It is told"), MoveOn(), "b", turns_page=True),))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_LAST_WORDS), undo=_("the telling of the death"))


class LastWords(FictionStep):
    kind = "last-words"
    asked_as = _("Say them aloud.")
    ideas = "last_words"

    def instruction(self, table: Table) -> Text:
        return _("{name}: your last words", name=whose_turn(table))

    def afterwards(self, table: Table) -> Flow:
        return table.go(AT_WORDS, cause="death")
