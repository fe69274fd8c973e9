"""The full log of the War, Hour by Hour."""

from itertools import pairwise

from companion.api import Chapter, Chart, Chronicle, Text, _, join
from companion.games.glass_towers.chronicle.turning_points import hour_by_hour
from companion.games.glass_towers.rules.battle import POINTS, Armies, Battle, Clash
from companion.games.glass_towers.rules.cards import SIDES, Side
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.text import memory, names, report

OPENING = _("Humans and Dragonlords went to War over five Towers of glass.")


def full_log(war: War) -> Chronicle:
    chapters = tuple(_battle(battle) for battle in war.battles if battle.clashes)
    score = report.score_line(war.score)
    ending = Chapter(_("The War is not over"), _("So far: {score}.", score=score))
    if war.verdict:
        ending = Chapter(names.VERDICT[war.verdict], _("{score}.", score=score), _last_lines(war))
    cast = [join(", ", [name, names.ROLE[role]]) for role, name in war.names.items()]
    opening = join(
        " ", [OPENING, _("They were led by {cast}.", cast=join("; ", cast)) if cast else ""]
    )
    return Chronicle(opening, chapters, ending, _chart(war))


def _last_lines(war: War) -> tuple[Text, ...]:
    ended_early = _("The War was not fought to its end.") if war.ended_early else ""
    return tuple(filter(None, [ended_early, memory.remembered(war)]))


def _chart(war: War) -> Chart:
    unhurt = {side: [war.rules.armies(side)] for side in SIDES}
    unhurt["humans"][0] += war.rules.last_stand
    marks, hours = {}, 0
    for battle in war.battles:
        if battle.clashes:
            marks[hours] = names.SITES[battle.number - 1].place
        hours += len(battle.clashes)
        for before, after in pairwise(hour_by_hour(battle, war.rules)):
            for side in SIDES:
                lost = before.armies[side].fighting - after.armies[side].fighting
                unhurt[side].append(unhurt[side][-1] - lost)
    series = {names.SIDE[side]: tuple(unhurt[side]) for side in SIDES}
    return Chart(_("Armies still unhurt"), _("Hour"), series, marks)


def _battle(battle: Battle) -> Chapter:
    outcome = _("Undecided.")
    if battle.outcome:
        points = report.score_line(POINTS[battle.outcome])
        outcome = _("{outcome}: {points}.", outcome=names.OUTCOME[battle.outcome], points=points)
    losses = [_losses(side, armies) for side, armies in battle.armies.items()]
    hours = tuple(_hour(number, clash) for number, clash in enumerate(battle.clashes, 1))
    return Chapter(
        names.SITES[battle.number - 1].tower,
        join(" ", [outcome, *losses, *report.overruns(battle)]),
        hours,
    )


def _losses(side: Side, armies: Armies) -> Text:
    return _(
        "The {side} brought {all}: {wounded} wounded, {destroyed} destroyed.",
        side=names.SIDE[side],
        all=armies.total,
        wounded=armies.wounded,
        destroyed=armies.destroyed,
    )


def _hour(number: int, clash: Clash) -> Text:
    return _(
        "Hour {number}: {events} ({ours} against {theirs}, {our_total} to {their_total}.)",
        number=number,
        events=join(" ", report.what_happened(clash)),
        ours=report.cards_played(clash, "humans"),
        theirs=report.cards_played(clash, "dragonlords"),
        our_total=clash.total["humans"],
        their_total=clash.total["dragonlords"],
    )
