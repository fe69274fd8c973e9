"""The mode in which a game runs."""

from math import ceil, floor, inf

from msgspec.structs import replace

from companion.contracts.errors import Refused
from companion.contracts.table import BOT, LEAVE, Choose
from companion.contracts.view import Act, Clock, Lamp, Station, View
from companion.session.asking import Choosing, Writing
from companion.session.mode import Home, Mode, Pause, Venue
from companion.session.play import Play

URGENT_SECONDS = 10
SLACK = 1e-6  # game time is a difference of floats, so a whole second can fall just short


class Playing(Mode):
    play: Play

    def __init__(self, venue: Venue, play: Play) -> None:
        super().__init__(venue)
        self.play = play
        self._asking: Choosing | Writing | None = None
        self._asked_on = ""

    def resume(self, now: float) -> "Playing":
        self.play.unpause(now)
        return self

    def mend(self, now: float) -> None:
        """Go back, paused, to the last step that the game's code can show."""
        self.play.pause(now)
        while True:
            try:
                self.view(now)
                self.stations(now)
            except Exception:
                if not self.play.step_back():
                    raise
            else:
                return

    def screen(self) -> str:
        step = self.play.game.views.screen(self.play.journal.last.flow)
        return f"{self._serial} {self.play.row.undos} {step}"

    def asking(self, now: float) -> Choosing | Writing | None:
        if self._asked_on != (screen := self.screen()):
            question = self.play.game.views.ask(self.play.seen(now))
            if isinstance(question, Choose):
                self._asking = Choosing(question)
            else:
                self._asking = Writing(question, self.venue.wiring.keyboard) if question else None
            self._asked_on = screen
        return self._asking

    def view(self, now: float) -> View:
        table, game = self.play.seen(now), self.play.game
        view = replace(game.views.view(table), theme=game.billing.theme, clock=self.clock(now))
        if asking := self.asking(now):
            typing = isinstance(asking, Writing) and table.seats[asking.question.seat] != BOT
            return replace(view, panels=(asking.panel(), *view.panels), typing=typing)
        return view

    def clock(self, now: float) -> Clock | None:
        table = self.play.seen(now)
        timer = self.play.game.views.timer(table)
        if timer is None:
            return None
        if timer.ends is None:
            return Clock(floor(table.now + SLACK) // 60 * 60, timer.caption)
        left = max(0, ceil(timer.ends - table.now - SLACK))
        urgent = left <= URGENT_SECONDS and timer.length > 2 * URGENT_SECONDS
        return Clock(left, timer.caption, min(1, left / timer.length), urgent)

    def changes_at(self, now: float) -> float:
        table = self.play.seen(now)
        timer = self.play.game.views.timer(table)
        if timer is None:
            return inf
        period = 60 if timer.ends is None else 1
        tick = period - (table.now - (timer.ends or 0) + SLACK) % period
        return (
            now + SLACK + min([tick, *(at - table.now for at in timer.moments if at > table.now)])
        )

    def stations(self, now: float) -> tuple[Station, ...]:
        table, asking = self.play.seen(now), self.asking(now)
        stations = []
        for seat in sorted(table.people, key=table.seats.__getitem__):
            station = self.play.game.views.station(table, seat)
            if asking and asking.question.seat == seat:
                station = replace(station, lamp=Lamp.TURN, controls=asking.controls())
            stations.append(station)
        return tuple(stations)

    def act(self, station: int, act: Act, now: float) -> Mode:
        if act == LEAVE:
            return Home(self.venue)
        seat = next(seat for seat, at in self.play.journal.last.seats.items() if at == station)
        asking = self.asking(now)
        self._answer(seat, asking.act(act) if asking and asking.question.seat == seat else act, now)
        return self

    def typed(self, text: str, now: float) -> Mode:
        if isinstance(asking := self.asking(now), Writing):
            self._answer(asking.question.seat, asking.type(text), now)
        return self

    def _answer(self, seat: int, act: Act | None, now: float) -> None:
        if act is None:
            return
        try:
            self.play.perform(seat, act, self.play.time(now))
        except Refused as refusal:
            if not isinstance(self._asking, Writing):
                raise
            reason = str(refusal)
            self._asking.refusal = f"{reason[0].upper()}{reason[1:]}."

    def _deserted_at(self, last_press: float) -> tuple[float, float]:
        """When to pause, and when to park, if nobody presses."""
        play = self.play
        table = play.table(play.journal.last.at)
        if play.next_act_at() == inf:
            began_waiting = table.now - play.time(0)
            return inf, max(last_press, began_waiting) + play.game.conduct.parks_after
        return last_press + play.game.conduct.pauses_after(table) if table.people else inf, inf

    def due(self, last_press: float) -> float:
        return min(
            self.play.next_act_at(), self.play.checkpoint_at(), *self._deserted_at(last_press)
        )

    def tick(self, now: float, last_press: float) -> Mode:
        pause_at, park_at = self._deserted_at(last_press)
        if now >= park_at:
            return Home(self.venue)
        if now >= pause_at:
            return Pause(self.venue, "Paused, since nobody has pressed a button for a while.")
        if now >= self.play.next_act_at():
            self.play.act_by_itself()
        elif now >= self.play.checkpoint_at():
            self.play.save(now)
        return self
