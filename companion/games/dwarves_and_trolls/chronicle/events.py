"""What happened in each scene, and which of its many rolls are worth telling."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from companion.games.dwarves_and_trolls.rules import moves as m
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.band import Scene, start

BAD_RUN = 3  # failed rolls


class Event(Struct, eq=False):
    seat: int


class Joined(Event):
    pass


class Retired(Event):
    pass


class Recovered(Event):
    pass


class Opposed(Event):
    is_dead: bool


class Won(Event):
    was_for_life: bool


class Twisted(Event):
    words: tuple[str, ...]
    was_in_misfortune: bool
    lately_fallen: int | None  # a comrade who died in the scene before
    times_running: int  # this one included


class Stricken(Event):
    """A Misfortune, which is a sacrifice if it was for a comrade."""

    text: str
    comrade: int | None
    comrade_rolled: Literal["", "won", "failed"] = ""


class Died(Event):
    once_saved_by: int | None


class Hindered(Event):
    by_disaster: bool
    text: str = ""


class SceneEvents(Struct):
    scene: Scene  # as it last stood
    events: list[Event]


class Reading:
    """One pass over the moves. `scenes` and `brought` are what it finds."""

    def __init__(self, header: m.Header, moves: Sequence[m.AnyMove]) -> None:
        self.band = start(header)
        self.scenes: list[SceneEvents] = []
        self.brought: dict[int, list[str]] = {}
        self._failures: Counter[int] = Counter()  # since each seat last won
        self._sacrifices: dict[int, Stricken] = {}  # the latest for each comrade
        self._awaiting_a_line: dict[tuple[str, int], Hindered | Stricken] = {}  # in this scene
        for move in moves:
            self._before, self.band = self.band, apply(self.band, move)
            if isinstance(move, m.BeginScene):
                self.scenes.append(SceneEvents(self.band.scene, []))
                self._awaiting_a_line = {}
            events = self._events(move)
            for event in events:
                if isinstance(event, Hindered):
                    self._awaiting_a_line["hindrance", 0] = event
                elif isinstance(event, Stricken):
                    self._awaiting_a_line["misfortune", event.seat] = event
            if self.scenes:
                self.scenes[-1].scene = self.band.scene
                self.scenes[-1].events += events

    def _events(self, move: m.AnyMove) -> list[Event]:
        before, band = self._before, self.band
        match move:
            case m.Create(seat, traits):
                self.brought[seat] = [trait.word.strip() for trait in traits]
            case m.Recruit():
                seat = len(band.ring)
                self.brought[seat] = [trait.word.strip() for trait in move.traits]
                return [Joined(seat)]
            case m.Retire(seat) if band.characters[seat].alive:
                return [Retired(seat)]
            case m.BeginScene() if band.scene.hindered:
                return [Hindered(move.picker, by_disaster=False)]
            case m.Oppose(seat):
                return [Opposed(seat, not band.characters[seat].alive)]
            case m.Win() | m.Twist() | m.Death() if before.roll:
                return [self._settled(before.roll.seat, move)]
            case m.Misfortune():
                return self._stricken(move)
            case m.Fiction():
                self._note(move)
            case m.EndScene() if not band.finished:
                return [Recovered(seat) for seat in before.recovering]
            case m.EndStory() if before.roll and before.roll_kills:
                return [self._settled(before.roll.seat, m.Death(()))]
        return []

    def _settled(self, seat: int, move: m.Win | m.Twist | m.Death) -> Event:
        sacrifice = self._sacrifices.get(seat)
        if sacrifice and not sacrifice.comrade_rolled:
            sacrifice.comrade_rolled = "won" if isinstance(move, m.Win) else "failed"
        match move:
            case m.Win():
                del self._failures[seat]
                return Won(seat, self._before.failure_kills)
            case m.Twist(words=crossed):
                self._failures[seat] += 1
                characters, last = self.band.characters, self.band.scene.number - 1
                fallen = [each for each in characters if last and characters[each].died_in == last]
                suffers, lately = bool(characters[seat].crippled), next(iter(fallen), None)
                return Twisted(seat, crossed, suffers, lately, self._failures[seat])
            case m.Death():
                was_saved = sacrifice and sacrifice.comrade_rolled == "failed"
                return Died(seat, sacrifice.seat if sacrifice and was_saved else None)

    def _stricken(self, move: m.Misfortune) -> list[Event]:
        comrade = self._before.saved_by_misfortune(move.seat)
        stricken = Stricken(move.seat, self.band.characters[move.seat].misfortune, comrade)
        if comrade:
            self._sacrifices[comrade] = stricken
        if self.band.scene.disaster and not self._before.scene.disaster:
            return [stricken, Hindered(move.seat, by_disaster=True)]
        return [stricken]

    def _note(self, line: m.Fiction) -> None:
        """Gives a line that was written after its event to that event."""
        seat = line.seat if line.kind == "misfortune" else 0
        if event := self._awaiting_a_line.get((line.kind, seat)):
            event.text = line.text.strip()


def best_twist(events: list[Event]) -> Twisted | None:
    """One that would have been a death is told with its sacrifice, and so is passed over."""
    saved = {each.comrade for each in events if isinstance(each, Stricken)}
    twists = [each for each in events if isinstance(each, Twisted) and each.seat not in saved]
    if any(isinstance(each, Died) for each in events):  # beside which a plain one is nothing
        twists = [each for each in twists if interest_of(each)]
    return max(twists, key=interest_of, default=None)


def narrow_escape(events: list[Event]) -> Won | None:
    fallen = [each.seat for each in events if isinstance(each, Died)]
    escapes = (each for each in events if isinstance(each, Won) and each.was_for_life)
    return next((each for each in escapes if each.seat not in fallen), None)


def interest_of(twist: Twisted) -> int:
    if twist.lately_fallen:
        return 20
    if twist.was_in_misfortune:
        return 15
    return 10 if twist.times_running >= BAD_RUN else 0
