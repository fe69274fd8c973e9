"""A phone's page while a game is played: a player's, or that of someone who is watching."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.api.actions import Action, Choose, Chosen, Leave, Offer, Prompt, Write
from companion.api.step import Moment
from companion.api.table import SPECTATOR
from companion.api.text import Language, Text, _, join
from companion.api.widgets import Notes, Passage, Widget
from companion.engine.journal import AnyEntry
from companion.engine.match import Match
from companion.engine.view import TableView
from companion.engine.viewing import help_for, lamp_of, view_without_stations
from companion.screens.page import Finished, Page, for_the_whole_table

THANKS = _("Thank you for playing")


class Skip(Action, frozen=True):
    pass


class Public(NamedTuple):
    """What anyone may see. It is made once for all the phones."""

    entry: AnyEntry
    now: float
    view: TableView
    rules: tuple[Text, ...]
    moment: Moment | None


def public_part(match: Match, moment: Moment | None, now: float) -> Public:
    view, rules = view_without_stations(match, SPECTATOR, now), help_for(match, SPECTATOR, now)
    return Public(match.journal.last, now, view, rules, moment)


def players_page(
    match: Match, station: int, language: Language | None, public: Public, now: float
) -> Page:
    seat, at = match.seat_at(station), match.clock.time(now)
    table = match.table_for(seat, at)
    view, moment, prompt = public.view, public.moment, match.phone_prompt(seat, at)
    if isinstance(prompt.question, Write) and language not in (None, table.language):
        prompt = match.step.phone_prompt(replace(table, language=language), seat)  # for its ideas
    if not match.step.same_view_for_all:
        view = view_without_stations(match, seat, now)
    offers = _offers_in(prompt)
    if isinstance(prompt.question, Choose) and prompt.question.note:
        view = replace(view, widgets=(Notes((prompt.question.note,)), *view.widgets))
    if view.details:
        view = replace(view, widgets=(*view.widgets, Notes(view.details, is_aside=True)))
    if moment and not prompt.question:
        view = replace(view, moment=moment)
        offers = [offer for offer in offers if not offer.turns_page]
        if not (offers or moment.unskippable_seconds or match.step.ends_game):
            offers.append(Offer(_("Go on"), Skip()))
    return Page(
        view,
        tuple(offers),
        prompt.question if isinstance(prompt.question, Write) else None,
        prompt.picked,
        seat_name=match.game.seat_name(table, seat),
        lamp=lamp_of(prompt),
        character=match.game.own_character(table, seat),
        secret=match.game.own_secret(table, seat),
        rules=public.rules,
        can_pause=True,
        can_skip=not match.step.ends_game,
        finished=story_to_take_home(match),
    )


def visitors_page(match: Match, on_buttons: Widget | None, public: Public, now: float) -> Page:
    """`on_buttons` is the list or the word that someone is working on at the box."""
    view = public.view
    if on_buttons and not match.is_private(now):
        view = replace(view, widgets=(on_buttons, *view.widgets))
    elif public.moment:
        view = replace(view, moment=public.moment)
    return Page(
        view,
        rules=public.rules,
        can_skip=not match.step.ends_game,
        is_watching=True,
        finished=story_to_take_home(match),
    )


def story_so_far(match: Match, now: float) -> tuple[Widget, ...]:
    at, game = match.clock.time(now), match.game
    if match.step.ends_game:
        return ()
    if recap := game.recap(match.table_for(SPECTATOR, at)):
        return recap
    view = match.view(SPECTATOR, at)
    return (Passage(_("The story so far"), game.blurb, join("\n", view.details or [view.title])),)


def leavers_page(match: Match) -> Page:
    game, close = match.game, for_the_whole_table(Offer(_("Close the ending"), Leave()))
    view = TableView(game.title, THANKS, scenery=game.cover(), theme=game.theme)
    return Page(view, (close,), finished=story_to_take_home(match))


def story_to_take_home(match: Match) -> Finished | None:
    return finished(match) if match.step.ends_game and match.game.has_a_story else None


def finished(match: Match) -> Finished:
    """Its version counts no steps, since their number would tell of secret ones."""
    row = match.row
    return Finished(row.uid, row.game, f"{row.undos}.{match.rewordings}")


def _offers_in(prompt: Prompt) -> list[Offer]:
    """A list's items are offers too."""
    offers = list(prompt.offers)
    if isinstance(question := prompt.question, Choose):
        for index, item in enumerate(question.items):
            picture = question.pictures[index] if question.pictures else None
            offers.append(Offer(item, Chosen(index), picture=picture))
    return offers
