"""A game's question to one seat: a cursor in a list, or a word taken, typed or spelt.

None of this is saved. Each method that can complete the answer returns it as an act.
"""

import unicodedata
from string import ascii_lowercase

from companion.contracts.panels import Choices, Panel, Slate
from companion.contracts.table import Choose, Write
from companion.contracts.view import BUTTONS, Act, Control
from companion.contracts.words import is_control
from companion.session.lists import LIST

DONE, ERASE, SPACE, OFFERS = "done", "erase", "space", "offers"
RING = (*ascii_lowercase, SPACE, "-", "'", OFFERS, ERASE, DONE)


class Choosing:
    def __init__(self, question: Choose) -> None:
        self.question = question
        self.cursor = 0

    def panel(self) -> Panel:
        return Choices(self.question.items, self.cursor, self.question.note)

    def controls(self) -> tuple[Control, ...]:
        return LIST

    def act(self, act: Act) -> Act | None:
        if act.verb == "choose":
            return Act("choose", self.cursor)
        self.cursor = (self.cursor + act.n) % len(self.question.items)
        return None


class Writing:
    def __init__(self, question: Write, keyboard: bool) -> None:
        self.question = question
        self.refusal = ""
        self._keyboard = keyboard
        self._kinds = list(question.offers)
        self._kind = self._page = 0
        self._text = ""
        self._cursor: int | None = None  # on the ring of letters, while spelling

    @property
    def _offers(self) -> tuple[str, ...]:
        pool = self.question.offers[self._kinds[self._kind]]
        return tuple(pool[(3 * self._page + n) % len(pool)] for n in range(3))

    def panel(self) -> Panel:
        kind = self._kinds[self._kind]
        ways = (
            "Pick with the arrow keys, or type it." if self._keyboard else "Take one, or spell it."
        )
        if self._cursor is not None:
            ways = "A and C move, and B adds."
        elif self._text:
            ways = "Press Enter when it is done."
        note = f"{'An' if kind[0] in 'aeiou' else 'A'} {kind}. {ways}"
        options = self._offers if self._cursor is None else RING
        return Slate(self._text, options, self._cursor, self.refusal or note, bool(self.refusal))

    def controls(self) -> tuple[Control, ...]:
        if self._cursor is not None:
            return (*LIST, Control("b", "Done", Act("done"), "hold"))
        takes = [
            Control(b, "Take it", Act("take", text=word))
            for b, word in zip(BUTTONS, self._offers, strict=True)
        ]
        holds = [
            Control("a", "Three more", Act("more"), "hold"),
            Control("b", "Spell", Act("spell"), "hold"),
        ]
        if self.question.optional:
            holds.append(Control("c", "Skip", Act("take"), "hold"))
        elif len(self._kinds) > 1:
            other = self._kinds[(self._kind + 1) % len(self._kinds)]
            holds.append(Control("c", f"{other.title()}s", Act("kind"), "hold"))
        return (*takes, *holds)

    def act(self, act: Act) -> Act | None:
        self.refusal = ""
        match act.verb:
            case "take":
                return Act("write", self._kind, act.text)
            case "done":
                return self.type("\n")
            case "kind":
                return self.type("\t")
            case "more":
                self._page += 1
            case "spell":
                self._cursor = 0
            case "move":
                self._cursor = ((self._cursor or 0) + act.n) % len(RING)
            case "choose" if RING[self._cursor or 0] == OFFERS:
                self._cursor = None
            case "choose":
                letter = RING[self._cursor or 0]
                return self.type({DONE: "\n", ERASE: "\b", SPACE: " "}.get(letter, letter))
        return None

    def type(self, text: str) -> Act | None:
        self.refusal = ""
        longest = self.question.longest
        if text == "\n":
            return Act("write", self._kind, self._text.strip())
        if text == "\b":
            self._text = self._text[:-1]
        elif text == "\t":
            self._kind = (self._kind + 1) % len(self._kinds)
        elif any(map(is_control, text)):
            self.refusal = "Control characters are not allowed."
        else:
            # Some room past the limit, so that a long word is refused whole and never cut short.
            self._text = unicodedata.normalize("NFC", self._text + text)[: longest + 8]
            if len(self._text.strip()) > longest:
                self.refusal = f"That is over {longest} characters."
        return None
