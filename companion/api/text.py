"""Text for people. It stays a message and its values until a display puts it into a language."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from companion.api.direction import isolated, without_isolates
from companion.api.locale_folder import (
    ABOUT,
    FOLDERS,
    About,
    Catalogue,
    Forms,
    find_file,
    language_codes,
    read_catalogue,
    read_word_lists,
)
from companion.reading.toml_files import read_toml

Choice = TypeVar("Choice")


class Message(Struct, frozen=True, tag="message", omit_defaults=True):
    """A sentence to look up, such as "{name} rolls", and the values for its gaps."""

    id: str
    values: "tuple[tuple[str, Text | int], ...]" = ()
    plural: str = ""
    count: int = 0
    context: str = ""

    def __str__(self) -> str:
        return ENGLISH.say_plainly(self)


class Joined(Struct, frozen=True, tag="joined"):
    separator: str
    parts: "tuple[Text, ...]"

    def __str__(self) -> str:
        return ENGLISH.say_plainly(self)


class Versions(Struct, frozen=True, tag="versions"):
    """One line of a game's word lists, as each language has it."""

    usual: str
    by_language: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        return ENGLISH.say_plainly(self)


# A plain string is shown as it is: a player's word, or a number.
Translatable = Message | Joined | Versions
Text = str | Translatable


def _(message: str, /, **values: Text | int) -> Message:
    """Marks a sentence for translation: `_("{name} rolls", name=name)`."""
    return Message(message, tuple(values.items()))


def pgettext(context: str, message: str, /, **values: Text | int) -> Message:
    """As `_`, for words that mean something else elsewhere: `pgettext("a card", "Stand")`."""
    return Message(message, tuple(values.items()), context=context)


def ngettext(singular: str, plural: str, n: int, /, **values: Text | int) -> Message:
    """A sentence that depends on a number, which fills `{n}`."""
    return Message(singular, (("n", n), *values.items()), plural, n)


def join(separator: str, parts: Iterable[Text]) -> Text:
    """As `str.join`, leaving out the parts that are empty."""
    kept = tuple(part for part in parts if part)
    if len(kept) > 1:
        return Joined(separator, kept)
    return kept[0] if kept else ""


class Language:
    """Puts text into one language, and has its word lists. Files are read when first needed."""

    def __init__(self, code: str, first: Path | None = None) -> None:
        self.code, self._first = code, first

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is the language itself, with no second catalogue."""
        return (_with_folder, (self.code, self._first)) if self._first else (language, (self.code,))

    def with_folder(self, folder: Path) -> "Language":
        """For one game's screens, where its own translations come before the box's."""
        return _with_folder(self.code, folder)

    @cached_property
    def about(self) -> About:
        return read_toml(find_file(self.code, ABOUT), About)

    def word_lists(self, game: str) -> dict[str, Any]:
        """The tables of `locale/CODE/GAME.toml`. What it lacks comes from the English file."""
        return read_word_lists(self.code, game)

    def say(self, text: Text | int) -> str:
        if isinstance(text, Joined):
            separator = self.about.separators.get(text.separator, text.separator)
            return separator.join(map(self.say_as_part, text.parts))
        if isinstance(text, Versions):
            return dict(text.by_language).get(self.code, text.usual)
        if not isinstance(text, Message):
            return str(text)
        return self._fill(self._forms(text)[""], text)

    def say_plainly(self, text: Text | int) -> str:
        """For whatever does not lay out right-to-left text by Unicode's rules."""
        return without_isolates(self.say(text))

    def say_as_part(self, text: Text | int) -> str:
        return isolated(text) if isinstance(text, str) else self.say(text)

    def say_in_form(self, text: Text | int, form: str) -> str:
        """What a translation's gap asks for: `{side:dat}`, `{side:Dat}` or `{count:lebt/leben}`."""
        if "/" in form:
            return _item_or_last(form.split("/"), self._catalogue.plural_of(_count_in(text)))
        if form != form.lower():
            said = self.say_in_form(text, form.lower())
            return said[:1].upper() + said[1:]
        if isinstance(text, Message) and form in (forms := self._forms(text)):
            return self._fill(forms[form], text)
        said = self.say_as_part(text)
        for pattern, replacement in self.about.forms.get(form, ()):
            if re.search(pattern, said):
                return re.sub(pattern, replacement, said, count=1)
        return said

    @cached_property
    def _catalogue(self) -> Catalogue:
        folders = dict.fromkeys(filter(None, (self._first, *FOLDERS)))
        files = (file for folder in folders for file in sorted(folder.glob(f"{self.code}/*.po")))
        return read_catalogue(files)

    def _forms(self, message: Message) -> Forms:
        translations, plural_of = self._catalogue
        if plurals := translations.get((message.context, message.id)):
            return _item_or_last(plurals, plural_of(message.count))
        return {"": _in_english(message)}

    def _fill(self, pattern: str, message: Message) -> str:
        gaps = {name: _Gap(self, value) for name, value in message.values}
        try:
            return pattern.format_map(gaps)
        except (LookupError, ValueError, AttributeError, TypeError):  # a slip in a translation
            return _in_english(message).format_map(gaps)


class _Gap(Struct):
    language: Language
    value: Text | int

    def __format__(self, form: str) -> str:
        if form:
            return self.language.say_in_form(self.value, form)
        return self.language.say_as_part(self.value)


@cache
def language(code: str) -> Language:
    """`code` is one of `language_codes()`."""
    return Language(code)


@cache
def _with_folder(code: str, folder: Path) -> Language:
    return Language(code, folder) if (folder / code).is_dir() else language(code)


def in_every_language(game: str, *keys: str) -> tuple[Versions, ...]:
    """A list from `locale/CODE/GAME.toml`, each line of which is read in the reader's language.

    The languages' lists go line for line, so one of another length is left out.
    """
    lists: dict[str, Any] = {
        each.code: reduce(getitem, keys, each.word_lists(game)) for each in languages()
    }
    alike = {code: lines for code, lines in lists.items() if len(lines) == len(lists["en"])}
    rows = zip(*alike.values(), strict=True)
    return tuple(Versions(row[0], tuple(zip(alike, row, strict=True))) for row in rows)


def languages() -> list[Language]:
    """English comes first."""
    return [language(code) for code in language_codes()]


def add_locale_folder(folder: Path) -> None:
    """An installed game's own catalogues and word lists."""
    if folder.is_dir() and folder not in FOLDERS:
        FOLDERS.append(folder)
        for code in language_codes():
            vars(language(code)).pop("_catalogue", None)


def _in_english(message: Message) -> str:
    return message.plural if message.plural and message.count != 1 else message.id


def _count_in(text: Text | int) -> int:
    if isinstance(text, Message):
        return text.count
    return int(str(text)) if str(text).isdecimal() else 1


def _item_or_last(choices: list[Choice], index: int) -> Choice:
    return choices[min(index, len(choices) - 1)]


ENGLISH = language("en")
