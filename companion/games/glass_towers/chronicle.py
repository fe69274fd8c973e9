"""The War told afterwards, battle by battle."""

from collections.abc import Sequence
from functools import reduce

from companion.contracts.story import Chapter, Chart, Chronicle
from companion.games.glass_towers import names, report
from companion.games.glass_towers.battle import POINTS, Battle, Clash
from companion.games.glass_towers.cards import SIDES, Side
from companion.games.glass_towers.moves import Header, Move, Resolve
from companion.games.glass_towers.rules import ARMIES, War, apply


def chronicle(header: Header, moves: Sequence[Move]) -> Chronicle:
    war = reduce(apply, moves, War(header))
    begun = [battle for battle in war.battles if battle.clashes]
    score = report.score_line(war.score)
    ending = Chapter("The War is not over", f"So far: {score}.")
    if war.verdict:
        ending = Chapter(names.VERDICT[war.verdict], f"{score}.")
    opening = "Humans and Dragonlords went to War over five Towers of glass. This is how it went."
    return Chronicle(opening, _chart(header, moves), tuple(map(_battle, begun)), ending)


def _chart(header: Header, moves: Sequence[Move]) -> Chart:
    war, marks = War(header), {}
    left: dict[Side, list[int]] = {
        "humans": [ARMIES + header.rules.last_stand],
        "dragonlords": [ARMIES],
    }
    for move in moves:
        if isinstance(move, Resolve) and not war.battle.clashes:
            marks[len(left["humans"]) - 1] = names.PLACES[war.battle.number - 1]
        war = apply(war, move)
        if isinstance(move, Resolve):
            for side in SIDES:
                hosts = [battle.armies[side] for battle in war.battles]
                left[side].append(
                    left[side][0] - sum(host.wounded + host.destroyed for host in hosts)
                )
    series = {names.SIDE[side]: tuple(left[side]) for side in SIDES}
    return Chart("Armies still unhurt", "Hour", series, marks)


def _battle(battle: Battle) -> Chapter:
    hosts = " ".join(
        f"The {names.SIDE[side]} brought {its.fighting + its.wounded + its.destroyed}: "
        f"{its.wounded} wounded, {its.destroyed} destroyed."
        for side, its in battle.armies.items()
    )
    outcome = "Still being fought."
    if battle.outcome:
        outcome = f"{names.OUTCOME[battle.outcome]}: {report.score_line(POINTS[battle.outcome])}."
    lines = tuple(_hour(n, clash) for n, clash in enumerate(battle.clashes, 1))
    return Chapter(names.TOWER_NAMES[battle.number - 1], f"{outcome} {hosts}", lines)


def _hour(number: int, clash: Clash) -> str:
    ours, theirs = (" and ".join(names.CARD[c] for c in clash.hour.play(side)) for side in SIDES)
    totals = "{} to {}".format(*clash.total.values())
    return f"Hour {number}: {' '.join(report.befell(clash))} ({ours} against {theirs}, {totals}.)"
