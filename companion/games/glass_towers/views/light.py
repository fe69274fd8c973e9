"""The War on the Tower of light, which stands for the Glass Tower that is being fought over."""

from companion.api import Effect, Light
from companion.games.glass_towers.flow import Table, battle_on_show, war_in_play
from companion.games.glass_towers.rules.cards import Side
from companion.games.glass_towers.rules.war import War

WHITE, GLASS, VIOLET = (255, 255, 255), (0, 205, 255), (165, 90, 255)
GOLD, FIRE = (255, 195, 0), (255, 80, 0)
SIDE: dict[Side, tuple[int, int, int]] = {"humans": (0, 150, 255), "dragonlords": FIRE}

STANDING = Light(Effect.GLOW, GLASS, VIOLET)
SHIELDED = Light(Effect.SHIMMER, GLASS, WHITE)
EXPOSED = Light(Effect.SHIMMER, GLASS, FIRE)  # to a strike or an ambush
RUINED = Light(Effect.FLICKER, (150, 50, 0), (110, 0, 0))

REVEAL = Light(Effect.RISE, GOLD, WHITE)
STRIKE = Light(Effect.FLARE, GLASS, FIRE)
SHATTER = Light(Effect.BURST, GLASS, WHITE)


def of_the_battle(table: Table) -> Light:
    hour = war_in_play(table).hour
    if not battle_on_show(table).tower_stands:
        return RUINED
    if hour.shielded:
        return SHIELDED
    return EXPOSED if hour.strike or hour.surprise else STANDING


def combination(sides: list[Side]) -> Light:
    first, *other = (SIDE[side] for side in sides)
    return Light(Effect.SHIMMER, first, other[0] if other else GOLD)


def verdict(war: War, effect: Effect) -> Light:
    """In the colour of the side that History lionizes."""
    if war.verdict in SIDE:
        return Light(effect, SIDE[war.verdict], GOLD)
    return Light(effect, VIOLET, WHITE)
