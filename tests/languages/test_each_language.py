"""Every language that has a folder is whole, and fits. `make language CODE=de` runs one's share."""

import re
from collections import defaultdict
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from companion.api import WordFilter, words
from companion.api.locale_folder import LOCALE, forms_of, language_codes
from companion.api.testing import fit
from companion.api.text import ENGLISH, language
from companion.engine.games import BUILT_IN
from companion.games.dwarves_and_trolls.rules.moves import LONGEST_LINE, LONGEST_WORD
from companion.io.displays.pygame import lettering
from companion.typography import fonts
from hardware.drawings import cards
from hardware.drawings.__main__ import legends_in
from tests.every_screen import every_screen, with_keys
from tests.io.screen_faults import faults_of, over_glare
from tests.languages.faults import catalogue_faults
from tools.catalogues import TABLE_SHEET, read, strings_of

SVG = "{http://www.w3.org/2000/svg}"
WORD_KINDS = {"names", "nouns", "verbs", "adjectives"}


@pytest.fixture(params=language_codes(), ids="in_{}".format)
def code(request):
    return request.param


def translations_of(code):
    messages = (each for file in (LOCALE / code).glob("*.po") for each in read(file) if each.id)
    texts = (text for message in messages for text in strings_of(message.string))
    return [form for text in texts for form in forms_of(text).values()]


def lists_of(spoken):
    return {
        (game, table, name): listed
        for game in BUILT_IN
        for table, lists in spoken.word_lists(game).items()
        for name, listed in lists.items()
    }


@pytest.mark.sweep
def test_no_message_is_missing_fuzzy_or_stale_and_every_gap_is_right(code):
    if code == "en":
        assert list((LOCALE / code).glob("*.po")) == []  # the code itself is its catalogue
    else:
        faults = list(catalogue_faults(LOCALE / code, language(code).about.forms))
        assert not faults, "\n".join(faults[:100])


def test_it_has_word_lists_of_its_own_which_the_rules_accept(code):
    english, own = lists_of(ENGLISH), lists_of(language(code))
    assert own.keys() == english.keys()
    for key, listed in own.items():
        _game, table, name = key
        assert code == "en" or listed != english[key], f"{key} is still in English"
        names_others = name == "grim" or table == "topics"
        assert names_others or len(listed) >= len(english[key]), f"{key} is too short"
        assert len(set(map(words.visible, listed))) == len(listed), f"{key} has a word twice"
        longest = LONGEST_WORD if WORD_KINDS & {table, name} else LONGEST_LINE
        assert [each for each in listed if len(each) > longest] == []
        assert [words.check_new(each, longest) for each in listed] == listed


def test_the_family_setting_allows_all_that_is_offered_and_not_grim(code):
    own, family = lists_of(language(code)), WordFilter(["en", code])
    grim = set(own.pop(("dwarves-and-trolls", "family", "grim")))
    offered = {each for listed in own.values() for each in listed}
    assert grim - offered == set()
    assert [each for each in offered - grim if not family.allows(each)] == []


def test_its_speller_can_spell_its_own_names_and_traits(code):
    about = language(code).about
    letters = {*about.alphabet, *" -'"}
    letters |= {letter for group in about.accents if letters & set(group) for letter in group}
    for (_game, table, name), listed in lists_of(language(code)).items():
        if WORD_KINDS & {table, name}:
            assert set("".join(listed).lower()) - letters == set()


def test_its_voice_is_for_that_language_and_its_form_rules_are_patterns(code):
    about = language(code).about
    assert about.piper_voice.startswith(f"{code}_")
    for rules in about.forms.values():
        assert all(re.compile(pattern) for pattern, _replacement in rules)


def test_the_box_s_own_fonts_have_every_letter(code):
    listed = (each for listed in lists_of(language(code)).values() for each in listed)
    about = language(code).about
    letters = set("".join([*translations_of(code), *listed, about.alphabet, about.name])) - {"\n"}
    body = fonts.file_of(lettering.BODY)
    assert [each for each in sorted(letters) if not fonts.has(body, each)] == []


def test_its_table_sheet_has_every_row_and_heading(code):
    def outline(text):
        return re.findall(r"(?m)^(#+|\||-|\d\.)", text)

    if code != "en":
        own, english = (LOCALE / code / "table.md").read_text(), TABLE_SHEET.read_text()
        assert own != english
        assert outline(own) == outline(english)
    else:
        assert not (LOCALE / code / "table.md").exists()  # it is in the manual


def crowded_lines(element, left, right):
    """The legends' fonts have the widths of Helvetica and Times."""
    rows = defaultdict(list)
    for text in element.findall(f"{SVG}text"):
        font = "Helvetica-Bold" if text.get("font-weight") else "Helvetica"
        font = "Times-Bold" if text.get("font-family") else font
        width, x = stringWidth(text.text, font, float(text.get("font-size"))), float(text.get("x"))
        start = x - width / 2 if text.get("text-anchor") == "middle" else x
        rows[text.get("y")].append((start, start + width, text.text))
    for row in rows.values():
        yield from (text for start, end, text in row if start < left or end > right)
        for (_, end, one), (start, _, other) in pairwise(sorted(row)):
            if start - end < 1:
                yield f"{one} touches {other}"


def test_its_legends_fit_their_cards(code):
    crowded = set()
    for drawing in legends_in(code).values():
        sheet = ElementTree.fromstring(drawing)
        crowded.update(crowded_lines(sheet, 0, cards.SHEET[0]))
        for card in sheet.findall(f"{SVG}g"):
            crowded.update(crowded_lines(card, cards.MARGIN, cards.WIDTH - cards.MARGIN))
    assert not crowded, "\n".join(sorted(crowded))


@pytest.mark.sweep
def test_all_text_fits_and_is_legible_on_every_display(code):
    views = every_screen(code)
    glaring = {name: over_glare(view) for name, view in views.items()}
    keyed = {name: with_keys(view) for name, view in glaring.items()}
    faults = [f"480x320 {each}" for each in faults_of(keyed, "480x320")]
    for size in ("800x480-flat", "1280x720-margin"):
        faults += [f"{size} {each}" for each in faults_of(glaring, size)]
    for name, view in views.items():
        faults += [f"OLED {name}: {each}" for each in fit.oled_faults(view)]
        faults += [f"terminal {name}: {each}" for each in fit.terminal_faults(view)]
    assert not faults, "\n".join(faults)
