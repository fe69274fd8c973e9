"""Between them, these pictures hold every layer that is slow to draw."""

from companion.api.art import Picture
from companion.games.glass_towers.art.battlefield import Battlefield
from companion.games.glass_towers.art.moments.combination import Combination
from companion.games.glass_towers.art.moments.reveal import Reveal
from companion.games.glass_towers.art.moments.shatter import Shatter
from companion.games.glass_towers.art.moments.strike import ShieldStrike
from companion.games.glass_towers.art.moments.verdict import Verdict
from companion.games.glass_towers.art.war_map import WarMap
from companion.games.glass_towers.rules.battle import Armies, Outcome
from companion.games.glass_towers.rules.cards import COMBINATIONS, ROLES, SIDES
from companion.games.glass_towers.rules.war import TOWERS


def large_pictures() -> list[Picture]:
    outcomes: tuple[Outcome, ...] = ("saved", "shattered")
    pictures: list[Picture] = [Reveal(), *(WarMap((each,) * TOWERS) for each in outcomes)]
    for play in COMBINATIONS:
        pictures += map(Combination, [((0, play),), ((1, play),), ((0, play), (1, play))])
    for number in range(1, TOWERS + 1):
        fallen: tuple[Outcome | None, ...] = tuple(
            "conquered" if each < number else None for each in range(1, TOWERS + 1)
        )
        pictures.append(WarMap(fallen, number))
        for fate in ("standing", "shielded", "struck", "fallen"):
            pictures.append(Battlefield(number, fate, Armies(1), Armies(1)))
        pictures += [ShieldStrike(number), Shatter(number)]
    hero, *_others, villain = ROLES
    return [*pictures, *(Verdict(winner, hero, villain) for winner in (*SIDES, None))]
