"""Each teller in turn has the screen. A telling may be awarded during it, or just after."""

from msgspec.structs import replace

from companion.api import (
    BOT,
    DEADLINE,
    Action,
    Change,
    Chosen,
    Cue,
    Lamp,
    Offer,
    Passage,
    Prompt,
    Scheduled,
    Text,
    Timer,
    View,
    Viewer,
    _,
    join,
)
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    SEAT_OF,
    Flow,
    Table,
    countdown,
    fit_to_offer,
    has_gm,
    time_up,
    war_in_play,
)
from companion.games.glass_towers.rules.cards import PARTNER, ROLES, Role, tellers
from companion.games.glass_towers.rules.moves import Resolve
from companion.games.glass_towers.step_names import AT_BELL, AT_TELLINGS
from companion.games.glass_towers.steps.hour import awards, timing
from companion.games.glass_towers.steps.hour.awards import SetAward
from companion.games.glass_towers.steps.hour.base import HourStep, hour_view, rule, unless_practice
from companion.games.glass_towers.steps.hour.timing import scaled
from companion.games.glass_towers.text import help, report, story
from companion.games.glass_towers.text.names import CARD, SITES
from companion.games.glass_towers.views import cast, widgets

BOT_SECONDS = 4
LATE_PRESS_SECONDS = 2  # in which a press was meant for the screen before


class Done(Action, frozen=True):
    teller: int  # so that a press meant for one telling is not taken for the next
    is_told: bool


class ChangeAnAward(Action, frozen=True):
    pass


def begin_tellings(table: Table) -> Flow:
    seats = tuple(SEAT_OF[role] for role in _this_hour(table))
    return _spotlight(table, table.go(AT_TELLINGS), seats)


class Tellings(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        flow, war, role = table.flow, war_in_play(table), ROLE_AT[table.flow.spotlight]
        name, teller = cast.leader_name(war, role), widgets.teller(table, role)
        if not _gm_is_choosing(table) and (die := awards.die_on_show(table)):
            return hour_view(
                table,
                _("The d6 judges {name}", name=name),
                die,
                teller,
                announcement=die.headline or die.meaning,
            )
        instruction: Text = _("{name}: tell your move", name=name)
        if table.seats[flow.spotlight] == BOT:
            instruction = _("{name} moves", name=name)
        elif flow.is_told:
            instruction = _("GM: +1 for {name}?", name=name)
        if _gm_is_choosing(table):  # the list has the room, but the teller still needs the prompt
            return hour_view(table, instruction, note=_prompt_for(table, role))
        card = CARD[war.hour.cards[role]]
        passage = Passage(_prompt_for(table, role), card)
        taught = _("Say what it looks like. A vivid telling earns +1.")
        is_first = flow.spotlight == SEAT_OF[_this_hour(table)[0]]
        note = rule(table, taught) if is_first or flow.practice is not None else ""
        if is_first and set(flow.weighing) & set(flow.to_order):
            note = _("An order was not confirmed in time.")
        elif war.hour.surprise and (is_first or role == "human-general"):
            note = report.orders_given(war)
        said = instruction if flow.is_told else join(". ", [name, card])
        if table.seats[flow.spotlight] == BOT:
            said = passage.headline
        if awards.is_awarded(table):
            instruction = join(" · ", [instruction, "+1"])
        return hour_view(table, instruction, passage, teller, note=note, announcement=said)

    def prompt(self, table: Table, seat: int) -> Prompt:
        flow, teller = table.flow, table.flow.spotlight
        if seat == GM and _gm_is_choosing(table):
            return Prompt(question=awards.choice_of_award(table, _this_hour(table)))
        if seat == teller and table.seats[seat] != BOT and not flow.is_told:
            done = Offer(_("Done"), Done(teller, is_told=False), "b")
            return Prompt(() if _has_just_begun(table) else (done,), lamp=Lamp.TURN)
        offers = []
        is_judging = seat in awards.judges(table) and not _has_just_begun(table)
        if is_judging and not awards.is_awarded(table):
            label = _("Award +1") if seat == GM else _("Applaud: +1")
            offers.append(Offer(label, SetAward(ROLE_AT[teller], on=True), "a", short_label="+1"))
        if seat == GM and has_gm(table):
            if _has_just_begun(table):
                offers += awards.late_award(table, _this_hour(table))
            if is_judging:
                offers.append(Offer(_("Next"), Done(teller, is_told=True), "b"))
            offers.append(Offer(_("Awards"), ChangeAnAward(), "c"))
        is_waited_on = is_judging and seat == GM and flow.is_told
        return Prompt(tuple(offers), lamp=Lamp.TURN if is_waited_on else Lamp.OFF)

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        prompt = self.prompt(table, seat)
        if seat != GM or prompt.question:
            return prompt
        done = [offer for offer in prompt.offers if isinstance(offer.action, Done)]
        return replace(prompt, offers=(*awards.offers_on_a_phone(table, _this_hour(table)), *done))

    def act(
        self, table: Table, seat: int, action: Done | SetAward | ChangeAnAward | Chosen
    ) -> Change:
        match action:
            case Done():
                change = _move_on(table) if action.is_told else _end_the_telling(table)
                if seat != DEADLINE and not change.undo:
                    change = replace(change, undo=_("the end of the telling"))
            case SetAward():
                change = _award(table, seat, action)
            case ChangeAnAward():
                change = Change(replace(table.flow, changing_an_award=True))
            case Chosen(index):
                change = awards.change_award(table, _this_hour(table), index)
        return unless_practice(change)

    def deadline(self, table: Table) -> Scheduled | None:
        flow = table.flow
        done, has_rolled = Done(flow.spotlight, flow.is_told), awards.die_on_show(table)
        if has_rolled or table.seats[flow.spotlight] == BOT:
            return Scheduled(flow.ends, done)
        return time_up(table, done)

    def timer(self, table: Table) -> Timer:
        flow = table.flow
        return countdown(table, "", flow.ends - flow.started, flow.started + LATE_PRESS_SECONDS)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.TELLINGS + help.bell(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        """Only in a person's seat, as in a demo."""
        flow = table.flow
        if seat not in table.people:
            return None
        if seat == flow.spotlight and not flow.is_told:
            return Scheduled(flow.started + 6, Done(seat, is_told=False))
        if seat != GM or seat not in awards.judges(table):
            return None
        if _gm_is_choosing(table):
            return Scheduled(table.now, Chosen(0))
        is_moved = table.dice.d6("moved", flow.screen, flow.spotlight) >= awards.EARNS_THE_AWARD
        if is_moved and not awards.is_awarded(table):
            return Scheduled(flow.started + 4, SetAward(ROLE_AT[flow.spotlight], on=True))
        return Scheduled(flow.started + 1, Done(flow.spotlight, True)) if flow.is_told else None

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        flow = replace(super().after_undo(table, undone), changing_an_award=False)
        return replace(flow, ends=max(flow.ends, table.now + timing.LEAST_AFTER_AN_UNDO))


def _this_hour(table: Table) -> list[Role]:
    """Where partners take turns, a bot leaves its turn to a person."""
    war = war_in_play(table)
    if war.header.tellings == len(ROLES) or table.flow.practice is not None:
        return list(tellers(war.hours_fought, len(ROLES)))
    return [
        PARTNER[role]
        if SEAT_OF[role] not in table.people and SEAT_OF[PARTNER[role]] in table.people
        else role
        for role in tellers(war.hours_fought, war.header.tellings)
    ]


def _spotlight(table: Table, flow: Flow, seats: tuple[int, ...]) -> Flow:
    """The people share what is left of the Hour, so time that one saves goes to the rest."""
    people = [seat for seat in seats if table.seats[seat] != BOT]
    seconds = bot_seconds = _bot_seconds(table)
    if seats[0] in people:
        left = flow.bell_at - table.now - bot_seconds * (len(seats) - len(people))
        left -= scaled(table, timing.AWARD_SECONDS) * len(seats)
        seconds = max(flow.least_to_tell, left / len(people))
    ends = table.now + seconds
    # The screen stays the same, so that the GM's list of awards outlasts the spotlight's move.
    return replace(
        flow, tellers=seats, spotlight=seats[0], is_told=False, started=table.now, ends=ends
    )


def _bot_seconds(table: Table) -> float:
    return BOT_SECONDS * timing.reveal_scale(table)


def _end_the_telling(table: Table) -> Change:
    flow = table.flow
    if awards.is_awarded(table):
        return _move_on(table)
    still_to_tell = sum(
        _bot_seconds(table) if table.seats[seat] == BOT else flow.least_to_tell
        for seat in flow.tellers[1:]
    )
    # The GM has as long again out of any time that the teller has saved.
    seconds = scaled(table, timing.AWARD_SECONDS)
    wanted = seconds + max(table.now, min(table.now + seconds, flow.ends))
    ends = timing.within_the_hour(table, wanted, still_to_tell)
    told = replace(flow, is_told=True, started=table.now, ends=ends)
    return Change(told) if awards.judges(table) == [GM] else awards.roll(table, told)


def _award(table: Table, seat: int, action: SetAward) -> Change:
    """It cuts no telling short. Once that is over, the GM's award is all that is waited for."""
    change = awards.set_award(table.flow, action)
    is_waited_for = action == SetAward(ROLE_AT[table.flow.spotlight], on=True)
    if seat != GM or not table.flow.is_told or not is_waited_for:
        return change
    on = _move_on(table)
    return Change(on.flow, change.moves + on.moves, change.undo, cues=on.cues or change.cues)


def _move_on(table: Table) -> Change:
    if later := table.flow.tellers[1:]:
        return Change(_spotlight(table, table.flow, later))
    left = timing.hour_ends(table) - table.now
    shortest, longest = scaled(table, timing.SHORTEST_BELL), scaled(table, timing.LONGEST_BELL)
    if left < 0:  # the Hour has run over, so a short bell would not save it
        left = scaled(table, timing.BELL_SECONDS)
    rung = table.go(AT_BELL, ends=table.now + min(max(left, shortest), longest))
    return Change(rung, (Resolve(),), _("the bell"), cues=(Cue.BELL,))


def _has_just_begun(table: Table) -> bool:
    return not table.flow.is_told and table.now < table.flow.started + LATE_PRESS_SECONDS


def _gm_is_choosing(table: Table) -> bool:
    return table.flow.changing_an_award and has_gm(table)


def _prompt_for(table: Table, role: Role) -> Text:
    """An idea for a person, and a bot's whole telling."""
    war = war_in_play(table)
    card, landscape = war.hour.cards[role], SITES[war.battle.number - 1].landscape
    number = war.hours_fought + SEAT_OF[role] + table.skips
    if table.seats[SEAT_OF[role]] != BOT:
        ideas = fit_to_offer(table, story.BY_CARD[card])
        return ideas[number % len(ideas)]
    tellings, places = fit_to_offer(table, story.BOTS_TELLINGS[card]), story.GROUND[landscape]
    gaps = ("name", cast.leader_name(war, role)), ("where", places[number % len(places)])
    return replace(tellings[number % len(tellings)], values=gaps)
