"""Changing a name or a word throughout a journal. No time, seed or count of undos is touched."""

import re

from msgspec.structs import replace

from companion.api.errors import Refused, require
from companion.api.game import AnyGame
from companion.api.text import Joined, Message, Text, _
from companion.api.words import Reword, Word, check_new, folded, visible
from companion.engine.journal import AnyEntry, Journal


def list_words(journal: Journal) -> tuple[Word, ...]:
    """Each once, in the order in which they came. Those since crossed out are among them."""
    found: dict[str, Word] = {}

    def note(word: Word) -> str:
        found.setdefault(folded(word.text), word)
        return word.text

    for entry in journal.entries:
        _reword_entry(journal.game, entry, note)
    return tuple(found.values())


def reword(journal: Journal, old: str, new: str) -> str:
    """Returns the new word, trimmed. Raises Refused, with nothing changed."""
    new, entries = _reworded(journal, old, new)
    journal.rewrite(entries)
    return new


def check_rewording(journal: Journal, old: str, new: str) -> str:
    """As `reword`, but it changes nothing."""
    new, _entries = _reworded(journal, old, new)
    return new


def _reworded(journal: Journal, old: str, new: str) -> tuple[str, list[AnyEntry]]:
    words = {folded(word.text): word for word in list_words(journal)}
    if (changing := words.pop(folded(old), None)) is None:
        raise Refused(_("That word is not in this game."))
    old, new = changing.text.strip(), check_new(new, changing.longest)
    if journal.game.family:
        journal.game.family.check(new)
    is_taken = any(visible(word.text) == visible(new) for word in words.values())
    require(not is_taken, _("That is in this game already."))

    def change(word: Word) -> str:
        text = _swap(word.text, old, new)
        fits = text == word.text or len(text) <= word.longest
        require(fits, _("That is too long to go into “{line}”.", line=word.text))
        return text

    entries = []
    for entry in journal.entries:
        label, title = (reword_text(text, old, new) for text in (entry.undo, entry.title))
        changed = _reword_entry(journal.game, entry, change)
        entries.append(replace(changed, undo_message=label, undo_in_english="", title=title))
    return new, entries


def reword_text(text: Text, old: str, new: str) -> Text:
    """A message's own wording is the box's, so only its values are changed."""
    if isinstance(text, Joined):
        return replace(text, parts=tuple(reword_text(part, old, new) for part in text.parts))
    if isinstance(text, Message):
        values = tuple(
            (name, value if isinstance(value, int) else reword_text(value, old, new))
            for name, value in text.values
        )
        return replace(text, values=values)
    return _swap(text, old, new) if isinstance(text, str) else text


def _reword_entry(game: AnyGame, entry: AnyEntry, reword: Reword) -> AnyEntry:
    moves = tuple(game.reword_move(move, reword) for move in entry.moves)
    return replace(entry, moves=moves, flow=game.reword_flow(entry.flow, reword))


def _swap(text: str, old: str, new: str) -> str:
    """Wherever it stands as a whole word, in any case: a name may be in a line of the story."""
    if folded(text) == folded(old):
        return new
    whole_word = rf"(?<!\w){re.escape(old.strip())}(?!\w)"
    return re.sub(whole_word, lambda _found: new, text, flags=re.IGNORECASE)
