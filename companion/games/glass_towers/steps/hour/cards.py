"""Each player picks a card in secret, or is dealt one when the time is up. Then all are shown."""

from msgspec.structs import replace

from companion.api import (
    BUTTONS,
    Action,
    Change,
    Cue,
    Lamp,
    Moment,
    Notes,
    Offer,
    Prompt,
    Scheduled,
    Text,
    Timer,
    View,
    Viewer,
    _,
    join,
)
from companion.games.glass_towers.art.cards import Emblem
from companion.games.glass_towers.art.moments.reveal import Reveal as RevealWindow
from companion.games.glass_towers.bots.tactics import Sensible
from companion.games.glass_towers.flow import (
    BELL_AT,
    CARDS_SECONDS,
    GM,
    ROLE_AT,
    MoveOn,
    Table,
    scaled,
    war_in_play,
)
from companion.games.glass_towers.rules.cards import BEATS, HAND, SIDES, Card, Side
from companion.games.glass_towers.rules.moves import PlayCard, Reveal
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.step_names import AT_REVEAL, AT_TELLINGS
from companion.games.glass_towers.steps.hour.base import (
    HourStep,
    hour_title,
    revealed_view,
    unless_practice,
)
from companion.games.glass_towers.text import help, names
from companion.games.glass_towers.views import light, widgets
from companion.games.glass_towers.views.moments import DEAF_SECONDS, after_the_cards

HOURS_RECALLED = 2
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
            note=_("beats {card}", card=names.CARD[BEATS[card]]),
        )
        for button, card in zip(BUTTONS, HAND[role], strict=True)
    )
    for seat, role in ROLE_AT.items()
}


class Cards(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        cards = widgets.cards_in_play(table, help.card_rule(table.state.rules))
        instruction = _("Pick a card in secret. No conferring!")
        beats = Notes(help.WHAT_BEATS_WHAT, repeats_offers=True)
        so_far = Notes(tuple(_so_far(table.state, side) for side in SIDES))
        board = widgets.battlefield(table)
        return View(
            hour_title(table),
            instruction,
            (cards, board, beats, so_far),
            scenery=board.picture,
            next_scenery=RevealWindow(),
            light=light.of_the_battle(table),
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat == GM:
            return Prompt()
        return Prompt(OFFERS[seat], lamp=Lamp.GOT_IT if seat in table.flow.picked else Lamp.TURN)

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        prompt = self.prompt(table, seat)
        if seat not in table.flow.picked:
            return prompt
        return replace(prompt, picked=Pick(war_in_play(table).hour.cards[ROLE_AT[seat]]))

    def act(self, table: Table, seat: int, action: Pick | TimeUp) -> Change:
        if isinstance(action, Pick):
            return unless_practice(_pick(table, seat, action.card))
        return unless_practice(_reveal(table))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.ends, TimeUp())

    def timer(self, table: Table) -> Timer:
        return Timer(_("to the reveal"), table.flow.ends, scaled(table, CARDS_SECONDS))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.cards(table.state.rules)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        if seat == GM or seat in table.flow.picked:
            return None
        chance = table.dice.fresh("card", table.flow.screen, seat)
        # The time is drawn first, so it says nothing of the card.
        at = table.flow.started + chance.uniform(1, 4)
        return Scheduled(at, Pick(Sensible().card(war_in_play(table), ROLE_AT[seat], chance)))


def _so_far(war: War, side: Side) -> Text:
    """The side's score, and its last cards, the latest first."""
    plays = [
        join(" + ", [names.SHORT_CARD[card] for card in clash.hour.play(side)])
        for clash in reversed(war.clashes[-HOURS_RECALLED:])
    ]
    score = _("{side}: {points} points.", side=names.SIDE[side], points=war.score[side])
    if not plays:
        return score
    return join(" ", [score, _("Last: {plays}", plays=join("; ", plays))])


def _pick(table: Table, seat: int, card: Card) -> Change:
    flow, role = table.flow, ROLE_AT[seat]
    if seat not in flow.picked:
        flow = replace(flow, picked=(*flow.picked, seat))
        if len(flow.picked) == len(ROLE_AT):
            flow = replace(flow, ends=min(flow.ends, table.now + FEINT_SECONDS))
    undo = _("the {role}'s card", role=names.ROLE[role])
    return Change(flow, (PlayCard(role, card),), undo, cues=(Cue.GOT_IT,))


def _reveal(table: Table) -> Change:
    dealer = table.dice.fresh("deal", table.flow.screen)
    dealt = [
        PlayCard(role, dealer.choice(HAND[role]))
        for seat, role in ROLE_AT.items()
        if seat not in table.flow.picked
    ]
    revealed = table.go(AT_REVEAL, ends=table.flow.bell_at, revealed_at=table.now)
    return Change(revealed, (*dealt, Reveal()), _("the reveal"), restarts=True)


class RevealStep(HourStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        return revealed_view(table, _("The reveal"))

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        return Change(table.go(AT_TELLINGS, ends=table.flow.bell_at))

    def deadline(self, table: Table) -> Scheduled:
        return Scheduled(table.flow.started + DEAF_SECONDS, MoveOn())

    def moments(self, table: Table) -> tuple[Moment, ...]:
        return after_the_cards(table)

    def timer(self, table: Table) -> Timer:
        return Timer(_("to the bell"), table.flow.ends, scaled(table, BELL_AT))

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.tellings(table.state.rules)
