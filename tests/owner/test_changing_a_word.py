"""Anyone may ask in the Menu, and another player must agree."""

import pytest

from tests.owner.volunteer import band_with, files_holding, go_to, lines
from tests.party import DWARVES, TOWERS
from tests.phones.phone_party import PhoneParty


def test_on_the_buttons_it_changes_only_once_it_is_seconded(party):
    band_with(party, "Rudeword").menu()
    go_to(party, "Change a name", "Rudeword")
    party.spell(1, "bab")
    assert "Change “Rudeword” to “bab”?" in party.text
    party.tap(1, "cc")
    assert "Rudeword" in party.record
    party.tap(2, "c")
    assert party.view.instruction == "Paused"
    party.choose("Resume")
    assert "bab" in party.text and "Rudeword" not in party.text
    assert files_holding(party.folder, "Rudeword") == []


def test_a_word_that_the_family_setting_refuses_is_never_put_to_the_table(party):
    party.box.services.settings.choose("table.family", True)
    band_with(party, "Ori").menu()
    go_to(party, "Change a name", "Ori")
    party.type("bollocks\n")
    assert "This is a family table" in party.text
    assert party.labels(2) == []


def test_a_game_with_no_words_does_not_offer_it(party):
    party.start(TOWERS, (1, 2)).menu()
    assert "Change a name or a word" not in lines(party)


@pytest.mark.sweep
def test_on_phones_one_types_and_the_other_agrees(tmp_path):
    with PhoneParty(tmp_path) as table:
        asker, other = table.to_creation([table.phone(), table.phone()])
        asker.write("Rudeword")
        table.play_on(until=lambda: table.flow.step == "scene")
        for label in ("Pause", "Change a name", "Rudeword"):
            asker.tap(label)
        assert other.page["write"] is None
        asker.write("")
        assert "cannot be blank" in asker.text
        asker.write("Ori")
        assert asker.labels == ["No"]
        other.tap("Yes")
        other.tap("Pause")
        assert table.match.game.name == DWARVES
        assert "Ori" in asker.text and "Rudeword" not in asker.text
