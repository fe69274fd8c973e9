"""The owner changes a name or a word in any game, with no seconder."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.api.words import Word, check_new
from companion.screens.change_word import KINDS, WHICH_ONE, in_place_of, word_items
from companion.screens.lists import Item
from companion.screens.owner.private import OwnersList
from companion.screens.owner.working import work
from companion.screens.owner.writing import OwnersEntry
from companion.screens.stack import ScreenStack


class WordsOfGame(OwnersList):
    def __init__(
        self,
        stack: ScreenStack,
        uid: str,
        words: Sequence[Word],
        changed: Callable[[float], None],
    ) -> None:
        super().__init__(stack, WHICH_ONE)
        self._uid, self._words, self._changed = uid, words, changed

    def lines(self) -> list[Item]:
        return word_items(self._words, self._ask_for_new)

    def _ask_for_new(self, old: Word, station: int, now: float) -> None:
        stack = self.stack

        def done(nothing: None, now: float) -> None:
            stack.pop(now)
            stack.pop(now)
            self._changed(now)

        def written(text: str, now: float) -> None:
            new, match = check_new(text, old.longest), stack.match
            if match and match.row.uid == self._uid:
                match.change_word(old.text, new)
                done(None, now)
            else:
                work(stack, partial(self.desk.change_word, self._uid, old.text, new), done, now)

        entry = OwnersEntry(stack, station, in_place_of(old), KINDS[old.kind], old.longest, written)
        stack.push(now, entry)
