"""Each player picks a card in secret, or is dealt one when the time is up. Then all are shown."""

from msgspec.structs import replace

from companion.api import (
    BUTTONS,
    SCREEN,
    Action,
    Change,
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
from companion.games.glass_towers.art.cards import Emblem
from companion.games.glass_towers.art.moments.reveal import Reveal as RevealWindow
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.flow import (
    GM,
    ROLE_AT,
    Flow,
    MoveOn,
    Table,
    bot_moves_on,
    countdown,
    is_timed,
    prompt_to_move_on,
    time_up,
    war_in_play,
)
from companion.games.glass_towers.rules.cards import BEATS, HAND, Card
from companion.games.glass_towers.rules.moves import PlayCard, Reveal
from companion.games.glass_towers.step_names import AT_REVEAL
from companion.games.glass_towers.steps.hour import timing
from companion.games.glass_towers.steps.hour.base import HourStep, hour_view, rule, unless_practice
from companion.games.glass_towers.steps.hour.orders import begin_orders
from companion.games.glass_towers.steps.hour.timing import scaled
from companion.games.glass_towers.text import help, names
from companion.games.glass_towers.views import widgets
from companion.games.glass_towers.views.moments import after_the_cards
from companion.games.glass_towers.views.widgets import WHAT_BEATS_WHAT

FEINT_SECONDS = 3  # after the last player picks, in which anyone may still change


class Pick(Action, frozen=True):
    card: Card


class TimeUp(Action, frozen=True):
    pass


OFFERS = {
    seat: tuple(
        Offer(
            names.CARD[card],
            Pick(card),
            button,
            secret_pick=True,
            picture=Emblem(card),
            short_label=names.SHORT_CARD[card],
        )
        for button, card in zip(BUTTONS, HAND[role], strict=True)
    )
    for seat, role in ROLE_AT.items()
}


ON_A_PHONE = {
    seat: tuple(
        replace(offer, note=_("beats {card}", card=names.CARD[BEATS[card]]))
        for offer, card in zip(OFFERS[seat], HAND[role], strict=True)
    )
    for seat, role in ROLE_AT.items()
}


class Cards(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        note = rule(table, help.card_rule(table.state.rules))
        view = hour_view(table, _("Pick a card in secret"), note=note)
        shown = (*view.widgets, WHAT_BEATS_WHAT) if viewer == SCREEN else view.widgets
        details = (*(each.picture.words() for each in WHAT_BEATS_WHAT.exhibits), *view.details)
        return replace(view, widgets=shown, details=details, next_scenery=RevealWindow())

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == GM:
            return Prompt()
        return Prompt(OFFERS[seat], lamp=Lamp.GOT_IT if seat in table.flow.picked else Lamp.TURN)

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        prompt = replace(self.prompt(table, seat), offers=ON_A_PHONE.get(seat, ()))
        if seat not in table.flow.picked:
            return prompt
        return replace(prompt, picked=Pick(war_in_play(table).hour.cards[ROLE_AT[seat]]))

    def act(self, table: Table, seat: int, action: Pick | TimeUp) -> Change:
        if isinstance(action, Pick):
            return unless_practice(_pick(table, seat, action.card))
        return unless_practice(_reveal(table))

    def deadline(self, table: Table) -> Scheduled | None:
        if len(table.flow.picked) == len(ROLE_AT):
            return Scheduled(table.flow.ends, TimeUp())
        return time_up(table, TimeUp())

    def timer(self, table: Table) -> Timer:
        return countdown(table, "", timing.cards_seconds(table))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.cards(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        if seat == GM or seat in table.flow.picked:
            return None
        chance = table.dice.fresh("card", table.flow.screen, seat)
        # The time is drawn first, so it says nothing of the card.
        at = table.flow.started + chance.uniform(1, 4)
        return Scheduled(at, Pick(Sensible().card(war_in_play(table), ROLE_AT[seat], chance)))


def _pick(table: Table, seat: int, card: Card) -> Change:
    flow, role = table.flow, ROLE_AT[seat]
    if seat not in flow.picked:
        flow = replace(flow, picked=(*flow.picked, seat))
        if len(flow.picked) == len(ROLE_AT):
            ends = table.now + FEINT_SECONDS
            flow = replace(flow, ends=min(flow.ends, ends) if is_timed(table) else ends)
    undo = _("the {role}'s card", role=names.ROLE[role])
    return Change(flow, (PlayCard(role, card),), undo, cues=(Cue.GOT_IT,))


def _reveal(table: Table) -> Change:
    dealer = table.dice.fresh("deal", table.flow.screen)
    dealt = [
        PlayCard(role, dealer.choice(HAND[role]))
        for seat, role in ROLE_AT.items()
        if seat not in table.flow.picked
    ]
    was_quick = table.now - table.flow.started <= scaled(table, timing.QUICK_CARDS_SECONDS) + 0.01
    least = scaled(table, timing.TELLING_SECONDS if was_quick else timing.SHORTEST_TELLING)
    revealed = table.go(AT_REVEAL, least_to_tell=least)
    return Change(revealed, (*dealt, Reveal()), _("the reveal"), restarts=True)


class RevealStep(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        note = rule(table, _("General meets General, and Sorcerer meets Sorcerer."))
        return hour_view(table, _("The reveal"), widgets.cards_in_play(table), note=note)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if table.flow.practice is None:
            return Prompt()
        return prompt_to_move_on(table, seat, _("Go on"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(begin_orders(table))

    def deadline(self, table: Table) -> Scheduled | None:
        if table.flow.practice is not None and table.people:
            return None
        last = self.moments(table)[-1]
        return Scheduled(last.begins + last.seconds, MoveOn())

    def moments(self, table: Table) -> tuple[Moment, ...]:
        cards, both = timing.REVEAL_SECONDS, timing.COMBINATION_SECONDS
        scale = timing.reveal_scale(table)
        return after_the_cards(table, scale * cards, scale * both)

    def after_pause(self, table: Table) -> Flow:
        return table.flow

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.cards(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return None if table.flow.practice is None else bot_moves_on(table, seat, after=8)
