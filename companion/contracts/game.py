"""All that the box needs to know of a game. Every function here is pure."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from companion.contracts.panels import Panel
from companion.contracts.story import Chronicle, Trial
from companion.contracts.table import (
    Choose,
    Due,
    Flow,
    House,
    Move,
    Offer,
    State,
    Step,
    Table,
    Timer,
    Write,
)
from companion.contracts.theme import Theme
from companion.contracts.view import Act, Station, View

Shape = TypeVar("Shape")


class Load(Protocol):
    """Reads one of the owner's TOML files, named relative to the config."""

    def __call__(self, path: Path, shape: type[Shape]) -> Shape: ...


class Option(Struct, frozen=True):
    label: str
    note: str
    header: dict[str, Any]  # what choosing it adds to the record's header; tables are merged
    minutes: int = 0  # how long the game should then take


class Question(Struct, frozen=True):
    prompt: str
    options: tuple[Option, ...]


class Billing(Struct, Generic[House], frozen=True):
    """How a game presents itself before it begins."""

    title: str
    blurb: str
    credit: str
    theme: Theme
    posters: tuple[tuple[str, Panel], ...]  # the idle show: a line and a picture for each page
    roles: tuple[str, ...]  # the seats' names; with none, seats are numbered clockwise
    most: int
    filled: Callable[[int], int]  # given so many people, bots fill the seats up to this one
    questions: Callable[[House, int], tuple[Question, ...]]  # for so many seats
    demo_seats: int


class Rules(Struct, Generic[State, Move], frozen=True):
    header: type  # the record's first line, less its format and the game's name
    move: Any  # the union of the moves, tagged by "move"
    free_text: frozenset[str]  # the fields that hold players' words, whose case is kept
    start: Callable[[Any], State]
    apply: Callable[[State, Move], State]  # raises Refused
    public: Callable[[State], State]
    secret: Callable[[Move], bool]  # withheld from a record until another kind of move follows
    result: Callable[[State], dict[str, Any]]
    chronicle: Callable[[Any, Sequence[Move]], Chronicle]


class Conduct(Struct, Generic[State, Move, Flow, House], frozen=True):
    """How the box runs the table."""

    opening: Flow
    act: Callable[[Table[State, Flow, House], int, Act], Step[Move, Flow]]
    due: Callable[[Table[State, Flow, House]], Due | None]
    bot: Callable[[Table[State, Flow, House], int], Due | None]
    over: Callable[[Flow], bool]
    after_undo: Callable[[Table[State, Flow, House], Flow], Flow]  # given the flow taken back
    after_pause: Callable[[Flow], Flow]
    pauses_after: Callable[[Table[State, Flow, House]], float]  # seconds with no press
    parks_after: float


class Views(Struct, Generic[State, Flow, House], frozen=True):
    """Each of these is given the public state, so none can leak a secret."""

    screen: Callable[[Flow], str]
    view: Callable[[Table[State, Flow, House]], View]
    station: Callable[[Table[State, Flow, House], int], Station]
    timer: Callable[[Table[State, Flow, House]], Timer | None]
    ask: Callable[[Table[State, Flow, House]], Choose | Write | None]
    seat_name: Callable[[Table[State, Flow, House], int], str]
    help: Callable[[Table[State, Flow, House]], tuple[str, ...]]
    menu: Callable[[Table[State, Flow, House]], tuple[Offer, ...]]
    seat_menu: Callable[[Table[State, Flow, House], int], tuple[Offer, ...]]  # for a station


class Game(Struct, Generic[State, Move, Flow, House], frozen=True):
    name: str
    settings: type  # its table in the config
    house: Callable[[Any, Load], House]
    billing: Billing[House]
    rules: Rules[State, Move]
    conduct: Conduct[State, Move, Flow, House]
    views: Views[State, Flow, House]
    trials: Callable[[House], tuple[Trial, ...]]


AnyGame = Game[Any, Any, Any, Any]
