"""A game: its name and look, its rules, and the list of its steps."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

import msgspec
from msgspec import Struct

from companion.api.actions import Action
from companion.api.art import Picture
from companion.api.chronicle import Chapter, Chronicle, Simulation
from companion.api.step import AnyStep, Change, Moment
from companion.api.table import AnyTable, Flow, StateT, Viewer
from companion.api.text import ENGLISH, Language, Text, _, ngettext
from companion.api.theme import PLAIN, Theme
from companion.api.widgets import Member, Passage, Widget
from companion.api.word_filter import WordFilter
from companion.api.words import Reword

Shape = TypeVar("Shape")
HeaderT = TypeVar("HeaderT")
MoveT = TypeVar("MoveT")


class ConfigSection(Struct, frozen=True, forbid_unknown_fields=True):
    """A table in a file that people write, where an unknown key is a typing slip."""


class NoHeader(Struct, frozen=True):
    """The header of a game whose lobby asks nothing."""


class ReadToml(Protocol):
    """Reads one of the owner's files, named relative to the config: TOML, or a `PlainText`."""

    def __call__(self, path: Path, shape: type[Shape]) -> Shape: ...


class OwnText(Struct, frozen=True):
    """One speech, or one list of words, in a file of the owner's."""

    keys: tuple[str, ...]  # its table's, if any, and its own
    label: Text
    usual: Text = ""  # what the game has in its absence
    is_list: bool = False
    longest: int = 0  # characters, of it or of each word, so that the owner is told in plain words


class OwnFile(Struct, frozen=True):
    """A file that the game's config may name, and that the owner's page may then edit."""

    config_key: str
    title: Text
    note: Text
    shape: type[ConfigSection]  # what `configure` reads it as
    texts: tuple[OwnText, ...]


class Poster(Struct, frozen=True):
    """One page of the idle show."""

    line: Text
    widget: Widget | Moment
    scenery: Picture | None = None


class Option(Struct, frozen=True):
    label: Text
    note: Text
    header: dict[str, Any]  # what choosing it adds to the record's header; tables are merged
    minutes: int = 0  # how long the game should then take
    details: tuple[Text, ...] = ()  # short lines that say more than the note
    then: "LobbyQuestion | None" = None  # asked next, if this is chosen
    key: str = ""  # names a rule set, such as "as-written", so that the owner can hide it


class LobbyQuestion(Struct, frozen=True):
    """Something that the lobby asks before the game begins."""

    instruction: Text
    options: tuple[Option, ...]


def pace_question(usually_unhurried: bool = False) -> LobbyQuestion:
    """It sets the header's `relaxed`, for `Game.begins_unhurried` to read."""
    options = [
        Option(label, note, {"relaxed": unhurried}) for unhurried, (label, note) in PACES.items()
    ]
    return LobbyQuestion(_("At what pace?"), tuple(options[::-1] if usually_unhurried else options))


PACES = {
    False: (_("By the clock"), _("The box keeps you to time.")),
    True: (_("Unhurried"), _("The box only chimes, and cuts nobody off.")),
}


class MenuItem(Struct, frozen=True):
    """A game's own line in the Menu. A step may offer its action on a button too."""

    label: Text
    note: Text
    action: Action
    done: Text = ""  # shown for a few seconds afterwards
    confirm: Text = ""  # a question to which a second player must agree


class Secret(Struct, frozen=True):
    """A move that has been made, and another that might have been, which few can tell apart."""

    move: Any
    instead: Any
    known_to: tuple[int, ...] = ()  # the seats that can. The screen and spectators never may


class Audience(Struct):
    """Who is playing. The box has one for all its games, and may change it in mid-game."""

    language: Language = ENGLISH
    family: WordFilter | None = None


class Game(ABC, Generic[HeaderT, MoveT, StateT]):
    """Subclass it in your package's `__init__.py`. Every method is pure.

    Only the attributes with no value here, `start` and `apply` are needed.
    """

    name: ClassVar[str]  # in commands, records and the config: "glass-towers"
    title: ClassVar[Text]
    blurb: ClassVar[Text]
    credit: ClassVar[Text] = ""
    length: ClassVar[Text] = ""  # "Takes five minutes."
    content_note: ClassVar[Text] = ""  # one line on what players will meet
    # What the story may touch on, by key. Those that players rule out go in the header's
    # `ruled_out`.
    topics: ClassVar[Mapping[str, Text]] = {}
    theme: ClassVar[Theme] = PLAIN

    # The first begins the game. Each is a `Step` class, or a name such as "turn-away" for the one
    # in the package's `steps/turn_away.py`.
    steps: ClassVar[tuple[type[AnyStep] | str, ...]]
    move_type: ClassVar[Any]  # the union of its moves
    header_type: ClassVar[type[Struct]] = NoHeader  # a record's first line
    flow_type: ClassVar[type[Flow]] = Flow
    config_type: ClassVar[type[ConfigSection]] = ConfigSection  # its table in the config

    fewest_players: ClassVar[int] = 2  # bots make up the number
    most_players: ClassVar[int] = 5  # up to 8
    roles: ClassVar[tuple[Text, ...]] = ()  # the seats' names; with none, they are numbered
    teams: ClassVar[tuple[tuple[int, ...], ...]] = ()  # the seats of each side, if it has sides
    park_after_seconds: ClassVar[float] = 600  # seconds of waiting on a person
    # Nobody sits down first. Whoever presses has a seat, and the seats may have gaps.
    open_seating: ClassVar[bool] = False
    has_a_story: ClassVar[bool] = True  # its ending offers the chronicle to take home
    # The keys of the config whose letter case is kept.
    case_sensitive_fields: ClassVar[frozenset[str]] = frozenset()
    # Views, prompts and bots may use `table.dice` only if its first argument is one of these.
    open_dice: ClassVar[frozenset[str]] = frozenset()

    settings: Any = None  # as `configure` left it
    _audience = Audience()

    @classmethod
    def for_box(cls, config: Any, read_toml: ReadToml, audience: Audience) -> Self:
        game = cls()
        game._audience = audience
        game.configure(config, read_toml)
        return game

    @classmethod
    @cache
    def locale_folder(cls) -> Path:
        """Its own translations and word lists, if it has any."""
        return Path(
            getattr(sys.modules.get(cls.__module__), "__file__", None) or "game.py"
        ).with_name("locale")

    def reconfigure(self, config: Any, read_toml: ReadToml) -> None:
        """After the owner's edit. A new instance is configured, and this one takes its settings."""
        self.settings = self.for_box(config, read_toml, self._audience).settings

    @property
    def family(self) -> WordFilter | None:
        """It is each step's `table.family` too."""
        return self._audience.family

    @property
    def language(self) -> Language:
        return self._audience.language

    def configure(self, config: Any, read_toml: ReadToml) -> None:
        """Called once, before all else. `self.settings` becomes each step's `table.settings`."""
        self.settings = config

    def own_files(self) -> tuple[OwnFile, ...]:
        """Those that the owner's page may edit."""
        return ()

    # The rules

    @abstractmethod
    def start(self, header: HeaderT) -> StateT: ...

    @abstractmethod
    def apply(self, state: StateT, move: MoveT) -> StateT:
        """The state after a move. Raises Refused."""

    def result(self, state: StateT) -> dict[str, Any]:
        """What `replay --json` prints."""
        return {"state": msgspec.to_builtins(state)}

    def record_format(self, move: MoveT) -> int:
        """The lowest format of record that may hold it."""
        return 1

    def upgrade_flow(self, flow: Any, state: StateT) -> Any:
        """A saved flow as this release has it. Each is put through this as a game is opened."""
        return flow

    # Secrets

    def hide_secrets(self, table: AnyTable, viewer: Viewer) -> AnyTable:
        """The table without whatever this viewer may not know, in its state or in its flow."""
        return table

    def is_secret(self, move: MoveT) -> bool:
        """A record stops short of it until another kind of move follows, and for as long after
        that as `hide_secrets` keeps from spectators what it put in the state."""
        return False

    def lasting_secrets(self, state: StateT) -> Iterable[Secret]:
        """Those that stand now. The test kit tries each `instead`, and compares every output."""
        return ()

    def own_secret(self, table: AnyTable, seat: int) -> Text:
        """What this seat alone is told, such as its role. Give one to all of them, or to none."""
        return ""

    def forget_secrets(self, table: AnyTable, seat: int, of_team: bool) -> Flow | None:
        """The flow to go on with when a seat changes hands, without its last player's secrets.

        With `of_team`, what its side shares goes too. With None, a step in which a secret move
        has been made begins again.
        """
        return None

    def has_team_secret(self, table: AnyTable, seat: int) -> bool:
        """While it has, it is for the seat's own side to agree to a newcomer."""
        return False

    # Names and words, which players and the owner may change afterwards

    def reword_move(self, move: MoveT, reword: Reword) -> MoveT:
        """The move with each name or word in it put through `reword`, which also lists them."""
        return move

    def reword_flow(self, flow: Any, reword: Reword) -> Any:
        """The same for a flow that holds words which are not yet in a move."""
        return flow

    # The lobby

    def posters(self) -> tuple[Poster, ...]:
        return (Poster("", Passage(self.title, self.blurb)),)

    def cover(self) -> Picture | None:
        """The scenery behind the lobby. With none, the list of games shows its first poster."""
        return None

    def large_pictures(self) -> Sequence[Picture]:
        """Scenery and great moments, which a new box draws ahead and keeps on its card."""
        return ()

    def seat_picture(self, seat: int) -> Picture | None:
        """A face for the seat, while people sit down."""
        return None

    def seat_count(self, people: int) -> int:
        return max(people, self.fewest_players)

    def header_fields(self, seats: int) -> dict[str, Any]:
        """What the header holds before any question is answered, such as the number of players."""
        return {}

    def questions(self, seats: int) -> tuple[LobbyQuestion, ...]:
        return ()

    def begins_unhurried(self, header: HeaderT) -> bool | None:
        """None for a game with no choice of pace. Any other has that choice in the Menu."""
        return None

    # At the table

    def seat_name(self, table: AnyTable, seat: int) -> Text:
        return role_name(self, seat)

    def own_character(self, table: AnyTable, seat: int) -> Member | None:
        """Who the seat is in the story, for its phone."""
        return None

    def menu(self, table: AnyTable) -> tuple[MenuItem, ...]:
        return ()

    def seat_menu(self, table: AnyTable, station: int) -> tuple[MenuItem, ...]:
        """Lines for the Menu's Seats page, as opened from this station."""
        is_seated, taken = table.seat_at(station) is not None, len(table.seats)
        if not self.open_seating or taken == (1 if is_seated else self.most_players):
            return ()
        return (MenuItem(_("Leave the table") if is_seated else _("Sit here"), "", _Sit(station)),)

    def act_from_menu(self, table: AnyTable, action: Any) -> Change:
        if isinstance(action, _Sit):
            return _sit_or_leave(self, table, action.station)
        raise NotImplementedError(
            f"{self.name} offers {action} in the Menu, and does not act on it"
        )

    def recap(self, table: AnyTable) -> tuple[Widget, ...]:
        """The story so far. With one, a press at a free station offers the first of `seat_menu`."""
        return ()

    def speeches(self) -> tuple[Text, ...]:
        """Each page that is read aloud, so that a natural voice can have it ready."""
        return ()

    def end_early(self, table: AnyTable) -> Change | None:
        """The way from anywhere to the last step. With none, the box simply goes idle."""
        return None

    # Afterwards

    def chronicle(self, header: HeaderT, moves: Sequence[MoveT]) -> Chronicle:
        played = ngettext("{n} move was made.", "{n} moves were made.", len(moves))
        return Chronicle(self.blurb, (), Chapter(_("The game"), played))

    def outcome(self, state: StateT) -> Text:
        """How a game that is over came out. The owner's summary counts those that agree."""
        return ""

    def simulations(self, minutes: int | None) -> tuple[Simulation, ...]:
        """The rows that `simulate` reports, for a time slot if one is given. Raises Refused."""
        return ()

    @property
    def demo_players(self) -> int:
        return self.fewest_players


AnyGame = Game[Any, Any, Any]


class _Sit(Action, frozen=True):
    station: int


def _sit_or_leave(game: AnyGame, table: AnyTable, station: int) -> Change:
    """A station has the seat of its own number, if that is free."""
    flow, seats = table.flow, dict(table.seats)
    free = [seat for seat in range(1, game.most_players + 1) if seat not in seats]
    if seat := table.seat_at(station):
        flow = game.forget_secrets(table, seat, of_team=False) or flow
        del seats[seat]
    else:
        seats[station if station in free else free[0]] = station
    return Change(flow, undo=_("the change of seats"), seats=dict(sorted(seats.items())))


def role_name(game: AnyGame, seat: int) -> Text:
    return game.roles[seat - 1] if game.roles else _("Player {number}", number=seat)
