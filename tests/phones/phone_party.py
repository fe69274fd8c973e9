"""A party with phones on. The server is real, on loopback, and the clock is still virtual."""

import hashlib
import json
import socket
from argparse import Namespace
from http.client import HTTPConnection
from itertools import count, product
from pathlib import Path
from urllib.parse import urlsplit

from companion.api import Written
from companion.app.commands.run import LinkPrinter, flags_in
from companion.screens.seat_requests import who
from companion.settings.config import parse_config
from tests.party import DWARVES, TOWERS, Party

ON = '[phones]\nenabled = true\naddress = "127.0.0.1:{port}"\n'
ROLES = ("Human General", "Human Sorcerer", "Dragonlord General", "Dragonlord Sorcerer", "GM")
TAP_IDS = count()


class PhoneParty(Party):
    def __init__(self, folder, config=ON, port=0, phones=(), flag=None, **options):
        """`phones` are those of the party before, if the box has been restarted."""
        self.phones = list(phones)
        for phone in self.phones:
            phone.party = self
        config = parse_config(config.format(port=port), Path(folder, "config.toml"))
        config.flags |= flags_in(Namespace(data_dir=None, display=None, web=flag))
        super().__init__(folder, config, **options)
        self.assembled.start_phones()
        if flag:
            self.devices.devices.append(LinkPrinter(self.assembled))
        self.wait(0.1)

    @property
    def link(self):
        return self.phone_service.link

    @property
    def pages(self):
        return self.phone_service._connection._pages

    @property
    def port(self):
        return urlsplit(self.link).port

    @property
    def code(self):
        return urlsplit(self.link).fragment

    def wait(self, seconds):
        """Meanwhile each phone that is awake says that it is there."""
        while seconds > 10:
            self.wait(10)
            seconds -= 10
        super().wait(seconds)
        super().wait(0)  # for what that turn saved
        self.devices.settle()
        for phone in self.phones:
            phone.keep_awake()

    def phone(self, address=None):
        return Phone(self, address).join()

    def sit_down(self, game, phones, stations=(), *answers):
        """Stations sit first. In Glass Towers, the phones take the other roles in order."""
        phones[0].tap(str(self.config.games[game].title))
        for station in stations:
            self.tap(station, "a")
        free = [role for seat, role in enumerate(ROLES, 1) if seat not in stations]
        for phone, role in zip(phones, free + free, strict=False):
            phone.tap(f"Be the {role}" if game == TOWERS else "Sit here")
        phones[0].tap("Begin")
        for answer in answers:
            phones[0].tap(answer)
        while not self.match:
            phones[0].tap("Begin" if "Begin" in phones[0].labels else phones[0].labels[0])
        return phones

    def to_muster(self, phones, stations=()):
        self.sit_down(TOWERS, phones, stations, "As written")
        self.play_on(until=lambda: self.flow.step == "muster")
        return phones

    def to_cards(self, phones, stations=()):
        self.to_muster(phones, stations)
        self.play_on(until=lambda: self.flow.step == "cards")
        return phones

    def to_creation(self, phones, stations=()):
        self.sit_down(DWARVES, phones, stations, "Dwarves", "30 minutes")
        self.play_on(until=lambda: self.flow.step == "name")
        return phones

    def play_on(self, until=lambda: False, look=lambda: None):
        """Each person does what a bot would, on a phone or on the buttons, until the game ends."""
        for _turn in range(5000):
            look()
            if until() or self.match.step.ends_game:
                return
            if not any(self._take_a_turn(seat) for seat in self.match.seats):
                self.wait(1)
        raise AssertionError(f"the game is stuck at {self.flow.step}")

    def _take_a_turn(self, seat):
        station, match = self.match.seats[seat], self.match
        at = match.clock.time(self.clock.now())
        wish = match.bot_for(seat, at) if station else None
        if wish is None or wish.at > at + 2:
            return False
        seated = self.phone_service.guests._seated() if self.phone_service.guests else {}
        for phone in self.phones:
            if seated.get(phone.name) == station:
                return _do_on_a_phone(phone, self.pages.seated[phone.name], wish.action)
        offers = next((each.offers for each in self.shown.stations if each.number == station), ())
        if offer := next((each for each in offers if each.action == wish.action), None):
            (self.hold if offer.gesture == "hold" else self.tap)(station, offer.button)
        elif offers and match.prompt(seat, at).question:
            self.tap(station, "b")
        return bool(offer)


def _do_on_a_phone(phone, page, action):
    if isinstance(action, Written):
        phone.write(page.write.kinds[0].suggestions[0])
        return True
    for offer in page.offers:
        if offer.action == action or str(offer.label) == "Seal this plan":
            phone.tap(str(offer.label))
            return True
    return False


class Phone:
    """It speaks HTTP as the page does, and keeps every byte of its stream."""

    def __init__(self, party, address=None):
        """Each has an address of its own on the loopback network, unless it is given one."""
        self.party, self.port = party, party.port
        self.source = (address or f"127.0.1.{len(party.phones) % 250 + 1}", 0)
        self.token = ""
        self.errors = []
        self.stream = None
        self.received = b""
        self._parts, self._read_up_to = {}, 0
        self._said_here_at = party.clock.now()
        party.phones.append(self)

    @property
    def name(self):
        return hashlib.sha256(self.token.encode()).hexdigest()[:32]

    def request(self, method, path, body=None, **headers):
        """A header that is given as None is left out."""
        own = {"Cookie": f"table={self.token}", "Origin": f"http://127.0.0.1:{self.port}"}
        headers = {name: value for name, value in (own | headers).items() if value is not None}
        if isinstance(body, dict):
            body = json.dumps(body)
        connection = HTTPConnection("127.0.0.1", self.port, 60, self.source)
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.body = b"" if path == "/stream" and response.status == 200 else response.read()
        connection.close()
        return response

    def offer_code(self, code):
        response = self.request("POST", "/join", {"code": code})
        if cookie := response.getheader("Set-Cookie"):
            self.token = cookie.split(";")[0].partition("=")[2]
        return response

    def join(self):
        assert self.offer_code(self.party.code).status == 204
        return self.open_stream()

    def open_stream(self, language="*"):
        self.lock()
        self.stream = socket.create_connection(("127.0.0.1", self.port), None, self.source)
        self.stream.sendall(self.head("/stream", language))
        answer = b""
        while not answer.endswith(b"\r\n\r\n"):
            answer += self.stream.recv(1)
        assert answer.startswith(b"HTTP/1.1 200"), answer
        self.stream.setblocking(False)
        self._said_here_at = self.party.clock.now()
        self.party.wait(0)
        return self

    def head(self, path, language):
        head = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: table={self.token}"
        return f"{head}\r\nAccept-Language: {language}\r\n\r\n".encode()

    def abandon_chronicles(self):
        """Asks for eight different files, and waits for none."""
        for language, kind in product(("en", "de", "es", "fr"), ("pdf", "png")):
            with socket.create_connection(("127.0.0.1", self.port), None, self.source) as line:
                line.sendall(self.head(f"/chronicle.{kind}", language))
                self.party.devices.settle()
                line.shutdown(socket.SHUT_WR)
                while line.recv(1 << 16):
                    pass
        self.party.devices.settle()

    def hang_up(self):
        """As `lock`, but the server has seen it before any time passes."""
        self.stream.setblocking(True)
        self.stream.shutdown(socket.SHUT_WR)
        self.read()
        self.party.wait(0)

    def lock(self):
        if self.stream:
            self.stream.close()
        self.stream = None

    def keep_awake(self):
        now = self.party.clock.now()
        if self.stream and now >= self._said_here_at + 5:
            self._said_here_at = now
            self.request("POST", "/here")
        self.read()

    def read(self):
        try:
            while self.stream and (data := self.stream.recv(1 << 16)):
                self.received += data
        except BlockingIOError:
            return
        except ConnectionError:
            pass
        self.lock()

    # Doing

    def send(self, **tap):
        """The box has the tap on its queue, and has not yet turned."""
        tap = {"id": str(next(TAP_IDS)), "screen": self.page["screen"]} | tap
        return self.request("POST", "/tap", tap)

    def key(self, label, about=""):
        offers = [each for each in self.page["offers"] if about in _name_of_row(each)]
        exact = [each for each in offers if each["label"] == label]
        found = exact or [each for each in offers if label in each["label"]]
        assert found, f"{label!r} is not among {self.labels}"
        return found[0]["key"]

    def tap(self, label, about=""):
        is_missing = label != "Pause" and not any(label in each for each in self.labels)
        if is_missing and "More…" in self.labels:
            self.tap("More…")
        assert self.send(key="pause" if label == "Pause" else self.key(label, about)).status == 204
        self.party.wait(0.1)

    def write(self, text):
        assert self.send(kind=self.page["write"]["kinds"][0]["key"], text=text).status == 204
        self.party.wait(0.1)

    # Looking

    @property
    def page(self):
        whole, _end, unfinished = self.received[self._read_up_to :].rpartition(b"\n\n")
        self._read_up_to = len(self.received) - len(unfinished)
        for line in whole.splitlines():
            if line.startswith(b"data: {"):
                self._parts |= json.loads(line.removeprefix(b"data: "))
        page = {name: part for name, part in self._parts.items() if name[0].islower()}
        return page | {"widgets": [self._parts[name] for name in page["widgets"]]}

    @property
    def called(self):
        """What the table calls it, once it has tapped."""
        return str(who(self.party.phone_service.guests._register.own_stations[self.name]))

    @property
    def labels(self):
        return [offer["label"] for offer in self.page["offers"]]

    @property
    def text(self):
        return json.dumps(self.page, ensure_ascii=False)

    @property
    def plan(self):
        return tuple(each["about"]["count"] for each in self.page["offers"] if each["label"] == "+")


def _name_of_row(offer):
    return offer["about"]["name"] if offer["about"] else ""
