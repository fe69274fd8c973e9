"""Before and after the story: the introduction, a player's farewell, and the roll of honour."""

from companion.api import Change, Member, Passage, Roster, Timer, View, Viewer, _
from companion.games.dwarves_and_trolls.art.moments.homecoming import Homecoming
from companion.games.dwarves_and_trolls.flow import Table, whose_turn
from companion.games.dwarves_and_trolls.step_names import AT_INTRO
from companion.games.dwarves_and_trolls.steps.base import BandStep, MoveOn, PageStep
from companion.games.dwarves_and_trolls.text import speeches
from companion.games.dwarves_and_trolls.text.names import TITLE
from companion.games.dwarves_and_trolls.views.notes import bond, last_words
from companion.games.dwarves_and_trolls.views.widgets import (
    backdrop,
    portrait,
    road,
    roll_of_honour,
    title,
)


class Intro(PageStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        pages = speeches.intro(table.state.header.race)
        headline, body = pages[table.flow.page]
        place = _("{number} of {count}", number=table.flow.page + 1, count=len(pages))
        return View(
            TITLE,
            _("Someone read this aloud"),
            (Passage(headline, body, place), road(table)),
            scenery=backdrop(table),
        )

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        if table.flow.page + 1 < len(speeches.intro(table.state.header.race)):
            return Change(table.go(AT_INTRO, page=table.flow.page + 1), undo=_("turning the page"))
        return super().act(table, seat, action)


class Farewell(PageStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        band, seat = table.state, table.flow.seat
        body = _("Tell why they turn for home, and what they leave with the band.")
        if not band.characters[seat].alive:
            body = _("Tell what the band will remember of them.")
        passage = Passage(_("Farewell, {name}", name=whose_turn(table)), body)
        leaving = Member(band.name(seat), lit=True, picture=portrait(table, seat))
        widgets = (
            passage,
            Roster("", (leaving,), portraits=True),
            road(table),
        )
        return View(title(table), _("Everyone: say goodbye"), widgets, scenery=backdrop(table))


class Honour(BandStep):
    ends_game = True

    def view(self, table: Table, viewer: Viewer) -> View:
        band = table.state
        widgets = (roll_of_honour(band), road(table))
        return View(
            _("The end"),
            _("Tell how the war ended, and who came home"),
            widgets,
            scenery=Homecoming(band.header.race),
            announcement=_("Tell how the war ended, and who came home"),
            details=tuple(last_words(band, seat) or bond(band, seat) for seat in band.ring),
        )

    def timer(self, table: Table) -> Timer:
        # Translators: it follows the time so far, as in "12 min played".
        return Timer(_("played"))

    def bot(self, table: Table, seat: int) -> None:
        return None
