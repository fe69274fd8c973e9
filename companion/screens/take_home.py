"""The story to take home: a mail draft to scan, and the whole chronicle where phones can join."""

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.text import Language, _
from companion.api.widgets import Passage, QrCode
from companion.engine.journal import Journal
from companion.engine.public_moves import public_moves
from companion.engine.view import TableView
from companion.screens.page import Page
from companion.screens.stack import Screen, ScreenStack


class Open(Action, frozen=True):
    pass


TAKE_HOME = Offer(_("Take the story home"), Open(), "a")
DONE = Offer(_("Done"), Action(), "b")


def mail_draft_view(journal: Journal, language: Language) -> TableView:
    from companion.chronicle.brief import brief, mail_draft  # an idle box has no need of it
    from companion.chronicle.contents import Contents

    game = journal.game
    contents = Contents(game, game.chronicle(journal.header, public_moves(journal)), language, None)
    story = brief(contents)
    code = QrCode(mail_draft(contents, story), spelt_out=story)
    passage = Passage(contents.headline, _("It opens as a mail draft, and needs no network."))
    instruction = _("Scan this for the story in brief")
    return TableView(
        game.title, instruction, (code, passage), scenery=game.cover(), theme=game.theme
    )


class TakeHome(Screen):
    def __init__(self, stack: ScreenStack, journal: Journal) -> None:
        super().__init__(stack)
        self._ending, self._view = stack.top, mail_draft_view(journal, self.services.language)
        self._whole = next(filter(None, (each.chronicle_line() for each in stack.features)), None)

    def view(self, now: float) -> TableView:
        whole = [Offer(self._whole.label, Open(), "c")] if self._whole else []
        return replace(self._view, stations=self.everyone(DONE, *whole))

    def page(self, station: int, now: float) -> Page:
        return self._ending.page(station, now)

    def act(self, station: int, action: Action, now: float) -> None:
        self.stack.pop(now)
        if self._whole and action == Open():
            self._whole.chosen(now)

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        self.stack.pop(now)
        self._ending.act_from_phone(station, action, now)
