"""The +1 for a telling: judged, rolled for, or changed afterwards by the GM."""

from msgspec.structs import replace

from companion.api import BOT, Action, Change, Choose, Cue, Exhibit, Offer, Text, _
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    AwardDie,
    Flow,
    Table,
    battle_on_show,
    war_in_play,
)
from companion.games.glass_towers.rules.cards import ROLES, Role
from companion.games.glass_towers.rules.moves import Award
from companion.games.glass_towers.steps.hour.spotlight import judges, last_teller, next_teller
from companion.games.glass_towers.text.names import CARD, ROLE
from companion.games.glass_towers.views.cast import portrait

NEWS_SECONDS = 6
EARNS_THE_AWARD = 4  # on a d6, where nobody can judge


class SetAward(Action, frozen=True):
    role: Role
    on: bool


def end_telling(table: Table, earned: bool) -> Change:
    teller = table.flow.spotlight
    role = ROLE_AT[teller]
    # The screen stays the same, so an order being held outlasts the spotlight's move.
    flow = replace(table.flow, spotlight=next_teller(table.flow), started=table.now, out_of_time=0)
    undo: Text = _("the ruling on the {role}'s telling", role=ROLE[role])
    if table.seats[teller] == BOT:
        undo = ""
    if earned:
        return Change(flow, (Award(role, on=True),), undo, cues=(Cue.GOT_IT,))
    return Change(flow, undo=undo)


def judge(table: Table, well_told: bool) -> Change:
    """A judge's pass takes back an earlier +1, which a low roll does not."""
    change, role = end_telling(table, well_told), ROLE_AT[table.flow.spotlight]
    if not well_told and role in war_in_play(table).hour.awards:
        return replace(change, moves=(Award(role, on=False),))
    return change


def roll_for_award(table: Table) -> Change:
    flow, hours_fought = table.flow, len(battle_on_show(table).clashes)
    counts = flow.practice is None
    die = table.dice.d6("telling", flow.battle, hours_fought, ROLE_AT[flow.spotlight], counts)
    flow = replace(flow, award_dice=(*flow.award_dice, AwardDie(flow.spotlight, die)))
    change = end_telling(replace(table, flow=flow), die >= EARNS_THE_AWARD)
    return replace(change, cues=(Cue.DIE,))


def run_out_of_time(table: Table) -> Change:
    """The GM can still award it. With no GM, the d6 decides."""
    if judges(table) != [GM]:
        return roll_for_award(table)
    flow = end_telling(table, earned=False).flow
    return Change(replace(flow, out_of_time=table.flow.spotlight))


def news(table: Table) -> Text:
    """How the last telling ended, if no judge ended it, for a few seconds."""
    if table.now >= table.flow.started + NEWS_SECONDS:
        return ""
    if seat := table.flow.out_of_time:
        return _("The {role}'s time is up. GM: hold A to award +1.", role=ROLE[ROLE_AT[seat]])
    if not table.flow.award_dice or table.flow.award_dice[-1].seat != last_teller(table.flow):
        return ""
    seat, die = table.flow.award_dice[-1]
    if die >= EARNS_THE_AWARD:
        return _("The {role} rolled {die}, and earns +1.", role=ROLE[ROLE_AT[seat]], die=die)
    return _("The {role} rolled {die}; +1 needs 4 or more.", role=ROLE[ROLE_AT[seat]], die=die)


def choice_of_award(table: Table) -> Choose:
    awards = war_in_play(table).hour.awards
    items = [
        _("{role}: take +1 back", role=ROLE[role])
        if role in awards
        else _("{role}: give +1", role=ROLE[role])
        for role in ROLES
    ]
    return Choose((*items, _("Change nothing")), _("The clock is still running."))


def offers_on_a_phone(table: Table) -> list[Offer]:
    """All four tellings, to award in any order."""
    war, offers = war_in_play(table), []
    for role in ROLES:
        teller = Exhibit(portrait(war, role), ROLE[role], CARD[war.hour.cards[role]])
        if role in war.hour.awards:
            teller = replace(teller, note=_("{card}, told well", card=teller.note))
            offers.append(Offer(_("Take back"), SetAward(role, on=False), about=teller))
        else:
            offers.append(Offer(_("Give +1"), SetAward(role, on=True), about=teller))
    return offers


def set_award(flow: Flow, action: SetAward) -> Change:
    undo = _("the change to the {role}'s award", role=ROLE[action.role])
    return Change(flow, (Award(action.role, action.on),), undo)


def change_award(table: Table, index: int) -> Change:
    flow = replace(table.flow, changing_an_award=False)
    if index == len(ROLES):
        return Change(flow)
    role = ROLES[index]
    return set_award(flow, SetAward(role, on=role not in war_in_play(table).hour.awards))
