"""An Hour's result in words, for the bell and for the chronicle."""

from companion.games.glass_towers.battle import STEEL, Battle, Clash, blow_for
from companion.games.glass_towers.cards import ENEMY, SIDES, Side
from companion.games.glass_towers.names import SIDE

DEGREE = {"shocked": "Minor", "wounded": "Major", "destroyed": "Complete"}


def fell_this_hour(battle: Battle) -> bool:
    return not battle.tower_stands and not any(each.shatters for each in battle.clashes[:-1])


def befell(clash: Clash) -> list[str]:
    lines = [f"A {SIDE[side][:-1]} Army is {blow}." for side, blow in clash.blow.items() if blow]
    if clash.hour.surprise:
        return [*lines, "An ambush destroys a Dragonlord Army.", "The Tower falls."]
    lines = lines or ["Neither Army gives ground."]
    if clash.shatters:
        lines.append("The Tower shatters!")
    elif clash.hour.strike:
        lines.append("The shield holds." if clash.hour.shielded else "The Tower stands firm.")
    return lines


def degree(clash: Clash) -> str:
    leader = max(SIDES, key=clash.total.__getitem__)
    lead = clash.total[leader] - clash.total[ENEMY[leader]]
    if not lead:
        return "The Armies tie: a failure for both sides."
    if not clash.blow[ENEMY[leader]]:
        return f"The {SIDE[leader]} lead by {lead}, but are shocked and inflict nothing."
    return f"{DEGREE[blow_for(lead)]} success for the {SIDE[leader]}, by {lead}."


def field_sum(clash: Clash, side: Side) -> str:
    sorcery = f" + Sorcery {clash.field_sorcery[side]}" if clash.field_sorcery[side] else ""
    return f"Steel {STEEL[side]}{sorcery} + bonus {clash.bonus[side]} = {clash.total[side]}"


def sums(clash: Clash, shatter_at: int) -> str:
    lines = [f"{SIDE[side]}: {field_sum(clash, side)}" for side in SIDES]
    if clash.strike_score is not None:
        lines.append(f"The strike scores {clash.strike_score}, and needs {shatter_at}")
    return "\n".join(lines)


def score_line(score: dict[Side, int]) -> str:
    return ", ".join(f"{SIDE[side]} {score[side]}" for side in SIDES)
