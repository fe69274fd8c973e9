"""The phones as the box sees them: taps and comings and goings in, and a page for each out."""

import os
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from companion.api.actions import Lamp, Offer
from companion.api.errors import Refused
from companion.api.game import AnyGame
from companion.api.table import SPECTATOR, is_phone
from companion.api.text import Language, Text, _, join
from companion.api.widgets import Exhibit, Gallery, Passage
from companion.engine.match import Match
from companion.engine.seating import VISITOR, Wish
from companion.engine.view import TableView
from companion.engine.viewing import stations_for
from companion.phones.askers import Askers
from companion.phones.join import WHERE_THE_CODE_IS
from companion.phones.pages import PAUSE, SKIP_PART, Pages, PhonePresence, PhoneTap, key_of
from companion.phones.register import MOST_PAST_TABLES, Register
from companion.phones.stamps import Stamps
from companion.screens.game_pages import THANKS, finished, story_so_far
from companion.screens.page import Finished, Page
from companion.screens.skip_part import skip_this_part
from companion.screens.stack import ScreenStack


class Refusal(NamedTuple):
    screen: str
    reason: Text


class Guests:
    def __init__(self, stack: ScreenStack, register: Register, save: Callable[[], None]) -> None:
        """`save` is called whenever the register may have changed."""
        self._stack, self._services = stack, stack.services
        self._register, self._save = register, save
        self._askers, self._stamps = Askers(stack, register), Stamps()
        self._here: dict[str, Language | None] = {}
        self._refusals: dict[int, Refusal] = {}
        self._accepted: dict[int, str] = {}
        self._last_match: Match | None = None
        self.note_edits()

    # What goes in

    def note_presence(self, event: PhonePresence) -> None:
        if event.is_here:
            self._here[event.phone] = event.language
        else:
            self._here.pop(event.phone, None)
        self._note_who_can_be_reached()

    def tap(self, tap: PhoneTap, now: float) -> bool:
        """A tap acts only for its own seat, and on the screen that it saw. True if it did."""
        station, screen = self._seated().get(tap.phone, VISITOR), self._stack.top
        page = self._own_page(tap.phone, station, self._page(station, now), now)
        if tap.key == PAUSE and page.can_pause:  # whatever screen it saw
            screen.menu_pressed(now)
            return True
        is_seated = station != VISITOR
        if tap.key == SKIP_PART and page.can_skip and screen.match:
            if is_seated or self._askers.may_interrupt(tap, now):
                skip_this_part(self._stack, screen.match, now)
            return is_seated
        offer = _offer_meant(tap, page)
        if offer is None:
            return False
        if not is_seated:
            station = self._register.own_station(tap.phone, self._stack.seats.values())
        if isinstance(offer.action, Wish):
            self._askers.ask(tap, station, is_seated, offer, now)
            return is_seated  # a spectator's asking keeps no empty table awake
        try:
            screen.act_from_phone(station, offer.action, now)
        except Refused as refusal:
            if not tap.written:
                raise
            self._refusals[station] = Refusal(page.screen, refusal.reason)
        else:
            if tap.written:
                self._stamps.move_on(station)
                self._accepted[station] = tap.id
        return True

    def note_edits(self) -> None:
        """A deleted game has no farewell, and a reworded one's picture is fetched again."""
        register, archive = self._register, self._services.archive
        register.past_tables = {
            key: replace(ended, version=os.urandom(4).hex())
            for key, ended in register.past_tables.items()
            if not archive.is_gone(ended.uid)
        }

    def follow(self, now: float) -> None:
        """Keeps up with the table. It is called after anything has happened."""
        self._see_off_a_finished_table()
        self._register.follow_seats(self._stack.seats, self._stack.game_uid)
        self._services.presence.once_paired = self._register.once_paired(self._stack.game_uid)
        self._note_who_can_be_reached()
        self._services.notices.fault("phones away", self._who_is_missed(now), now)
        self._save()

    def _note_who_can_be_reached(self) -> None:
        stations = (*self._register.own_stations.items(), *self._seated().items())
        live = {station: self._here[phone] for phone, station in stations if phone in self._here}
        self._services.presence.on_a_live_phone = live

    def _see_off_a_finished_table(self) -> None:
        register, match, last = self._register, self._stack.match, self._last_match
        self._last_match = match
        if last and last is not match and last.ended_early:
            register.finished = finished(last)
        if register.finished and register.finished.uid != self._stack.game_uid:
            parked = {row.uid for row in self._services.archive.unfinished()}
            register.see_table_off(register.finished, parked - {register.finished.uid})
            if last is None:  # the box has been off since, and the game may be gone
                self.note_edits()
        if match:
            register.finished = finished(match) if match.step.ends_game else None

    def _who_is_missed(self, now: float) -> Text:
        match, can_reach = self._stack.top.match, self._services.presence.can_reach
        seats = match.seats.values() if match else ()
        away = [station for station in seats if is_phone(station) and not can_reach(station)]
        if not match or not away:
            return ""
        missed = [
            each.name
            for each in stations_for(match, SPECTATOR, now)
            if each.number in away and each.lamp is Lamp.TURN
        ]
        if not missed:
            return ""
        return _(
            "Phone asleep or away: {names}. Wake it, or choose Seats in the Menu.",
            names=join(", ", missed),
        )

    # What comes out

    def changes_at(self) -> float:
        return self._askers.news_ends_at()

    def pages(self, now: float) -> Pages:
        with_news = self._askers.with_news(now)
        seated = {
            phone: self._own_page(phone, station, self._page(station, now), now)
            for phone, station in self._seated().items()
        }
        visitor = self._page(VISITOR, now)
        watching = {
            phone: self._own_page(phone, VISITOR, visitor, now)
            for phone in with_news - seated.keys()
        }
        farewells = {
            key: _farewell(game, ended)
            for key, ended in self._register.past_tables.items()
            if (game := self._services.games.get(ended.game))
        }
        return Pages(
            self._register.invitation,
            seated,
            watching,
            visitor,
            farewells,
            self._register.big_screen,
            _only_to_look_at(visitor),
            self._services.language,
            frozenset(self._register.carried_over),
            self._stack.game.locale_folder() if self._stack.game else None,
        )

    def _page(self, station: int, now: float) -> Page:
        screen, match = self._stack.top, self._stack.match
        page = screen.page(station, now)
        stamp = self._stamps.stamp(station, screen.id(), page)
        if match and page.is_watching:
            ways_in = self._askers.ways_in(VISITOR, now)
            page = replace(page, offers=ways_in, story=story_so_far(match, now))
        elif match and station != VISITOR and not page.seat_name:
            page = replace(page, seat_name=match.seat_name(match.seat_at(station), now))
        if notice := self._services.notices.line(now, screen.match is not None, on_a_phone=True):
            page = replace(page, view=replace(page.view, notice=notice))
        refusal = self._refusals.get(station)
        if refusal and refusal.screen == stamp:
            page = replace(page, refusal=refusal.reason)
        return replace(page, screen=stamp, accepted=self._accepted.get(station, ""))

    def _own_page(self, phone: str, station: int, page: Page, now: float) -> Page:
        return self._askers.with_own_news(phone, station != VISITOR, page, now)

    def _seated(self) -> dict[str, int]:
        return self._register.seated(self._stack.seats, self._stack.game_uid)


def _offer_meant(tap: PhoneTap, page: Page) -> Offer | None:
    if tap.screen != page.screen:
        return None
    if tap.written:
        return Offer("", tap.written) if page.write and page.write.accepts(tap.written) else None
    return next((offer for offer in page.offers if key_of(offer) == tap.key), None)


def _only_to_look_at(page: Page) -> Page:
    """For the big screen. Between games, the games on offer are its picture."""
    view = page.view
    covers = tuple(Exhibit(each.picture, each.label) for each in page.offers if each.picture)
    if covers and not view.scenery:
        view = replace(view, widgets=(Gallery(covers), *view.widgets), scenery=covers[0].picture)
    return Page(view, is_watching=True, screen=page.screen)


@lru_cache(MOST_PAST_TABLES)
def _farewell(game: AnyGame, ended: Finished) -> Page:
    again = Passage(body=_("To play again, scan the new code on the box."), small=WHERE_THE_CODE_IS)
    view = TableView(game.title, THANKS, (again,), scenery=game.cover(), theme=game.theme)
    return Page(view, finished=ended if game.has_a_story else None)
