"""The screen on which a game is played. It joins the stations to the match's seats."""

from functools import partial
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from companion.api.actions import Action, Leave, Peek, Written
from companion.api.errors import Refused
from companion.api.game import MenuItem
from companion.api.table import BOT, SCREEN, is_phone
from companion.api.text import _
from companion.buttons.button_map import Position
from companion.engine.match import Match
from companion.engine.seating import VISITOR, GamesOwn
from companion.engine.view import WHOEVER, Station, TableView
from companion.engine.viewing import stations_for, view_changes_at, view_for
from companion.screens import game_pages
from companion.screens.dialogs import Confirm
from companion.screens.drafts import Drafts
from companion.screens.menu import Menu
from companion.screens.moments import Moments
from companion.screens.page import Page
from companion.screens.seat_requests import Request
from companion.screens.stack import Screen, ScreenStack
from companion.screens.take_home import TAKE_HOME, TakeHome
from companion.screens.welcome import Welcome
from companion.screens.whisper import Whisper
from companion.screens.word_entry import WordDraft


class Deserted(NamedTuple):
    """What happens if nobody presses."""

    pause_at: float = inf
    park_at: float = inf


class Play(Screen):
    match: Match

    def __init__(self, stack: ScreenStack, match: Match) -> None:
        super().__init__(stack)
        self.match, self.game = match, match.game
        self._drafts = Drafts(self.services.button_map)
        self._moments = Moments(match)
        self._public: game_pages.Public | None = None
        self._left: set[int] = set()  # stations whose phones have left the ending

    def id(self) -> str:
        return f"{super().id()} {self.match.screen}"

    def view(self, now: float) -> TableView:
        view = view_for(self.match, SCREEN, now)
        view = replace(view, stations=self._on_buttons(view.stations, now))
        if turn := self._drafts.turn:
            widgets = (turn.draft.widget(), *view.widgets)
            view = replace(view, counts_each_press=turn.draft.counts_each_press)
            return replace(view, widgets=widgets, typing=self._is_typing())
        return self._moments.put_in(view, now)

    def stations(self, now: float) -> tuple[Station, ...]:
        return self._on_buttons(stations_for(self.match, SCREEN, now), now)

    def page(self, station: int, now: float) -> Page:
        public = self._public
        if public is None or public.now != now or public.entry is not self.match.journal.last:
            public = self._public = game_pages.public_part(self.match, self._moments.on(now), now)
        if station in self._left and self.match.step.ends_game:
            return game_pages.leavers_page(self.match)
        if station != VISITOR:
            language = self.services.presence.on_a_live_phone.get(station)
            return game_pages.players_page(self.match, station, language, public, now)
        on_buttons = self._drafts.turn.draft.widget() if self._drafts.turn else None
        return game_pages.visitors_page(self.match, on_buttons, public, now)

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        """A phone sends its whole answer, and has no use for the draft on the buttons."""
        match action:
            case Leave():
                self._leave(station, now)
            case game_pages.Skip():
                self.skip(now)
            case _ if item := self._needs_a_seconder(action, now):
                self._ask_the_table(item, station, now)
            case _:
                self._submit(self.match.seat_at(station), action, now)

    def changes_at(self, now: float) -> float:
        return min(view_changes_at(self.match, now), self._moments.changes_at(now))

    def act(self, station: int, action: Action, now: float) -> None:
        seat = self.match.seat_at(station)
        turn = self._drafts.turn
        if action == Leave():
            self.stack.go_idle(now)
        elif action == TAKE_HOME.action:
            self.stack.push(now, TakeHome(self.stack, self.match.journal))
        elif action == Peek():
            self._whisper(station, now)
        elif turn and self._drafts.works_the_turn(seat):
            self._answer(seat, turn.draft.act(action), now)
        elif item := self._needs_a_seconder(action, now):
            self._ask_the_table(item, station, now)
        else:
            self.match.submit(seat, action, now)

    def skip(self, now: float) -> None:
        self._moments.skip(now)
        self._public = None

    def touched(self, control: str, now: float) -> None:
        match, position = self.match, self.services.button_map.find(control, self._is_typing())
        if position is None or position.station in (WHOEVER, *match.seats.values()):
            return
        if match.game.open_seating:
            self._seat(position, now)
        elif recap := match.game.recap(match.table_for(SCREEN, match.clock.time(now))):
            match.pause(now)
            self.stack.push(now, Welcome(self.stack, match, position.station, recap, now))

    def typed(self, text: str, now: float) -> None:
        self.stations(now)  # the game may have moved on since it was last shown
        turn = self._drafts.turn
        if turn and isinstance(turn.draft, WordDraft):
            self._answer(turn.seat, turn.draft.type(text), now)
        elif turn:
            turn.draft.type(text)

    def menu_pressed(self, now: float) -> None:
        self.skip(now)
        self.match.pause(now)
        self.stack.push(now, Menu(self.stack, self.match))

    def due(self, last_press: float) -> float:
        match = self.match
        return min(match.next_action_at(), match.checkpoint_at(), *self._deserted(last_press))

    def tick(self, now: float, last_press: float) -> None:
        deserted = self._deserted(last_press)
        if now >= deserted.park_at:
            self.stack.go_idle(now)
        elif now >= deserted.pause_at:
            self.menu_pressed(now)
            remark = _("Paused, since nobody has played for a while.")
            self.services.notices.remark(remark, now)
        elif now >= self.match.next_action_at():
            self.match.act_by_itself()
        else:
            self.match.save(now)

    def on_show(self, now: float) -> None:
        if self.match.clock.paused:
            self.match.unpause(now)

    def on_close(self, now: float) -> None:
        self.match.pause(now)
        self.match.save(now)

    def _seat(self, position: Position, now: float) -> None:
        """The press counts too if it picks from a hand, since that can still be changed."""
        match, station = self.match, position.station
        for item in match.seat_menu(station, now)[:1]:
            self.services.seat_requests.ask(match, Request(station, GamesOwn(item.label)), now)
        offers = (each.offers for each in self.stations(now) if each.number == station)
        for offer in next(offers, ()):
            if offer.secret_pick and offer.picture and offer.button == position.button:
                match.submit(match.seat_at(station), offer.action, now)

    def _whisper(self, station: int, now: float) -> None:
        match, seat = self.match, self.match.seat_at(station)

        def tell_the_step(now: float) -> None:
            if match.prompt(seat, match.clock.time(now)).allows(Peek()):
                match.submit(seat, Peek(), now)

        match.pause(now)
        self.stack.push(now, Whisper(self.stack, match, station, now, tell_the_step))

    def _leave(self, station: int, now: float) -> None:
        """The ending stays for the others, unless someone who has left closes it for them all."""
        staying = set(self.match.seats.values()) - {BOT, station} - self._left
        if station in self._left or not any(map(self.services.presence.can_reach, staying)):
            self.stack.go_idle(now)
        self._left.add(station)

    def _needs_a_seconder(self, action: Action, now: float) -> MenuItem | None:
        """A line of the Menu does, wherever it is offered."""
        items = (item for item in self.match.menu(now) if item.confirm)
        return next((item for item in items if item.action == action), None)

    def _ask_the_table(self, item: MenuItem, station: int, now: float) -> None:
        frame = replace(self.view(now), moment=None)
        agreed = partial(self.match.submit, self.match.seat_at(station), item.action)
        self.match.pause(now)
        self.stack.push(now, Confirm(self.stack, frame, station, item.confirm, agreed))

    def _is_typing(self) -> bool:
        turn = self._drafts.turn
        if turn is None or not isinstance(turn.draft, WordDraft):
            return False
        return self.match.seats.get(turn.seat, BOT) != BOT

    def _on_buttons(self, seats: tuple[Station, ...], now: float) -> tuple[Station, ...]:
        """The people's stations in order, with only what their buttons can do."""
        self._drafts.follow(self.match.screen, seats, self.services.language)
        turn, stations = self._drafts.turn, []
        story = game_pages.story_to_take_home(self.match)
        for station in sorted(seats, key=lambda each: each.number):
            offers = tuple(offer for offer in station.offers if offer.button)
            if turn and self._drafts.works_the_turn(station.seat):
                offers = turn.draft.offers()
            elif story and all(offer.button != "a" for offer in offers):
                offers = (TAKE_HOME, *offers)
            if station.number != BOT and not is_phone(station.number):
                stations.append(replace(station, offers=offers, question=None))
        return tuple(stations) if turn else self._moments.still_live(tuple(stations), now)

    def _answer(self, seat: int, answer: Action | None, now: float) -> None:
        if answer is None:
            return
        try:
            self._submit(seat, answer, now)
        except Refused as refusal:
            self._drafts.refuse(seat, refusal)
        else:
            self._drafts.discard(seat)

    def _submit(self, seat: int, action: Action, now: float) -> None:
        self.match.submit(seat, action, now)
        if isinstance(action, Written):
            self.services.note_written(action.text, now)

    def _deserted(self, last_press: float) -> Deserted:
        match = self.match
        last_change = match.journal.last.at
        if match.next_action_at() == inf:
            began_waiting = max(last_press, match.clock.when(last_change))
            return Deserted(park_at=began_waiting + match.game.park_after_seconds)
        table = match.table_for(SCREEN, last_change)
        if table.people:
            return Deserted(pause_at=last_press + match.step.pauses_after(table))
        return Deserted()
