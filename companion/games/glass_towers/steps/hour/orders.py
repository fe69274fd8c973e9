"""The orders' beat. A chooses one, C confirms it at its price, and B is no order."""

from msgspec.structs import replace

from companion.api import (
    Action,
    Change,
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
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.flow import (
    SEAT_OF,
    Flow,
    MoveOn,
    Table,
    countdown,
    time_up,
    war_in_play,
)
from companion.games.glass_towers.rules.battle import sorcery
from companion.games.glass_towers.rules.cards import PARTNER, Role
from companion.games.glass_towers.rules.moves import Shield, Strike, Surprise
from companion.games.glass_towers.rules.war import War, allowed, apply
from companion.games.glass_towers.step_names import AT_ORDERS
from companion.games.glass_towers.steps.hour.base import HourStep, hour_view, rule, unless_practice
from companion.games.glass_towers.steps.hour.tellings import begin_tellings
from companion.games.glass_towers.steps.hour.timing import (
    ANSWER_SECONDS,
    LEAST_AFTER_AN_UNDO,
    ORDERS_SECONDS,
    scaled,
    within_the_hour,
)
from companion.games.glass_towers.text import help, report
from companion.games.glass_towers.views import moments

STRIKER: Role = "dragonlord-sorcerer"
SHIELDER: Role = "human-sorcerer"
AMBUSHER: Role = "human-general"
ORDERS: dict[Role, Strike | Shield | Surprise] = {
    STRIKER: Strike(),
    SHIELDER: Shield(on=False),
    AMBUSHER: Surprise(),
}
LABELS: dict[Role, tuple[Text, Text, Text]] = {  # to choose it, to give none, and to undo it
    STRIKER: (_("Strike the Tower"), _("No order"), _("the strike")),
    SHIELDER: (_("Lower the shield"), _("Keep it up"), _("lowering the shield")),
    AMBUSHER: (_("Surprise attack"), _("No order"), _("the surprise attack")),
}
# Translators: the same orders, and keeping the shield up, each in one short word for the OLED.
IN_SHORT: dict[Role, tuple[Text, Text]] = {
    STRIKER: (_("Strike"), ""),
    SHIELDER: (_("Lower"), _("Keep")),
    AMBUSHER: (_("Surprise"), ""),
}
BOT_SECONDS = 1


class Weigh(Action, frozen=True):
    role: Role


class Answer(Action, frozen=True):
    role: Role
    gives_it: bool


def begin_orders(table: Table) -> Flow:
    war = war_in_play(table)
    to_order = tuple(role for role in (STRIKER, AMBUSHER) if allowed(war, ORDERS[role]))
    if not to_order:
        return begin_tellings(table)
    ends = table.now + scaled(table, ORDERS_SECONDS)
    return table.go(AT_ORDERS, to_order=to_order, weighing=(), ends=ends)


class Orders(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        war, instruction = war_in_play(table), _("Any orders?")
        if SHIELDER in table.flow.to_order:
            instruction = _("Keep the shield up?")
        elif set(table.flow.weighing) & set(table.flow.to_order):
            instruction = _("Confirm your order?")
        taught = rule(table, _("An order has a price. Giving none is safe."))
        return hour_view(table, instruction, note=report.orders_given(war) or taught)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if (role := _asked(table, seat)) is None:
            return Prompt()
        choose, give_none, _undo = LABELS[role]
        choose_in_short, none_in_short = IN_SHORT[role]
        safe = Offer(give_none, Answer(role, gives_it=False), "b", short_label=none_in_short)
        if role not in table.flow.weighing:
            return Prompt((Offer(choose, Weigh(role), "a", short_label=choose_in_short), safe))
        return Prompt((safe, Offer(_price(war_in_play(table), role), Answer(role, True), "c")))

    def act(self, table: Table, seat: int, action: Weigh | Answer | MoveOn) -> Change:
        flow = table.flow
        match action:
            case Weigh(role):
                ends = max(flow.ends, _time_to_confirm(table))
                return Change(replace(flow, weighing=(*flow.weighing, role), ends=ends))
            case Answer(role, gives_it=True):
                return unless_practice(_give(table, role))
            case Answer(role):
                others = tuple(each for each in flow.to_order if each != role)
                undo = _("keeping the shield up") if role == SHIELDER else _("giving no order")
                return Change(replace(flow, to_order=others), undo=undo)
        return Change(begin_tellings(table))

    def deadline(self, table: Table) -> Scheduled | None:
        flow = table.flow
        if flow.to_order:
            return time_up(table, MoveOn())
        if flow.struck_at is None:
            return Scheduled(table.now, MoveOn())
        return Scheduled(flow.struck_at + moments.STRIKE_SECONDS, MoveOn())

    def timer(self, table: Table) -> Timer:
        return countdown(table, "", scaled(table, ORDERS_SECONDS))

    def moments(self, table: Table) -> tuple[Moment, ...]:
        if table.flow.struck_at is None:
            return ()
        war = war_in_play(table)
        return (moments.strike(table.flow.struck_at, war.battle.number, report.orders_given(war)),)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.orders(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        """The Humans wait to see whether there is a strike."""
        flow, role = table.flow, _asked(table, seat)
        if role is None:
            return None
        war, mind = war_in_play(table), Sensible()
        at = (flow.started if flow.struck_at is None else flow.struck_at) + BOT_SECONDS
        if role == AMBUSHER and STRIKER in flow.to_order:
            at = flow.ends - BOT_SECONDS
        if role == STRIKER:
            gives_it = mind.strikes(war)
        elif role == AMBUSHER:
            gives_it = mind.surprises(war)
        else:
            gives_it = not mind.shields(war) and not mind.surprises(war)
        if gives_it and role not in flow.weighing:
            return Scheduled(at, Weigh(role))
        return Scheduled(at, Answer(role, gives_it))

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        flow = super().after_undo(table, undone)
        return replace(flow, weighing=(), ends=max(flow.ends, table.now + LEAST_AFTER_AN_UNDO))


def _asked(table: Table, seat: int) -> Role | None:
    """A bot leaves its orders to a person on its side, who is asked for one at a time."""
    for role in table.flow.to_order:
        own, partner = SEAT_OF[role], SEAT_OF[PARTNER[role]]
        if seat == (partner if own not in table.people and partner in table.people else own):
            return role
    return None


def _time_to_confirm(table: Table) -> float:
    """A few seconds more, as far as the Hour can spare them from what is still to come."""
    flow = table.flow
    answer = ANSWER_SECONDS if STRIKER in flow.to_order else 0
    tellings = flow.least_to_tell * table.state.header.tellings
    wanted = table.now + scaled(table, ANSWER_SECONDS)
    return within_the_hour(table, wanted, tellings + scaled(table, answer))


def _price(war: War, role: Role) -> Text:
    if role == STRIKER:
        price = sorcery("dragonlords", war.battle.number)
        return _("Strike: {price} weaker in the field", price=price)
    if role == AMBUSHER:
        return _("Kill an Army, lose the Tower")
    if apply(war, ORDERS[role]).forecast.shatters and not war.forecast.shatters:
        return _("5 stronger, but the Tower falls")
    return _("5 stronger, Tower unguarded")


def _give(table: Table, role: Role) -> Change:
    """A strike is put to both Humans. Once the Tower is given up, there is no more to ask."""
    flow, war = table.flow, apply(war_in_play(table), ORDERS[role])
    to_order = tuple(each for each in flow.to_order if each != role and role != AMBUSHER)
    if role == STRIKER:
        to_order = (SHIELDER, AMBUSHER) if allowed(war, Surprise()) else (SHIELDER,)
        ends = max(flow.ends, table.now + scaled(table, ANSWER_SECONDS))
        weighing = tuple(each for each in flow.weighing if each in flow.to_order)
        flow = table.go(AT_ORDERS, struck_at=table.now, ends=ends, weighing=weighing)
    return Change(replace(flow, to_order=to_order), (ORDERS[role],), LABELS[role][2])
