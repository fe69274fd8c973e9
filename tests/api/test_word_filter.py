"""The family setting: which words it refuses, and which prompts the games leave out."""

import polib
import pytest
from msgspec.structs import asdict

from companion.api import Refused, WordFilter
from companion.api.locale_folder import LOCALE
from companion.api.text import language
from companion.games.dwarves_and_trolls.rules.moves import Header
from companion.games.dwarves_and_trolls.text.lore import fit_to_offer, lore
from companion.games.glass_towers import flow
from companion.games.glass_towers.text import story, topics
from tests.party import DWARVES, TOWERS

FAMILY = WordFilter()


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "assassin", "Penistone", "Dickens", "cockpit", "butter", "spices", "as"),
        *("How to kill a troll", "Harshit", "A bite of bread", "Bitte!", "Pan con queso", "«año»"),
        *("McAssist", "Room 455", "A.S.A.P.", "Hmmm", "5*5", "Wankelmut", "a bastard sword"),
        *("Er aß das Brot", "T-shirt", "*sigh*", "e-mail", "Hawaii", "Tischlampe", "p\u2019tit"),
        *("Escort the prisoner, who is tied up.", "It's my turn.", "Ægir", "Гром", ""),
    ],
)
def test_innocent_words_pass(text):
    assert FAMILY.allows(text)


@pytest.mark.parametrize(
    "text",
    [
        *("shit", "SHIT", "Shït", "ｓｈｉｔ", "sh\u200bit", "shits", "Lord Shit's horse", "shit99"),  # noqa: RUF001
        *("big_shit", "Blow-Job", "a  blow  job!", "wanker", "🖕", "hi🖕🏽"),
    ],
)
def test_a_whole_word_is_refused_whatever_its_case_or_accents(text):
    assert not FAMILY.allows(text)


@pytest.mark.parametrize(
    ("language", "text"), [("de", "SCHEISSE"), ("es", "cabron"), ("fr", "Enculé")]
)
def test_every_languages_list_counts_on_every_box(language, text):
    assert not FAMILY.allows(text)
    assert not WordFilter(["en", language]).allows(text)


@pytest.mark.parametrize(("language", "text"), [("de", "dick"), ("es", "negro"), ("en", "con")])
def test_a_word_that_is_ordinary_in_the_box_s_language_passes(language, text):
    assert WordFilter(["en", language]).allows(text)
    assert not WordFilter(["en", "fr"]).allows(text)


@pytest.mark.parametrize(
    "text",
    [
        *("ShitLord", "shitlord", "BigDick", "Arschloecher", "Arschkeks", "Fuckzilla", "sh1t"),
        *("$hit", "sh!t", "a55", "f*ck", "f**k", "fuuuck", "asssss", "f u c k", "S.H.I.T."),
        *("f***", "f@ck", "sh#t", "f-ck", "fuuck", "BIGDICK", "asswipe", "Fickdich", "putamadre"),
    ],
)
def test_the_spellings_that_people_try_first_are_refused(text):
    assert not FAMILY.allows(text)


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_all_that_the_box_says_or_offers_passes(code):
    family, spoken = WordFilter(["en", code]), language(code)
    files = (LOCALE / (code if code != "en" else "de")).glob("*.po")
    entries = [entry for file in files for entry in polib.pofile(file)]
    texts = [entry.msgid if code == "en" else entry.msgstr for entry in entries]
    for race in ("dwarves", "trolls"):
        texts += [text for listed in asdict(lore(race, spoken)).values() for text in listed]
    assert [text for text in texts if not family.allows(text)] in ([], ["äß"])  # a speller key


def test_the_tables_name_is_refused_and_one_from_before_is_hidden(party):
    services = party.box.services
    services.settings.choose("table.name", "Shit Table")
    services.settings.choose("table.family", True)
    party.tap(1, "a")
    assert "Shit" not in party.text and "hides the table's name" in party.view.notice
    for name in ("table.name", "table.idle_line"):
        with pytest.raises(Refused, match="family table"):
            services.fields.write_line(services.fields.find(name), "Arschloch")
    services.fields.write_line(services.fields.find("table.name"), "Table 4")
    party.tap(1, "c")
    assert (services.title, party.view.notice) == ("Table 4", "")


def test_the_owner_is_told_of_an_own_word_that_would_never_be_offered(party):
    owner, nouns = party.assembled.owner, f"{DWARVES}/words/dwarves/nouns"
    owner.texts.write(nouns, "pebble\nturd\nshit").job()
    party.box.services.settings.choose("table.family", True)
    assert any("refuses “shit”" in str(each.text) for each in owner.check_health().job())
    with pytest.raises(Refused, match="refuses “shit”"):
        owner.texts.write(nouns, "shit").job()
    party.box.services.settings.choose("table.allowed_words", ("shit",))
    assert str(owner.texts.write(nouns, "shit").job()) == "Saved."


def test_the_owners_words_overrule_the_list():
    family = WordFilter(refused=[" Mr Grübel\r\n", "", "escort"], allowed=["DICK"])
    assert family.allows("Dick Whittington") and family.allows("Mr Gray")
    assert not family.allows("old mr grubel") and not family.allows("escort")


def test_it_acts_at_once_on_a_written_word_and_on_a_changed_one(party):
    party.start(DWARVES, (1, 2, 3)).turn_pages()
    party.box.services.settings.choose("table.family", True)
    party.type("Shit\n")
    assert "This is a family table" in party.text
    assert (party.flow.step, party.flow.name) == ("name", "")
    party.box.services.settings.choose("table.family", False)
    party.type("\n")
    assert party.flow.name == "Shit"
    party.box.services.settings.choose("table.family", True)
    with pytest.raises(Refused, match="family table"):
        party.match.change_word("Shit", "Shite")
    party.match.change_word("Shit", "Scunthorpe")
    assert party.flow.name == "Scunthorpe"


def test_each_grim_prompt_is_one_that_is_offered_and_enough_are_left():
    offered = set()
    for race in ("dwarves", "trolls"):
        lists = asdict(lore(race))
        grim, header = lists.pop("grim"), Header(race, players=3)
        del lists["topics"]
        for ideas in lists.values():
            offered.update(ideas)
            assert list(fit_to_offer(ideas, header, FAMILY)) == [i for i in ideas if i not in grim]
            assert len(fit_to_offer(ideas, header, FAMILY)) >= 3
    assert grim <= offered
    lists = [*story.QUESTIONS.values(), *story.SHOCKS.values()]
    assert {idea for ideas in lists for idea in ideas} >= topics.GRIM


def test_the_band_is_offered_nothing_grim_or_refused(party):
    def offered():
        kinds = party.match.prompt(1, 0).question.kinds
        return {word for kind in kinds for word in kind.suggestions}

    party.start(DWARVES, (1, 2, 3), "Trolls").turn_pages()
    party.tap(1, "a")
    assert {"skull", "toad", "mud"} <= offered()
    party.config.games.audience.family = WordFilter(refused=["toad"])
    assert {"skull", "toad", "mud"} & offered() == {"mud"}


@pytest.mark.parametrize("family", [None, FAMILY])
def test_the_war_asks_no_grim_question(party, family):
    party.box.services.settings.choose("table.family", bool(family))
    party.start(TOWERS, (1, 2, 3, 4, 5))
    while party.flow.step == "speech":
        party.press("Next")
    seen = ""
    for _ in range(4):
        party.press("Other question", 1)
        seen += party.text
    assert ("What did you promise the dead?" in seen) == (family is None)
    shocks = map(str, flow.fit_to_offer(party.match.table_for(1, 0), story.SHOCKS["river"]))
    assert any("runs red" in idea for idea in shocks) == (family is None)


def test_a_word_that_only_its_accent_sets_apart_passes_as_it_is_spelt():
    family = WordFilter(["en", "es", "de"])
    assert all(map(family.allows, ["Un AÑO, otro", "cono", "Moses"]))
    assert not any(map(family.allows, ["ano", "coño", "Möse", "año coño"]))
