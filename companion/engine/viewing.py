"""Builds each viewer's view of a match. Nothing else of a game leaves the engine."""

from math import ceil, floor, inf

from msgspec.structs import replace

from companion.api.actions import Lamp, Prompt
from companion.api.step import Moment, Timer
from companion.api.table import SCREEN, SPECTATOR, Viewer
from companion.api.text import Text
from companion.api.widgets import DiceRow, Die, Notes, Widget
from companion.engine.clock import SLACK
from companion.engine.match import Match
from companion.engine.view import URGENT_SECONDS, Clock, Station, TableView


def view_for(match: Match, viewer: Viewer, now: float) -> TableView:
    view = view_without_stations(match, viewer, now)
    return replace(view, stations=stations_for(match, viewer, now))


def view_without_stations(match: Match, viewer: Viewer, now: float) -> TableView:
    at = match.clock.time(now)
    table = match.table_for(viewer, at)
    view = match.view(viewer, at)
    # Those who have turned away from a private view can still see the Tower.
    public = match.view(SPECTATOR, at) if view.private else view
    return TableView(
        view.title,
        view.instruction,
        _with_dice_in_a_row(_without_empty_notes(view.widgets)),
        view.private,
        view.scenery,
        view.next_scenery,
        public.light,
        tuple(filter(None, view.details)),
        view.announcement,
        clock=_clock(match.step.timer(table), at),
        theme=match.game.theme,
        screen=match.screen,
    )


def stations_for(match: Match, viewer: Viewer, now: float) -> tuple[Station, ...]:
    """Everyone sees the lamps. A prompt is seen by its own seat, and by the box's screen."""
    at = match.clock.time(now)
    table, stations = match.table_for(viewer, at), []
    for seat, number in match.seats.items():
        prompt, name = match.prompt(seat, at), match.game.seat_name(table, seat)
        lamp = lamp_of(prompt)
        if viewer in (seat, SCREEN):
            shown = tuple(each for each in prompt.offers if not each.hidden)
            hidden = tuple(each for each in prompt.offers if each.hidden)
            station = Station(number, name, lamp, shown, prompt.question, seat)
            stations.append(replace(station, hidden_offers=hidden))
        else:
            stations.append(Station(number, name, lamp, seat=seat))
    return tuple(stations)


def lamp_of(prompt: Prompt) -> Lamp:
    is_asked = prompt.question or any(not offer.hidden for offer in prompt.offers)
    return prompt.lamp or (Lamp.TURN if is_asked else Lamp.OFF)


def help_for(match: Match, viewer: Viewer, now: float) -> tuple[Text, ...]:
    return match.step.help(match.table_for(viewer, match.clock.time(now))) or (match.game.blurb,)


def moments_for(match: Match, viewer: Viewer, now: float) -> list[Moment]:
    """Those that are on or still to come."""
    at = match.clock.time(now)
    moments = match.step.moments(match.table_for(viewer, at))
    return [each for each in moments if at + SLACK < each.begins + each.seconds]


def view_changes_at(match: Match, now: float) -> float:
    """When the view will next differ with nothing having happened, as a clock does."""
    at = match.clock.time(now)
    timer = match.step.timer(match.table_for(SCREEN, at))
    if timer is None:
        return inf
    period = 60 if timer.ends is None or timer.in_minutes else 1
    # A countdown ticks at whole seconds before its end, and the time played at whole minutes.
    since_last_tick = (at - (timer.ends or 0) + SLACK) % period
    next_tick = period - since_last_tick
    changes = [change - at for change in timer.changes if change > at]
    return now + SLACK + min([next_tick, *changes])


def _without_empty_notes(widgets: tuple[Widget, ...]) -> tuple[Widget, ...]:
    tidied = (
        replace(each, lines=tuple(filter(None, each.lines))) if isinstance(each, Notes) else each
        for each in widgets
    )
    return tuple(each for each in tidied if not isinstance(each, Notes) or each.lines)


def _with_dice_in_a_row(widgets: tuple[Widget, ...]) -> tuple[Widget, ...]:
    """Several go together, in their order, in the place of the first."""
    dice = tuple(each for each in widgets if isinstance(each, Die))
    if len(dice) < 2:
        return widgets
    first, others = widgets.index(dice[0]), [e for e in widgets if not isinstance(e, Die)]
    return (*others[:first], DiceRow(dice), *others[first:])


def _clock(timer: Timer | None, at: float) -> Clock | None:
    if timer is None:
        return None
    if timer.ends is None:
        return Clock(floor(at + SLACK) // 60 * 60, timer.caption)
    if timer.in_minutes:
        return Clock(abs(ceil((timer.ends - at - SLACK) / 60)) * 60, timer.caption)
    left = max(0, ceil(timer.ends - at - SLACK))
    urgent = left <= URGENT_SECONDS and timer.length > 2 * URGENT_SECONDS
    share = min(1, left / timer.length) if timer.length else 1
    return Clock(left, timer.caption, share, urgent)
