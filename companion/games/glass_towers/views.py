"""What the screen says at each step."""

from companion.contracts.panels import Panel, Text
from companion.contracts.table import BOT, Timer
from companion.contracts.view import View
from companion.games.glass_towers import hour, muster, names, pictures, report
from companion.games.glass_towers.battle import POINTS, clash, sorcery
from companion.games.glass_towers.cards import ENEMY, SIDES
from companion.games.glass_towers.ceremony import pages
from companion.games.glass_towers.flow import (
    PHASE_SECONDS,
    ROLE_AT,
    Table,
    battle_on_show,
    has_gm,
    war_in_play,
)
from companion.games.glass_towers.rules import TOWERS, War, public


def view(table: Table) -> View:
    flow, war = table.flow, table.state
    if flow.step in hour.STEPS:
        return _hour(table, public(war_in_play(table)))
    if flow.step in muster.STEPS:
        return View("Character generation", *_muster(table), private=flow.step == "deploy")
    if flow.step == "speech":
        return _speech(table)
    score = report.score_line(war.score)
    if flow.step == "committee":
        prompt = "The score decides. Talk it over"
        return View("The Committee", prompt, (pictures.aftermath(war, score),))
    verdict = Text(names.VERDICT[war.verdict or "tragedy"], score)
    return View("The verdict", "So it is written", (verdict, pictures.aftermath(war)))


def timer(table: Table) -> Timer | None:
    flow = table.flow
    if flow.step in ("speech", "verdict"):
        return None
    if flow.step not in hour.STEPS:
        return Timer(
            "to confer" if flow.step == "committee" else "to the War", flow.ends, PHASE_SECONDS
        )
    if flow.step == "bell":
        return Timer("to narrate", flow.ends, hour.scaled(table, hour.NARRATION))
    if flow.step == "cards":
        return Timer("to the reveal", flow.ends, hour.scaled(table, hour.CARDS))
    answered = (
        ()
        if flow.struck_at is None
        else (flow.struck_at + hour.ANSWER, flow.struck_at + 2 * hour.ANSWER)
    )
    moments = (hour.orders_close(table), hour.judging_opens(table), *answered)
    return Timer("to the bell", flow.ends, hour.scaled(table, hour.BELL), moments)


def _speech(table: Table) -> View:
    flow, war, spoken = table.flow, table.state, pages(table)
    page = min(flow.page, len(spoken) - 1)  # the owner may have shortened it since
    folio = f"{page + 1} of {len(spoken)}" if len(spoken) > 1 else ""
    prompt = "GM: read this aloud" if has_gm(table) else "Someone read this aloud"
    if flow.speech == "law":
        line = Text(spoken[page], small=folio)
        return View("The Law", "Everyone: say it together", (line, pictures.aftermath(war)))
    if flow.speech in ("opening", "war"):
        title = names.TITLE if flow.speech == "opening" else "The War"
        return View(title, prompt, (Text(body=spoken[page], small=folio), pictures.skyline()))
    battle = battle_on_show(table)
    grown = f"Dragonlord Sorcery has grown to {sorcery('dragonlords', flow.battle)}."
    if flow.battle == TOWERS and war.rules.last_stand:
        grown += f"\nFor their last stand, the Humans gain Armies: {war.rules.last_stand}."
    text = Text(names.TOWER_NAMES[flow.battle - 1], spoken[page], grown * (flow.battle > 1))
    if battle.outcome:
        points = report.score_line(POINTS[battle.outcome])
        small = f"This battle: {points}\nThe War: {report.score_line(war.score)}"
        text = Text(names.OUTCOME[battle.outcome], spoken[page], small)
    return View(
        f"Battle {flow.battle} of {TOWERS}", prompt, (text, pictures.tower(war, battle, flow))
    )


def _muster(table: Table) -> tuple[str, tuple[Panel, ...]]:
    flow = table.flow
    ours, theirs = names.SIDE[flow.side], names.SIDE[ENEMY[flow.side]]
    if flow.step == "turn-away":
        text = Text(
            f"{theirs}, turn away",
            f"The {ours} divide 20 Armies in secret. More do not hit harder, but last longer.",
            "At each Tower, A is fewer, C is more, and B goes on.",
        )
        return f"{ours}: press B when nobody is looking", (text, pictures.skyline())
    if flow.step == "deploy":
        left = muster.remainder(flow)
        caption = f"{left} left to place" if left >= 0 else f"{-left} too many"
        marks = tuple(map(str, flow.draft))
        if flow.tower == TOWERS:
            return f"{ours}: seal this plan?", (pictures.skyline(marks, None, "All 20 are placed"),)
        prompt = f"{ours}: Armies at the {names.PLACES[flow.tower]}?"
        return prompt, (pictures.skyline(marks, flow.tower, caption),)
    waiting = [side for side in SIDES if side not in flow.ready]
    late = [names.SIDE[side] for side in waiting if side not in table.state.deployed]
    prompt = f"{' and '.join(late)}: divide your Armies, or practise first"
    if not late:
        prompt = f"{' and '.join(names.SIDE[side] for side in waiting)}: ready for War?"
    return prompt, (pictures.all_six(_card_rule(table.state)),)


def _card_rule(war: War) -> str:
    if_won = ", if one of you wins" if war.rules.combination == "needs-win" else ""
    return f"Beat your opposite: +1. Same letter as your partner: +3 instead{if_won}."


def _hour(table: Table, war: War) -> View:
    flow, battle = table.flow, battle_on_show(table)
    number = len(battle.clashes) + (flow.step != "bell")
    title = f"Battle {flow.battle}, Hour {number} of {war.rules.hours}"
    focus: Panel
    if flow.step == "cards":
        prompt = "Pick a card in secret. No conferring!"
        focus = pictures.in_play(table, war, _card_rule(war))
    elif flow.step == "bell":
        prompt = "GM: tell how it happened" if has_gm(table) else "Tell how it happened"
        clashed = battle.clashes[-1]
        lines = report.befell(clashed)
        if report.fell_this_hour(battle) and not clashed.shatters:
            lines.append("Undefended, the Tower falls.")
        focus = Text(
            "\n".join(lines), report.degree(clashed), report.sums(clashed, war.rules.shatter_at)
        )
    else:
        prompt = "The reveal" if flow.step == "reveal" else _whose_telling(table)
        focus = pictures.in_play(table, war, _orders(war) or pictures.card_bonuses(war))
    title = title if flow.practice is None else "Practice Hour: nothing counts"
    return View(title, prompt, (focus, pictures.tower(war, battle, flow)))


def _whose_telling(table: Table) -> str:
    flow = table.flow
    if hour.just_struck(table):
        return "Strike! Humans: keep the shield up?"
    if flow.spotlight not in ROLE_AT:
        if flow.chimed:
            return "Time! Ring the bell when you are ready"
        return "Any orders? Hold B" if table.now < hour.orders_close(table) else "Orders are closed"
    teller = names.ROLE[ROLE_AT[flow.spotlight]]
    if table.seats[flow.spotlight] == BOT:
        return f"{teller} (bot) rolls for its telling"
    return f"{teller}: tell your move aloud"


def _orders(war: War) -> str:
    if war.hour.surprise:
        return "Surprise attack! The Tower will fall, and so will a Dragonlord Army."
    if not war.hour.strike:
        return ""
    clashed = clash(war.battle, war.hour, war.hour.bonuses(war.rules), war.rules)
    shield = "up" if war.hour.shielded else "down"
    fate = "WILL shatter" if clashed.shatters else "holds"
    return f"Strike! With the shield {shield}, the Tower {fate}."
