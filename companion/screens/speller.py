"""Spelling on three buttons. Each press keeps a third of the alphabet, by weight."""

from itertools import groupby
from typing import NamedTuple

from companion.api.actions import Offer
from companion.api.text import Language, Text, _, join
from companion.screens.thirds import Thirds

ENTER, BACKSPACE = "\n", "\b"
APART = " \N{MIDDLE DOT} "
MORE, CAPITAL, ACCENT = "more", "capital", "accent"


class Key(NamedTuple):
    label: Text
    types: str
    weight: float = 1  # its uses to a hundred letters


# Translators: these are keys on the speller, of about seven letters at most.
SPACE, ERASE, DONE = _("space"), _("erase"), _("done")
AFTER_THE_LETTERS = (
    Key(SPACE, " ", 2),
    Key("123", MORE, 0.5),
    Key(ERASE, BACKSPACE, 2),
    Key(DONE, ENTER, 15),
)
RARE = (
    Key(_("Aa"), CAPITAL),
    Key(_("àé"), ACCENT),
    *(Key(sign, sign) for sign in "-'.,:!?0123456789"),
)


class Speller:
    def __init__(self, language: Language) -> None:
        about = language.about
        letters = (Key(each, each, about.letter_shares.get(each, 1)) for each in about.alphabet)
        self._usual, self._accents = (*letters, *AFTER_THE_LETTERS), about.accents
        self.start_again()

    def start_again(self) -> None:
        self._use(self._usual)

    @property
    def is_under_way(self) -> bool:
        return self._thirds.is_narrowed or self._keys is RARE

    def labels(self) -> tuple[Text, ...]:
        return tuple(_label([self._keys[n].label for n in run]) for run in self._thirds.runs)

    def offers(self) -> tuple[Offer, ...]:
        return self._thirds.offers(can_go_back=True)

    def keep(self, run: int, text: str) -> list[str]:
        """What this press types after `text`, as a keyboard would."""
        if (index := self._thirds.keep(run)) is None:
            return []
        key, last = self._keys[index].types, text[-1:]
        self._use(RARE if key == MORE else self._usual)
        if key == CAPITAL:
            return [BACKSPACE, _other_case(last)] if last else []
        if key == ACCENT:
            return [BACKSPACE, _next_accent(last, self._accents)] if last else []
        return [] if key == MORE else [key]

    def _use(self, keys: tuple[Key, ...]) -> None:
        self._keys, self._thirds = keys, Thirds([key.weight for key in keys])


def _label(keys: list[Text]) -> Text:
    """Keys that are words are set apart, or they would read as a phrase."""
    parts = (
        join(" " if are_signs else APART, list(some))
        for are_signs, some in groupby(keys, lambda key: len(str(key)) == 1)
    )
    return join(APART, list(parts))


def _other_case(letter: str) -> str:
    return letter.swapcase() if len(letter.swapcase()) == 1 else letter  # ß would become SS


def _next_accent(letter: str, accents: tuple[str, ...]) -> str:
    for family in accents:
        if letter.isupper():
            family = family.replace("ß", "").upper()
        if letter in family:
            return family[(family.index(letter) + 1) % len(family)]
    return letter
