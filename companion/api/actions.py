"""What a seat may do. The engine refuses any action that was not in the seat's prompt."""

from enum import Enum
from typing import Literal

from msgspec import Struct

from companion.api.art import Picture
from companion.api.text import Text
from companion.api.widgets import Exhibit

Button = Literal["a", "b", "c"]
BUTTONS: tuple[Button, ...] = ("a", "b", "c")
HOLD_SECONDS = 1.0


class Action(Struct, frozen=True):
    """Something that a seat, a deadline or the Menu does. A step subclasses it for each kind."""


class Leave(Action, frozen=True):
    """Offered at the end of a game. The box then goes idle, and the step is not told."""


class Peek(Action, frozen=True):
    """The seat is shown its `Game.own_secret`, and nobody else is. The step is then told."""


class Offer(Struct, frozen=True):
    """An action with its label, so that the two cannot disagree."""

    label: Text
    action: Action
    button: Button | None = None  # with none, only a phone can take it
    gesture: Literal["tap", "hold", "repeat"] = "tap"
    secret_pick: bool = False  # the lamp says "got it" at once, before the rules have run
    turns_page: bool = False  # it only moves on, so it waits while a moment hides the page
    picture: Picture | None = None  # with one on each of three offers, they are drawn as a hand
    note: Text = ""  # shown only in a hand, and on a phone
    about: Exhibit | None = None  # on a phone, the offers about one thing share a row with it
    short_label: Text = ""  # for the OLED, and a screen that lies flat
    hidden: bool = False  # a tap of its button takes it, but only the seat's own phone shows it


class Chosen(Action, frozen=True):
    """The answer to `Choose`."""

    index: int


class Choose(Struct, frozen=True):
    """A list to choose from. The box keeps the cursor."""

    items: tuple[Text, ...]
    note: Text = ""
    pictures: tuple[Picture, ...] = ()  # one for each item, to be shown in a row over scenery
    in_thirds: bool = False  # with no cursor: each press keeps a third of the items
    shared: bool = False  # all who are asked it work the one list, and not each in turn

    def accepts(self, action: Action) -> bool:
        return isinstance(action, Chosen) and 0 <= action.index < len(self.items)


class Written(Action, frozen=True):
    """The answer to `Write`. The step checks the text, and raises Refused to ask again."""

    kind: str
    text: str


class WordKind(Struct, frozen=True):
    key: str
    asked_as: Text  # "A noun."
    switch_label: Text  # "Nouns"
    suggestions: tuple[str, ...]


class Write(Struct, frozen=True):
    """A word to take from the suggestions, type or spell. The box keeps the draft."""

    kinds: tuple[WordKind, ...]  # the first is asked for, and the player may switch
    longest: int
    optional: bool = False  # it may only be said aloud, and B then answers with no text

    def accepts(self, action: Action) -> bool:
        return isinstance(action, Written) and any(kind.key == action.kind for kind in self.kinds)


class Lamp(Enum):
    OFF = "off"
    TURN = "your turn"
    GOT_IT = "got it"


class Prompt(Struct, frozen=True):
    """All that one seat may do now. Any number of seats may have a question at once."""

    offers: tuple[Offer, ...] = ()
    question: Choose | Write | None = None
    lamp: Lamp | None = None  # by default, TURN if there is anything to do
    picked: Action | None = None  # of the offers, the one that a phone marks as taken

    def allows(self, action: Action) -> bool:
        if self.question and self.question.accepts(action):
            return True
        return any(offer.action == action for offer in self.offers)
