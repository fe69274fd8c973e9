"""Records for the chronicle's tests."""

from itertools import count

from companion.api.text import ENGLISH
from companion.games.dwarves_and_trolls.rules import moves as m
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.band import start

NAMES = ("Żółć", "Ξένια", "Жанна", "<b>&amp;", "Wm", "Wo", "Wu", "We")


def a_crowded_story(scenes):
    """Eight players with the longest names and lines, who fail every roll until all are dead."""
    band, numbers = start(m.Header("trolls", 8)), count()

    def traits(how_many):
        return tuple(m.Trait(f"{next(numbers):W>24}", kind) for kind in m.KINDS[:how_many])

    def line(kind, seat):
        return m.Fiction(kind, seat, f"{seat} <i>Wędrówka</i> Ψυχή Щит ".ljust(m.LONGEST_LINE, "W"))

    def moves():
        for seat, name in enumerate(NAMES, 1):
            yield m.Create(seat, traits(2), name.ljust(m.LONGEST_WORD, "W"))
            yield line("bond", seat)
        while not band.finished:
            picker = band.next_picker() if band.scene.number else 1
            yield m.BeginScene(picker, band.stars_for(picker)[0])
            yield from (line(kind, picker) for kind in ("place", "goal"))
            if band.scene.number % 3 == 2:
                yield m.Oppose(picker)
            while band.to_roll:
                yield from roll(band.to_roll[0])
                if not band.to_roll and band.living and band.scene.number >= scenes:
                    yield m.Oppose(picker)
            yield m.EndScene()

    def roll(seat):
        is_lucky = band.scene.number < scenes
        yield m.Roll(seat, 6 if is_lucky else 1)
        if is_lucky:
            yield m.Win(())
        elif band.failure_kills:
            yield line("last-words", seat)
            yield m.Death(traits(3))
        else:
            yield m.Twist(seat % 8 + 1, tuple(band.traits.values())[:2])

    for move in moves():
        band = apply(band, move)
        yield move


def told(sentences):
    return " ".join(ENGLISH.say(each.text) for each in sentences)


def is_one_of(ways, sentences, **values):
    """One of these ways of saying a thing was used, with these values in its gaps."""
    messages = [part for each in sentences for part in getattr(each.text, "parts", [each.text])]
    return any(
        message.id in [way.id for way in ways]
        and all(str(dict(message.values)[gap]) == value for gap, value in values.items())
        for message in messages
    )
