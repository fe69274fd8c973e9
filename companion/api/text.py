"""Text for people. It stays a message and its values until a display puts it into a language."""

import gettext
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

DOMAIN = "messages"


class Message(Struct, frozen=True, tag="message", omit_defaults=True):
    """A sentence to look up, such as "{name} rolls", and the values for its gaps."""

    id: str
    values: "tuple[tuple[str, Text | int], ...]" = ()
    plural: str = ""
    count: int = 0

    def __str__(self) -> str:
        return ENGLISH.say(self)


class Joined(Struct, frozen=True, tag="joined"):
    separator: str
    parts: "tuple[Text, ...]"

    def __str__(self) -> str:
        return ENGLISH.say(self)


Text = str | Message | Joined  # a plain string is shown as it is: a player's word, or a number


def _(message: str, /, **values: Text | int) -> Message:
    """Marks a sentence for translation: `_("{name} rolls", name=name)`."""
    return Message(message, tuple(values.items()))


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
    """Puts text into one language, from the gettext catalogues in some `locale` folders."""

    def __init__(self, code: str, folders: Iterable[Path] = ()) -> None:
        self.code = code
        self._catalogue = gettext.NullTranslations()
        for folder in folders:
            self._catalogue.add_fallback(gettext.translation(DOMAIN, folder, [code], fallback=True))

    def say(self, text: Text | int) -> str:
        if isinstance(text, Joined):
            return text.separator.join(map(self.say, text.parts))
        if not isinstance(text, Message):
            return str(text)
        if text.plural:
            pattern = self._catalogue.ngettext(text.id, text.plural, text.count)
        else:
            pattern = self._catalogue.gettext(text.id)
        return pattern.format_map({name: self.say(value) for name, value in text.values})


ENGLISH = Language("en")
