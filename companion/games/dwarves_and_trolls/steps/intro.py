"""Two pages that teach the game."""

from companion.api import Change, Passage, Prompt, Text, View, Viewer, _
from companion.games.dwarves_and_trolls.band_step import NEXT_PAGE, BandStep, MoveOn
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.names import PEOPLES, TITLE
from companion.games.dwarves_and_trolls.widgets import road


class Intro(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        pages = _pages(table)
        headline, body = pages[table.flow.page]
        place = _("{number} of {count}", number=table.flow.page + 1, count=len(pages))
        return View(
            TITLE, _("Someone read this aloud"), (Passage(headline, body, place), road(table))
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        return NEXT_PAGE

    def act(self, table: Table, seat: int, action: MoveOn) -> Change:
        if table.flow.page + 1 < len(_pages(table)):
            return Change(table.go("intro", page=table.flow.page + 1), undo=_("turning the page"))
        return super().act(table, seat, action)


def _pages(table: Table) -> list[tuple[Text, Text]]:
    war = _(
        "You are a small band of {race}, marching from home to enemy ground. Think of an old war "
        "film: courage, sacrifice, and love in hard times. There is no GM.",
        race=PEOPLES[table.state.header.race].in_a_sentence,
    )
    words = _(
        "You share one list of words, the Traits. A failed roll uses them up. Fail with none "
        "left, and your character dies. First, each of you adds two."
    )
    return [(_("You are going to war"), war), (_("Words keep you alive"), words)]
