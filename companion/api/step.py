"""One step of a game: what each seat may do, what that does, its deadline, and what is seen."""

from abc import ABC, abstractmethod
from math import inf
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from companion.api.actions import Action, Choose, Chosen, Lamp, Leave, Offer, Prompt, Written
from companion.api.art import Picture
from companion.api.light import Light
from companion.api.sound import Cue
from companion.api.table import AnyTable, Flow, Move, Seats, Viewer
from companion.api.text import Text, _
from companion.api.widgets import Cards, Die, Gallery, Widget

TableT = TypeVar("TableT", bound=AnyTable)
ActionT = TypeVar("ActionT", bound=Action)
BOT_THINKS = (1, 3)  # seconds


class View(Struct, frozen=True):
    """What one viewer sees, as plain data that serves every display."""

    title: Text
    instruction: Text  # whose turn it is, and to do what
    widgets: tuple[Widget, ...] = ()  # the first is the one that matters now
    private: bool = False  # some players have turned away, so no voice may read it out
    scenery: Picture | None = None  # fills the screen, behind the widgets
    next_scenery: Picture | None = None  # one that may be wanted soon, to be drawn ahead
    light: Light | None = None  # on the Tower; with none, it glows in the theme's colours
    details: tuple[Text, ...] = ()  # kept off the screen until Menu is pressed
    announcement: Text = ""  # if someone is to speak now, all that the voice says: four seconds


class Moment(Struct, frozen=True):
    """A great moment, which takes the whole of every display for a few seconds.

    The game goes on under it. The clock and the buttons stay in sight and work, but for those
    that turn a page. Any other press skips it.
    """

    begins: float  # game time
    seconds: float
    picture: Picture
    headline: Text
    caption: Text = ""
    widget: Cards | Die | Gallery | None = None  # laid over the picture
    cue: Cue | None = None
    unskippable_seconds: float = 0
    light: Light | None = None  # on the Tower; with none, the box has one for the cue


class Change(Struct, frozen=True):
    """What an action does. It becomes one entry in the journal."""

    flow: Flow
    moves: tuple[Move, ...] = ()
    undo: Text = ""  # ends "Take back ...", and names no secret; empty for what follows by itself
    restarts: bool = False  # undoing it also goes back to the start of the step before it
    cues: tuple[Cue, ...] = ()
    seats: Seats | None = None


class Scheduled(Struct, frozen=True):
    """An action that will happen at a game time, unless something changes first."""

    at: float
    action: Action
    hurries: bool = False  # it would cut someone off, so an unhurried table only hears a chime


class Timer(Struct, frozen=True):
    """The clock on screen."""

    caption: Text
    ends: float | None = None  # None shows the time played
    length: float = 0
    changes: tuple[float, ...] = ()  # other times at which the view or a prompt changes
    in_minutes: bool = False

    @classmethod
    def of_the_slot(cls, minutes: int, now: float) -> "Timer":
        """The minutes that the table has left. It is no deadline."""
        # Translators: these follow a number of minutes, as in "12 min left".
        return cls(_("left") if now < 60 * minutes else _("over"), 60 * minutes, in_minutes=True)


class Step(ABC, Generic[TableT, ActionT]):
    """Every method is pure.

    `act`, `deadline` and the two `after_` methods are given the whole table. The rest are given
    only what `Game.hide_secrets` leaves for their seat or viewer, so they cannot give it away.
    """

    ends_game: ClassVar[bool] = False  # its prompt is then to leave the table
    same_view_for_all: ClassVar[bool] = False  # so one view, a spectator's, serves every phone
    same_screen_as: ClassVar[str] = ""  # a step whose held buttons carry over from this one

    @abstractmethod
    def view(self, table: TableT, viewer: Viewer) -> View: ...

    def prompt(self, table: TableT, seat: int) -> Prompt:
        if self.ends_game:
            return Prompt((Offer(_("Leave the table"), Leave(), "b", "hold"),), lamp=Lamp.OFF)
        return Prompt()

    def phone_prompt(self, table: TableT, seat: int) -> Prompt:
        """What the seat's phone offers. Override it where a private screen can do better."""
        return self.prompt(table, seat)

    def act(self, table: TableT, seat: int, action: ActionT) -> Change:
        """`action` is from a prompt for the seat, or from `deadline` with the seat `DEADLINE`."""
        return Change(table.go_on())

    def deadline(self, table: TableT) -> Scheduled | None:
        return None

    def timer(self, table: TableT) -> Timer | None:
        return None

    def moments(self, table: TableT) -> tuple[Moment, ...]:
        """Any that are on, or are still to come in this step. The first that is on is shown."""
        return ()

    def help(self, table: TableT) -> tuple[Text, ...]:
        """The pages of "Rules for this step". With none, the game's blurb is shown."""
        return ()

    def bot(self, table: TableT, seat: int) -> Scheduled | None:
        """By default a bot does anything that it is offered, but leaves the pages to people."""
        prompt = self.prompt(table, seat)
        if prompt.lamp in (Lamp.OFF, Lamp.GOT_IT):
            return None
        turns_pages = seat in table.people or not table.people
        actions = [offer.action for offer in prompt.offers if turns_pages or not offer.turns_page]
        if isinstance(prompt.question, Choose):
            actions += map(Chosen, range(len(prompt.question.items)))
        elif prompt.question:
            kind = prompt.question.kinds[0]
            actions += (Written(kind.key, word) for word in kind.suggestions)
        if not actions:
            return None
        chance = table.dice.fresh("bot", table.flow.screen, seat)
        return Scheduled(table.flow.started + chance.uniform(*BOT_THINKS), chance.choice(actions))

    def pauses_after(self, table: TableT) -> float:
        """Seconds with no press after which a running clock is paused."""
        return inf

    def after_pause(self, table: TableT) -> Flow:
        flow: Flow = table.flow
        return flow

    def after_undo(self, table: TableT, undone: Any) -> Flow:
        """The flow to go on from, when an undo has come back here from the flow `undone`."""
        flow: Flow = table.flow
        return flow


AnyStep = Step[Any, Any]
