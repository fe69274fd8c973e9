"""The speeches: which pages each has, and how one begins."""

from companion.games.glass_towers.flow import Flow, Speech, Table, battle_on_show
from companion.games.glass_towers.names import LANDSCAPES

AIM = (
    "There are five battles, one for each Tower. If it stands, the Humans score 10. "
    "If all its defenders die, the Dragonlords score 10. If it merely falls, each scores 5."
)


def speak(flow: Flow, speech: Speech, now: float) -> Flow:
    return flow.go("speech", now, speech=speech, page=0)


def pages(table: Table) -> list[str]:
    flow, speeches = table.flow, table.house.speeches
    match flow.speech:
        case "opening":
            return [*speeches.pages("opening"), AIM]
        case "battle":
            landscape = LANDSCAPES[flow.battle - 1]
            return speeches.pages(landscape, *["emotion"] * (landscape == "river"))
        case "outcome":
            battle = battle_on_show(table)
            if battle.outcome == "saved":
                return speeches.pages(
                    "slain" if battle.armies["dragonlords"].all_destroyed else "held"
                )
            return speeches.pages(str(battle.outcome).replace("-", "_"))
        case "law":
            return speeches.pages("law", f"law_{table.state.verdict}")
    return speeches.pages(flow.speech)
