"""All that one viewer is shown: the game's view, with the clock and the stations round it."""

from msgspec import Struct

from companion.api.actions import HOLD_SECONDS, Button, Choose, Lamp, Offer, Write
from companion.api.step import Moment, View
from companion.api.text import ENGLISH, Language, Text, _
from companion.api.theme import PLAIN, Theme

ARROWS = ("left", "down", "right")  # the keys of whoever's turn it is
MOST_STATIONS = 8
URGENT_SECONDS = 10
WHOEVER = 0  # as a station: the one whose turn it is


class Station(Struct, frozen=True):
    number: int  # BOT for a bot's seat
    name: Text = ""
    lamp: Lamp = Lamp.OFF
    offers: tuple[Offer, ...] = ()
    question: Choose | Write | None = None
    seat: int = 0  # 0 outside a game
    holding: Button | None = None
    keys: tuple[str, ...] = ()  # the keyboard's stand-ins for A, B and C
    hidden_offers: tuple[Offer, ...] = ()  # for the buttons, and for no display

    @property
    def all_offers(self) -> tuple[Offer, ...]:
        return self.offers + self.hidden_offers


class Clock(Struct, frozen=True):
    seconds: int
    caption: Text = ""
    left: float | None = None  # the share of a countdown still to run; None for whole minutes
    urgent: bool = False

    @property
    def digits(self) -> Text:
        minutes, seconds = divmod(self.seconds, 60)
        if self.left is None:
            return _("{minutes} min", minutes=minutes)
        return f"{minutes}:{seconds:02}"


class TableView(View, frozen=True):
    moment: Moment | None = None  # it is shown in place of the widgets
    clock: Clock | None = None
    theme: Theme = PLAIN
    stations: tuple[Station, ...] = ()
    notice: Text = ""
    screen: str = ""  # changes when buttons may change their meaning; clock ticks do not count
    typing: bool = False
    resting: bool = False  # nobody is playing, so a display may dim and a voice keeps quiet
    language: Language = ENGLISH  # which a display puts each message into
    hold_seconds: float = HOLD_SECONDS
    paused_over: "TableView | None" = None  # the step, for the voice to read out in full
    counts_each_press: bool = False  # as a speller does

    @property
    def takes_runs(self) -> bool:
        """Quick presses of one button are all meant, as in a list or a feint."""
        offers = (offer for station in self.stations for offer in station.offers)
        is_run = any(offer.gesture == "repeat" or offer.secret_pick for offer in offers)
        return is_run or self.counts_each_press
