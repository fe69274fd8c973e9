"""Each seat's unfinished answer to its question. The buttons take them in turn. None is saved."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.api.actions import Action, Choose, Chosen, Offer
from companion.api.errors import Refused
from companion.api.table import BOT, is_phone
from companion.api.text import ENGLISH, Language
from companion.api.widgets import Choices, WordEntry
from companion.buttons.button_map import ButtonMap
from companion.engine.view import Station
from companion.screens.lists import LIST_OFFERS, MoveCursor
from companion.screens.thirds import Keep, Thirds
from companion.screens.word_entry import WordDraft


class ChoiceDraft:
    """A cursor in a game's list."""

    counts_each_press = True

    def __init__(self, question: Choose) -> None:
        self.question = question
        self._moved = 0

    @property
    def _cursor(self) -> int:
        return self._moved % len(self.question.items)

    def widget(self) -> Choices:
        return Choices(
            self.question.items, self._cursor, self.question.note, self.question.pictures
        )

    def type(self, text: str) -> None:
        """A key that is an item's whole name, as a die's face is, moves the cursor to it."""
        if text in self.question.items:
            self._moved = self.question.items.index(text)

    def offers(self) -> tuple[Offer, ...]:
        return LIST_OFFERS

    def act(self, action: Action) -> Chosen | None:
        """Returns the answer, once there is one."""
        if isinstance(action, MoveCursor):
            self._moved += action.by
            return None
        return Chosen(self._cursor)


class ThirdsDraft:
    """A game's list, with no cursor."""

    counts_each_press = True

    def __init__(self, question: Choose) -> None:
        self.question, self._thirds = question, Thirds([1] * len(question.items))

    def widget(self) -> WordEntry:
        return WordEntry("", self._thirds.labels(self.question.items, ", "), self.question.note)

    def type(self, text: str) -> None:
        return

    def offers(self) -> tuple[Offer, ...]:
        return self._thirds.offers(can_go_back=self._thirds.is_narrowed)

    def act(self, action: Action) -> Chosen | None:
        if not isinstance(action, Keep):
            self._thirds.start_again()
        elif (index := self._thirds.keep(action.run)) is not None:
            return Chosen(index)
        return None


Draft = ChoiceDraft | ThirdsDraft | WordDraft


class Turn(NamedTuple):
    seat: int
    draft: Draft


class Drafts:
    def __init__(self, button_map: ButtonMap) -> None:
        self.turn: Turn | None = None  # the one that is on screen
        self._button_map = button_map
        self._drafts: dict[int, Draft] = {}
        self._sharing: set[int] = set()  # the seats that may work the turn's list
        self._made_for = ("", ENGLISH)  # a screen, and the language of its speller

    def follow(self, screen: str, seats: Sequence[Station], language: Language) -> None:
        """Keep a draft for each seat that has a question. People have their turns before bots."""
        kept = self._drafts if (screen, language) == self._made_for else {}
        self._drafts, self._made_for = {}, (screen, language)
        for station in sorted(seats, key=lambda each: (each.number == BOT, each.seat)):
            draft, question = kept.get(station.seat), station.question
            if question is None or is_phone(station.number):
                continue
            if isinstance(question, Choose) and question.in_thirds:
                if not isinstance(draft, ThirdsDraft) or draft.question != question:
                    draft = ThirdsDraft(question)
            elif isinstance(question, Choose):
                if not isinstance(draft, ChoiceDraft):
                    draft = ChoiceDraft(question)
                draft.question = question
            else:
                if not isinstance(draft, WordDraft):
                    draft = WordDraft(question, self._button_map.keyboard_in_use, language)
                draft.question = question
            self._drafts[station.seat] = draft
        self.turn = next((Turn(*each) for each in self._drafts.items()), None)
        asked = self.turn.draft.question if self.turn else None
        is_shared = isinstance(asked, Choose) and asked.shared
        self._sharing = {each.seat for each in seats if is_shared and each.question == asked}

    def works_the_turn(self, seat: int) -> bool:
        return self.turn is not None and seat in (self.turn.seat, *self._sharing)

    def refuse(self, seat: int, refusal: Refused) -> None:
        draft = self._drafts[seat]
        if not isinstance(draft, WordDraft):
            raise refusal  # a list holds only what may be chosen, so this is the game's bug
        draft.refusal = refusal.reason

    def discard(self, seat: int) -> None:
        for each in (seat, *self._sharing):
            self._drafts.pop(each, None)
        self.turn = None
