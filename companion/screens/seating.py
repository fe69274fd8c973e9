"""Before a game: who sits where."""

from functools import partial

from msgspec.structs import replace

from companion.api.actions import BUTTONS, Action, Lamp, Offer
from companion.api.game import AnyGame, role_name
from companion.api.table import BOT, Seats, is_phone
from companion.api.text import _, join
from companion.api.widgets import Member, Notes, Passage, Roster, Widget
from companion.engine.seating import VISITOR, Pair
from companion.engine.view import Station, TableView
from companion.screens.lists import Item, ListScreen, by_anyone
from companion.screens.menu import Menu
from companion.screens.page import Page
from companion.screens.questions import ask_or_begin
from companion.screens.setting_up import Lobby, SettingUp
from companion.screens.stack import ScreenStack


class Sit(Action, frozen=True):
    pass


class StandUp(Action, frozen=True):
    pass


class OtherRole(Action, frozen=True):
    pass


class Swap(Action, frozen=True):
    seat: int


class SitAs(Action, frozen=True):
    seat: int


class OtherGame(Action, frozen=True):
    pass


class Begin(Action, frozen=True):
    pass


class AwayQuestion(SettingUp, ListScreen):
    pass


class Seating(Lobby):
    game: AnyGame
    puts_requests = True

    def __init__(self, stack: ScreenStack, game: AnyGame) -> None:
        super().__init__(stack)
        self.game = game
        self.sitting: dict[int, int] = {}  # station to seat, which counts only if there are roles
        self._looking_at: dict[int, int] = {}  # station to a seat that someone else has

    def seats(self) -> Seats:
        if self.game.roles:
            people = {seat: station for station, seat in self.sitting.items()}
        else:
            people = dict(enumerate(sorted(self.sitting), 1))
        count = self.game.seat_count(len(people))
        return {seat: people.get(seat, BOT) for seat in range(1, count + 1)}

    def view(self, now: float) -> TableView:
        game = self.game
        ways_in = [widget for each in self.stack.features for widget in each.seating_widgets()]
        widgets = (self._roster() or [Passage(_("Who is playing?"))]) + ways_in + _about(game)
        instruction = _("Press any button to take a seat")
        if self.sitting:
            instruction = _("All here? Hold B to begin")
        numbers = self.services.button_map.stations(game.most_players)
        stations = tuple(map(self._station, numbers))
        return TableView(
            game.title,
            instruction,
            tuple(widgets),
            scenery=game.cover(),
            theme=game.theme,
            stations=stations,
        )

    def page(self, station: int, now: float) -> Page:
        game, roster = self.game, self._roster(on_a_phone=True) if self.sitting else []
        widgets = (*roster, *(replace(each, is_aside=True) for each in _about(game)))
        view = TableView(game.title, "", widgets, scenery=game.cover(), theme=game.theme)
        if station == VISITOR:
            return Page(replace(view, instruction=_("Take a seat")), self._ways_to_sit())
        offers = [Offer(_("Begin"), Begin())]
        # Translators: to give up a seat.
        offers.append(Offer(_("Leave"), StandUp(), gesture="hold"))
        if game.roles:
            offers += map(self._offer_of_role, self._free_seats())
        return Page(
            replace(view, instruction=_("You have a seat. Begin when all are here")),
            tuple(offers),
            seat_name=role_name(game, self._seat_at(station)),
            lamp=Lamp.GOT_IT,
        )

    def act(self, station: int, action: Action, now: float) -> None:
        most, looked_at = self.game.most_players, self._looking_at.pop(station, None)
        free = self._free_seats()
        match action:
            case SitAs(seat):
                self._sit(station, seat)
            case OtherGame():
                self.stack.pop(now)
            case Sit():
                self._sit(station, station if station in free else free[0])
            case StandUp():
                del self.sitting[station]
            case OtherRole():
                next_seat = (looked_at or self.sitting[station]) % most + 1
                if next_seat in free:
                    self._sit(station, next_seat)
                else:
                    self._looking_at[station] = next_seat
            case Swap(wanted):
                mine = self.sitting[station]
                self.sitting |= {at: mine for at, seat in self.sitting.items() if seat == wanted}
                self.sitting[station] = wanted
            case Begin() if self._away():
                self.stack.push(now, self._ask_about_the_away())
            case Begin():
                self._begin(now)

    def menu_pressed(self, now: float) -> None:
        self.stack.push(now, Menu(self.stack))

    def _sit(self, station: int, seat: int) -> None:
        self.sitting = {at: held for at, held in self.sitting.items() if held != seat}
        self.sitting[station] = seat

    def _begin(self, now: float) -> None:
        ask_or_begin(self.stack, self.game, self.seats(), (), now)

    def _away(self) -> list[int]:
        can_reach = self.services.presence.can_reach
        return [at for at in self.sitting if is_phone(at) and not can_reach(at)]

    def _ask_about_the_away(self) -> ListScreen:
        away, game = self._away(), self.game

        def begin(without: list[int], station: int, now: float) -> None:
            self.sitting = {at: seat for at, seat in self.sitting.items() if at not in without}
            self.stack.pop(now)
            if self.sitting:
                self._begin(now)

        names = join(", ", [role_name(game, self._seat_at(at)) for at in away])
        instruction = _("Phone asleep or away: {names}", names=names)
        frame = TableView(game.title, instruction, scenery=game.cover(), theme=game.theme)
        items = [
            Item(_("Keep the seat"), _("Its player is here."), partial(begin, [])),
            Item(_("Begin without them"), _("They can join later."), partial(begin, away)),
            Item(_("Go back"), _("To the step before."), by_anyone(self.stack.pop)),
        ]
        return AwayQuestion(self.stack, frame, items)

    def _free_seats(self) -> list[int]:
        """The empty ones, and then those of phones that are away."""
        seats = range(1, self.game.most_players + 1)
        empty = [seat for seat in seats if seat not in self.sitting.values()]
        return empty + [self.sitting[at] for at in self._away()]

    def _seat_at(self, station: int) -> int:
        return next(seat for seat, at in self.seats().items() if at == station)

    def _ways_to_sit(self) -> tuple[Offer, ...]:
        offers: list[Offer] = []
        if self.game.roles:
            offers += map(self._offer_of_role, self._free_seats())
        elif self._free_seats():
            offers.append(Offer(_("Sit here"), Sit()))
        for station in sorted(self.sitting):
            if not is_phone(station):
                label = _("Pair with: {seat}", seat=role_name(self.game, self._seat_at(station)))
                note = _("If that is you, play on this phone as well as at the box.")
                offers.append(Offer(label, Pair(station), note=note))
        if len(self._away()) == len(self.sitting):
            offers.append(Offer(_("Another game"), OtherGame(), note=_("Back to the list.")))
        return tuple(offers)

    def _offer_of_role(self, seat: int) -> Offer:
        label = _("Be the {role}", role=role_name(self.game, seat))
        return Offer(label, SitAs(seat), picture=self.game.seat_picture(seat))

    def _roster(self, on_a_phone: bool = False) -> list[Widget]:
        members = tuple(self._member(*each, on_a_phone) for each in self.seats().items())
        if not members:
            return []
        return [Roster("", members, portraits=all(each.picture for each in members))]

    def _member(self, seat: int, station: int, on_a_phone: bool) -> Member:
        name, face = role_name(self.game, seat), self.game.seat_picture(seat)
        if station == BOT:
            return Member(name, _("bot"), picture=face)
        if station in self._away():
            return Member(name, _("away"), "faint", picture=face)
        place = _("at the box") if on_a_phone else _("station {number}", number=station)
        return Member(name, _("a phone") if is_phone(station) else place, lit=True, picture=face)

    def _station(self, number: int) -> Station:
        if number in self.sitting:
            seat = self._seat_at(number)
            offers = [Offer(_("Leave"), StandUp(), "a"), Offer(_("Begin"), Begin(), "b", "hold")]
            if (wanted := self._looking_at.get(number, seat)) != seat:
                label = _("Swap with the {role}", role=role_name(self.game, wanted))
                offers[0] = Offer(label, Swap(wanted), "a")
            if self.game.roles:
                offers.append(Offer(_("Other role"), OtherRole(), "c"))
            return Station(number, role_name(self.game, seat), Lamp.GOT_IT, tuple(offers))
        if self._free_seats():
            sit = tuple(Offer(_("Sit here"), Sit(), button) for button in BUTTONS)
            return Station(number, lamp=Lamp.TURN, offers=sit)
        return Station(number)


def _about(game: AnyGame) -> list[Widget]:
    """A game with topics has a screen of its own for what it touches on."""
    lines = tuple(filter(None, (game.credit, "" if game.topics else game.content_note)))
    return [Notes(lines)] if lines else []
