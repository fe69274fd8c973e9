"""The War: which moves are allowed when, the score and the verdict."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.api import Refused, require, words
from companion.games.glass_towers.rules.battle import (
    POINTS,
    Armies,
    Battle,
    Clash,
    Hour,
    clash,
    ring_bell,
)
from companion.games.glass_towers.rules.cards import ENEMY, HAND, ROLES, SIDE_OF, SIDES, Role, Side
from companion.games.glass_towers.rules.moves import (
    LONGEST_NAME,
    AnyMove,
    Award,
    Deploy,
    EndWar,
    Header,
    HouseRules,
    Name,
    PlayCard,
    RememberHour,
    Resolve,
    Reveal,
    Shield,
    Strike,
    Surprise,
)

Verdict = Literal["humans", "dragonlords", "tragedy"]
TOWERS = 5
MOST_FOR_A_BATTLE = 10  # points


class War(Struct, frozen=True):
    header: Header
    deployed: dict[Side, tuple[int, ...]] = {}
    battles: tuple[Battle, ...] = ()  # the last is being fought, until the War is over
    hour: Hour = Hour()
    names: dict[Role, str] = {}
    ended_early: bool = False
    remembered: RememberHour | None = None

    @property
    def rules(self) -> HouseRules:
        return self.header.rules

    @property
    def battle(self) -> Battle:
        return self.battles[-1]

    @property
    def forecast(self) -> Clash:
        """What the bell would do now, once the cards are revealed."""
        return clash(self.battle, self.hour, self.hour.bonuses(self.rules), self.rules)

    @property
    def finished(self) -> bool:
        return self.ended_early or (bool(self.battles) and self.battle.outcome is not None)

    @property
    def is_decided(self) -> bool:
        """The side that is behind could not even tie."""
        left = TOWERS - len([battle for battle in self.battles if battle.outcome])
        return abs(self.score["humans"] - self.score["dragonlords"]) > MOST_FOR_A_BATTLE * left

    @property
    def clashes(self) -> list[Clash]:
        return [each for battle in self.battles for each in battle.clashes]

    @property
    def hours_fought(self) -> int:
        return len(self.clashes)

    @property
    def score(self) -> dict[Side, int]:
        outcomes = [battle.outcome for battle in self.battles if battle.outcome]
        return {side: sum(POINTS[outcome][side] for outcome in outcomes) for side in SIDES}

    @property
    def ahead(self) -> Side | None:
        score = self.score
        return next((side for side in SIDES if score[side] > score[ENEMY[side]]), None)

    @property
    def verdict(self) -> Verdict | None:
        if not self.finished:
            return None
        return self.ahead or "tragedy"


def apply(war: War, move: AnyMove) -> War:
    if isinstance(move, RememberHour):
        return _remember(war, move)
    require(not war.finished, "the War is over")
    if isinstance(move, Name):
        name = words.check_stored(move.name, LONGEST_NAME)
        return replace(war, names={**war.names, move.role: name})
    if isinstance(move, EndWar):
        return replace(war, ended_early=True, hour=Hour())
    if isinstance(move, Deploy):
        return _deploy(war, move)
    require(war.battles, "both sides must deploy first")
    if isinstance(move, PlayCard | Reveal):
        return replace(war, hour=_before_reveal(war.hour, move))
    require(war.hour.revealed, "the cards have not been revealed")
    if isinstance(move, Resolve):
        return _resolve(war)
    return replace(war, hour=_after_reveal(war, move))


def allowed(war: War, move: AnyMove) -> bool:
    try:
        apply(war, move)
    except Refused:
        return False
    return True


def tower_will_fall(war: War) -> bool:
    """If the bell rang now."""
    after = ring_bell(war.battle, war.forecast, war.rules)
    return war.battle.tower_stands and not after.tower_stands


def _remember(war: War, move: RememberHour) -> War:
    require(war.finished, "the War is not over")
    was_fought = any(
        battle.number == move.battle and 1 <= move.hour <= len(battle.clashes)
        for battle in war.battles
    )
    require(was_fought, f"battle {move.battle} had no Hour {move.hour}")
    return replace(war, remembered=move)


def _deploy(war: War, move: Deploy) -> War:
    require(move.side not in war.deployed, f"the {move.side} have already deployed")
    require(len(move.armies) == TOWERS, "a deployment has five numbers, one for each Tower")
    require(min(move.armies) >= 1, "each Tower needs at least one Army")
    total = war.rules.armies(move.side)
    require(sum(move.armies) == total, f"the Armies must add up to {total}")
    war = replace(war, deployed={**war.deployed, move.side: move.armies})
    return _open_battle(war) if len(war.deployed) == len(SIDES) else war


def _open_battle(war: War) -> War:
    fought = len(war.battles)
    extra = {"humans": war.rules.last_stand if fought + 1 == TOWERS else 0, "dragonlords": 0}
    armies = {side: Armies(war.deployed[side][fought] + extra[side]) for side in SIDES}
    return replace(war, battles=(*war.battles, Battle(fought + 1, armies)))


def _before_reveal(hour: Hour, move: PlayCard | Reveal) -> Hour:
    require(not hour.revealed, "the cards have already been revealed")
    if isinstance(move, Reveal):
        require(len(hour.cards) == len(ROLES), "all four roles need a card before the reveal")
        return replace(hour, revealed=True)
    require(move.card in HAND[move.role], f"the {move.role} does not hold {move.card}")
    return replace(hour, cards={**hour.cards, move.role: move.card})


def _after_reveal(war: War, move: Strike | Shield | Surprise | Award) -> Hour:
    hour = war.hour
    match move:
        case Strike():
            require(not hour.strike, "a strike has already been declared")
            _require_able(war.battle, "dragonlords")
            return replace(hour, strike=True, shield=True)
        case Surprise():
            require(not hour.surprise, "a surprise attack has already been declared")
            _require_able(war.battle, "humans")
            return replace(hour, surprise=True)
        case Shield(on):
            require(hour.strike, "with no strike there is no shield")
            return replace(hour, shield=on)
        case Award(role, on):
            return replace(hour, awards=hour.awards | {role} if on else hour.awards - {role})


def _require_able(battle: Battle, side: Side) -> None:
    require(battle.tower_stands, "the Tower has already fallen")
    require(not battle.armies[side].shocked, f"the front Army of the {side} is shocked")


def _resolve(war: War) -> War:
    battle = ring_bell(war.battle, war.forecast, war.rules)
    war = replace(war, battles=(*war.battles[:-1], battle), hour=Hour())
    return _open_battle(war) if battle.outcome and battle.number < TOWERS else war


def as_known_to(war: War, role: Role | None) -> War:
    """Without the others' face-down cards, or the enemy's deployment. None is an onlooker."""
    deployed: dict[Side, tuple[int, ...]] = dict.fromkeys(war.deployed, ())
    if role and SIDE_OF[role] in deployed:
        deployed[SIDE_OF[role]] = war.deployed[SIDE_OF[role]]
    hour = war.hour
    if not hour.revealed:
        hour = Hour({role: hour.cards[role]}) if role and role in hour.cards else Hour()
    return replace(war, deployed=deployed, hour=hour)


def result(war: War) -> dict[str, Any]:
    return {
        "finished": war.finished,
        "score": war.score,
        "verdict": war.verdict,
        "battles": [
            {"outcome": battle.outcome, "hours": len(battle.clashes)}
            | {
                side: {"fighting": its.fighting, "wounded": its.wounded, "destroyed": its.destroyed}
                for side, its in battle.armies.items()
            }
            for battle in war.battles
            if battle.outcome
        ],
    }
