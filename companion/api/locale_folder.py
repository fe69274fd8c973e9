"""Reads a language's folder. `docs/languages.md` describes its files.

A file that cannot be read is left out, and `FAULTS` says why.
"""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from companion.reading.mistakes import BadInput
from companion.reading.text_files import read_text
from companion.reading.toml_files import LIMIT_MB, Shape, decode_toml, read_toml

log = logging.getLogger(__name__)

LOCALE = Path(__file__).parent.parent / "locale"
FOLDERS = [LOCALE]  # installed games add theirs
FAULTS: dict[Path, str] = {}
CATALOGUE_LIMIT_MB = 10
ABOUT = "language.toml"
NEXT_FORM = r"\s*\|\s*([a-z_]+)="

Forms = dict[str, str]  # a translation, under "", and its named forms


class About(Struct, frozen=True, forbid_unknown_fields=True):
    """A `language.toml`."""

    name: str
    alphabet: str
    accents: tuple[str, ...]
    espeak_voice: str
    piper_voice: str
    time_format: str
    letter_shares: dict[str, float] = {}  # per cent, for the speller; any other letter has 1
    separators: dict[str, str] = {}  # what it writes for the ": " or "; " between two parts
    forms: dict[str, tuple[tuple[str, str], ...]] = {}

    def __post_init__(self) -> None:
        for pattern, replacement in chain(*self.forms.values()):
            try:
                re.sub(pattern, replacement, "")
            except (re.error, IndexError) as error:
                raise ValueError(f"{pattern!r} in `forms`: {error}") from None


class Catalogue(NamedTuple):
    translations: dict[tuple[str, str], list[Forms]]  # by context and message; one for each plural
    plural_of: Callable[[int], int]


def language_codes() -> list[str]:
    """English comes first."""
    files = (file for folder in FOLDERS for file in folder.glob(f"*/{ABOUT}"))
    found = {file.parent.name for file in files if read_file(file, About)}
    return ["en", *sorted(found - {"en"})]


def language_faults() -> list[str]:
    """Of each `language.toml`, and of whichever other files have been wanted so far."""
    language_codes()
    return list(FAULTS.values())


@contextmanager
def left_out_if_wrong(file: Path) -> Iterator[None]:
    try:
        yield
    except (BadInput, OSError, ValueError, ArithmeticError) as error:
        FAULTS[file] = str(error) if isinstance(error, BadInput) else f"{file}: {error}"
        log.warning("%s", FAULTS[file])


@cache
def read_file(file: Path, shape: type[Shape]) -> Shape | None:
    with left_out_if_wrong(file):
        return read_toml(file, shape)
    return None


@cache
def read_word_lists(code: str, game: str) -> dict[str, Any]:
    """The English ones, with whatever the language has in their place."""
    english, own = (find_file(each, f"{game}.toml") for each in ("en", code))
    usual = decode_toml(read_text(english, LIMIT_MB), str(english))
    if own != english:
        with left_out_if_wrong(own):
            return dict(_in_place_of(usual, decode_toml(read_text(own, LIMIT_MB), str(own)), ""))
    return usual


def _in_place_of(usual: Any, own: Any, place: str) -> Any:
    """Raises ValueError unless it has the form of the English."""
    items = own if isinstance(own, list) and isinstance(usual, list) and usual else []
    if type(own) is not type(usual) or any(type(each) is not type(usual[0]) for each in items):
        raise ValueError(f"{place} must have the same form as in the English file")
    if not isinstance(own, dict):
        return own or usual
    given = {key.strip().lower(): value for key, value in own.items()}
    if strays := given.keys() - {key.lower() for key in usual}:
        raise ValueError(f"unknown key {f'{place}.{min(strays)}'.lstrip('.')!r}")
    return {
        key: _in_place_of(value, given.get(key.lower(), value), f"{place}.{key}".lstrip("."))
        for key, value in usual.items()
    }


def find_file(code: str, name: str) -> Path:
    """That language's, or else the English one. Raises FileNotFoundError."""
    for each in (code, "en"):
        for folder in FOLDERS:
            if (file := folder / each / name).exists():
                return file
    raise FileNotFoundError(f"locale/en/{name} is missing")


def read_catalogue(files: Iterable[Path]) -> Catalogue:
    """The first file to have a message wins."""
    translations: dict[tuple[str, str], list[Forms]] = {}
    plurals = []
    for file in files:
        import gettext

        import polib

        with left_out_if_wrong(file):
            entries = polib.pofile(read_text(file, CATALOGUE_LIMIT_MB))
            if rule := re.search(r"plural=([^;]+)", entries.metadata.get("Plural-Forms", "")):
                plural_of = gettext.c2py(rule[1])
                for count in range(200):  # so that a rule that fails does so here
                    plural_of(count)
                plurals.append(plural_of)
            for entry in entries.translated_entries():
                texts = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
                key = (entry.msgctxt or "", entry.msgid)
                translations.setdefault(key, list(map(forms_of, texts)))
    return Catalogue(translations, plurals[0] if plurals else _english_plural)


def forms_of(translation: str) -> Forms:
    """Splits "Menschen | dat=den Menschen"."""
    plain, *named = re.split(NEXT_FORM, translation)
    return {"": plain} | dict(zip(named[::2], named[1::2], strict=True))


def _english_plural(count: int) -> int:
    return 0 if count == 1 else 1
