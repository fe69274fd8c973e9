"""A made-up language: English in Cyrillic letters. Any Latin word left has escaped translation."""

import json
import re
import tomllib
from contextlib import contextmanager
from string import ascii_letters

from babel.messages import Catalog

from companion.api import locale_folder
from companion.api.locale_folder import LOCALE
from companion.api.text import add_locale_folder
from tools.catalogues import strings_of, templates, write

CODE = "zz"
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(ascii_letters, CYRILLIC + CYRILLIC.upper())
ABOUT = f"""
name = "Псеудо"
alphabet = "{CYRILLIC}"
accents = ["её"]
espeak_voice = "ru"
piper_voice = "zz_ZZ-nobody-low"
time_format = "%H.%M"
"""


def pseudo(text):
    return re.sub(r"(\{\w+\})|[^{]+", lambda found: found[1] or found[0].translate(LETTERS), text)


def write_folder(folder):
    """A whole language, as a translator would leave it."""
    folder.mkdir()
    (folder / "language.toml").write_text(ABOUT, encoding="utf-8")
    for name, template in templates().items():
        catalogue = Catalog("en", fuzzy=False)
        for message in filter(lambda each: each.id, template):
            said = tuple(map(pseudo, strings_of(message.id)))
            string = said if message.pluralizable else said[0]
            catalogue.add(message.id, string, context=message.context).flags.clear()
        write(folder / f"{name}.po", catalogue)
        if (english := LOCALE / "en" / f"{name}.toml").exists():
            (folder / english.name).write_text(_word_lists(english), encoding="utf-8")


def _word_lists(english):
    lines = []
    for table, lists in tomllib.loads(english.read_text(encoding="utf-8")).items():
        lines.append(f"[{table}]")
        lines += [f"{key} = {json.dumps(list(map(pseudo, each)))}" for key, each in lists.items()]
    return "\n".join(lines)


@contextmanager
def installed(folder):
    write_folder(folder / CODE)
    add_locale_folder(folder)
    try:
        yield
    finally:
        locale_folder.FOLDERS.remove(folder)
