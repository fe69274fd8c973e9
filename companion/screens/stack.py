"""A screen, and the stack of them. The top one is shown, and takes the presses."""

from abc import ABC, abstractmethod
from collections.abc import Container
from itertools import count
from math import inf

from msgspec.structs import replace

from companion.api.actions import Action, Lamp, Offer
from companion.api.game import AnyGame
from companion.api.table import Seats, is_phone
from companion.api.text import Language, Text, _
from companion.engine.match import Match
from companion.engine.view import Station, TableView
from companion.screens.feature import Feature
from companion.screens.page import Page
from companion.screens.services import Services

IDLE_AFTER = 300.0  # seconds with no press, outside a game


class Screen(ABC):
    match: Match | None = None  # only the play screen has one
    game: AnyGame | None = None  # being played, or sat down to
    puts_requests = False  # a request for a seat is put to the table over it, as soon as it is made
    takes_every_touch = False  # Menu and unknown buttons go to `touched`, and do nothing else

    def __init__(self, stack: "ScreenStack") -> None:
        self.stack, self.services = stack, stack.services
        self._number = next(stack.numbers)

    def id(self) -> str:
        """Changes when the buttons may change their meaning."""
        return str(self._number)

    @abstractmethod
    def view(self, now: float) -> TableView: ...

    def stations(self, now: float) -> tuple[Station, ...]:
        return self.view(now).stations

    def seats(self) -> Seats:
        """Who is sitting where, if this screen knows."""
        return self.match.seats if self.match else {}

    def page(self, station: int, now: float) -> Page:
        """What that station's phone shows. Unless a screen says otherwise, it shows none of it."""
        busy = _("Someone is using the box. One moment, please.")
        return Page(TableView(self.services.title, busy))

    def same_page(self, station: int, now: float, instruction: Text = "") -> Page:
        """What the box's screen shows, and the station's own offers.

        `instruction` takes the place of one that speaks of buttons.
        """
        view = self.view(now)
        own = next((each for each in view.stations if each.number == station), Station(station))
        view = replace(view, stations=(), instruction=instruction or view.instruction)
        return Page(view, own.offers, lamp=own.lamp)

    def act(self, station: int, action: Action, now: float) -> None:
        """`action` is one that this screen is offering to that station."""
        return

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        """`action` is one that the station's page offers. Raises Refused for a word."""
        self.act(station, action, now)

    def touched(self, control: str, now: float) -> None:
        """Any control but Menu went down, whether or not it is a station's."""
        return

    def typed(self, text: str, now: float) -> None:
        return

    def skip(self, now: float) -> None:
        """A press has cut short the great moment that it shows."""
        return

    def menu_pressed(self, now: float) -> None:
        self.stack.pop(now)

    def due(self, last_press: float) -> float:
        """When `tick` is next wanted. Left alone, a screen gives way to the idle show."""
        match = self.stack.match
        return last_press + (match.game.park_after_seconds if match else IDLE_AFTER)

    def tick(self, now: float, last_press: float) -> None:
        self.stack.go_idle(now)

    def changes_at(self, now: float) -> float:
        """When the view will next differ with nothing having happened, as a clock does."""
        return inf

    def on_show(self, now: float) -> None:
        """It has come to the top."""
        return

    def on_change(self, now: float) -> None:
        """It is on top, and the owner's page has changed a setting or a game."""
        return

    def on_seats_changed(self, now: float) -> None:
        """It is on top, and a seat has changed hands, or a request for one has come or gone."""
        return

    def on_close(self, now: float) -> None:
        """It has left the stack."""
        return

    def everyone(self, *offers: Offer) -> tuple[Station, ...]:
        """The same offers at every station, and on every phone with a seat."""
        match = self.stack.match
        numbers = self.services.button_map.stations(match.game.most_players if match else 0)
        phones = filter(is_phone, self.stack.seats.values())
        return tuple(Station(number, offers=offers) for number in (*numbers, *phones))

    def turn_of(
        self, numbers: Container[int], own: tuple[Offer, ...], *others: Offer
    ) -> tuple[Station, ...]:
        """These stations are waited on, with offers of their own. The rest have `others`."""
        return tuple(
            replace(each, lamp=Lamp.TURN, offers=own) if each.number in numbers else each
            for each in self.everyone(*others)
        )


class ScreenStack:
    """The idle show is pushed first, and stays at the bottom."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.numbers = count()
        self.features: list[Feature] = []
        self.last_press = 0.0
        self._screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def match(self) -> Match | None:
        """The game being played, or paused under other screens."""
        for screen in self._screens:
            if screen.match:
                return screen.match
        return None

    @property
    def game(self) -> AnyGame | None:
        return next(filter(None, (screen.game for screen in self._screens)), None)

    @property
    def language(self) -> Language:
        """For what is on show."""
        game, language = self.game, self.services.language
        return language.with_folder(game.locale_folder()) if game else language

    @property
    def game_uid(self) -> str:
        """Empty outside a game."""
        match = self.match
        return match.row.uid if match else ""

    @property
    def seats(self) -> Seats:
        """Those of the game, or of the one that people are sitting down to."""
        return next(filter(None, (screen.seats() for screen in self._screens)), {})

    def has_a_choice_under(self, screen: Screen) -> bool:
        """More than the idle show and the list of games lie under it."""
        return self._screens.index(screen) > 2

    def under(self, screen: Screen) -> Screen:
        return self._screens[self._screens.index(screen) - 1]

    def push(self, now: float, *screens: Screen) -> None:
        self._screens += screens
        self.top.on_show(now)

    def pop(self, now: float) -> None:
        self._screens.pop().on_close(now)
        self.top.on_show(now)

    def pop_to(self, screen: Screen, now: float) -> None:
        while self.top is not screen:
            self.pop(now)

    def replace(self, now: float, screen: Screen) -> None:
        self._screens.pop().on_close(now)
        self._screens.append(screen)
        screen.on_show(now)

    def return_to_game(self, now: float) -> None:
        while not self.top.match:
            self._screens.pop().on_close(now)
        self.top.on_show(now)

    def go_idle(self, now: float, remark: Text = "") -> None:
        """A game in progress is parked."""
        while len(self._screens) > 1:
            self.top.on_close(now)  # first, so that if it fails its game can still be mended
            self._screens.pop()
        self.services.use_own_language()
        self.top.on_show(now)
        self.services.notices.remark(remark, now)

    def abandon(self, now: float) -> None:
        """As `go_idle`, without calling on screens that may be faulty."""
        del self._screens[1:]
        self.top.on_show(now)
