"""The check of a game's own translations."""

from collections.abc import Iterator
from string import Formatter

from msgspec import Struct
from msgspec.structs import astuple

from companion.api.game import AnyGame
from companion.api.locale_folder import FAULTS, LOCALE, language_codes, read_catalogue
from companion.api.testing.random_play import playthroughs, sample
from companion.api.text import Message, language
from companion.engine.viewing import help_for


def own_languages(game: type[AnyGame]) -> list[str]:
    return [code for code in language_codes()[1:] if (game.locale_folder() / code).is_dir()]


def check_translations_are_whole(game: type[AnyGame]) -> None:
    """In each language of its `locale/`, every message is translated, and with its own gaps."""
    tables = [each for played in playthroughs(game) for each in sample(played, most=4)]
    shown = [
        (e.view(), help_for(e._match, "screen", e._now), e._match.undo_label()) for e in tables
    ]
    messages = list(dict.fromkeys(_messages_in((game.title, game.blurb, *shown))))
    faults, folder = [], game.locale_folder()
    for code in own_languages(game):
        files = [*sorted(folder.glob(f"{code}/*.po")), *sorted(LOCALE.glob(f"{code}/*.po"))]
        translations = read_catalogue(files).translations
        for lists in folder.glob("en/*.toml"):
            language(code).word_lists(lists.stem)
        for message in messages:
            plurals = translations.get((message.context, message.id), [])
            gaps = {gap for forms in plurals for _text, gap, *_how in Formatter().parse(forms[""])}
            if not plurals:
                faults.append(f"{code} has no translation of {message.id!r}")
            elif strays := gaps - {None, *dict(message.values)}:
                faults.append(f"in {code}, {message.id!r} has no gap named {strays.pop()!r}")
    faults += [fault for file, fault in FAULTS.items() if file.is_relative_to(folder)]
    assert not faults, "\n".join(dict.fromkeys(faults))


def _messages_in(data: object) -> Iterator[Message]:
    if isinstance(data, Message):
        yield data
    if isinstance(data, Struct | tuple):
        for part in astuple(data) if isinstance(data, Struct) else data:
            yield from _messages_in(part)
