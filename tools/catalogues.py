"""`make messages`: finds every message in the code, and brings each language's .po files in step.

Given a code, as in `make messages CODE=nl`, it does only that language, and begins it if it is new.
"""

import shutil
import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from companion.api.locale_folder import LOCALE, language_codes
from companion.engine.games import BUILT_IN

ROOT = LOCALE.parent.parent
SOURCES = ("companion", "hardware/drawings")
BOX, LEGENDS = "box", "legends"
TABLE_SHEET = ROOT / "docs/table.md"
TRANSLATED = [code for code in language_codes() if code != "en"]


@cache
def templates() -> dict[str, Catalog]:
    """A message that only one game uses is in that game's catalogue. The rest are the box's."""
    found = Catalog()
    for source in SOURCES:
        for file, _line, text, comments, context in extract_from_dir(
            ROOT / source, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            found.add(
                text, None, [(f"{source}/{file}", None)], auto_comments=comments, context=context
            )
    catalogues = {name: Catalog() for name in (BOX, LEGENDS, *BUILT_IN)}
    for message in filter(lambda each: each.id, found):
        owners = {_owner_of(file) for file, _line in message.locations}
        owners = owners - {LEGENDS} or owners
        message.flags.clear()  # Babel takes "{percent}% of" for a printf format
        catalogues[owners.pop() if len(owners) == 1 else BOX][message.id] = message
    return catalogues


def _owner_of(file: str) -> str:
    package, top, *below = Path(file).parts
    if package == "hardware":
        return LEGENDS
    name = below[0].replace("_", "-") if top == "games" else BOX
    return name if name in BUILT_IN else BOX


def read(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, abort_invalid=True)


def write(file: Path, catalogue: Catalog) -> None:
    with file.open("wb") as opened:
        write_po(opened, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def update(folder: Path, locale: str) -> int:
    """Returns how many messages wait for a translator. One that has changed is marked fuzzy."""
    folder.mkdir(exist_ok=True)
    for english in (LOCALE / "en").glob("*.toml"):
        if english.name != "family.toml" and not (folder / english.name).exists():
            shutil.copy(english, folder)
    if not (folder / "table.md").exists():
        shutil.copy(TABLE_SHEET, folder)
    known = Catalog(locale)  # a message keeps its translation when it moves to another catalogue
    for file in folder.glob("*.po"):
        for message in filter(lambda each: each.id and each.string, read(file)):
            known[message.id] = message
    waiting = 0
    for name, template in templates().items():
        catalogue = _begun(folder / f"{name}.po", locale)
        for message in filter(lambda each: each.id, template):
            if earlier := known.get(message.id, message.context):
                catalogue[earlier.id] = earlier.clone()
        catalogue.update(template, update_creation_date=False)
        write(folder / f"{name}.po", catalogue)
        waiting += sum(is_waiting(message) for message in catalogue if message.id)
    return waiting


def _begun(file: Path, locale: str) -> Catalog:
    if file.exists():
        return read(file)
    note = "# docs/languages.md says how to translate this."
    return Catalog(locale, header_comment=note, project="Table Companion", fuzzy=False)


def is_waiting(message) -> bool:
    return message.fuzzy or not all(strings_of(message.string))


def strings_of(text) -> tuple[str, ...]:
    """A message or its translation, which is one string or one for each plural."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


if __name__ == "__main__":
    for code in sys.argv[1:] or TRANSLATED:
        print(f"{LOCALE / code}: {update(LOCALE / code, code)} messages to translate")
