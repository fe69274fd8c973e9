"""The band's story told afterwards, scene by scene."""

from collections.abc import Sequence

from companion.contracts.story import Chapter, Chart, Chronicle
from companion.games.dwarves_and_trolls import moves as m
from companion.games.dwarves_and_trolls.band import Band, kind_of, start
from companion.games.dwarves_and_trolls.pictures import ROAD, count, fate
from companion.games.dwarves_and_trolls.rules import apply
from companion.games.dwarves_and_trolls.views import scene_title


def chronicle(header: m.Header, moves: Sequence[m.Move]) -> Chronicle:
    band = start(header)
    scenes: list[tuple[str, str, list[str]]] = [("The band gathers", "Each brought two words.", [])]
    traits, alive = [0], [len(band.living)]  # after each scene
    for move in moves:
        before, band = band, apply(band, move)
        if isinstance(move, m.BeginScene):
            summary = f"{band.name(move.picker)} made {band.name(move.star)} the star."
            scenes.append((scene_title(band, band.scene.number), summary, []))
            traits.append(0)
            alive.append(0)
        traits[-1], alive[-1] = len(band.traits), len(band.living)
        scenes[-1][2].extend(_told(before, move, band))

    series = {
        "Traits on the list": tuple(traits),
        "Characters alive": tuple(alive),
    }
    marks = {n: f"Scene {n}" for n in range(1, len(alive)) if kind_of(n) == "action"}
    home, enemy = ROAD[header.race]
    honour = tuple(f"{band.name(seat)}: {fate(band, seat).lower()}." for seat in band.ring)
    ending = Chapter(
        "Roll of honour", f"They marched for {count(band.scene.number, 'scene')}.", honour
    )
    return Chronicle(
        f"A band of {header.race} left the {home} for the war in the {enemy}. This is how it went.",
        Chart("Words and lives, after each scene", "Scene", series, marks),
        tuple(Chapter(title, summary, tuple(lines)) for title, summary, lines in scenes),
        ending
        if band.finished
        else Chapter("The story is not over", "The band is still on the road."),
    )


def _quoted(words: Sequence[str]) -> str:
    quoted = [f"“{word.strip()}”" for word in words]
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


def _told(before: Band, move: m.Move, band: Band) -> list[str]:
    words = _quoted([trait.word for trait in getattr(move, "traits", ())])
    rolled = f"{band.name(before.roll.seat)} rolled {before.roll.die}" if before.roll else ""
    match move:
        case m.Create():
            return [f"{band.name(move.seat)} brought {words}."]
        case m.Recruit():
            return [f"{band.name(len(band.ring))} joined as a recruit, bringing {words}."]
        case m.Retire():
            return [f"{band.name(move.seat)} left the band."]
        case m.BeginScene() if band.scene.hindered:
            return ["Hard times: everyone living took a Hindrance."]
        case m.Oppose():
            return [f"{band.name(move.seat)} opposed, and there was conflict."]
        case m.Win():
            return [f"{rolled} and prevailed{f', adding {words}' if words else ''}."]
        case m.Twist():
            return [
                f"{rolled}, and {band.name(move.narrator)} twisted it with {_quoted(move.words)}."
            ]
        case m.Death():
            return [f"{rolled} and died, leaving {words}."]
        case m.Misfortune():
            struck = band.scene.disaster and not before.scene.disaster
            return [
                f"{band.name(move.seat)} met Misfortune for {1 + move.die} scenes, adding {words}.",
                *["Disaster: everyone living took a Hindrance."] * struck,
            ]
        case m.LastBattle() if not before.called:
            return ["The last battle was called."]
    return []
