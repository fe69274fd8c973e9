"""The games in the box. A new one is a folder in `companion/games`, and its name here."""

from companion.contracts.game import AnyGame
from companion.games import dwarves_and_trolls, glass_towers

_ALL: list[AnyGame] = [glass_towers.GAME, dwarves_and_trolls.GAME]
GAMES = {game.name: game for game in _ALL}
