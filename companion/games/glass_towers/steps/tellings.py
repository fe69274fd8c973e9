"""Each player in turn tells their move, and is judged. Orders may be given until the bell."""

from msgspec.structs import replace

from companion.api import (
    BOT,
    Action,
    Change,
    Cue,
    Lamp,
    Offer,
    Prompt,
    Scheduled,
    Text,
    Timer,
    View,
    Viewer,
    _,
)
from companion.games.glass_towers import help, orders
from companion.games.glass_towers.bots.timing import next_order
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    Flow,
    Table,
    battle_on_show,
    has_gm,
    leaders,
    people_of,
    side_of,
    war_in_play,
)
from companion.games.glass_towers.hour import (
    BELL_AT,
    NARRATION_SECONDS,
    HourStep,
    is_relaxed,
    revealed_view,
    scaled,
    unless_practice,
)
from companion.games.glass_towers.names import ROLE
from companion.games.glass_towers.orders import Order
from companion.games.glass_towers.rules.cards import ENEMY
from companion.games.glass_towers.rules.moves import Award, Resolve
from companion.games.glass_towers.rules.war import apply

BOT_TELLING_SECONDS = 3
DOUBLE_PRESS_SECONDS = 1
AFTER_UNDONE_BELL_SECONDS = 20
EARNS_THE_AWARD = 4  # on a d6, where nobody can judge


class Judge(Action, frozen=True):
    teller: int  # so that a press meant for one telling is not taken for the next
    well_told: bool


class RollForAward(Action, frozen=True):
    teller: int


class Chime(Action, frozen=True):
    pass


class RingBell(Action, frozen=True):
    pass


class Tellings(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return revealed_view(table, _instruction(table))

    def prompt(self, table: Table, seat: int) -> Prompt:
        teller, judges = table.flow.spotlight, _judges(table)
        offers = []
        if order := orders.offer_to(table, seat):
            offers.append(order)
        may_ring = orders.strike_was_answerable(table)
        if seat in judges and table.now >= _judging_opens(table):
            offers.append(Offer(_("Well told: +1"), Judge(teller, well_told=True), "a"))
            offers.append(Offer(_("Pass: no bonus"), Judge(teller, well_told=False), "c"))
        elif seat == teller and teller in ROLE_AT and not judges:
            offers.append(Offer(_("Told: roll for +1"), RollForAward(teller), "c"))
        elif not has_gm(table) and teller not in ROLE_AT and may_ring:
            offers.append(Offer(_("Ring the bell"), RingBell(), "c", "hold"))
        if seat == GM and may_ring:
            offers.append(Offer(_("Ring the bell"), RingBell(), "b", "hold"))
        offers.sort(key=lambda offer: offer.button or "")

        must_answer = ROLE_AT.get(seat) == "human-sorcerer" and orders.just_struck(table)
        waited_on = seat == teller or seat in judges or must_answer  # the spotlight ends on the GM
        return Prompt(tuple(offers), lamp=Lamp.TURN if waited_on else Lamp.OFF)

    def act(
        self, table: Table, seat: int, action: Judge | RollForAward | Order | Chime | RingBell
    ) -> Change:
        match action:
            case Judge():
                change = _end_telling(table, action.well_told)
            case RollForAward():
                change = _end_telling(table, _roll_for_award(table))
            case Order():
                change = orders.give(table, action)
            case Chime():
                change = Change(replace(table.flow, chimed=True), cues=(Cue.BELL,))
            case RingBell():
                change = _ring_bell(table)
        return unless_practice(change)

    def deadline(self, table: Table) -> Scheduled | None:
        flow, coming = table.flow, []
        if flow.spotlight in ROLE_AT and table.seats[flow.spotlight] == BOT:
            coming.append(
                Scheduled(flow.started + BOT_TELLING_SECONDS, RollForAward(flow.spotlight))
            )
        if not is_relaxed(table):
            coming.append(Scheduled(flow.bell_at, RingBell()))
        elif not flow.chimed:
            coming.append(Scheduled(flow.bell_at, Chime()))
        return min(coming, key=lambda each: each.at, default=None)

    def timer(self, table: Table) -> Timer:
        moments = (_judging_opens(table), *orders.moments(table))
        return Timer(_("to the bell"), table.flow.ends, scaled(table, BELL_AT), moments)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.tellings(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        """In a person's seat, as in a demo, a bot also judges and rings the bell."""
        flow = table.flow
        if order := next_order(table, seat):
            return order
        if seat not in leaders(table):
            return None
        if seat in _judges(table):
            moved = table.dice.d6("moved", flow.screen, flow.spotlight) >= EARNS_THE_AWARD
            return Scheduled(flow.started + 4, Judge(flow.spotlight, moved))
        return None if flow.spotlight in ROLE_AT else Scheduled(flow.started + 7, RingBell())

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        """An undone bell leaves time to give an order."""
        if undone.step == "tellings":
            return table.flow
        left = max(AFTER_UNDONE_BELL_SECONDS, 2 * orders.closed_for(table))
        bell_at = max(table.flow.bell_at, table.now + left)
        return replace(table.flow, bell_at=bell_at, ends=bell_at, chimed=False)


def _instruction(table: Table) -> Text:
    flow = table.flow
    if orders.just_struck(table):
        return _("Strike! Humans: keep the shield up?")
    if flow.spotlight in ROLE_AT:
        teller = ROLE[ROLE_AT[flow.spotlight]]
        if table.seats[flow.spotlight] == BOT:
            return _("{role} (bot) rolls for its telling", role=teller)
        return _("{role}: tell your move aloud", role=teller)
    if flow.chimed:
        return _("Time! Ring the bell when you are ready")
    return _("Any orders? Hold B") if table.now < orders.close_at(table) else _("Orders are closed")


def _judges(table: Table) -> list[int]:
    """Who awards the telling in the spotlight. With nobody, a d6 does."""
    teller = table.flow.spotlight
    if teller not in ROLE_AT or table.seats[teller] == BOT:
        return []
    return [GM] if has_gm(table) else people_of(table, ENEMY[side_of(teller)])


def _judging_opens(table: Table) -> float:
    """Two judges may both press for one telling, and the slower must not judge the next."""
    follows_a_telling, two_judges = table.flow.spotlight > 1, len(_judges(table)) > 1
    delay = DOUBLE_PRESS_SECONDS if follows_a_telling and two_judges else 0
    return table.flow.started + delay


def _roll_for_award(table: Table) -> bool:
    flow, hours_fought = table.flow, len(battle_on_show(table).clashes)
    counts = flow.practice is None
    die = table.dice.d6("telling", flow.battle, hours_fought, ROLE_AT[flow.spotlight], counts)
    return die >= EARNS_THE_AWARD


def _end_telling(table: Table, earned: bool) -> Change:
    teller = table.flow.spotlight
    role = ROLE_AT[teller]
    # The screen stays the same, so an order being held outlasts the spotlight's move.
    flow = replace(table.flow, spotlight=teller + 1, started=table.now)
    undo: Text = _("the ruling on the {role}'s telling", role=ROLE[role])
    if table.seats[teller] == BOT:
        undo = ""
    if earned:
        return Change(flow, (Award(role, on=True),), undo, cues=(Cue.GOT_IT,))
    return Change(flow, undo=undo)


def _ring_bell(table: Table) -> Change:
    war = war_in_play(table)
    will_stand = apply(war, Resolve()).battles[table.flow.battle - 1].tower_stands
    cues = (Cue.BELL, Cue.SHATTER) if war.battle.tower_stands and not will_stand else (Cue.BELL,)
    rung = table.go("bell", ends=table.now + scaled(table, NARRATION_SECONDS))
    return Change(rung, (Resolve(),), _("the bell"), cues=cues)
