"""A speech, read aloud a page at a time."""

from msgspec.structs import replace

from companion.api import (
    DEADLINE,
    Action,
    Change,
    Offer,
    Passage,
    Prompt,
    Scheduled,
    Step,
    Text,
    Timer,
    View,
    Viewer,
    _,
    join,
    ngettext,
    pgettext,
)
from companion.games.glass_towers.flow import (
    Flow,
    MoveOn,
    Table,
    battle_on_show,
    begin_speech,
    bot_moves_on,
    has_gm,
    page_turners,
    slot_timer,
)
from companion.games.glass_towers.rules.battle import Battle, sorcery
from companion.games.glass_towers.rules.war import TOWERS
from companion.games.glass_towers.step_names import AT_CHARACTERS, AT_SPEECH, AT_VERDICT
from companion.games.glass_towers.steps.committee import (
    GoToCommittee,
    committee_flow,
    open_committee,
    why_go_early,
)
from companion.games.glass_towers.steps.hour.base import begin_hour
from companion.games.glass_towers.steps.plans import of_late_plans
from companion.games.glass_towers.text import help, names
from companion.games.glass_towers.text.report import score_line
from companion.games.glass_towers.text.speeches import MOST_VERSIONS
from companion.games.glass_towers.views import light, widgets
from companion.games.glass_towers.views.moments import verdict_picture

UNATTENDED_PAGE_SECONDS = 6


class PageBack(Action, frozen=True):
    pass


class Speech(Step[Table, MoveOn | PageBack | GoToCommittee]):
    def view(self, table: Table, viewer: Viewer) -> View:
        flow, war, pages = table.flow, table.state, _pages(table)
        index = _page_number(table)
        page, place = pages[index], _("{number} of {count}", number=index + 1, count=len(pages))
        small = place if len(pages) > 1 else ""
        instruction = _("GM: read this aloud") if has_gm(table) else _("Someone read this aloud")
        if flow.speech == "law":
            shown = (Passage(page, small=small), widgets.aftermath(war))
            together, verdict = _("Everyone: say it together"), verdict_picture(war)
            return View(
                _("The Law"), together, shown, scenery=widgets.war_map(war), next_scenery=verdict
            )
        if flow.speech in ("opening", "war"):
            title = names.TITLE if flow.speech == "opening" else _("The War")
            shown = (Passage(body=page, small=of_late_plans(flow) or small), widgets.skyline())
            war_map = widgets.war_map(war, next_battle=1 if flow.speech == "war" else 0)
            return View(
                title, instruction, shown, scenery=war_map, next_scenery=widgets.landscape_of(1)
            )
        title = _("Battle {number} of {count}", number=flow.battle, count=TOWERS)
        passage = _of_the_battle(table, page, small)
        if _asks_to_end(table):
            instruction = _("Fight on, or go to the Committee?")
            passage = Passage(page)
        if flow.speech == "outcome":
            return _outcome_view(table, title, instruction, passage)
        board = widgets.battlefield(table)
        lit = light.of_the_battle(table)
        return View(title, instruction, (passage, board), scenery=board.picture, light=lit)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat not in page_turners(table):
            return Prompt()
        offers = [Offer(pgettext("turn the page", "Next"), MoveOn(), "b", turns_page=True)]
        if _page_number(table):
            offers.insert(0, Offer(_("Back"), PageBack(), "a", turns_page=True))
        if _asks_to_end(table):
            offers[-1] = replace(offers[-1], label=_("Fight on"))
            offers.append(Offer(_("Go to the Committee"), GoToCommittee(), "c"))
        return Prompt(tuple(offers))

    def act(self, table: Table, seat: int, action: MoveOn | PageBack | GoToCommittee) -> Change:
        if isinstance(action, GoToCommittee):
            return open_committee(table)
        if isinstance(action, PageBack):
            return Change(table.go(AT_SPEECH, page=_page_number(table) - 1), undo=_("turning back"))
        return Change(_turn_page(table), undo="" if seat == DEADLINE else _("turning the page"))

    def deadline(self, table: Table) -> Scheduled | None:
        if table.people:
            return None
        return Scheduled(table.flow.started + UNATTENDED_PAGE_SECONDS, MoveOn())

    def timer(self, table: Table) -> Timer:
        return slot_timer(table)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.SCORING

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return bot_moves_on(table, seat, after=UNATTENDED_PAGE_SECONDS)


def _outcome_view(table: Table, title: Text, instruction: Text, passage: Passage) -> View:
    war, battle = table.state, table.flow.battle
    towers = widgets.aftermath(war, score_line(war.score))
    shown = (passage, replace(towers, cursor=battle - 1))
    ahead = None if war.finished else widgets.landscape_of(battle + 1)
    war_map, lit = widgets.war_map(war), light.of_the_battle(table)
    return View(title, instruction, shown, scenery=war_map, next_scenery=ahead, light=lit)


def _asks_to_end(table: Table) -> bool:
    is_last_page = table.flow.speech == "outcome" and _page_number(table) == len(_pages(table)) - 1
    return is_last_page and bool(why_go_early(table))


def _page_number(table: Table) -> int:
    return min(table.flow.page, len(_pages(table)) - 1)  # the owner may have shortened it since


def _pages(table: Table) -> list[Text]:
    flow, pages_of = table.flow, table.settings.own_speeches.pages
    match flow.speech:
        case "opening":
            return [*pages_of("opening"), help.AIM]
        case "war":
            return pages_of("war")
        case "battle":
            landscape = names.SITES[flow.battle - 1].landscape
            return pages_of("river", "emotion") if landscape == "river" else pages_of(landscape)
        case "outcome":
            *earlier, name = map(_outcome_speech, table.state.battles[: flow.battle])
            first = table.dice.fixed("story", name).randrange(MOST_VERSIONS)
            pages = pages_of(name, version=first + earlier.count(name) + table.skips)
            return [*pages, reason] if (reason := why_go_early(table)) else pages
        case "law":
            return pages_of("law", f"law_{table.state.verdict}")


def _outcome_speech(battle: Battle) -> str:
    if battle.outcome == "saved":
        return "slain" if battle.armies["dragonlords"].all_destroyed else "held"
    return str(battle.outcome).replace("-", "_")


def _of_the_battle(table: Table, page: Text, place: Text) -> Passage:
    battle, war = battle_on_show(table), table.state
    if battle.outcome:
        return Passage(
            join(": ", [names.SITES[battle.number - 1].place, names.OUTCOME[battle.outcome]]),
            page,
            place,
        )
    news = []
    if battle.number > 1:
        grown = sorcery("dragonlords", battle.number)
        news.append(_("Dark Sorcery has grown to {sorcery}.", sorcery=grown))
    if battle.number == TOWERS and (extra := war.rules.last_stand):
        news.append(
            ngettext(
                "For their last stand, the Humans gain {n} Army.",
                "For their last stand, the Humans gain {n} Armies.",
                extra,
            )
        )
    return Passage(names.SITES[battle.number - 1].tower, page, join("\n", [join(" ", news), place]))


def _turn_page(table: Table) -> Flow:
    flow, now = table.flow, table.now
    if flow.page + 1 < len(_pages(table)):
        return table.go(AT_SPEECH, page=flow.page + 1)
    match flow.speech:
        case "opening":
            return table.go(AT_CHARACTERS, ends=now + table.state.header.phase_seconds)
        case "war":
            return begin_speech(flow, "battle", now)
        case "battle":
            return begin_hour(table)
        case "outcome" if flow.battle < TOWERS:
            return begin_speech(replace(flow, battle=flow.battle + 1), "battle", now)
        case "outcome":
            return committee_flow(table)
        case "law":
            return table.go(AT_VERDICT)
