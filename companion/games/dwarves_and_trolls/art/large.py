"""Between them, these pictures hold every layer that is slow to draw."""

from companion.api.art import Picture
from companion.games.dwarves_and_trolls.art.backdrops import Backdrop
from companion.games.dwarves_and_trolls.art.moments.death import Death
from companion.games.dwarves_and_trolls.art.moments.homecoming import Homecoming
from companion.games.dwarves_and_trolls.art.moments.last_battle import LastBattle
from companion.games.dwarves_and_trolls.art.moments.peril import Peril
from companion.games.dwarves_and_trolls.art.moments.sacrifice import Sacrifice


def large_pictures() -> list[Picture]:
    pictures: list[Picture] = []
    for race in ("dwarves", "trolls"):
        pictures += (Backdrop(race, each) for each in ("home", "march", "camp", "battle", "enemy"))
        pictures += [Peril(race, 1, "odds"), Peril(race, 1, "spared"), Sacrifice(race, 1, 2)]
        pictures += [Death(race, 1), LastBattle(race, (1,)), Homecoming(race)]
    return pictures
