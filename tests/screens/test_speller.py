"""Spelling on three buttons."""

import pytest

from companion.api import WordKind, Write, languages
from companion.games.dwarves_and_trolls.text.lore import lore
from companion.screens.speller import Speller
from companion.screens.thirds import Keep
from companion.screens.word_entry import Spell, WordDraft
from tests.party import DWARVES


def presses_for(draft, label):
    """Returns their number, and the answer if there is one."""
    for presses in range(1, 10):
        runs = [str(option).split() for option in draft.widget().options]
        wanted = next(n for n, run in enumerate(runs) if label in run)
        answer = draft.act(Keep(wanted))
        if runs[wanted] == [label]:
            return presses, answer
    raise AssertionError(f"{label} is out of reach")


def spell(word, kind, suggestions, language):
    """Exactly, with its capitals and accents, and with no hold."""
    question = Write((WordKind(kind, "", "", suggestions),), 24)
    draft, total = WordDraft(question, False, language), 0
    draft.act(Spell())

    def press(*labels):
        nonlocal total
        for label in labels:
            presses, answer = presses_for(draft, label)
            total += presses
        return answer

    for letter in word:
        plain = next((e[0] for e in language.about.accents if letter.lower() in e), letter.lower())
        if letter.lower() in language.about.alphabet + " ":
            press(letter.lower().replace(" ", "space"))
        elif letter.isalpha():
            press(plain)
        else:
            press("123", letter)
        while draft.widget().typed[-1].lower() != letter.lower():
            press("123", "àé")
        if draft.widget().typed[-1] != letter:
            press("123", "Aa")
    assert press("done").text == word
    return total


@pytest.mark.parametrize("language", languages(), ids=lambda each: each.code)
def test_a_letter_takes_three_and_a_half_presses_at_most_with_done_included(language):
    presses = letters = 0
    for race in ("dwarves", "trolls"):
        for kind in ("name", "noun", "verb", "adjective"):
            listed = lore(race, language).of_kind(kind)
            presses += sum(spell(word, kind, listed, language) for word in listed)
            letters += sum(map(len, listed))
    print(f"{language.code}: {presses / letters:.2f}")
    assert presses / letters <= 3.5


@pytest.mark.parametrize("language", languages(), ids=lambda each: each.code)
def test_the_letters_stand_in_alphabetical_order(language):
    shown = " ".join(map(str, Speller(language).labels())).split()
    assert "".join(shown).startswith(language.about.alphabet)


def test_it_has_capitals_accents_and_figures():
    assert spell("Éva d'Or 2", "noun", ("mud",), languages()[0]) < 70


def test_a_hold_goes_back_a_press_then_a_letter_and_then_to_the_offers(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    offers = party.view.widgets[0].options
    party.hold(1, "c")
    party.tap(1, "aa" + "b")
    for typed, is_spelling in (("A", True), ("", True), ("", False)):
        party.hold(1, "a")
        entry = party.view.widgets[0]
        assert (entry.typed, entry.is_spelling) == (typed, is_spelling)
    assert entry.options == offers
