"""Each player is offered ideas in their own language, and a translator's slip stops nothing."""

import re
import shutil

import pytest

from companion.api import ENGLISH, locale_folder, ngettext
from companion.api.locale_folder import LOCALE, language_codes, language_faults
from companion.api.text import Language, language
from companion.games.dwarves_and_trolls.text.lore import SUBJECTS, as_told, lore
from tests.phones.phone_party import ON, PhoneParty
from tests.phones.seating import phones

GERMAN = language("de")


def ideas_on(phone):
    return phone.page["write"]["kinds"][0]["suggestions"]


@pytest.fixture
def at_the_bonds(tmp_path):
    with PhoneParty(tmp_path) as table:
        german, english = table.to_creation(phones(table, 2))
        table.play_on(until=lambda: table.flow.step == "bond")
        yield table, german.open_stream("de"), english


def test_a_german_phone_on_an_english_box_has_german_ideas_that_others_read_in_english(
    at_the_bonds,
):
    table, german, _english = at_the_bonds
    assert set(ideas_on(german)) == set(lore("dwarves", GERMAN).bonds)
    german.write("Eine Lampe, die in einem Fenster weiterbrennt.")
    assert "Eine Lampe, die in einem Fenster" in str(german.page["character"])
    assert "A lantern, kept lit in one window." in str(german.open_stream("en").page["character"])
    assert table.state.characters[1].bond.startswith("Eine Lampe")


def test_the_list_of_words_to_change_has_an_idea_as_its_reader_knows_it(at_the_bonds):
    _table, german, english = at_the_bonds
    german.write("Eine Lampe, die in einem Fenster weiterbrennt.")
    english.tap("Pause")
    english.tap("Change a name or a word")
    assert "A lantern, kept lit in\N{HORIZONTAL ELLIPSIS}" in english.labels


def test_what_a_player_wrote_stays_as_written(at_the_bonds):
    _table, german, _english = at_the_bonds
    german.write("Mein Hund")
    assert "Holds dear: Mein Hund" in str(german.open_stream("en").page["character"])


@pytest.mark.parametrize("code", language_codes())
def test_every_idea_is_read_in_every_language(code):
    for race in ("dwarves", "trolls"):
        for subject in SUBJECTS:
            own, english = (
                getattr(lore(race, language(code)), subject),
                getattr(lore(race), subject),
            )
            assert [ENGLISH.say(as_told(line)) for line in own] == list(english)
            grim = [line in lore(race, language(code)).grim for line in own]
            assert grim == [line in lore(race).grim for line in english]


def test_a_phone_is_offered_the_whole_list_with_the_owners_words_early(tmp_path):
    (tmp_path / "words.toml").write_text('[dwarves]\nnames = ["Zebedee", "Quill"]')
    config = f'{ON}\n[dwarves-and-trolls]\nwords = "words.toml"'
    with PhoneParty(tmp_path, config) as table:
        names = ideas_on(table.to_creation(phones(table, 2))[0])
    assert set(names) == {*lore("dwarves").names, "Zebedee", "Quill"}
    assert {"Zebedee", "Quill"} < set(names[:3])


@pytest.fixture
def new_language(tmp_path, monkeypatch):
    """A copy of German, under a code that no other test has used."""
    folder = shutil.copytree(LOCALE / "de", tmp_path / "locale" / tmp_path.name)
    for module in ("locale_folder", "text"):
        monkeypatch.setattr(f"companion.api.{module}.FOLDERS", [LOCALE, folder.parent])
    monkeypatch.setattr(locale_folder, "FAULTS", {})
    return folder


def test_files_as_a_windows_editor_saves_them_read_the_same(new_language):
    for file in new_language.glob("*.toml"):
        text = (
            file.read_text()
            .replace("name =", "Name =")
            .replace("names =", "Names =")
            .replace("[dwarves]", "[Dwarves]")
        )
        file.write_bytes(f"\ufeff{text}".replace("\n", "\r\n").encode())
    assert new_language.name in language_codes() and language_faults() == []
    assert Language(new_language.name).about == GERMAN.about
    assert lore("dwarves", Language(new_language.name)) == lore("dwarves", GERMAN)


def test_a_broken_language_is_named_and_left_out(new_language, party):
    (new_language / "language.toml").write_text('name = "Nederlands"\nalfabet = "abc"')
    party.assembled.add_extras()
    party.tap(1, "a")
    assert f"{new_language}/language.toml, line 2: unknown key 'alfabet'" in party.view.notice
    assert "Choose a game" in party.text and new_language.name not in language_codes()


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ('names = "Jan"', "dwarves.names must have the same form"),
        ('namen = ["Jan"]', "unknown key 'dwarves.namen'"),
    ],
)
def test_a_broken_word_list_gives_way_to_the_english(new_language, slip, cause):
    (new_language / "dwarves-and-trolls.toml").write_text(f"[dwarves]\n{slip}")
    assert lore("dwarves", Language(new_language.name)) == lore("dwarves")
    assert f"trolls.toml: {cause}" in language_faults()[0]


def test_a_rule_that_would_fail_in_mid_game_is_found_on_reading(new_language):
    about, messages = new_language / "language.toml", new_language / "box.po"
    messages.write_text(re.sub(r"plural=[^;]+", "plural=n/0", messages.read_text()))
    assert Language(new_language.name).say(ngettext("{n} word", "{n} words", 2)) == "2 words"
    about.write_text((LOCALE / "fr/language.toml").read_text().replace("[Ll]e", "[Lle"))
    assert new_language.name not in language_codes()
    assert all(cause in str(language_faults()) for cause in ("box.po: ", "in `forms`"))
