"""The things that a view can hold. Displays know these, and nothing of any game."""

from typing import Literal

from msgspec import Struct

from companion.api.art import Picture
from companion.api.text import Text, join


class Widget(Struct, frozen=True, tag_field="widget", tag=True):
    """Use the kinds that are here. To show something new, draw a `Picture`."""


class Passage(Widget, frozen=True):
    """A speech, a result or a piece of teaching, in up to three sizes."""

    headline: Text = ""
    body: Text = ""
    small: Text = ""


class Notes(Widget, frozen=True):
    """Short lines to keep in mind, in a strip under the other widgets. Empty ones are left out."""

    lines: tuple[Text, ...]
    repeats_offers: bool = False  # it is left out where the offers' own notes are shown
    is_aside: bool = False  # they are for whoever stops to look, and go in a column


class Figure(Widget, frozen=True):
    """A picture with a caption."""

    picture: Picture
    caption: Text = ""
    wide: bool = False  # it is a strip; over scenery, a slim one beside the heading


class Exhibit(Struct, frozen=True):
    picture: Picture
    name: Text
    note: Text = ""
    count: int | None = None  # shown large


class Gallery(Widget, frozen=True):
    """Named pictures in a row. If the scenery has them, in equal columns, they are only named."""

    exhibits: tuple[Exhibit, ...]
    cursor: int | None = None
    caption: Text = ""
    shown_in: Literal["frames", "upper scenery", "lower scenery"] = "frames"


class Tally(Struct, frozen=True):
    """How one side stands."""

    name: Text
    count: int
    unit: Text  # what is counted
    status: Text = ""  # a word for any trouble that it is in
    summary: Text = ""  # the count and all else that matters, where there is room
    detail: Text = ""
    sketch: Text = ""  # for the terminal, in place of the count
    alert: bool = False  # something has just befallen it
    strength: int | None = None  # with one on each side, they are drawn as a tug of war


class Board(Widget, frozen=True):
    """What two sides are contesting, and how each stands. Make its picture the scenery too."""

    picture: Picture
    sides: tuple[Tally, Tally]


class Card(Struct, frozen=True):
    owner: Text
    picture: Picture  # its back, while it has no name
    name: Text = ""
    note: Text = ""
    side: int | None = None  # which of the theme's two side colours it takes
    lit: bool = False
    short_owner: Text = ""  # two letters, and one for the note, where the OLED lists four cards
    short_note: Text = ""
    portrait: Picture | None = None  # of its owner, shown on a board while the card is lit


class Cards(Widget, frozen=True):
    cards: tuple[Card, ...]
    caption: Text = ""

    @property
    def face_up(self) -> bool:
        return any(card.name for card in self.cards)


class Die(Widget, frozen=True):
    value: int | None  # None while it tumbles
    headline: Text = ""
    meaning: Text = ""
    sides: int = 6

    @property
    def has_pips(self) -> bool:
        """Any other shows its number."""
        return self.sides == 6 and self.value in (None, 1, 2, 3, 4, 5, 6)


class WordList(Widget, frozen=True):
    title: Text
    words: tuple[str, ...]
    struck: tuple[str, ...] = ()  # oldest first
    just_struck: int = 0  # how many of the last of those
    when_empty: Text = ""
    newest_only: bool = False  # where all will not fit; otherwise they take turns


class Member(Struct, frozen=True):
    name: Text
    note: Text = ""
    tone: Literal["normal", "alarm", "faint"] = "normal"
    lit: bool = False
    picture: Picture | None = None  # it stands on the foot of a square
    marks: int = 0  # drawn as so many notches
    marks_in_words: Text = ""  # for wherever they cannot be drawn


class Roster(Widget, frozen=True):
    """People, as a list or, where there is scenery and room, as a row of large portraits."""

    title: Text
    members: tuple[Member, ...]
    portraits: bool = False


# The box's own, which a game gets by asking with `Choose` and `Write`, or showing several dice.


class DiceRow(Widget, frozen=True):
    dice: tuple[Die, ...]

    @property
    def words(self) -> Passage:
        headlines = join(" · ", (each.headline for each in self.dice))
        return Passage(headlines, join(" · ", (each.meaning for each in self.dice)))


class Choices(Widget, frozen=True):
    """A list with a cursor, and a note on the item under it."""

    items: tuple[Text, ...]
    cursor: int
    note: Text = ""
    pictures: tuple[Picture, ...] = ()
    as_posters: bool = False  # the pictures are covers, and a bare `Picture()` is none


class WordEntry(Widget, frozen=True):
    """A word being entered: what is typed so far, and what A, B and C would add or take."""

    typed: str
    options: tuple[Text, ...]
    note: Text = ""
    refused: bool = False  # the note is the reason why
    is_spelling: bool = False


class QrCode(Widget, frozen=True):
    """Something for a phone to scan."""

    content: str  # the OLED can show up to 53 bytes
    caption: Text = ""
    spelt_out: Text = ""  # the same, for someone who must type it


class TestCard(Widget, frozen=True):
    """A border and a cross that show a wrong driver or a cropped picture at a glance."""

    caption: Text
