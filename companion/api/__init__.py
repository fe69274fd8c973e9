"""All that a game imports. `docs/add-a-game.md` builds a game with it.

The names in the `__all__` of this module, `art`, `words` and `testing` are public, and later
releases keep them. `VERSION` goes up when one is added.
"""

from companion.api import words
from companion.api.actions import (
    BUTTONS,
    HOLD_SECONDS,
    Action,
    Button,
    Choose,
    Chosen,
    Lamp,
    Offer,
    Peek,
    Prompt,
    WordKind,
    Write,
    Written,
)
from companion.api.chronicle import (
    Chapter,
    Chart,
    Chronicle,
    Closing,
    Cropped,
    Episode,
    Person,
    Sentence,
    Simulation,
    Tale,
)
from companion.api.errors import Refused, require
from companion.api.game import (
    ConfigSection,
    Game,
    LobbyQuestion,
    MenuItem,
    Option,
    OwnFile,
    OwnText,
    Poster,
    ReadToml,
    Secret,
    pace_question,
)
from companion.api.light import Effect, Light
from companion.api.narrator import Narrator, in_words
from companion.api.sound import Cue, Tune
from companion.api.step import Change, Moment, Scheduled, Step, Timer, View
from companion.api.table import (
    BOT,
    DEADLINE,
    SCREEN,
    SPECTATOR,
    Dice,
    Flow,
    Move,
    Seats,
    Table,
    Viewer,
)
from companion.api.text import (
    ENGLISH,
    Language,
    Message,
    Text,
    Versions,
    _,
    in_every_language,
    join,
    languages,
    ngettext,
    pgettext,
)
from companion.api.theme import Theme
from companion.api.widgets import (
    Board,
    Card,
    Cards,
    Die,
    Exhibit,
    Figure,
    Gallery,
    Member,
    Notes,
    Passage,
    Roster,
    Tally,
    Widget,
    WordList,
)
from companion.api.word_filter import WordFilter
from companion.reading.text_files import PlainText

VERSION = 4

__all__ = [
    "BOT", "BUTTONS", "DEADLINE", "ENGLISH", "HOLD_SECONDS", "SCREEN", "SPECTATOR", "VERSION",
    "Action", "Board", "Button", "Card", "Cards", "Change", "Chapter", "Chart", "Choose", "Chosen",
    "Chronicle", "Closing", "ConfigSection", "Cropped", "Cue", "Dice", "Die", "Effect", "Episode",
    "Exhibit", "Figure", "Flow", "Gallery", "Game", "Lamp", "Language", "Light", "LobbyQuestion",
    "Member", "MenuItem", "Message", "Moment", "Move", "Narrator", "Notes", "Offer", "Option",
    "OwnFile", "OwnText", "Passage", "Peek", "Person", "PlainText", "Poster", "Prompt", "ReadToml",
    "Refused", "Roster", "Scheduled", "Seats", "Secret", "Sentence", "Simulation", "Step", "Table",
    "Tale", "Tally", "Text", "Theme", "Timer", "Tune", "Versions", "View", "Viewer", "Widget",
    "WordFilter", "WordKind", "WordList", "Write", "Written", "_", "in_every_language", "in_words",
    "join", "languages", "ngettext", "pace_question", "pgettext", "require", "words",
]  # fmt: skip
