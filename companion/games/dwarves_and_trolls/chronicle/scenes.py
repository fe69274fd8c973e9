"""Each scene as a paragraph: how it opened, and the turns that it took."""

from companion.api import Message, Narrator, Sentence, Text, _, join
from companion.games.dwarves_and_trolls.chronicle import events as e
from companion.games.dwarves_and_trolls.chronicle import sentences as s
from companion.games.dwarves_and_trolls.rules.band import Band, Scene
from companion.games.dwarves_and_trolls.text.lore import as_told
from companion.games.dwarves_and_trolls.text.names import join_with_and

FULL_STOPS = tuple(".!?…。！？")  # noqa: RUF001
OPENINGS = {"party": s.PARTY, "march": s.MARCH, "character": s.CHARACTER, "action": s.ACTION}
OPPOSED = {
    "party": s.PARTY_OPPOSED,
    "march": s.MARCH_OPPOSED,
    "character": s.CHARACTER_OPPOSED,
    "action": s.ACTION_OPPOSED,
}


def quoted_line(text: str) -> Text:
    """A player's sentence, which may or may not have its own full stop."""
    if text.endswith(FULL_STOPS):
        return _("“{word}”", word=as_told(text))
    return _("“{word}”.", word=as_told(text))


class SceneTeller:
    def __init__(self, band: Band, narrator: Narrator) -> None:
        """`band` is as the record leaves it."""
        self._band, self._say = band, narrator.say
        self._ghosts: set[int] = set()  # the dead who have made trouble already

    def tell(self, scene: Scene, events: list[e.Event]) -> tuple[Sentence, ...]:
        rolls = [each for each in events if isinstance(each, e.Won | e.Twisted | e.Died)]
        highlights = (e.best_twist(events), e.narrow_escape(events))
        # Hard times come before the scene does.
        early = [each for each in events if isinstance(each, e.Hindered) and not each.by_disaster]
        sentences = [*map(self._turn, early), self._opening(scene, events)]
        for event in events[len(early) :]:
            if rolls and event is rolls[0]:
                sentences += self._how_the_rolls_went(scene, rolls)
            if not isinstance(event, e.Opposed | e.Won | e.Twisted) or event in highlights:
                sentences.append(self._turn(event))
        if scene.final and self._band.finished:
            sentences.append(self._left_standing())
        return tuple(sentences)

    def _opening(self, scene: Scene, events: list[e.Event]) -> Sentence:
        opposed = next((each for each in events if isinstance(each, e.Opposed)), None)
        kind = scene.kind
        ways: tuple[Message, ...]
        is_alone = scene.alive_at_start == 1
        if scene.final:
            ways = s.LAST_BATTLE_ALONE if is_alone else s.LAST_BATTLE
        elif opposed and opposed.is_dead and opposed.seat not in self._ghosts:
            self._ghosts.add(opposed.seat)
            ways = s.OPPOSED_BY_THE_DEAD
        elif is_alone:
            ways = s.ALONE
        elif opposed is None:
            is_quiet = not events and not scene.open
            ways = OPENINGS[kind] if is_quiet or kind != "character" else s.CHARACTER_TROUBLED
        elif opposed.seat == scene.star:
            ways = s.OPPOSED_BY_THE_STAR if kind == "character" else OPENINGS[kind]
        else:
            ways = OPENINGS[kind] if opposed.is_dead and kind != "character" else OPPOSED[kind]
        name = self._band.name
        names = {"star": name(scene.star), "picker": name(scene.picker)}
        if opposed:
            names["name"] = name(opposed.seat)
        weight = 75 if scene.number == 1 else 10
        return Sentence(self._say(ways, **names), 95 if scene.final else weight)

    def _how_the_rolls_went(
        self, scene: Scene, rolls: list[e.Won | e.Twisted | e.Died]
    ) -> list[Sentence]:
        """Only where one sentence is true of the whole scene."""
        winners = [each for each in rolls if isinstance(each, e.Won)]
        if scene.open or scene.rolls != len(rolls) or any(each.was_for_life for each in winners):
            return []
        if len(winners) == len(rolls):
            is_alone = len({each.seat for each in rolls}) == 1
            return [self._about(winners[0], s.ALONE_WON if is_alone else s.ALL_WON, 14)]
        if len(rolls) > 2 and not winners:
            return [Sentence(self._say(s.NONE_WON), 14)]
        if len(rolls) > 2 and len(winners) == 1:
            return [self._about(winners[0], s.ONE_WON, 9)]
        return []

    def _left_standing(self) -> Sentence:
        names = [self._band.name(seat) for seat in self._band.living]
        ways = {0: s.NONE_LEFT_STANDING, 1: s.ONE_LEFT_STANDING}.get(len(names), s.LEFT_STANDING)
        return Sentence(self._say(ways, names=join_with_and(names)), 90)

    def _twist(self, twist: e.Twisted) -> Sentence:
        name = self._band.name
        names = {"name": name(twist.seat)}
        ways: tuple[Message, ...]
        ways = s.BAD_RUN if e.interest_of(twist) else s.TWIST
        if twist.lately_fallen:
            ways, names["fallen"] = s.TWIST_IN_MOURNING, name(twist.lately_fallen)
        elif twist.was_in_misfortune:
            ways = s.TWIST_IN_MISFORTUNE
        return Sentence(self._say(ways, **names), 15 + e.interest_of(twist))

    def _turn(self, event: e.Event) -> Sentence:
        match event:
            case e.Died():
                return self._death(event)
            case e.Twisted():
                return self._twist(event)
            case e.Won():
                return self._about(event, s.LIVED, 42)
            case e.Stricken(comrade=int(comrade)):
                return self._sacrifice(event, comrade)
            case e.Stricken(text=text):
                return self._about(event, s.STRICKEN_THUS if text else s.STRICKEN, 45, text)
            case e.Hindered(by_disaster=True, text=text):
                return self._about(event, s.DISASTER_THUS if text else s.DISASTER, 55, text)
            case e.Hindered(text=text):
                return self._about(event, s.HARD_TIMES_THUS if text else s.HARD_TIMES, 30, text)
            case e.Joined():
                return self._about(event, s.JOINED, 40)
            case e.Retired():
                return self._about(event, s.RETIRED, 40)
        return self._about(event, s.RECOVERED, 6)

    def _death(self, death: e.Died) -> Sentence:
        name = self._band.name(death.seat)
        if death.once_saved_by:
            saviour = self._band.name(death.once_saved_by)
            told = [self._say(s.DIED_THOUGH_SAVED, name=name, saviour=saviour)]
        else:
            told = [self._say(s.DIED, name=name)]
        if last_words := self._band.characters[death.seat].last_words:
            told.append(self._say(s.LAST_WORDS, name=name, line=quoted_line(last_words)))
        elif bond := self._band.characters[death.seat].bond:
            told.append(self._say(s.LEFT, name=name, line=quoted_line(bond)))
        return Sentence(join(" ", told), 100)

    def _sacrifice(self, event: e.Stricken, comrade: int) -> Sentence:
        names = {"name": self._band.name(event.seat), "comrade": self._band.name(comrade)}
        told = [self._say(s.SACRIFICE, **names)]
        if event.text:
            told.append(self._say(s.PRICE, line=quoted_line(event.text), **names))
        if event.comrade_rolled:
            ways = s.SACRIFICE_SAVED if event.comrade_rolled == "failed" else s.SACRIFICE_NOT_NEEDED
            told.append(self._say(ways, **names))
        return Sentence(join(" ", told), 85 if event.comrade_rolled == "failed" else 70)

    def _about(
        self, event: e.Event, ways: tuple[Message, ...], weight: int, line: str = ""
    ) -> Sentence:
        name = self._band.name(event.seat)
        return Sentence(self._say(ways, name=name, line=quoted_line(line)), weight)
