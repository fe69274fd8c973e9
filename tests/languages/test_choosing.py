"""The box, a table and a phone each choose a language."""

import json

import pytest

from companion.api import ENGLISH, WordFilter
from companion.engine.view import TableView
from companion.io.audio.voice import Voice
from companion.phones.site.words import WORDS
from companion.reading.mistakes import BadInput
from companion.settings.config import load_config
from tests.languages.pseudo import CODE, pseudo
from tests.party import TOWERS, Party
from tests.phones.phone_party import Phone, PhoneParty

pytestmark = pytest.mark.sweep
IN_PSEUDO = f'language = "{CODE.upper()}"'


def change_language(party, wanted):
    while party.view.language is not wanted:
        party.choose("Language")


def test_the_config_sets_it_and_the_menu_s_choice_overrules_that(pseudo_language, tmp_path):
    with Party(tmp_path, IN_PSEUDO) as party:
        assert party.view.language is pseudo_language
        party.box.services.settings.choose("language", "en")
        party.tap(1, "b")
        assert party.view.language is ENGLISH
    with Party(tmp_path, IN_PSEUDO) as party:
        assert party.view.language is ENGLISH


def test_a_language_that_the_box_lacks_is_refused(tmp_path):
    (tmp_path / "config.toml").write_text('\nlanguage = "tlh"')
    with pytest.raises(BadInput, match=r"config.toml.*2.*language must be one of en"):
        load_config(tmp_path / "config.toml")


def test_a_table_changes_it_for_one_game(pseudo_language, tmp_path):
    with Party(tmp_path) as party:
        party.start(TOWERS, (1, 2, 3, 4, 5))
        party.menu()
        change_language(party, pseudo_language)
        assert party.match.game.language is pseudo_language
        party.choose("Park the game")
        assert party.view.language is ENGLISH


def test_a_game_saved_in_one_language_resumes_in_another_with_the_same_dice(
    pseudo_language, tmp_path
):
    def played(folder, config):
        with Party(folder) as party:
            party.to_war()
        with Party(folder, config) as party:
            party.choose("Resume game")
            party.choose("Resume")
            party.bots_play(TOWERS)
            return party.journal.moves

    assert played(tmp_path / "changed", IN_PSEUDO) == played(tmp_path / "kept", "")


@pytest.mark.parametrize(
    ("header", "is_pseudo"),
    [("zz-AT,en;q=0.8", True), ("ja, en;q=0.5, ZZ;q=0.9", True), ("en,zz", False),
     ("zz;q=0", False), ("ja", False), (";;q=,", False)],
)  # fmt: skip
def test_a_phone_follows_its_browser(pseudo_language, tmp_path, header, is_pseudo):
    with PhoneParty(tmp_path) as party:
        reply = Phone(party).request("GET", "/words", **{"Accept-Language": header})
    name, text = next(iter(WORDS.items()))
    assert json.loads(reply.body)[name] == (pseudo(str(text)) if is_pseudo else str(text))


def test_two_spectators_read_one_page_in_two_languages(pseudo_language, tmp_path):
    with PhoneParty(tmp_path) as party:
        first, second = party.phone(), party.phone().open_stream(CODE)
        party.start(TOWERS, (1, 2, 3, 4, 5))
        assert (first.page["language"], second.page["language"]) == ("en", CODE)
        assert first.page["title"] == party.view.title != second.page["title"]


def test_espeak_is_given_the_language_s_voice(pseudo_language, tmp_path):
    espeak = tmp_path / "espeak-ng"
    espeak.write_text(f"#!/bin/sh\necho $@ >{tmp_path}/options")
    espeak.chmod(0o755)
    voice = Voice([str(espeak), "-a", "50"], lambda: True)
    voice.show(TableView("", "Привет.", screen="greeting", language=pseudo_language))
    voice.settle()
    voice._listener.join()
    voice.close()
    assert (tmp_path / "options").read_text() == "-a 50 -v ru\n"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("word", ["Arschloch", "asshole"])
def test_the_family_list_has_the_other_languages_words_too(language, word):
    assert not WordFilter().with_language(language).allows(word)
