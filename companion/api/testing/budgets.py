"""The checks that a game shows one thing at a time. They ask more than `CHECKS` does."""

from collections.abc import Iterator
from functools import cache
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from companion.api.game import AnyGame
from companion.api.testing import fit, glance
from companion.api.testing.random_play import playthroughs, sample
from companion.api.testing.screens import box_with
from companion.api.text import language
from companion.engine.view import TableView
from companion.io.audio.narration import narration
from companion.io.displays.oled.page import Page
from companion.io.displays.oled.sheet import Sheet
from companion.io.displays.pygame.stage import Stage
from companion.screens.play import Play
from companion.settings.sections import ScreenSettings

USUAL_WORDS, MOST_IN_A_COUNTDOWN = 30, 45
IN_TRANSLATION = 4 / 3  # of the budget for English
LEAST_TYPE, LEAST_DIE = 0.05, 1 / 3
MOST_SECONDS = 4  # that the voice may take, and that an offer may wait for its turn on the OLED
LETTERS_A_SECOND = 15  # as espeak-ng reads


class Glance(NamedTuple):
    where: str
    view: TableView
    words: list[str]
    smallest_type: float
    dice: list[float]


def check_words_are_few(game: type[AnyGame], code: str = "en") -> None:
    """30 at the median, and 45 at most while a countdown runs. `code` is a language's."""
    glances, allowance = _glances(game, code), 1 if code == "en" else IN_TRANSLATION
    usual = median(len(each.words) for each in glances)
    assert usual <= USUAL_WORDS * allowance, f"The median screen has {usual} words."
    _assert_none(
        f"{each.where}, a countdown runs over {len(each.words)} words: {' '.join(each.words)}"
        for each in glances
        if glance.has_a_countdown(each.view) and len(each.words) > MOST_IN_A_COUNTDOWN * allowance
    )


def check_type_is_large(game: type[AnyGame]) -> None:
    """Each screen fits with no type under 5% of its height, and no die under a third."""
    glances = _glances(game, "en")
    _assert_none(
        f"{each.where}, the type has to shrink to {each.smallest_type:.1%}."
        for each in glances
        if each.smallest_type < LEAST_TYPE
    )
    _assert_none(
        f"{each.where}, a die has only {height:.0%} of the height."
        for each in glances
        for height in each.dice
        if round(height, 2) < round(LEAST_DIE, 2)
    )


def check_voice_is_brief(game: type[AnyGame]) -> None:
    """A view's `announcement` takes about four seconds at most."""
    _assert_none(
        f"{where}, the voice goes on too long: {said}"
        for where, view in _views(game)
        if view.announcement and not view.moment
        if len(said := " ".join(narration(view))) > MOST_SECONDS * LETTERS_A_SECOND
    )


def check_oled_shows_each_offer(game: type[AnyGame]) -> None:
    """Each is named within four seconds."""
    _assert_none(
        f"{where}, the OLED is slow to show {str(offer.label)!r}."
        for where, view in _views(game)
        for seen in [_first_seen(view)]
        for station in view.stations
        for offer in station.offers
        if not glance.is_named(offer, view, seen)
    )


def _first_seen(view: TableView) -> str:
    page, seconds, seen = Page(view, Sheet(fit.SMALLEST_OLED, "", view.language)), 0.0, ""
    for turn, each in enumerate(page.buttons):
        if seconds < MOST_SECONDS:
            page.paint(sheet := Sheet(fit.SMALLEST_OLED, "", view.language), 0, turn)
            seen += " ".join(text for text, _box in sheet.written)
        seconds += each.seconds
    return seen


def _assert_none(faults: Iterator[str]) -> None:
    found = "\n".join(dict.fromkeys(faults))
    assert not found, found


@cache
def _views(game: type[AnyGame]) -> list[tuple[str, TableView]]:
    """Of each size of table that the box's own five stations seat."""
    views, played = [], playthroughs(game)[:5]
    for table in (each for playthrough in played for each in sample(playthrough, most=3)):
        box, now = box_with(game, has_keyboard=False), table._now
        box.stack.push(now, Play(box.stack, table._fork()._match))
        views.append((table._where, box.view(now)))
    return views


@cache
def _glances(game: type[AnyGame], code: str) -> list[Glance]:
    stage, glances = Stage(ScreenSettings(size=(800, 480), animation=False), lettered=False), []
    for where, english in _views(game):
        stage.show(view := replace(english, language=language(code)))
        stage.paint(0)
        measures = glance.smallest_type(stage), glance.dice_heights(stage)
        glances.append(Glance(where, view, glance.words_on(stage, view), *measures))
    return glances
