"""Which phone sits where, and the table's code. It is stored, so that both outlive a restart."""

import os
from collections.abc import Collection
from random import SystemRandom

from msgspec import Struct, field

from companion.api.table import FIRST_PHONE, Seats
from companion.phones.pages import Invitation
from companion.screens.page import Finished

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
CODE_LENGTH = 8
MOST_PHONES = 64
MOST_PAST_TABLES = 20


def new_code(length: int) -> str:
    return "".join(SystemRandom().choice(CODE_LETTERS) for _each in range(length))


def new_invitation() -> Invitation:
    return Invitation(new_code(CODE_LENGTH), os.urandom(16).hex())


def first_station() -> int:
    """No phone may be given a number that a parked game holds, even one from another box."""
    return FIRST_PHONE + int.from_bytes(os.urandom(5))


class Pairing(Struct, frozen=True):
    """It holds for one game, as someone else may have that station in the next."""

    station: int
    uid: str  # of the game, or empty until it begins
    is_over: bool = False


class Register(Struct):
    """A phone is named by the hash of its token."""

    invitation: Invitation = field(default_factory=new_invitation)
    big_screen: Invitation = field(default_factory=new_invitation)
    own_stations: dict[str, int] = {}
    pairings: dict[str, Pairing] = {}
    last_games: dict[str, str] = {}  # the uid of the last game in which each had a seat
    next_station: int = field(default_factory=first_station)
    finished: Finished | None = None  # the game that this table has played to its end
    past_tables: dict[str, Finished] = {}  # by the invitation's key, or by phone
    carried_over: list[str] = []  # the phones of games that were parked when the code changed

    def seated(self, seats: Seats, uid: str) -> dict[str, int]:
        """The station of each phone that has a seat."""
        paired = {
            phone: pairing.station
            for phone, pairing in self.pairings.items()
            if pairing.uid == uid and not pairing.is_over
        }
        taken = set(seats.values())
        return {
            phone: station
            for phone, station in (*paired.items(), *self.own_stations.items())
            if station in taken
        }

    def once_paired(self, uid: str) -> dict[int, int]:
        """By the phone's own station."""
        return {
            self.own_stations[phone]: pairing.station
            for phone, pairing in self.pairings.items()
            if pairing.uid == uid and phone in self.own_stations
        }

    def own_station(self, phone: str, in_use: Collection[int]) -> int:
        if phone not in self.own_stations:
            if len(self.own_stations) >= MOST_PHONES:
                # Those that never played go first, so that no crowd pushes out a parked game's.
                idle = [each for each, at in self.own_stations.items() if at not in in_use]
                self._forget(min(idle, key=lambda each: each in self.last_games))
            self.own_stations[phone] = self.next_station
            self.next_station += 1
        return self.own_stations[phone]

    def _forget(self, phone: str) -> None:
        self.own_stations.pop(phone, None)
        self.last_games.pop(phone, None)
        self.pairings.pop(phone, None)

    def pair(self, phone: str, pairing: Pairing) -> None:
        """It takes the place of any phone that was paired there."""
        others = {each: held for each, held in self.pairings.items() if held != pairing}
        self.pairings = others | {phone: pairing}

    def follow_seats(self, seats: Seats, uid: str) -> None:
        """A pairing made in the lobby goes into the game, and ends if its station leaves."""
        for phone, pairing in list(self.pairings.items()):
            if pairing.uid in ("", uid):
                is_over = pairing.is_over or pairing.station not in seats.values()
                self.pairings[phone] = Pairing(pairing.station, uid, is_over)
                if is_over and not pairing.uid:
                    del self.pairings[phone]
        if uid:
            self.last_games |= dict.fromkeys(self.seated(seats, uid), uid)

    def see_table_off(self, finished: Finished, parked: Collection[str]) -> None:
        """Its phones keep nothing but the chronicle. Those of a parked game keep their seats."""
        own = [each for each in self.carried_over if self.last_games.get(each) == finished.uid]
        past = self.past_tables | dict.fromkeys([self.invitation.key, *own], finished)
        self.past_tables = dict(list(past.items())[-MOST_PAST_TABLES:])
        self.invitation, self.finished = new_invitation(), None
        self.carried_over = [phone for phone, uid in self.last_games.items() if uid in parked]
        for phone in {*self.own_stations, *self.pairings, *self.last_games}:
            if phone not in self.carried_over:
                self._forget(phone)
