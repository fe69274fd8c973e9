"""A word being entered: said aloud, taken from the offers, typed, or spelt with the buttons."""

import unicodedata

from companion.api.actions import BUTTONS, Action, Offer, WordKind, Write, Written
from companion.api.text import ENGLISH, Language, Text, _, join
from companion.api.widgets import WordEntry
from companion.api.words import NO_CONTROLS, is_control
from companion.screens.speller import BACKSPACE, ENTER, Speller
from companion.screens.thirds import Back, Keep

TAB = "\t"
SPARE_LETTERS = 8  # past the limit, so that a long word is refused whole and never cut short


class Take(Action, frozen=True):
    word: str


class Type(Action, frozen=True):
    text: str


class OtherOffers(Action, frozen=True):
    pass


class Spell(Action, frozen=True):
    pass


class WordDraft:
    """Each method that can complete the word returns the answer, once there is one."""

    def __init__(self, question: Write, has_keyboard: bool, language: Language = ENGLISH) -> None:
        self.question = question
        self.refusal: Text = ""
        self._has_keyboard, self._language = has_keyboard, language
        self._kind_number = self._page = 0
        self._text = ""
        self._speller: Speller | None = None
        if not self._suggestions() and not question.optional:
            self._speller = Speller(language)

    @property
    def counts_each_press(self) -> bool:
        return self._speller is not None

    def widget(self) -> WordEntry:
        options = self._speller.labels() if self._speller else self._suggestions()
        note = self.refusal or join(" ", [self._kind().asked_as, self._how_to_type()])
        return WordEntry(self._text, options, note, bool(self.refusal), bool(self._speller))

    def offers(self) -> tuple[Offer, ...]:
        if self._speller:
            return self._speller.offers()
        suggestions = self._suggestions()
        spell = Offer(_("Your own"), Spell(), "c", "hold")
        if self.question.optional:
            said = Offer(_("Go on"), Type(ENTER), "b")
            if not suggestions:
                return said, spell
            other = Offer(_("Other idea"), OtherOffers(), "c")
            return Offer(_("Take it"), Take(suggestions[0]), "a"), said, other, spell
        offers = [
            Offer(_("Take it"), Take(word), button)
            for button, word in zip(BUTTONS, suggestions, strict=False)
        ]
        offers.append(Offer(_("Three more"), OtherOffers(), "a", "hold"))
        if len(self.question.kinds) > 1:
            offers.append(Offer(self._kind(ahead=1).switch_label, Type(TAB), "b", "hold"))
        return *offers, spell

    def act(self, action: Action) -> Written | None:
        self.refusal = ""
        match action:
            case Take(word):
                return Written(self._kind().key, word)
            case Type(text):
                return self.type(text)
            case OtherOffers():
                self._page += 1
            case Spell():
                self._speller = Speller(self._language)
            case Keep(run) if self._speller:
                return self._spell(self._speller.keep(run, self._text))
            case Back() if self._speller and self._speller.is_under_way:
                self._speller.start_again()
            case Back():
                return self._spell([BACKSPACE])
        return None

    def type(self, text: str) -> Written | None:
        self.refusal = ""
        longest = self.question.longest
        if text == ENTER:
            return Written(self._kind().key, self._text.strip())
        if text == BACKSPACE:
            self._text = self._text[:-1]
        elif text == TAB:
            self._kind_number += 1
        elif any(map(is_control, text)):
            self.refusal = NO_CONTROLS
        else:
            self._text = unicodedata.normalize("NFC", self._text + text)[: longest + SPARE_LETTERS]
            if len(self._text.strip()) > longest:
                self.refusal = _("That is over {most} characters.", most=longest)
        return None

    def _spell(self, keys: list[str]) -> Written | None:
        has_offers = self._suggestions() or self.question.optional
        if keys == [BACKSPACE] and not self._text and has_offers:
            self._speller = None
        elif len(keys) == 1 and self._wants_a_capital() and len(keys[0].upper()) == 1:
            keys = [keys[0].upper()]
        answers = [self.type(key) for key in keys]
        return answers[-1] if answers else None

    def _wants_a_capital(self) -> bool:
        """Where the offers would have one: at the start, and in each word of a name."""
        kind = self._kind()
        begins_a_word = not self._text or (kind.key == "name" and self._text.endswith(" "))
        return begins_a_word and any(each[:1].isupper() for each in kind.suggestions[:1])

    def _kind(self, ahead: int = 0) -> WordKind:
        kinds = self.question.kinds
        return kinds[(self._kind_number + ahead) % len(kinds)]

    def _suggestions(self) -> tuple[str, ...]:
        pool, count = self._kind().suggestions, 1 if self.question.optional else len(BUTTONS)
        first = count * self._page
        return tuple(pool[(first + n) % len(pool)] for n in range(count)) if pool else ()

    def _how_to_type(self) -> Text:
        if self._speller or not (self._has_keyboard or self._text):
            return ""
        return _("Then press Enter.") if self._text else _("You can type.")
