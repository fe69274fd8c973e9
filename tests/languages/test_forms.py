"""Articles, case and agreement, as `docs/languages.md` describes them."""

import pytest

from companion.api import _, in_words, join, pgettext
from companion.api.locale_folder import LOCALE
from companion.api.text import Language, language
from companion.typography.wrapping import wrap

CATALOGUE = """
msgid "Humans"
msgstr "Menschen | nom=die Menschen | dat=den Menschen"

msgid "The {side} hold it."
msgstr "{side:Nom} halten ihn, und er bleibt bei {side:dat}."

msgid "{count} live."
msgstr "{count} {count:lebt/leben}."

msgid "{name}'s card"
msgstr "la carte {name:of}"

msgctxt "turn the page"
msgid "Next"
msgstr "Weiter"

msgid "{name} rolls"
msgstr "{nmae} würfelt"
"""


@pytest.fixture
def say(tmp_path, monkeypatch):
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx/box.po").write_text(CATALOGUE, encoding="utf-8-sig", newline="\r\n")
    rules = """of = [["^(?=[AEIOU])", "d'"], ["^", "de "]]"""
    english = (LOCALE / "en/language.toml").read_text()
    (tmp_path / "xx/language.toml").write_text(english.replace("[forms]", f"[forms]\n{rules}"))
    for module in ("text", "locale_folder"):
        monkeypatch.setattr(f"companion.api.{module}.FOLDERS", [tmp_path])
    return Language("xx").say


def test_a_gap_picks_a_named_form(say):
    assert say(_("Humans")) == "Menschen"
    held = _("The {side} hold it.", side=_("Humans"))
    assert say(held) == "Die Menschen halten ihn, und er bleibt bei den Menschen."


def test_a_word_agrees_with_a_number(say):
    said = [say(_("{count} live.", count=count)) for count in (1, 2, in_words(1), in_words(3))]
    assert said == ["1 lebt.", "2 leben.", "one lebt.", "three leben."]


def test_a_pattern_makes_a_form_of_a_player_s_own_word(say):
    assert say(_("{name}'s card", name="Odo")) == "la carte d'Odo"
    assert say(_("{name}'s card", name="Kesh")) == "la carte de Kesh"


def test_a_context_keeps_two_meanings_apart(say):
    assert (say(pgettext("turn the page", "Next")), say(_("Next"))) == ("Weiter", "Next")


def test_a_slip_in_a_translation_gives_the_english(say):
    assert say(_("{name} rolls", name="Odo")) == "Odo rolls"


def test_french_puts_a_space_before_a_colon_and_no_line_begins_with_one():
    said = language("fr").say(join(": ", ["Odon", "une hache"]))
    assert wrap(said, 6, len) == ("Odon\N{NO-BREAK SPACE}:", "une", "hache")
    assert wrap(f"Oh {said}", 7, len)[0] == "Oh"
