"""Each player in turn tells their move, and is judged. Orders may be given until the bell."""

from msgspec.structs import replace

from companion.api import (
    BOT,
    DEADLINE,
    Action,
    Change,
    Chosen,
    Cue,
    Lamp,
    Moment,
    Offer,
    Prompt,
    Scheduled,
    Text,
    Timer,
    View,
    Viewer,
    _,
)
from companion.games.glass_towers.flow import (
    BELL_AT,
    GM,
    NARRATION_SECONDS,
    ROLE_AT,
    Flow,
    Table,
    has_gm,
    page_turners,
    scaled,
    war_in_play,
)
from companion.games.glass_towers.rules.moves import Resolve
from companion.games.glass_towers.step_names import AT_BELL, AT_TELLINGS
from companion.games.glass_towers.steps.hour import awards, orders, spotlight
from companion.games.glass_towers.steps.hour.base import (
    HourStep,
    hour_title,
    is_relaxed,
    revealed_view,
    unless_practice,
)
from companion.games.glass_towers.steps.hour.orders import Order
from companion.games.glass_towers.steps.hour.spotlight import next_order
from companion.games.glass_towers.text import help, story
from companion.games.glass_towers.text.names import ROLE, SITES
from companion.games.glass_towers.text.report import orders_given
from companion.games.glass_towers.views import cast, light, moments, widgets

AFTER_UNDONE_BELL_SECONDS = 20
LAST_LOOK_SECONDS = 2  # after the last telling, before a mere tap can ring the bell


class Judge(Action, frozen=True):
    teller: int  # so that a press meant for one telling is not taken for the next
    well_told: bool


class RollForAward(Action, frozen=True):
    teller: int


class ChangeAnAward(Action, frozen=True):
    pass


class OutOfTime(Action, frozen=True):
    pass


class Chime(Action, frozen=True):
    pass


class RingBell(Action, frozen=True):
    pass


class Tellings(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        if _gm_is_choosing(table):
            board = widgets.battlefield(table, war_in_play(table).forecast)
            return View(
                hour_title(table),
                _("GM: change an award"),
                (board,),
                scenery=board.picture,
                light=light.of_the_battle(table),
            )
        return revealed_view(table, _instruction(table), *_news(table))

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == GM and _gm_is_choosing(table):
            return Prompt(question=awards.choice_of_award(table))
        offers = [*orders.offers_to(table, seat), *_own_offers(table, seat)]
        offers.sort(key=lambda offer: offer.button or "")
        return Prompt(tuple(offers), lamp=Lamp.TURN if _is_waited_on(table, seat) else Lamp.OFF)

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        prompt = self.prompt(table, seat)
        if seat != GM or prompt.question:
            return prompt
        offers = [offer for offer in prompt.offers if offer.action != ChangeAnAward()]
        judging = [offer for offer in offers if isinstance(offer.action, Judge)]
        bell = [offer for offer in offers if offer not in judging]
        return replace(prompt, offers=(*judging, *awards.offers_on_a_phone(table), *bell))

    def act(
        self,
        table: Table,
        seat: int,
        action: Judge
        | RollForAward
        | OutOfTime
        | ChangeAnAward
        | Chosen
        | awards.SetAward
        | Order
        | Chime
        | RingBell,
    ) -> Change:
        match action:
            case Judge():
                change = awards.judge(table, action.well_told)
            case RollForAward():
                change = awards.roll_for_award(table)
            case OutOfTime():
                change = awards.run_out_of_time(table)
            case ChangeAnAward():
                change = Change(replace(table.flow, changing_an_award=True))
            case Chosen(index):
                change = awards.change_award(table, index)
            case awards.SetAward():
                change = awards.set_award(table.flow, action)
            case Order():
                change = orders.give(table, action)
            case Chime():
                change = Change(replace(table.flow, chimed=True), cues=(Cue.BELL,))
            case RingBell():
                change = _ring_bell(table)
        if seat == DEADLINE and not isinstance(action, RingBell):
            change = replace(change, undo="")
        return unless_practice(change)

    def deadline(self, table: Table) -> Scheduled | None:
        flow, coming = table.flow, []
        if not is_relaxed(table):
            coming.append(Scheduled(flow.bell_at, RingBell()))
        elif not flow.chimed:
            coming.append(Scheduled(flow.bell_at, Chime()))
        if _telling_is_timed(table):
            coming.append(Scheduled(spotlight.share_ends(table), OutOfTime()))
        return min(coming, key=lambda each: each.at, default=None)

    def timer(self, table: Table) -> Timer:
        flow = table.flow
        last_look = flow.started + LAST_LOOK_SECONDS
        changes = (spotlight.judging_opens(table), last_look, *orders.changes(table))
        if _telling_is_timed(table) and flow.spotlight in table.people:
            ends = min(spotlight.share_ends(table), flow.bell_at)
            return Timer(_("to tell it"), ends, ends - flow.started, changes)
        return Timer(_("to the bell"), flow.ends, scaled(table, BELL_AT), changes)

    def moments(self, table: Table) -> tuple[Moment, ...]:
        if table.flow.struck_at is None or not orders.just_struck(table):
            return moments.after_the_cards(table)
        war = war_in_play(table)
        return (moments.strike(table.flow.struck_at, war.battle.number, orders_given(war)),)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.tellings(table.state.rules) + help.bell(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        """In a person's seat, as in a demo, a bot also judges and rings the bell."""
        flow = table.flow
        if order := next_order(table, seat):
            return order
        if seat not in page_turners(table):
            return None
        if seat in spotlight.judges(table):
            moved = table.dice.d6("moved", flow.screen, flow.spotlight) >= awards.EARNS_THE_AWARD
            return Scheduled(flow.started + 4, Judge(flow.spotlight, moved))
        return None if flow.spotlight in ROLE_AT else Scheduled(flow.started + 7, RingBell())

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        """An undone bell leaves time to give an order."""
        flow = replace(super().after_undo(table, undone), changing_an_award=False)
        if undone.step == AT_TELLINGS:
            return flow
        left = max(AFTER_UNDONE_BELL_SECONDS, 2 * orders.closed_for(table))
        bell_at = max(flow.bell_at, table.now + left)
        return replace(flow, bell_at=bell_at, ends=bell_at, chimed=False)


def _telling_is_timed(table: Table) -> bool:
    teller = table.flow.spotlight
    return teller in ROLE_AT and (table.seats[teller] == BOT or not is_relaxed(table))


def _gm_is_choosing(table: Table) -> bool:
    return table.flow.changing_an_award and has_gm(table)


def _own_offers(table: Table, seat: int) -> list[Offer]:
    """All but the orders."""
    teller, judges, offers = table.flow.spotlight, spotlight.judges(table), []
    if seat in judges and table.now >= spotlight.judging_opens(table):
        offers.append(Offer(_("Well told: +1"), Judge(teller, well_told=True), "a"))
        offers.append(Offer(_("Pass: no bonus"), Judge(teller, well_told=False), "c"))
    elif seat == teller and teller in ROLE_AT and not judges:
        offers.append(Offer(_("Told: roll for +1"), RollForAward(teller), "b"))
    if seat == GM:
        offers.append(Offer(_("Edit awards"), ChangeAnAward(), "a", "hold"))
    if seat == GM and orders.strike_was_answerable(table):
        offers.append(Offer(_("Ring the bell"), RingBell(), "b", "hold"))
    elif _anyone_may_ring(table):
        offers.append(Offer(_("Ring the bell"), RingBell(), "b"))
    return offers


def _anyone_may_ring(table: Table) -> bool:
    flow = table.flow
    all_have_told = flow.spotlight not in ROLE_AT and table.now >= flow.started + LAST_LOOK_SECONDS
    return all_have_told and not has_gm(table) and orders.strike_was_answerable(table)


def _is_waited_on(table: Table, seat: int) -> bool:
    teller = table.flow.spotlight
    if orders.just_struck(table) and seat == orders.giver_for(table, "human-sorcerer"):
        return True
    if teller not in ROLE_AT:
        return seat == GM and orders.strike_was_answerable(table)
    return seat == teller or seat in spotlight.judges(table)


def _instruction(table: Table) -> Text:
    flow = table.flow
    if orders.just_struck(table):
        return _("Strike! The shield is up. Humans: lower it?")
    if flow.spotlight in ROLE_AT:
        role = ROLE_AT[flow.spotlight]
        if table.seats[flow.spotlight] == BOT:
            return _("{role} (bot) tells its move", role=ROLE[role])
        if orders.about_to_close(table):
            return _("Last call for orders! {role}: finish", role=ROLE[role])
        return _("{role}: tell your move aloud", role=ROLE[role])
    if orders.about_to_close(table):
        return _("Last call for orders!")
    if flow.chimed:
        return _("Time! Ring the bell when you are ready")
    return _("Any orders?") if table.now < orders.close_at(table) else _("Orders are closed")


def _news(table: Table) -> list[Text]:
    """How the last telling ended. Then a bot's own telling, or an idea for a person's."""
    teller, war, news = table.flow.spotlight, war_in_play(table), awards.news(table)
    if teller not in ROLE_AT:
        return [news]
    role, site = ROLE_AT[teller], SITES[war.battle.number - 1]
    card, name = war.hour.cards[role], cast.leader_name(war, role)
    number = war.hours_fought + teller
    if table.seats[teller] == BOT:
        return [story.bots_telling(card, name, site.landscape, number), news]
    idea = story.telling_idea(card, site.landscape, number)
    return [news or _("An idea for {name}: {idea}", name=name, idea=idea)]


def _ring_bell(table: Table) -> Change:
    rung = table.go(AT_BELL, ends=table.now + scaled(table, NARRATION_SECONDS))
    return Change(rung, (Resolve(),), _("the bell"), cues=(Cue.BELL,))
