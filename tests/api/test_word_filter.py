"""The family setting: which words it refuses, and which prompts the games leave out."""

import pytest
from msgspec.structs import asdict

from companion.api import Refused, WordFilter
from companion.games.dwarves_and_trolls.text.lore import fit_to_offer, lore
from companion.games.glass_towers.text import story
from tests.party import DWARVES, TOWERS

FAMILY = WordFilter()


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "assassin", "Penistone", "Dickens", "cockpit", "butter", "spices", "as"),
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
def test_other_languages_have_their_lists(language, text):
    assert FAMILY.allows(text)
    assert not WordFilter(["en", language]).allows(text)


def test_the_owners_words_overrule_the_list():
    family = WordFilter(refused=[" Mr Grübel\r\n", "", "escort"], allowed=["DICK"])
    assert family.allows("Dick Whittington") and family.allows("Mr Gray")
    assert not family.allows("old mr grubel") and not family.allows("escort")


def test_it_acts_at_once_on_a_written_word_and_on_a_changed_one(party):
    party.start(DWARVES, (1, 2, 3)).turn_pages()
    party.config.games.audience.family = FAMILY
    party.type("Shit\n")
    assert "This is a family table" in party.text
    assert (party.flow.step, party.flow.name) == ("name", "")
    party.config.games.audience.family = None
    party.type("\n")
    assert party.flow.name == "Shit"
    party.config.games.audience.family = FAMILY
    with pytest.raises(Refused, match="family table"):
        party.match.change_word("Shit", "Shite")
    party.match.change_word("Shit", "Scunthorpe")
    assert party.flow.name == "Scunthorpe"


def test_each_grim_prompt_is_one_that_is_offered_and_enough_are_left():
    offered = set()
    for race in ("dwarves", "trolls"):
        lists = asdict(lore(race))
        grim = lists.pop("grim")
        for ideas in lists.values():
            offered.update(ideas)
            assert list(fit_to_offer(ideas, race, FAMILY)) == [i for i in ideas if i not in grim]
            assert len(fit_to_offer(ideas, race, FAMILY)) >= 3
    assert grim <= offered
    lists = [*story.QUESTIONS.values(), *story.SHOCKS.values()]
    assert {idea for ideas in lists for idea in ideas} >= story.GRIM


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
    shocks = {str(story.shock_idea("river", n, bool(family))) for n in range(5)}
    assert any("runs red" in idea for idea in shocks) == (family is None)


def test_a_word_that_only_its_accent_sets_apart_passes_as_it_is_spelt():
    family = WordFilter(["en", "es", "de"])
    assert all(map(family.allows, ["Un AÑO, otro", "cono", "Moses"]))
    assert not any(map(family.allows, ["ano", "coño", "Möse", "año coño"]))
