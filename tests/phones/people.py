"""People who come and go at one box, at random, and a record of all that each was sent.

A story is played twice. The two runs differ only in the secrets of two of the people, so whoever
was not let in on those must be sent the same bytes in both.
"""

from itertools import count
from random import Random
from typing import NamedTuple

from companion.app.cli import main
from companion.storage.saved_games import list_games
from tests.phones.phone_party import ON, PhoneParty
from tests.storage.shelf import fill

SLOW_HOURS = ON + "[glass-towers]\nhour_seconds = 600\n"
STATIONS, PHONES = ("station 1", "station 3"), ("Ann", "Bo", "Cy", "Di")
BEAT = b"15\r\nevent: beat\ndata: 0\n\n\r\n"
SIDES = {1: "humans", 2: "humans", 3: "dragonlords", 4: "dragonlords"}
LAST_TOWERS = ("Plains", "Sky")  # which no story reaches, so their Armies stay secret
DEEDS = {
    "keep_a_secret": 22, "ask_for_a_seat": 20, "answer": 14, "play_on": 6, "sleep": 6, "wake": 6,
    "undo": 5, "dawdle": 2, "park": 4, "finish": 3, "delete": 1, "restore": 1, "restart": 2,
    "take_the_story_home": 3, "pair": 5, "clear_the_table": 3,
}  # fmt: skip
BETWEEN_GAMES = {
    "begin": 8, "resume": 5, "delete": 3, "restore": 2, "restart": 3, "take_the_story_home": 3,
    "sleep": 1, "wake": 2,
}  # fmt: skip


class Sight(NamedTuple):
    deed: str
    sent: dict  # to each who is in on no secret of the game, and to the box's screen


def beats_apart(stream):
    """A beat is sent from another thread, so it may come just before or just after a page."""
    return stream.count(BEAT), stream.replace(BEAT, b"")


class People:
    def __init__(self, folder, seed, variant, artist):
        self.folder, self.chance, self.variant, self.artist = folder, Random(seed), variant, artist
        self.keepers = {self.chance.choice(STATIONS), self.chance.choice(PHONES)}
        self.sights, self.wrongs = [], []
        self.dice_seeds = count(1000)  # so a game is known here by its seed
        self.insiders, self.pickers, self.paired = {}, {}, {}  # by game
        self.stories, self.deleted = {}, set()  # the game that each phone's table finished
        self.askers_to_pair, self.unseated = [], {}  # the game that each has lost a seat in
        self.party = None
        self.switch_on()
        self.phones = {name: self.party.phone() for name in PHONES}

    def switch_on(self):
        port, phones = (self.party.port, self.party.phones) if self.party else (0, ())
        if self.party:
            self.party.close()
        self.party = PhoneParty(self.folder, SLOW_HOURS, port, phones)
        self.party.box.services.machine.new_seed = lambda: next(self.dice_seeds)

    def live(self, deeds):
        """It stops at a reveal, after which the two runs may differ for everyone."""
        for _each in range(deeds):
            weights = DEEDS if self.party.match else BETWEEN_GAMES
            (deed,) = self.chance.choices(list(weights), list(weights.values()))
            game, seats = self.game, self.seats()
            marks = {name: len(phone.received) for name, phone in self.phones.items()}
            first_view = len(self.party.seen.views)
            getattr(self, deed)()
            if self.party.match and any(
                type(m).__name__ == "Reveal" for m in self.party.journal.moves
            ):
                break
            self.note_what_was_sent(deed, game, marks)
            if game and game == self.game:
                self.check_all_were_told(deed, seats, first_view)
            self.check_picks(deed)
            for person in self.seats():
                self.unseated.pop(person, None)
            assert not self.party.box.has_met_a_bug, deed
        self.party.close()
        return self

    # What is held to

    def note_what_was_sent(self, deed, game_before, marks):
        inside = self.insiders.get(game_before, set()) | self.insiders.get(self.game, set())
        sent = {
            name: beats_apart(phone.received[marks[name] :])
            for name, phone in self.phones.items()
            if name not in inside
        }
        shown = self.party.shown
        self.sights.append(Sight(deed, sent | {"the screen": shown.private or shown}))

    def check_all_were_told(self, deed, before, first_view):
        now = self.seats()
        told = " ".join(str(view.notice) for _at, view in self.party.seen.views[first_view:])
        told += self.party.view.notice
        for person, seat in before.items():
            role = str(self.party.match.game.roles[seat - 1])
            if now.get(person) != seat and role not in told and "Paired" not in told:
                self.wrongs.append(f"untold: {deed} moved {person} from {role}")
            if person not in now:
                self.unseated[person] = self.game
        for name in self.awake():
            has_lost_it = name not in now and self.unseated.get(name) == self.game
            if (
                has_lost_it
                and self.has_the_code(name)
                and "no longer" not in self.phones[name].text
            ):
                self.wrongs.append(f"untold: after {deed}, {name} does not know of a lost seat")

    def check_picks(self, deed):
        """A bot's card is the same in both runs, so this is what would find it on a phone."""
        for name in self.awake():
            is_paired = name in self.seats() and self.station_of(name) in (1, 3)
            if is_paired and name not in self.paired.get(self.game, ()):
                self.wrongs.append(f"secret: after {deed}, {name} is paired unasked")
            if self.phones[name].page["picked"] and name not in self.pickers.get(self.game, ()):
                self.wrongs.append(f"secret: after {deed}, {name} sees another's card")

    # Who is where

    @property
    def game(self):
        return self.party.match and self.party.match.row.seed

    def awake(self):
        return [name for name, phone in self.phones.items() if phone.stream]

    def station_of(self, person):
        if person in STATIONS:
            return int(person[-1])
        return self.party.phone_service.guests._seated().get(self.phones[person].name)

    def seats(self):
        at = {station: seat for seat, station in self.party.box.stack.seats.items()}
        stations = {person: self.station_of(person) for person in (*STATIONS, *PHONES)}
        return {person: at[station] for person, station in stations.items() if station in at}

    def someone(self, seated=False):
        people = [each for each in (*STATIONS, *self.awake()) if not seated or each in self.seats()]
        return self.chance.choice(people) if people else None

    def choices(self, person):
        if person in self.phones:
            return self.phones[person].labels if self.phones[person].stream else []
        view = self.party.view
        offers = [
            o.label for s in view.stations if s.number == self.station_of(person) for o in s.offers
        ]
        return list(view.widgets[0].items) if "Choose" in offers else offers

    def do(self, person, *wanted):
        """Takes one of the choices that begin with any of these. Returns it, if there was one."""
        labels = (
            [each for each in self.choices(person) if each.startswith(wanted)] if person else []
        )
        if not labels:
            return None
        label = self.chance.choice(labels)
        if person in self.phones:
            self.phones[person].tap(label)
        elif label in self.party.labels(self.station_of(person)):
            self.party.press(label, self.station_of(person))
        else:
            self.party.choose(label, self.station_of(person))
        return label

    def pause(self):
        while self.party.view.instruction != "Paused":
            self.party.menu()

    def all_agree(self):
        for _twice in range(2):
            for person in (*STATIONS, *self.awake()):
                self.do(person, "Yes")

    def let_in(self, people):
        self.insiders.setdefault(self.game, set()).update(people)

    def vouching(self, person, deed):
        """Whoever joins a side by the word of one of its people may know its plan."""
        before = self.seats()
        side = SIDES.get(before.get(person))
        done = deed()
        if done in ("Yes", "Become the GM") and side:
            self.let_in(
                other
                for other, seat in self.seats().items()
                if SIDES.get(seat) == side != SIDES.get(before.get(other))
                and person in self.insiders.get(self.game, ())
            )
        return done

    # What people do

    def begin(self):
        self.wake()
        party, stations = (
            self.party,
            [int(each[-1]) for each in STATIONS if self.chance.random() < 0.6],
        )
        self.scan_again(self.awake())
        phones = [self.phones[name] for name in self.awake()][: self.chance.randint(1, 3)]
        if "Play something else" in phones[0].labels:
            phones[0].tap("Play something else")
        party.to_muster(phones, stations)
        if self.chance.random() < 0.5:
            party.play_on(until=lambda: party.flow.step == "cards")
        self.askers_to_pair = []

    def has_the_code(self, name):
        return self.phones[name].request("POST", "/tap", b"").status != 403

    def scan_again(self, names):
        for name in names:
            if not self.has_the_code(name):
                self.phones[name].join()
                self.stories.pop(name, None)
                self.unseated.pop(name, None)

    def keep_a_secret(self):
        self.play_on()
        self.party.wait(1)  # or one variant's press would have to wait out a double press
        person = self.someone(seated=True)
        if person is None or not self.party.is_playing:
            return
        variant, seats = self.variant if person in self.keepers else 0, self.seats()
        choices, insiders = self.choices(person), ()
        if self.party.flow.step == "cards" and len(choices) == 3:
            insiders = [other for other, seat in seats.items() if seat == seats[person]]
            self.pickers.setdefault(self.game, set()).update(insiders)
            self.do(person, choices[(self.chance.randrange(3) + variant) % 3])
        elif "+" in choices:
            insiders = [o for o, seat in seats.items() if SIDES.get(seat) == SIDES[seats[person]]]
            more, fewer = self.chance.sample(LAST_TOWERS, 2)[:: -1 if variant else 1]
            self.phones[person].tap("+", about=more)
            self.phones[person].tap("\N{MINUS SIGN}", about=fewer)
        if person in self.keepers:
            self.let_in(insiders)

    def ask_for_a_seat(self):
        person = self.someone()
        if person in self.phones and person not in self.seats():
            label = self.do(person, "Take over", "Pair with") or ""
            if label.startswith("Pair"):
                self.askers_to_pair.append(person)
            return
        self.pause()
        if self.do(person, "Seats"):
            self.vouching(person, lambda: self.do(person, "Take over", "Hand over", "Become"))
            if self.chance.random() < 0.7:
                self.answer()

    def pair(self):
        watching = [name for name in self.awake() if name not in self.seats()]
        for name in watching[: self.chance.randint(1, 2)]:
            if self.do(name, "Pair with"):
                self.askers_to_pair.append(name)
        self.answer()

    def clear_the_table(self):
        self.park()
        self.delete()
        self.restart()

    def answer(self):
        if not any("Yes" in self.choices(person) for person in (*STATIONS, *self.awake())):
            if self.party.is_playing:
                self.party.menu()
            self.do(self.someone(seated=True), "A request")
        voters = [each for each in (*STATIONS, *self.awake()) if "Yes" in self.choices(each)]
        if not voters:
            return
        voter = self.chance.choice(voters)
        question = self.party.text.removesuffix(self.party.view.notice)
        answer = "Yes" if self.chance.random() < 0.75 else "No"
        if "Pair" in question and answer == "Yes":  # they mean the one named, or who asked first
            named = [name for name in self.askers_to_pair if self.phones[name].called in question]
            meant = (named or self.askers_to_pair)[:1]
            for known in (self.insiders, self.pickers, self.paired):
                known.setdefault(self.game, set()).update(meant)
        self.vouching(voter, lambda: self.do(voter, answer))

    def play_on(self):
        while self.party.match and not self.party.is_playing:
            self.party.menu()

    def sleep(self):
        for name in self.chance.sample(
            self.awake(), min(len(self.awake()), self.chance.randint(1, 3))
        ):
            self.phones[name].hang_up()
        self.party.wait(7)

    def wake(self):
        for name, phone in self.phones.items():
            if not phone.stream and (not self.awake() or self.chance.random() < 0.7):
                self.reconnect(name)

    def reconnect(self, name):
        if self.phones[name].offer_code("").status == 204:
            self.phones[name].open_stream()
        else:  # its table's game has been deleted
            self.scan_again([name])

    def dawdle(self):
        self.party.wait(20)

    def undo(self):
        self.pause()
        undone = str(self.party.match.undo_label())
        if "introductions" not in undone and self.do(self.someone(seated=True), "Undo"):
            self.all_agree()

    def park(self):
        self.pause()
        self.party.choose("Park the game")

    def resume(self):
        self.wake()
        self.scan_again(self.awake())
        self.do(self.chance.choice(self.awake()), "Resume game")

    def finish(self):
        self.pause()
        game = self.game
        self.do(self.someone(seated=True), "End the game")
        self.all_agree()
        if not self.party.match.step.ends_game:
            return
        self.stories |= dict.fromkeys(filter(self.has_the_code, PHONES), game)
        self.take_the_story_home()
        self.party.wait(15)
        self.party.box.stack.go_idle(self.party.clock.now())
        self.party.loop.refresh()
        self.party.wait(0.1)

    def delete(self):
        if games := [row for row in list_games(self.folder) if row.seed != self.game]:
            game = games[-1] if self.chance.random() < 0.7 else self.chance.choice(games)
            assert main(["delete", str(game.id), "--yes", "--data-dir", str(self.folder)]) == 0
            self.deleted.add(game.seed)
            self.party.loop.archive.catch_up()
            self.party.wait(0.1)

    def restore(self):
        """The box does not see it until it next saves."""
        seed = next(self.dice_seeds)
        other = fill(self.folder.with_name(f"{self.folder.name}-{seed}"), [seed])
        assert main(["restore", str(other), "--data-dir", str(self.folder)]) == 0

    def restart(self):
        awake = self.awake()
        self.switch_on()
        for name, phone in self.phones.items():
            phone.lock()
            if name in awake:
                self.reconnect(name)

    def take_the_story_home(self):
        hog, *others = self.chance.sample(PHONES, len(PHONES))
        drawn = self.artist.while_busy(self.phones[hog].abandon_chronicles)
        for name in others:
            answer = self.phones[name].request("GET", "/chronicle.html")
            if answer.status != 200:
                continue
            if int(answer.body) != self.stories.get(name):
                self.wrongs.append(f"chronicle: {name} is handed another table's")
            if int(answer.body) in self.deleted:
                self.wrongs.append(f"chronicle: {name} is handed a deleted game")
        if self.artist.drawings - drawn > len(others):
            self.wrongs.append(
                f"share: others wait behind the drawings that {hog} walked away from"
            )
