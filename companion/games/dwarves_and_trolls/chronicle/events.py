"""What happened in each scene, and which of its many rolls are worth telling."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from companion.api import words
from companion.games.dwarves_and_trolls.rules import moves as m
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.band import Scene, start

Source = Literal["brought", "won", "suffered", "left"]


class Word(Struct, frozen=True):
    """A Trait, and how it came to be on the list."""

    text: str
    source: Source
    seat: int
    scene: int


class Event(Struct, eq=False):
    seat: int


class Joined(Event):
    brought: list[str]


class Retired(Event):
    pass


class Recovered(Event):
    pass


class Opposed(Event):
    is_dead: bool


class Won(Event):
    was_for_life: bool


class Twisted(Event):
    scene: int
    narrator: int
    words: list[Word]


class Stricken(Event):
    """A Misfortune, which is a sacrifice if it was for a comrade."""

    text: str
    comrade: int | None
    comrade_rolled: Literal["", "won", "failed"] = ""


class Died(Event):
    left: list[str]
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
        self._words: dict[str, Word] = {}
        self._sacrifices: dict[int, Stricken] = {}  # the latest for each comrade
        for move in moves:
            self._before, self.band = self.band, apply(self.band, move)
            if isinstance(move, m.BeginScene):
                self.scenes.append(SceneEvents(self.band.scene, []))
            events = self._events(move)
            if self.scenes:
                self.scenes[-1].scene = self.band.scene
                self.scenes[-1].events += events

    def _events(self, move: m.AnyMove) -> list[Event]:
        before, band = self._before, self.band
        match move:
            case m.Create(seat, traits):
                self.brought[seat] = self._add(traits, "brought", seat)
            case m.Recruit():
                seat = len(band.ring)
                self.brought[seat] = self._add(move.traits, "brought", seat)
                return [Joined(seat, self.brought[seat])]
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
            case m.Win(traits):
                self._add(traits, "won", seat)
                return Won(seat, self._before.failure_kills)
            case m.Twist(narrator, crossed):
                spent = [self._words.pop(words.folded(word)) for word in crossed]
                return Twisted(seat, self.band.scene.number, narrator, spent)
            case m.Death(traits):
                was_saved = sacrifice and sacrifice.comrade_rolled == "failed"
                saviour = sacrifice.seat if sacrifice and was_saved else None
                return Died(seat, self._add(traits, "left", seat), saviour)

    def _stricken(self, move: m.Misfortune) -> list[Event]:
        self._add(move.traits, "suffered", move.seat)
        comrade = self._before.saved_by_misfortune(move.seat)
        stricken = Stricken(move.seat, self.band.characters[move.seat].misfortune, comrade)
        if comrade:
            self._sacrifices[comrade] = stricken
        if self.band.scene.disaster and not self._before.scene.disaster:
            return [stricken, Hindered(move.seat, by_disaster=True)]
        return [stricken]

    def _note(self, line: m.Fiction) -> None:
        """Gives a line that was written after its event to that event."""
        for event in reversed(self.scenes[-1].events if self.scenes else []):
            if line.kind == "hindrance" and isinstance(event, Hindered):
                event.text = line.text.strip()
                return
            if (
                line.kind == "misfortune"
                and isinstance(event, Stricken)
                and event.seat == line.seat
            ):
                event.text = line.text.strip()
                return

    def _add(self, traits: Iterable[m.Trait], source: Source, seat: int) -> list[str]:
        added = [trait.word.strip() for trait in traits]
        for text in added:
            self._words[words.folded(text)] = Word(text, source, seat, self.band.scene.number)
        return added


class Thread(NamedTuple):
    interest: int
    word: Word


def best_twist(events: list[Event]) -> Twisted | None:
    """One that would have been a death is told with its sacrifice, and so is passed over."""
    saved = [each.comrade for each in events if isinstance(each, Stricken)]
    twists = [each for each in events if isinstance(each, Twisted) and each.seat not in saved]
    if any(isinstance(each, Died) for each in events):  # beside which a plain one is nothing
        twists = [each for each in twists if thread_of(each).interest]
    return max(twists, key=lambda twist: thread_of(twist).interest, default=None)


def narrow_escape(events: list[Event]) -> Won | None:
    fallen = [each.seat for each in events if isinstance(each, Died)]
    escapes = (each for each in events if isinstance(each, Won) and each.was_for_life)
    return next((each for each in escapes if each.seat not in fallen), None)


def thread_of(twist: Twisted) -> Thread:
    """The twist's word with the best story behind it, and how good that is."""

    def interest(word: Word) -> int:
        age = twist.scene - word.scene
        if word.source == "left":
            return 20 if age else 0
        if word.seat == twist.seat:
            return 15 if word.source == "brought" and twist.scene > 2 else 0
        return min(10, age) if age > 2 else 0

    best = max(twist.words, key=interest)
    return Thread(interest(best), best)
