"""The band's story on the Tower: a camp fire, the d6, and a life going out."""

from collections.abc import Sequence

from companion.api import Die, Effect, Light, Widget
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.rules.band import WINS_FROM
from companion.games.dwarves_and_trolls.views.notes import dying

WHITE, GOLD, AMBER = (255, 255, 255), (255, 195, 0), (255, 130, 0)
RED, GREEN = (255, 0, 0), (0, 255, 60)

CAMP_FIRE = Light(Effect.FLICKER, GOLD, AMBER)
BATTLE = Light(Effect.FLICKER, AMBER, RED)
MOURNING = Light(Effect.GLOW, (0, 50, 150), (0, 0, 60))
TUMBLE = Light(Effect.TUMBLE, WHITE, GOLD)

PERIL = Light(Effect.PULSE, RED)
SACRIFICE = Light(Effect.RISE, GOLD, WHITE)
DEATH = Light(Effect.FADE, AMBER, RED)
LAST_BATTLE = Light(Effect.SHIMMER, RED, GOLD)


def of_the_band(table: Table, focus: Sequence[Widget] = ()) -> Light:
    if dying(table):
        return MOURNING
    if die := next((each for each in focus if isinstance(each, Die)), None):
        if die.value is None:
            return TUMBLE
        if table.flow.cause == "misfortune":  # where the die counts scenes, and none is a success
            return Light(Effect.COUNT, AMBER, WHITE, die.value)
        return roll(die.value)
    scene = table.state.scene
    return BATTLE if scene.open and scene.kind == "action" else CAMP_FIRE


def roll(die: int) -> Light:
    return Light(Effect.COUNT, GREEN if die >= WINS_FROM else RED, WHITE, die)
