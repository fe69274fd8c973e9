"""From the first press to the first step: the game, who sits where, and the game's questions."""

import logging
from functools import partial, reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.contracts.archive import Saved
from companion.contracts.game import AnyGame, Option
from companion.contracts.panels import Member, Roster, Text
from companion.contracts.table import BOT, Seats
from companion.contracts.view import BUTTONS, Act, Control, Lamp, Station, View
from companion.session.journal import Journal
from companion.session.lists import Item, Listing
from companion.session.menu import open_menu
from companion.session.mode import Home, Mode, Venue
from companion.session.play import Play
from companion.session.playing import Playing

log = logging.getLogger(__name__)
BOX_TITLE = "Table Companion"


def choose_game(venue: Venue) -> Mode:
    def seat(game: AnyGame, house: Any, station: int, now: float) -> Mode:
        return Seating(venue, game, house)

    new = [
        Item(game.billing.title, game.billing.blurb, partial(seat, game, house), game.billing)
        for game, house in venue.games
    ]
    return Listing(venue, View(BOX_TITLE, "Choose a game"), new + _resumable(venue))


def offer_to_resume(venue: Venue) -> Mode | None:
    """At start-up, for the game that a pulled plug may have cut short."""
    if not (games := _resumable(venue)):
        return None
    log.info("A game is unfinished: offering to resume it")
    other = Item("Play something else", "The game is kept.", lambda *_: choose_game(venue))
    return Listing(venue, View(BOX_TITLE, "A game was left unfinished"), [games[0], other])


def _resumable(venue: Venue) -> list[Item]:
    return [
        Item(
            f"Resume game {row.id}: {row.summary}",
            f"{game.billing.title}, {row.clock // 60:.0f} min played.",
            partial(_resume, venue, game, house, row),
            game.billing,
        )
        for row in venue.archive.unfinished()
        for game, house in venue.games
        if game.name == row.game
    ]


def _resume(venue: Venue, game: AnyGame, house: Any, row: Saved, station: int, now: float) -> Mode:
    try:
        return _reopen(venue, game, house, row, now)
    except Exception:
        log.exception("Game %d cannot be resumed", row.id)
        return Home(venue, f"Something went wrong. Game {row.id} is kept as it was.")


def _reopen(venue: Venue, game: AnyGame, house: Any, row: Saved, now: float) -> Mode:
    try:
        journal = Journal(game, row.header, venue.archive.journal(row.id))
    except msgspec.DecodeError:
        journal = None
    if not journal or not journal.entries:
        return Home(venue, f"Game {row.id} is too damaged to resume.")
    remark, damaged = "", len(journal.entries) != row.steps
    clock = journal.last.at if damaged else row.clock
    playing = Playing(venue, Play(house, replace(row, clock=clock), journal, venue.archive))
    playing.mend(now)
    if len(journal.entries) != row.steps:  # go on in a copy, so that nothing more is lost
        remark = (
            f"Something went wrong, so this is an earlier step. Game {row.id} is kept as it was."
        )
        if damaged:
            venue.archive.save(replace(row, status="damaged"), row.steps, ())
            remark = "Part of this game was damaged. It stands at the last good step."
        playing.play.row = replace(playing.play.row, id=venue.archive.new_id())
        journal.disown_storage()
    return open_menu(playing, now, remark)


class Seating(Mode):
    def __init__(self, venue: Venue, game: AnyGame, house: Any) -> None:
        super().__init__(venue)
        self.game, self.house = game, house
        self.sitting: dict[int, int] = {}  # station to role, in a game that has roles

    def seats(self) -> Seats:
        billing = self.game.billing
        people = dict(enumerate(sorted(self.sitting), 1))
        if billing.roles:
            people = {seat: station for station, seat in self.sitting.items()}
        return {seat: people.get(seat, BOT) for seat in range(1, billing.filled(len(people)) + 1)}

    def _name(self, seat: int) -> str:
        roles = self.game.billing.roles
        return roles[seat - 1] if roles else f"Player {seat}"

    def view(self, now: float) -> View:
        billing = self.game.billing
        members = tuple(
            Member(
                self._name(seat), f"station {at}" if at else "free: the box plays it", lit=bool(at)
            )
            for seat, at in self.seats().items()
        )
        prompt = "All here? Hold B to begin" if self.sitting else "Press any button to take a seat"
        panels = (Text("Who is playing?", billing.blurb, billing.credit), Roster("Seats", members))
        return View(billing.title, prompt, panels if members else panels[:1], theme=billing.theme)

    def stations(self, now: float) -> tuple[Station, ...]:
        billing = self.game.billing
        sit = tuple(Control(button, "Sit here", Act("sit")) for button in BUTTONS)
        seated = (
            Control("a", "Leave", Act("leave")),
            Control("b", "Begin", Act("begin"), "hold"),
            *[Control("c", "Other role", Act("role"))] * bool(billing.roles),
        )
        names = {at: self._name(seat) for seat, at in self.seats().items()}
        room = len(self.sitting) < billing.most
        return tuple(
            Station(n, names[n], Lamp.GOT_IT, seated)
            if n in self.sitting
            else Station(n, "", Lamp.TURN if room else Lamp.OFF, sit if room else ())
            for n in self.venue.wiring.stations(billing.most)
        )

    def act(self, station: int, act: Act, now: float) -> Mode:
        most = self.game.billing.most
        free = [seat for seat in range(1, most + 1) if seat not in self.sitting.values()]
        match act.verb:
            case "sit":
                self.sitting[station] = station if station in free else free[0]
            case "leave":
                del self.sitting[station]
            case "role":
                mine = self.sitting[station]
                wanted = min(free, key=lambda seat: (seat - mine) % most, default=mine % most + 1)
                # At a full table it is a swap.
                self.sitting |= {at: mine for at, seat in self.sitting.items() if seat == wanted}
                self.sitting[station] = wanted
            case _:
                return self._ask((), now)
        return self

    def menu_pressed(self, now: float) -> Mode:
        return choose_game(self.venue)

    def _ask(self, answers: tuple[Option, ...], now: float) -> Mode:
        billing, asked = self.game.billing, len(answers)
        questions = billing.questions(self.house, len(self.seats()))
        if asked == len(questions):
            return self._begin(reduce(_merged, (each.header for each in answers), {}), now)

        def answer(option: Option, station: int, now: float) -> Mode:
            return self._ask((*answers, option), now)

        def note(option: Option) -> str:
            finish = option.minutes and self.venue.clock_time(option.minutes)
            return f"{option.note} You should finish by {finish}." if finish else option.note

        def back(station: int, now: float) -> Mode:
            return self._ask(answers[:-1], now) if asked else self

        items = [Item(o.label, note(o), partial(answer, o)) for o in questions[asked].options]
        items.append(Item("Go back", "To the step before.", back))
        return Listing(
            self.venue, View(billing.title, questions[asked].prompt, theme=billing.theme), items
        )

    def _begin(self, header: dict[str, Any], now: float) -> Mode:
        venue = self.venue
        text = msgspec.json.encode(header).decode()
        row = Saved(venue.archive.new_id(), self.game.name, text, venue.seed(), venue.today())
        play = Play(self.house, row, Journal(self.game, text), venue.archive)
        play.begin(self.seats())
        return Playing(venue, play).resume(now)


def _merged(header: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    tables = {
        key: header.get(key, {}) | value for key, value in more.items() if isinstance(value, dict)
    }
    return header | more | tables
