"""The rules for every change of seat in a game: what may be asked, who must agree, what follows."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.game import MenuItem
from companion.api.step import Change
from companion.api.table import BOT, FIRST_PHONE, SPECTATOR, Seats, is_phone
from companion.api.text import Text, _
from companion.engine.match import CHANGE_OF_SEATS, Match
from companion.engine.secrets import changing_hands, people_in, strangers_seats, team_of

VISITOR = FIRST_PHONE - 1  # as a station: any phone that has no seat
CanReach = Callable[[int], bool]


class Wish(Action, frozen=True):
    """A change of seat that someone may ask for."""


class TakeSeat(Wish, frozen=True):
    seat: int
    holder: int


class GiveToBot(Wish, frozen=True):
    seat: int
    holder: int


class Pair(Wish, frozen=True):
    """A phone works beside that station's buttons."""

    station: int


class GamesOwn(Wish, frozen=True):
    """A line of `Game.seat_menu`."""

    label: Text


class Terms(NamedTuple):
    voters: set[int]  # the stations of which one must agree. With none, it is done at once
    note: Text = ""


class SeatRules:
    """For one station that asks, with the game as it stands."""

    def __init__(
        self,
        match: Match,
        asker: int,
        can_reach: CanReach,
        now: float,
        once_paired: int | None = None,
    ) -> None:
        """`once_paired` is a station that the asker's phone has worked beside in this game."""
        self._has_been = {asker, once_paired} - {VISITOR}
        self._match, self._asker, self._can_reach, self._now = match, asker, can_reach, now
        self._game, self._seats = match.game, match.seats
        self._table = match.table_for(SPECTATOR, match.clock.time(now))
        self._own_seat = self._table.seat_at(asker)

    def offers(self) -> list[Offer]:
        """Each says who must agree to it."""
        if self._match.step.ends_game:
            return []
        return [
            replace(offer, note=self.terms(offer.action).note or offer.note)
            for offer in self._wishes()
            if not self._ends_a_kept_seat(offer.action)
        ]

    def terms(self, wish: Action) -> Terms:
        if isinstance(wish, Pair):
            return Terms({wish.station})
        after = self._change(wish).seats or self._seats
        others = set(filter(self._can_reach, set(self._seats.values()) - {BOT, self._asker}))
        keepers = self._keepers_of_secrets(after, {self._asker})
        if keepers & others:
            return Terms(keepers & others, _("A player on that side must agree."))
        is_asked = isinstance(wish, GamesOwn) and bool(self._items[wish.label].confirm)
        keeps_a_secret = any(
            after[seat] != BOT and self._match.own_secret(seat, self._now)
            for seat in changing_hands(self._seats, after)
        )
        is_asked = is_asked or keeps_a_secret
        if not (keepers or is_asked or self._displaced(after) or self._crosses(after)):
            return Terms(set())
        if others:
            return Terms(others, _("Someone at the table must agree."))
        if self._displaced(after):
            return Terms(set(), _("Its player is away, and gets it back on return."))
        return Terms(set())

    def grant(self, wish: Action, voter: int | None) -> Text:
        """`voter` is None if nobody was asked. Returns what to tell the table, beside the seats."""
        change = self._change(wish)
        after, agreed = change.seats or self._seats, {self._asker, voter or self._asker}
        kept_for = self._match.journal.last.kept_for
        if voter is None and (away := self._displaced(after)):
            kept_for = away | kept_for  # the first claim stands
            # Nobody is put in another seat unasked.
            seats = {seat: BOT if at in away.values() else at for seat, at in after.items()}
            change = replace(change, seats=seats)
        done = self._items[wish.label].done if isinstance(wish, GamesOwn) else ""
        return self._reseat(change, agreed, kept_for) or done

    def give_back(self, seat: int) -> Text:
        """To the station that it was kept for. Undo passes over this, which nobody did."""
        change = Change(self._match.journal.last.flow, seats=self._seats | {seat: self._asker})
        entries = reversed(self._match.journal.entries)
        as_it_was = next(
            (each.seats for each in entries if each.seats.get(seat) == self._asker), {}
        )
        partners = people_in(team_of(self._game, seat), as_it_was)
        return self._reseat(change, partners, self._match.journal.last.kept_for)

    def _reseat(self, change: Change, agreed: set[int], kept_for: Seats) -> Text:
        after = change.seats or self._seats
        starts_afresh = self._keepers_of_secrets(after, agreed)
        still_kept = {
            seat: station
            for seat, station in kept_for.items()
            if seat in after and station not in after.values()
        }
        self._match.change_seats(change, agreed, still_kept, self._now)
        return _("That side plans afresh.") if starts_afresh else ""

    # What may be asked

    @cached_property
    def _items(self) -> dict[Text, MenuItem]:
        return {item.label: item for item in self._match.seat_menu(self._asker, self._now)}

    def _wishes(self) -> Iterator[Offer]:
        own = [
            Offer(each.label, GamesOwn(each.label), note=each.note) for each in self._items.values()
        ]
        is_watching = is_phone(self._asker) or self._asker == VISITOR
        if is_watching and self._own_seat is None:
            yield from own[:1] if self._game.open_seating or self._game.recap(self._table) else ()
            yield from self._ways_to_sit(may_pair=True)
            return
        yield from self._ways_to_sit(may_pair=False)
        for seat, holder in () if self._game.open_seating else self._seats.items():
            if holder == self._asker or (holder != BOT and not self._can_reach(holder)):
                label = _("Hand over: {seat}", seat=self._game.seat_name(self._table, seat))
                note = _("A bot plays it until someone takes it.")
                yield Offer(label, GiveToBot(seat, holder), gesture="hold", note=note)
        yield from own

    def _ways_to_sit(self, may_pair: bool) -> Iterator[Offer]:
        for seat, holder in self._seats.items():
            if holder == self._asker:
                continue
            name = self._game.seat_name(self._table, seat)
            if holder == BOT or not self._can_reach(holder):
                note = (
                    _("A bot takes your own seat.") if self._own_seat else _("A bot is playing it.")
                )
                yield Offer(_("Take over: {seat}", seat=name), TakeSeat(seat, holder), note=note)
            elif may_pair and not is_phone(holder):
                note = _("If that is you, play on this phone as well as at the box.")
                yield Offer(_("Pair with: {seat}", seat=name), Pair(holder), note=note)

    def _change(self, wish: Action) -> Change:
        seats = dict(self._seats)
        match wish:
            case GamesOwn(label):
                return self._match.change_from_menu(self._items[label].action, self._now)
            case GiveToBot(seat):
                seats[seat] = BOT
            case TakeSeat(seat):
                seats[seat] = self._asker
                if self._own_seat:
                    seats[self._own_seat] = BOT
        return Change(self._match.journal.last.flow, undo=CHANGE_OF_SEATS, seats=seats)

    # What needs a yes

    def _displaced(self, after: Seats) -> Seats:
        """The other people who would be moved, or left with no seat."""
        return {
            seat: holder
            for seat, holder in self._seats.items()
            if holder not in (BOT, self._asker, after.get(seat))
        }

    def _ends_a_kept_seat(self, wish: Action) -> bool:
        kept = self._match.journal.last.kept_for
        return bool(kept) and not kept.keys() <= (self._change(wish).seats or self._seats).keys()

    def _keepers_of_secrets(self, after: Seats, agreed: set[int]) -> set[int]:
        """The people whose shared secret a newcomer would sit down to, unasked."""
        return {
            station
            for seat in strangers_seats(self._game, self._seats, after, agreed)
            if self._game.has_team_secret(self._table, seat)
            for station in people_in(team_of(self._game, seat), self._seats)
        }

    def _crosses(self, after: Seats) -> bool:
        taken = [seat for seat in changing_hands(self._seats, after) if after[seat] == self._asker]
        team = team_of(self._game, taken[0]) if taken else ()
        return bool(team) and self._last_team not in ((), team)

    @cached_property
    def _last_team(self) -> tuple[int, ...]:
        """Leaving the table first, or going by way of a seat on no side, is still crossing."""
        for entry in reversed(self._match.journal.entries):
            for seat, station in entry.seats.items():
                if station in self._has_been and (team := team_of(self._game, seat)):
                    return team
        return ()
