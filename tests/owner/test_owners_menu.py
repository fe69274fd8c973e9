"""Each of the owner's jobs, by the buttons alone."""

import pytest

from companion.io.events import Notice
from companion.storage.saved_games import list_games
from tests.owner.volunteer import (
    band_with,
    close_menus,
    files_holding,
    go_to,
    lines,
    open_owners_menu,
    park,
)
from tests.party import DWARVES, TOWERS


def test_the_table_s_name_and_line_are_spelt_and_outlive_a_restart(switch_on):
    party = switch_on()
    open_owners_menu(party)
    go_to(party, "The table", "Table's name")
    party.spell(1, "a 7")
    party.choose("Idle line")
    party.spell(1, "9:30")
    close_menus(party)
    assert (party.view.title, party.view.widgets[0].headline) == ("a 7", "9:30")
    assert switch_on().text.startswith("a 7\nPress any button.\n9:30")


def test_a_line_can_be_edited_without_spelling_it_all_again(switch_on):
    party = switch_on(config='[table]\nidle_line = "Next game at 14:30"')
    settings = party.box.services.settings
    open_owners_menu(party)
    go_to(party, "The table", "Idle line", "Edit it")
    party.spell(1, ["erase", "erase", "4", "5"])
    assert settings.now.table.idle_line == "Next game at 14:45"
    go_to(party, "Idle line", "Start again")
    party.spell(1, "")
    assert settings.now.table.idle_line == "" and "Idle line" in lines(party)


def test_a_name_that_is_too_long_is_refused(party):
    open_owners_menu(party)
    go_to(party, "The table", "Table's name")
    party.type("x" * 25 + "\n")
    assert "over 24 characters" in party.text
    assert party.box.services.settings.chosen == {}


def test_a_hidden_game_leaves_the_lobby_and_the_last_one_cannot(party):
    open_owners_menu(party)
    go_to(party, "What is offered", "Glass Towers", "Table kit", "Dwarves and Trolls")
    assert "At least one game" in party.text
    close_menus(party)
    party.tap(1, "b")
    assert "Dwarves" in lines(party)[0] and "Glass" not in str(lines(party))


def test_the_lobby_offers_the_owner_s_rule_sets_and_slot(party):
    open_owners_menu(party)
    go_to(party, "What is offered", "Usual slot", "60 minutes", "As written", "Convention")
    assert "At least one rule set" in party.text
    close_menus(party)
    party.tap(1, "bba")
    party.hold(1, "b")
    assert lines(party) == ("Convention", "Go back")
    party.wait(301)
    party.start(DWARVES, (1, 2))
    assert party.journal.header.minutes == 60


def test_the_screen_changes_at_once_and_stays_so(switch_on):
    party = switch_on(display="pygame", config="[screen]\nsize = [800, 480]")
    open_owners_menu(party)
    go_to(party, "Screen", "Text size", "Layout", "Margin", "5%", "Rotation", "90")
    for box in (lambda: party, lambda: switch_on(display="pygame", config=party.config)):
        stage = box().devices.opened["pygame"]._stage
        assert (stage.settings.text_size, stage.settings.layout) == ("large", "flat")
        assert stage.size == (480, 800)
        assert stage.safe_area.size == (432, 720)


def test_sound_volume_and_narration_last(switch_on):
    party = switch_on()
    open_owners_menu(party)
    go_to(party, "Sound", "Volume", "50%", "Narration", "Sound: on")
    party = switch_on()
    open_owners_menu(party)
    party.choose("Sound")
    assert lines(party)[:3] == ("Sound: off", "Volume: 50%", "Narration: on")


def test_the_family_setting_refuses_the_owner_s_words_too(party):
    open_owners_menu(party)
    go_to(party, "Family setting", "Family setting: off", "Refused words", "Add a word")
    party.spell(1, "cab")
    close_menus(party)
    party.start(DWARVES, (1, 2)).turn_pages()
    for name in ("Cab", " bollocks"):
        party.type(f"{name}\n")
        assert "This is a family table" in party.text
        party.type("\b" * len(name))
    party.type("Scunthorpe\n")
    assert "family table" not in party.text


def test_forgetting_the_settings_gives_the_config_its_say_again(switch_on):
    party = switch_on(config="[sound]\nvolume = 60")
    open_owners_menu(party)
    go_to(party, "Sound", "Volume: 60%", "25%", "Go back", "Forget these")
    party.press("Yes")
    assert party.box.services.settings.now.sound.volume == 60
    assert "volume" not in (party.folder / "settings.toml").read_text()


def test_the_game_in_play_is_renamed_parked_and_deleted(party):
    band_with(party, "Rudeword")
    open_owners_menu(party)
    go_to(party, "Games", "Game 1: in play")
    assert "Delete the game" not in lines(party)
    go_to(party, "Change a name", "Rudeword")
    party.spell(1, "abba")
    party.press("Go on")
    assert "abba" in party.record
    go_to(party, "Game 1", "Park")
    party.press("Go on")
    assert party.match is None
    assert files_holding(party.folder, "Rudeword") == []
    go_to(party, "Game 1: parked", "Delete")
    party.tap(1, "c")  # a tap is not enough
    assert len(list_games(party.folder)) == 1
    party.press("Yes")
    party.press("Go on")
    assert party.view.instruction == "No game is saved yet"
    assert files_holding(party.folder, "abba") == []
    assert party.box.services.archive.unfinished() == []


def test_a_parked_game_is_renamed_and_resumes_with_the_new_name(party):
    park(band_with(party, "Rudeword"))
    open_owners_menu(party)
    go_to(party, "Games", "Game 1", "Change a name", "Rudeword")
    party.type("Ori\n")
    assert "It is changed" in party.text
    close_menus(party)
    party.tap(1, "b")
    party.choose("Resume game 1")
    assert "Ori" in party.record
    assert files_holding(party.folder, "Rudeword") == []


def test_a_game_that_is_deleted_under_the_offer_to_resume_it_is_no_longer_offered(switch_on):
    switch_on().start(TOWERS, (1, 2))
    party = switch_on()
    open_owners_menu(party)
    go_to(party, "Games", "Game 1", "Delete")
    party.press("Yes")
    close_menus(party)
    assert party.view.instruction == "Choose a game"
    assert "Resume" not in str(lines(party))


def test_health_puts_faults_first_and_says_where_each_value_came_from(switch_on):
    party = switch_on(config="[screen]\nmargin = 4")
    party.clock.post(Notice(party.clock.now(), "oled", "The OLED is not answering."))
    party.box.services.settings.choose("sound.volume", 50)
    open_owners_menu(party)
    party.choose("Health")
    assert party.view.instruction == "Health: 1 fault"
    assert "OLED: Fault\nThe OLED is not answering." in party.text
    party.press("Close")
    assert lines(party)[0] == "OLED: Fault" and "Saving: Working" in lines(party)
    party.choose("Settings: Working")
    pages = []
    while "Close" in party.labels(1):
        pages.append(party.view.widgets[0])
        party.tap(1, "b")
    said = [page.body for page in pages]
    assert "sound.volume = 50 comes from the menu." in said
    assert "screen.margin = 4.0 comes from the config." in said


@pytest.mark.parametrize("path", [(), ("Screen", "Margin"), ("The table", "Idle line")])
def test_left_alone_it_closes_and_the_game_stays_paused(party, path):
    party.start(TOWERS, (1, 2))
    open_owners_menu(party)
    go_to(party, *path)
    party.wait(121)
    assert party.view.instruction == "Paused"
