"""The dialogs that all share: a second yes, pages to read, a line to write, and goodbye."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from companion.api.actions import Action, Lamp, Offer, WordKind, Write, Written
from companion.api.errors import Refused
from companion.api.table import BOT, is_phone
from companion.api.text import Text, _
from companion.api.widgets import Passage
from companion.engine.view import TableView
from companion.screens.lists import MoveCursor, Select
from companion.screens.page import Page
from companion.screens.stack import Screen, ScreenStack
from companion.screens.word_entry import WordDraft


class Answer(Action, frozen=True):
    yes: bool


NO, YES = Offer(_("No"), Answer(False), "b"), Offer(_("Yes"), Answer(True), "c")


class Confirm(Screen):
    """Another player agrees. Where none can be reached, the one who asked confirms twice."""

    def __init__(
        self,
        stack: ScreenStack,
        frame: TableView,
        asker: int,
        question: Text,
        agreed: Callable[[float], None],
    ) -> None:
        super().__init__(stack)
        self._frame, self._asker, self._question, self._agreed = frame, asker, question, agreed
        self._confirmed_once = False

    @property
    def _others(self) -> set[int]:
        match = self.stack.match
        return set(match.seats.values()) - {BOT, self._asker} if match else set()

    def id(self) -> str:
        return f"{super().id()} {self._confirmed_once}"

    def view(self, now: float) -> TableView:
        voters = {self._asker}
        if not self._alone():
            instruction, voters = _("Another player: press C to agree"), self._others
        elif self._confirmed_once:
            instruction = _("Press C once more to be sure")
        else:
            instruction = _("Press C to confirm")
        stations = self.turn_of(voters, (NO, YES), NO)
        widgets = (Passage(self._question),)
        return replace(self._frame, instruction=instruction, widgets=widgets, stations=stations)

    def page(self, station: int, now: float) -> Page:
        if self._alone():
            instruction = _("Once more, to be sure") if self._confirmed_once else _("Are you sure?")
        elif station in self._others:
            instruction = _("Do you agree?")
        else:
            instruction = _("Another player must agree")
        return self.same_page(station, now, instruction)

    def act(self, station: int, action: Action, now: float) -> None:
        if action == NO.action:
            self.stack.pop(now)
        elif station != self._asker or (self._confirmed_once and self._alone()):
            self.stack.pop(now)
            self._agreed(now)
        else:
            self._confirmed_once = True

    def _alone(self) -> bool:
        return not any(map(self.services.presence.can_reach, self._others))


PREVIOUS, NEXT = Offer(_("Previous"), MoveCursor(-1), "a"), Offer(_("Next"), MoveCursor(1), "b")
CLOSE = Offer(_("Close"), Select(), "c")


class PagedScreen(Screen):
    """Passages, one at a time, with the page's number as the small print."""

    def __init__(self, stack: ScreenStack, frame: TableView, pages: Sequence[Passage]) -> None:
        super().__init__(stack)
        self._frame, self._pages, self._page = frame, pages, 0

    def view(self, now: float) -> TableView:
        place = _("{number} of {count}", number=self._page + 1, count=len(self._pages))
        passage = replace(self._pages[self._page], small=place)
        return replace(self._frame, widgets=(passage,), stations=self.everyone(*self._offers()))

    def _offers(self) -> list[Offer]:
        """B reads on to the end, and only then closes."""
        back = [PREVIOUS] if self._page else []
        if self._page == len(self._pages) - 1:
            return [*back, replace(CLOSE, button="b")]
        return [*back, NEXT, CLOSE]

    def act(self, station: int, action: Action, now: float) -> None:
        if isinstance(action, MoveCursor):
            self._page = (self._page + action.by) % len(self._pages)
        else:
            self.stack.pop(now)


class Help(PagedScreen):
    def __init__(self, stack: ScreenStack, frame: TableView, pages: tuple[Text, ...]) -> None:
        frame = replace(frame, instruction=_("The rules for this step"))
        super().__init__(stack, frame, [Passage(body=page) for page in pages])

    def page(self, station: int, now: float) -> Page:
        return self.same_page(station, now)


LONGEST_LABEL = 24


class Cancel(Action, frozen=True):
    pass


class TextEntry(Screen):
    def __init__(
        self,
        stack: ScreenStack,
        frame: TableView,
        station: int,
        hint: Text,
        longest: int,
        written: Callable[[str, float], None],
    ) -> None:
        """`written` raises Refused to ask again, and otherwise closes this screen."""
        super().__init__(stack)
        self._frame, self._station, self._written = replace(frame, widgets=()), station, written
        self._question = Write((WordKind("text", hint, "", ()),), longest)
        has_keyboard = self.services.button_map.keyboard_in_use
        self._draft = WordDraft(self._question, has_keyboard, self.services.language)

    def view(self, now: float) -> TableView:
        if is_phone(self._station):
            waiting = Passage(_("Someone is typing on a phone"), _("Menu goes back."))
            return replace(self._frame, widgets=(waiting,))
        stations = self.turn_of({self._station}, self._draft.offers())
        view = replace(self._frame, widgets=(self._draft.widget(),), stations=stations)
        return replace(view, typing=True, counts_each_press=True)

    def page(self, station: int, now: float) -> Page:
        cancel = (Offer(_("Go back"), Cancel()),)
        if station == self._station:
            return Page(self._frame, cancel, self._question, lamp=Lamp.TURN)
        is_seated = station in self.stack.seats.values()
        waiting = replace(self._frame, widgets=(Passage(_("Someone is typing")),))
        return Page(waiting, cancel if is_seated else ())

    def act(self, station: int, action: Action, now: float) -> None:
        self._answer(self._draft.act(action), now)

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        if isinstance(action, Written):
            self._hand_in(action.text, now)
        else:
            self.stack.pop(now)

    def typed(self, text: str, now: float) -> None:
        self._answer(self._draft.type(text), now)

    def _hand_in(self, text: str, now: float) -> None:
        self._written(text, now)
        self.services.note_written(text, now)

    def _answer(self, answer: Written | None, now: float) -> None:
        if answer is None:
            return
        try:
            self._hand_in(answer.text, now)
        except Refused as refusal:
            self._draft.refusal = refusal.reason


def shortened(text: str) -> str:
    """As a line of a list."""
    if len(text) <= LONGEST_LABEL:
        return text
    return f"{text[: LONGEST_LABEL - 1].rstrip()}\N{HORIZONTAL ELLIPSIS}"


READING_SECONDS = 4
GIVE_UP_SECONDS = 60


def switch_off(stack: ScreenStack, now: float) -> None:
    stack.go_idle(now)
    stack.push(now, SwitchOff(stack, now))


class SwitchOff(Screen):
    def __init__(self, stack: ScreenStack, now: float) -> None:
        super().__init__(stack)
        self._due = now + READING_SECONDS if self.services.machine.powers_down else now
        self._asked = False

    def view(self, now: float) -> TableView:
        safe = _("It is safe to unplug 10 seconds after this screen goes dark.")
        goodbye = Passage(_("Goodbye"), safe if self.services.machine.powers_down else "")
        return TableView(self.services.title, _("Switching off"), (goodbye,))

    def menu_pressed(self, now: float) -> None:
        return

    def due(self, last_press: float) -> float:
        return self._due

    def tick(self, now: float, last_press: float) -> None:
        if self._asked:
            self.stack.go_idle(now, _("The box did not switch off."))
        elif fault := self.services.machine.switch_off():
            self.stack.go_idle(now, fault)
        self._asked = True
        self._due += GIVE_UP_SECONDS
