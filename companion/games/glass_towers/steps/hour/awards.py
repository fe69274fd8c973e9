"""The +1 for a telling: awarded, applauded or rolled for, and changed afterwards by the GM."""

from msgspec.structs import replace

from companion.api import BOT, Action, Change, Choose, Cue, Die, Exhibit, Offer, _, join
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    SEAT_OF,
    AwardDie,
    Flow,
    Table,
    battle_on_show,
    has_gm,
    people_of,
    side_of,
    war_in_play,
)
from companion.games.glass_towers.rules.cards import ENEMY, Role
from companion.games.glass_towers.rules.moves import Award
from companion.games.glass_towers.text.names import ROLE
from companion.games.glass_towers.views.cast import leader_name, portrait

EARNS_THE_AWARD = 4  # on a d6


class SetAward(Action, frozen=True):
    role: Role
    on: bool


def is_awarded(table: Table) -> bool:
    return ROLE_AT[table.flow.spotlight] in war_in_play(table).hour.awards


def judges(table: Table) -> list[int]:
    """The GM or, with none, the teller's opponents, who can only applaud."""
    teller = table.flow.spotlight
    if table.seats[teller] == BOT:
        return []
    return [GM] if has_gm(table) else people_of(table, ENEMY[side_of(teller)])


def roll(table: Table, flow: Flow) -> Change:
    hours_fought, role = len(battle_on_show(table).clashes), ROLE_AT[flow.spotlight]
    die = table.dice.d6("telling", flow.battle, hours_fought, role, flow.practice is None)
    flow = replace(flow, award_dice=(*flow.award_dice, AwardDie(flow.spotlight, die)))
    moves = (Award(role, on=True),) if die >= EARNS_THE_AWARD else ()
    return Change(flow, moves, cues=(Cue.DIE,))


def die_on_show(table: Table) -> Die | None:
    if not table.flow.is_told or not (die := dict(table.flow.award_dice).get(table.flow.spotlight)):
        return None
    return Die(die, "+1") if is_awarded(table) else Die(die, meaning=_("+1 needs 4 to 6"))


def late_award(table: Table, tellers: list[Role]) -> list[Offer]:
    """For the telling that has just ended, since that is the one that the GM has heard."""
    war, told = war_in_play(table), tellers[: -len(table.flow.tellers)]
    if not told or told[-1] in war.hour.awards or table.seats[SEAT_OF[told[-1]]] == BOT:
        return []
    label = join(": ", [leader_name(war, told[-1]), "+1"])
    return [Offer(label, SetAward(told[-1], on=True), "a")]


def choice_of_award(table: Table, tellers: list[Role]) -> Choose:
    war = war_in_play(table)
    items = [
        _("{name}: take back", name=leader_name(war, role))
        if role in war.hour.awards
        else join(": ", [leader_name(war, role), "+1"])
        for role in tellers
    ]
    return Choose((_("Change no award"), *items))


def change_award(table: Table, tellers: list[Role], index: int) -> Change:
    flow = replace(table.flow, changing_an_award=False)
    if not index:
        return Change(flow)
    role = tellers[index - 1]
    return set_award(flow, SetAward(role, on=role not in war_in_play(table).hour.awards))


def offers_on_a_phone(table: Table, tellers: list[Role]) -> list[Offer]:
    """All the Hour's tellings, to award in any order."""
    war, offers = war_in_play(table), []
    for role in tellers:
        teller = Exhibit(portrait(war, role), ROLE[role], leader_name(war, role))
        if role in war.hour.awards:
            offers.append(Offer(_("Take back"), SetAward(role, on=False), about=teller))
        else:
            offers.append(Offer(_("Give +1"), SetAward(role, on=True), about=teller))
    return offers


def set_award(flow: Flow, action: SetAward) -> Change:
    undo = _("the change to the {role}'s award", role=ROLE[action.role])
    return Change(flow, (Award(action.role, action.on),), undo, cues=(Cue.GOT_IT,))
