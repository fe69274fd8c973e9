"""Anyone may ask to change a name or a word of the game in play. Another player must agree."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.api.errors import Refused
from companion.api.text import Text, Versions, _
from companion.api.words import Word
from companion.engine.match import Match
from companion.engine.rewording import check_rewording
from companion.engine.view import TableView
from companion.screens.dialogs import Confirm, TextEntry, shortened
from companion.screens.lists import Item, ListScreen, by_anyone
from companion.screens.stack import ScreenStack

CHANGE_A_WORD = _("Change a name or a word")
WHICH_ONE = _("Which one should change?")
KINDS = {"name": _("A name."), "word": _("A word."), "line": _("A line of the story.")}


def word_items(words: Sequence[Word], chosen: Callable[[Word, int, float], None]) -> list[Item]:
    """The names, and then the rest with the newest first."""
    names = [word for word in words if word.kind == "name"]
    others = [word for word in reversed(words) if word.kind != "name"]
    return [Item(_label(word), _note(word), partial(chosen, word)) for word in names + others]


def in_place_of(word: Word) -> Text:
    return _("In place of “{word}”", word=_label(word))


def _label(word: Word) -> Text:
    if not isinstance(word.shown, Versions):
        return shortened(word.text)
    each_short = tuple((code, shortened(text)) for code, text in word.shown.by_language)
    return Versions(shortened(word.text), each_short)


def _note(word: Word) -> Text:
    return KINDS[word.kind] if _label(word) == word.text else word.shown or word.text


class ChangeWord(ListScreen):
    def __init__(self, stack: ScreenStack, frame: TableView, match: Match) -> None:
        super().__init__(stack, replace(frame, instruction=WHICH_ONE, widgets=()))
        self._paused = match
        back = Item(_("Go back"), _("Changes nothing."), by_anyone(stack.pop))
        self.items = [*word_items(match.words(), self._ask_for_new), back]

    def _ask_for_new(self, old: Word, station: int, now: float) -> None:
        stack = self.stack

        def written(text: str, now: float) -> None:
            new = check_rewording(self._paused.journal, old.text, text)
            question = _("Change “{old}” to “{new}”?", old=_label(old), new=new)
            agreed = partial(self._change, old, new)
            stack.replace(now, Confirm(stack, self.frame, station, question, agreed))

        frame = replace(self.frame, instruction=in_place_of(old))
        stack.push(now, TextEntry(stack, frame, station, KINDS[old.kind], old.longest, written))

    def _change(self, old: Word, new: str, now: float) -> None:
        remark: Text = _("It is changed, all through the game.")
        try:
            self._paused.change_word(old.text, new)
        except Refused as refusal:  # the owner has changed it meanwhile
            remark = refusal.reason
        self.services.notices.remark(remark, now)
        self.stack.pop(now)
