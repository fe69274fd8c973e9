"""Phones that come and go, for the soak and the kills."""

import json
import time
from collections import deque
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

from companion.api import Change
from tests.phones.phone_party import Phone

MOST_PHONES = 6
NEVER_TAPPED = ("Park the game", "End the game", "Leave the table")  # or few games would finish
WORDS = ("mud", "Zo\N{LATIN SMALL LETTER E WITH DIAERESIS}", "", "x" * 99, "<b>", "\u202e")


def use_phones(party, rng, times):
    for _ in range(times):
        awake = [phone for phone in party.phones if phone.stream]
        deed = rng.choices(("tap", "pause", "arrive", "lock", "wake"), (80, 4, 6, 5, 5))[0]
        if not awake or deed == "arrive":
            if len(party.phones) == MOST_PHONES:
                party.phones.pop(0).lock()
            Phone(party).join()
        elif deed == "lock":
            rng.choice(awake).lock()
        elif deed == "wake":
            rng.choice(party.phones).join()
        elif deed == "pause":
            rng.choice(awake).send(key="pause")
        else:
            _tap_anything(rng.choice(awake), rng)
        party.wait(rng.choice((0.1, 0.1, 1, 7)))


def _tap_anything(phone, rng):
    page = phone.page
    offers = [each for each in page["offers"] if each["label"] not in NEVER_TAPPED]
    if page["write"]:
        phone.send(kind=rng.choice(page["write"]["kinds"])["key"], text=rng.choice(WORDS))
    elif offers:
        phone.send(key=rng.choice(offers)["key"])


def seat_people_at_the_buttons(party):
    """So that the bots, who only press buttons, can play on."""
    match = party.match
    free = [station for station in range(1, 9) if station not in match.seats.values()]
    on_phones = [seat for seat, station in match.seats.items() if station > 8]
    if on_phones:
        seats = match.seats | dict(zip(on_phones, free, strict=False))
        match.change_seats(Change(party.flow, seats=seats), set(), {}, party.clock.now())
        party.loop.refresh()
        party.wait(0.1)


def come_and_go(link):
    """Spectators, on a thread of their own. Each that joins sends the oldest away."""
    address, watching = urlsplit(link), deque(maxlen=MOST_PHONES)
    while True:
        phone = HTTPConnection(address.netloc)
        with suppress(OSError):
            code = json.dumps({"code": address.fragment})
            phone.request("POST", "/join", code, {"Origin": f"http://{address.netloc}"})
            with phone.getresponse() as answer:
                cookie = answer.getheader("Set-Cookie", "").split(";")[0]
            phone.request("GET", "/stream", headers={"Cookie": cookie})
            watching.append(phone.getresponse())
        time.sleep(0.1)
