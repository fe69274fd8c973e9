"""Every change of seat is asked for here, waits here for its yes, and is told to the table."""

from collections.abc import Callable
from enum import Enum, auto
from math import inf

from msgspec import Struct

from companion.api.actions import Action
from companion.api.table import BOT, Seats, is_phone
from companion.api.text import Text, _, join
from companion.buttons.presence import Presence
from companion.engine.match import Match
from companion.engine.seating import Pair, SeatRules
from companion.screens.notices import Notices

WAIT_SECONDS = 90
MOST_WAITING, MOST_FROM_ONE_ADDRESS = 6, 2
FIRST_REST, LONGEST_REST = 10, 600  # seconds after a No; it trebles with each


class State(Enum):
    WAITING = auto()
    GRANTED = auto()
    REFUSED = auto()
    LAPSED = auto()
    TOO_SOON = auto()  # its device has had its share of the table's attention


class Request(Struct, eq=False):
    asker: int  # a station, which may be a phone's own
    wish: Action
    address: str = ""  # empty for the buttons
    pair: Callable[[], None] | None = None  # does a `Pair`
    label: Text = ""
    state: State = State.WAITING
    until: float = inf  # when it lapses, or when it was closed


class Rest(Struct, frozen=True):
    seconds: float
    until: float


def badge(station: int) -> int:
    """A number that the table can call a phone by, and that the phone shows."""
    return station % 90 + 10


def who(station: int) -> Text:
    if station == BOT:
        return _("a bot")
    if is_phone(station):
        return _("phone {number}", number=badge(station))
    return _("station {number}", number=station)


class SeatRequests:
    """`match` is None in the lobby, where only a pairing needs asking for."""

    def __init__(self, presence: Presence, notices: Notices) -> None:
        self.waiting: list[Request] = []  # the oldest first
        self._presence, self._notices = presence, notices
        self._rests: dict[str, Rest] = {}  # by address
        self._news: list[Text] = []
        self._told: tuple[Match | None, Seats] = (None, {})
        self._is_stale = False

    def rules(self, match: Match, asker: int, now: float) -> SeatRules:
        presence = self._presence
        return SeatRules(match, asker, presence.can_reach, now, presence.once_paired.get(asker))

    def ask(self, match: Match | None, request: Request, now: float) -> None:
        """It is done at once, or else it is left waiting. Its state says which."""
        is_resting = self._is_resting(request.address, now)
        if match and not self.voters(match, request, now):
            self._grant_unasked(match, request, is_resting, now)
            return
        alike = [each for each in self.waiting if each.address == request.address]
        is_free = (
            not is_resting
            and len(self.waiting) < MOST_WAITING
            and len(alike) < MOST_FROM_ONE_ADDRESS
            and all(who(each.asker) != who(request.asker) for each in self.waiting)
        )
        if request.address and not is_free:
            request.state, request.until = State.TOO_SOON, now
            return
        request.until = now + WAIT_SECONDS
        self.waiting.append(request)
        self._is_stale = True

    def may_interrupt(self, address: str, now: float) -> bool:
        """A spectator may stop the game unasked, and then rests as after a No."""
        if self._is_resting(address, now):
            return False
        self._rest(address, now)
        return True

    def voters(self, match: Match | None, request: Request, now: float) -> set[int]:
        if match:
            return self.rules(match, request.asker, now).terms(request.wish).voters
        return {request.wish.station} if isinstance(request.wish, Pair) else set()

    def agree(self, match: Match | None, request: Request, voter: int, now: float) -> None:
        if not self._stands(match, request, now) or voter not in self.voters(match, request, now):
            return  # `follow` will say that it has lapsed
        if request.pair and isinstance(request.wish, Pair):
            request.pair()
            told: Text = _(
                "Paired: {phone} and {station}.", phone=who(request.asker), station=who(voter)
            )
            self._close(request, State.GRANTED, told, now)
        elif match:
            told = self.rules(match, request.asker, now).grant(request.wish, voter)
            self._close(request, State.GRANTED, told, now)

    def refuse(self, request: Request, now: float) -> None:
        self._rest(request.address, now)
        self._close(
            request,
            State.REFUSED,
            _("Refused: the request from {who}.", who=who(request.asker)),
            now,
        )

    def follow(self, match: Match | None, seats: Seats, now: float) -> bool:
        """It is called after anything has happened. True if the seats or the requests changed."""
        if match:
            self._give_back(match, now)
            seats = match.seats
        told_of, before = self._told
        for request in list(self.waiting):
            is_at_table = (
                not isinstance(request.wish, Pair) or request.wish.station in seats.values()
            )
            if now >= request.until:
                self._rest(request.address, now)
            elif match is told_of and is_at_table and self._stands(match, request, now):
                continue
            told = _("Lapsed: the request from {who}.", who=who(request.asker))
            self._close(request, State.LAPSED, told, now)
        if match and match is told_of and seats != before:
            self._news.insert(0, _changes(match, before, now))
            self._is_stale = True
        self._told = (match, seats)
        self._notices.tell_of_seats(join(" ", self._news), self._reminder(), now)
        is_stale, self._news, self._is_stale = self._is_stale, [], False
        return is_stale

    def changes_at(self) -> float:
        return min((request.until for request in self.waiting), default=inf)

    def _grant_unasked(self, match: Match, request: Request, is_resting: bool, now: float) -> None:
        """A phone may leave and come back once. After that it rests, as it does after a No."""
        request.until = now
        if is_resting and request.asker not in match.seats.values():
            request.state = State.TOO_SOON
            return
        self._news.append(self.rules(match, request.asker, now).grant(request.wish, None))
        request.state = State.GRANTED
        if request.asker not in match.seats.values():
            self._rest(request.address, now, at_first=0)

    def _stands(self, match: Match | None, request: Request, now: float) -> bool:
        """Not if its asker has gone, or the seat's player is back, or nobody is left to answer."""
        if request not in self.waiting or not self._presence.can_reach(request.asker):
            return False
        if match is None:
            return True
        offers = self.rules(match, request.asker, now).offers()
        is_offered = any(offer.action == request.wish for offer in offers)
        return is_offered and bool(self.voters(match, request, now))

    def _close(self, request: Request, state: State, news: Text, now: float) -> None:
        if request in self.waiting:
            self.waiting.remove(request)
            self._news.append(news)
            request.state, request.until, self._is_stale = state, now, True

    def _is_resting(self, address: str, now: float) -> bool:
        return bool(address) and address in self._rests and now < self._rests[address].until

    def _rest(self, address: str, now: float, at_first: float = FIRST_REST) -> None:
        """So that asking again and again cannot hold the table's attention."""
        self._rests = {
            at: rest for at, rest in self._rests.items() if now < rest.until + LONGEST_REST
        }
        last = self._rests.get(address)
        seconds = min(max(3 * last.seconds, FIRST_REST), LONGEST_REST) if last else at_first
        self._rests[address] = Rest(seconds, now + seconds)

    def _give_back(self, match: Match, now: float) -> None:
        for seat, station in match.journal.last.kept_for.items():
            is_back = self._presence.can_reach(station) and station not in match.seats.values()
            if is_back and not match.step.ends_game:
                self._news.append(self.rules(match, station, now).give_back(seat))

    def _reminder(self) -> Text:
        if not self.waiting:
            return ""
        askers = join(", ", [who(request.asker) for request in self.waiting])
        return _("Asking for a seat: {who}. Pause to answer.", who=askers)


def _changes(match: Match, before: Seats, now: float) -> Text:
    lines = [
        _("{seat}: now {who}.", seat=match.seat_name(seat, now), who=who(station))
        for seat, station in match.seats.items()
        if before.get(seat) != station
    ]
    for seat in before.keys() - match.seats.keys():
        lines.append(_("No seat now for {who}.", who=who(before[seat])))
    return join(" ", lines)
