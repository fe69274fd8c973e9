"""Flags, then the menu, then the boot partition's file, then the config, then the defaults."""

import pytest

from companion.app.cli import main
from companion.settings.config import BOOT_FILES, load_config


@pytest.fixture
def files(tmp_path, monkeypatch):
    boot, config = tmp_path / "table-companion.toml", tmp_path / "config.toml"
    monkeypatch.setattr("companion.settings.config.BOOT_FILES", (tmp_path / "absent", boot))
    config.write_text('displays = ["oled"]\n[screen]\nmargin = 1\nrotate = 90\nlayout = "flat"\n')
    boot.write_bytes(b"\xef\xbb\xbf[Screen]\r\nMargin = 2\r\nrotate = 180\r\n")
    return boot, config


def test_each_overrules_the_next_and_the_doctor_says_which(files, switch_on, capsys):
    _boot, config = files
    party = switch_on(config=load_config(config))
    party.box.services.settings.choose("screen.margin", 3)
    party.close()
    flags = ["--config", str(config), "--data-dir", str(party.folder), "--display", "none"]
    main(["doctor", "--mock-pins", *flags])
    said = capsys.readouterr().out
    assert 'displays = ["none"] comes from a flag.' in said
    assert "screen.margin = 3.0 comes from the menu." in said
    assert "screen.rotate = 180 comes from the file on the boot partition." in said
    assert 'screen.layout = "flat" comes from the config.' in said


def test_the_boot_file_is_found_when_an_editor_has_added_txt(tmp_path, monkeypatch):
    on_this_card = tuple(tmp_path / each.relative_to("/") for each in BOOT_FILES)
    monkeypatch.setattr("companion.settings.config.BOOT_FILES", on_this_card)
    (card := tmp_path / "boot" / "firmware").mkdir(parents=True)
    (card / "table-companion.toml.txt").write_text("[table]\nforget_pin = 1")
    assert load_config(None).settings.table.forget_pin == 1
    (card / "table-companion.toml").write_text("[table]\nforget_pin = 2")
    assert load_config(None).settings.table.forget_pin == 2


def test_beside_a_running_box_the_doctor_asks_it(party, capsys):
    party.owner.answer_the_doctor()
    party.box.services.notices.fault("gpio", "GPIO 5 is busy.", 0)
    assert main(["doctor", "--data-dir", str(party.folder)]) == 1
    said = capsys.readouterr().out
    assert "The running box reports" in said and "FAULT pins     GPIO 5 is busy." in said
    party.close()
    assert not (party.folder / "doctor.socket").exists()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (b"[screen]\nrotate = 45", "line 2"),
        (b"[screen", "not valid TOML"),
        (b"\xff", "UTF-8"),
        (b'[table]\nhidden_games = ["Glass Towers"]', "the nearest is 'glass-towers'"),
    ],
)
def test_a_bad_boot_file_is_named_on_screen_and_the_box_goes_on(files, switch_on, text, named):
    boot, config = files
    boot.write_bytes(text)
    party = switch_on(config=load_config(config))
    assert "table-companion.toml" in party.view.notice and named in party.view.notice
    assert party.box.services.settings.now.screen.rotate == 90


def test_the_menu_s_file_keeps_its_comments_and_a_bad_one_is_set_aside(switch_on, tmp_path):
    (folder := tmp_path / "data").mkdir()
    file = folder / "settings.toml"
    file.write_text("# mine\n[sound]\nvolume = 10\n")
    switch_on().box.services.settings.choose("table.name", 'The "Keep"')
    assert switch_on().view.widgets[0].headline == 'The "Keep"'
    assert "# mine" in file.read_text()
    file.write_text("[sound]\nvolume = 900\n")
    party = switch_on()
    assert "settings.toml, line 2" in party.view.notice
    party.box.services.settings.choose("sound.volume", 50)
    party.wait(1)
    assert party.view.notice == "" and "900" in (folder / "damaged-settings.toml").read_text()
