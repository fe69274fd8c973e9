"""The phones as the box sees them: taps and comings and goings in, and a page for each out."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from companion.api.actions import Action
from companion.api.errors import Refused
from companion.api.game import AnyGame
from companion.api.text import Text, _
from companion.api.widgets import Passage
from companion.engine.match import Match
from companion.engine.view import TableView
from companion.io.events import PhonePresence, PhoneTap
from companion.io.phones import PAUSE, Finished, Page, Pages, key_of
from companion.screens.phones.in_a_game import finished
from companion.screens.phones.join import WHERE_THE_CODE_IS
from companion.screens.phones.register import MOST_PAST_TABLES, Register
from companion.screens.phones.seat_changes import SeatChanges
from companion.screens.phones.seat_request import AskForSeat
from companion.screens.phones.stamps import Stamps
from companion.screens.phones.ways_in import JoinIn, TakeOver, name_of, seat_a_visitor
from companion.screens.seats import SeatList
from companion.screens.stack import VISITOR, Screen, ScreenStack


class Refusal(NamedTuple):
    screen: str
    reason: Text


class Guests:
    def __init__(self, stack: ScreenStack, register: Register, save: Callable[[], None]) -> None:
        """`save` is called whenever the register may have changed."""
        self._stack, self._services = stack, stack.services
        self._register, self._save = register, save
        self._seat_changes, self._stamps = SeatChanges(stack, register), Stamps()
        self._here: set[str] = set()
        self._refusals: dict[int, Refusal] = {}
        self._last_match: Match | None = None

    # What goes in

    def note_presence(self, event: PhonePresence) -> None:
        if event.is_here:
            self._here.add(event.phone)
        else:
            self._here.discard(event.phone)

    def tap(self, tap: PhoneTap, page: Page | None, now: float) -> bool:
        """A tap acts only for its own seat, and on the screen that it saw. True if it did.

        `page` is the phone's last, if nothing has happened since it was made.
        """
        station = self._seated().get(tap.phone, VISITOR)
        screen, page = self._screen_for(station, now), page or self._page(station, now)
        if tap.key == PAUSE and page.can_pause:  # whatever screen it saw
            screen.menu_pressed(now)
            return True
        action = _action_meant(tap, page)
        if action is None:
            return False
        if isinstance(action, AskForSeat):
            self._seat_changes.ask(tap.phone, action.station, now)
            return True
        if station == VISITOR:
            station = self._register.own_station(tap.phone, self._stack.seats.values())
        if isinstance(action, TakeOver | JoinIn) and self._stack.match:
            remark = seat_a_visitor(self._stack.match, station, action, now)
            self._services.notices.remark(remark, now)
            screen.on_show(now)
            return True
        try:
            screen.act_from_phone(station, action, now)
        except Refused as refusal:
            if not tap.written:
                raise
            self._refusals[station] = Refusal(page.screen, refusal.reason)
        else:
            if tap.written:
                self._stamps.move_on(station)
        return True

    def note_edit(self, game_id: int, is_deleted: bool) -> None:
        """So that no phone is handed a chronicle that was drawn before."""
        past_tables = self._register.past_tables
        for key, ended in list(past_tables.items()):
            if ended.game_id == game_id and is_deleted:
                del past_tables[key]
            elif ended.game_id == game_id:
                past_tables[key] = replace(ended, version=f"{ended.version}+")

    def follow(self, now: float) -> None:
        """Keeps up with the table. It is called after anything has happened."""
        self._see_off_a_finished_table()
        self._register.follow_seats(self._stack.seats, self._game_id())
        live = {station for phone, station in self._seated().items() if phone in self._here}
        self._services.presence.on_a_live_phone = live
        self._seat_changes.follow(now)
        self._save()

    def _see_off_a_finished_table(self) -> None:
        register, match, last = self._register, self._stack.match, self._last_match
        self._last_match = match
        if last and last is not match and last.ended_early:
            register.finished = finished(last)
        if register.finished and register.finished.game_id != self._game_id():
            register.see_table_off(register.finished)
        if match:
            register.finished = finished(match) if match.step.ends_game else None

    # What comes out

    def pages(self, now: float) -> Pages:
        seated = {phone: self._page(station, now) for phone, station in self._seated().items()}
        farewells = {
            key: _farewell(game, ended)
            for key, ended in self._register.past_tables.items()
            if (game := self._services.games.get(ended.game))
        }
        visitor, language = self._page(VISITOR, now), self._services.language
        return Pages(self._register.invitation, seated, visitor, farewells, language)

    def _page(self, station: int, now: float) -> Page:
        screen, match = self._stack.top, self._stack.match
        page = self._screen_for(station, now).page(station, now)
        stamp = self._stamps.stamp(station, screen.id(), page)
        if match and station != VISITOR and not page.seat_name:
            page = replace(page, seat_name=name_of(match, match.seat_at(station), now))
        if notice := self._services.notices.line(now, in_game=screen.match is not None):
            page = replace(page, view=replace(page.view, notice=notice))
        refusal = self._refusals.get(station)
        if refusal and refusal.screen == stamp:
            page = replace(page, refusal=refusal.reason)
        return replace(page, screen=stamp)

    def _screen_for(self, station: int, now: float) -> Screen:
        """The box lists the seats for whoever asked, but a phone may move only its own."""
        screen, match = self._stack.top, self._stack.match
        if isinstance(screen, SeatList) and match and station != VISITOR:
            return SeatList(self._stack, screen.frame, match, station, now)
        return screen

    def _seated(self) -> dict[str, int]:
        return self._register.seated(self._stack.seats, self._game_id())

    def _game_id(self) -> int | None:
        match = self._stack.match
        return match.row.id if match else None


def _action_meant(tap: PhoneTap, page: Page) -> Action | None:
    if tap.screen != page.screen:
        return None
    if tap.written:
        return tap.written if page.write and page.write.accepts(tap.written) else None
    return next((offer.action for offer in page.offers if key_of(offer) == tap.key), None)


@lru_cache(MOST_PAST_TABLES)
def _farewell(game: AnyGame, ended: Finished) -> Page:
    again = Passage(body=_("To play again, scan the new code on the box."), small=WHERE_THE_CODE_IS)
    view = TableView(
        game.title, _("Thank you for playing"), (again,), scenery=game.cover(), theme=game.theme
    )
    return Page(view, finished=ended)
