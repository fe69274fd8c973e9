"""`companion voice`, and narration in the voice that it installs. Piper is a small fake."""

import os
import sys
from pathlib import Path

import pygame
import pytest

from companion.api.text import ENGLISH, language
from companion.app.cli import main
from companion.app.commands.voice import sentences_of_the_speeches
from companion.engine.view import TableView
from companion.io.audio.narration import narration
from companion.io.audio.natural_voice import NaturalVoice, sentences
from companion.io.audio.voice import Voice
from companion.io.disk_cache import DiskCache
from companion.owner.health.voice import check_voice
from companion.settings.config import default_config, parse_config
from tests.party import DWARVES, TOWERS


@pytest.fixture(autouse=True)
def piper_said(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).with_name("fake_extra"))
    (log := tmp_path / "piper.log").touch()
    monkeypatch.setenv("FAKE_PIPER_LOG", str(log))

    def since_last_asked():
        said = log.read_text().splitlines()
        log.write_text("")
        return said

    yield since_last_asked
    sys.modules.pop("huggingface_hub", None)


def a_voice(folder, habit="speaks", name="bard"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.onnx").write_text(habit)
    (folder / f"{name}.onnx.json").write_text("{}")
    return folder / f"{name}.onnx"


class Listener:
    """Tells Piper's WAVs from those of the command below."""

    def __init__(self, model, **options):
        self.heard = []
        fallback = ["sh", "-c", "echo RIFF $(cat)"]
        self.voice = Voice(fallback, lambda: True, self, NaturalVoice(model, **options))

    def speak(self, wav):
        self.heard.append("Piper" if b"WAVE" in wav else wav[5:].decode().strip())

    def has_room_to_speak(self):
        return True

    def hush(self):
        self.heard = []

    def hears(self, words, spoken=ENGLISH):
        self.voice.show(TableView("", words, screen=words, language=spoken))
        self.voice.settle()
        self.voice._listener.join()
        return list(self.heard)


@pytest.mark.sweep
def test_one_command_fetches_the_voice_and_renders_every_speech(tmp_path, piper_said, capsys):
    data = ["--data-dir", str(tmp_path / "data")]
    assert main(["voice", *data]) == 0
    assert "en_US-ljspeech-medium is in" in capsys.readouterr().out
    assert {"One world was too small for both.", "Hold nothing back."} < set(piper_said())
    assert [each.name for each in (tmp_path / "data").iterdir()] == ["voice"]

    (tmp_path / "mine.toml").write_text('war = "We fell out."')
    (tmp_path / "config.toml").write_text('[glass-towers]\nspeeches = "mine.toml"')
    main(["voice", "en_US-ljspeech-medium", *data, "--config", str(tmp_path / "config.toml")])
    assert piper_said() == ["We fell out."]

    main(["voice", str(a_voice(tmp_path / "bard").parent), *data])
    assert "Hold nothing back." in piper_said()
    findings = list(check_voice(default_config(), tmp_path / "data"))
    assert findings[0] == ("ok", "Piper's bard narrates.")


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("en_GB-nobody-low", "cannot fetch it from rhasspy/piper-voices (404 Client Error)"),
        ("missing", "no such folder, and not a voice's name"),
        ("empty", "it must hold one voice"),
        ("half", "bard.onnx.json: the voice needs this file too"),
        ("damaged", "Piper cannot speak in this voice (this is no model)"),
    ],
)
def test_a_bad_voice_is_one_line_and_the_old_one_stays(
    tmp_path, monkeypatch, capsys, source, complaint
):
    monkeypatch.chdir(tmp_path)
    old = a_voice(tmp_path / "data" / "voice", name="old")
    (tmp_path / "empty").mkdir()
    a_voice(tmp_path / "half").with_suffix(".onnx.json").unlink()
    a_voice(tmp_path / "damaged", "damaged")
    assert main(["voice", source, "--data-dir", "data"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert sorted((tmp_path / "data").rglob("*.onnx")) == [old]


def test_a_new_voice_does_not_replace_a_folder_with_the_owner_s_files_in_it(tmp_path, capsys):
    (tmp_path / "voice").mkdir()
    (tmp_path / "voice" / "memo.wav").touch()
    assert main(["voice", "--data-dir", str(tmp_path)]) == 1
    assert "memo.wav: move it away" in capsys.readouterr().err
    assert (tmp_path / "voice" / "memo.wav").exists()


def test_without_the_extra_the_command_and_the_doctor_say_how_to_get_it(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setitem(sys.modules, "piper", None)
    assert main(["voice"]) == 1
    assert "table-companion[voice]" in capsys.readouterr().err
    a_voice(tmp_path / "voice")
    verdict, text = next(check_voice(default_config(), tmp_path))
    assert (verdict, text[:16]) == ("FAULT", "bard needs Piper")


def test_a_sentence_is_rendered_once_even_across_a_restart(tmp_path, piper_said):
    model = a_voice(tmp_path / "voice")
    for words in ("Pick a card. Hurry!", "Hurry! Roll"):
        listener = Listener(model)
        assert listener.hears(words) == ["Piper", "Piper"]
        listener.voice.close()
    assert piper_said() == ["Pick a card.", "Hurry!", "Roll."]


@pytest.mark.parametrize("habit", ["dies", "hangs", "damaged"])
def test_when_piper_fails_the_command_says_all_but_the_speeches(
    tmp_path, monkeypatch, caplog, habit
):
    monkeypatch.setattr("companion.io.audio.natural_voice.PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr("companion.io.audio.natural_voice.SECONDS_A_LETTER", 0)
    listener = Listener(a_voice(tmp_path / "voice", habit))
    DiskCache(tmp_path / "voice" / "speeches", 100).store(b"Listen.", b"RIFF WAVE")
    listener.voice._natural.warm_up()
    listener.voice._natural._loader.join()
    assert listener.hears("Read this. Listen. Next.") == ["Read this.", "Piper", "Next."]
    listener.voice.close()
    assert [message[:12] for message in caplog.messages] == ["Piper failed"]


def test_a_small_box_can_have_the_speeches_without_ever_starting_piper(tmp_path, caplog):
    listener = Listener(a_voice(tmp_path / "voice", "damaged"), only_speeches=True)
    DiskCache(tmp_path / "voice" / "speeches", 100).store(b"Listen.", b"RIFF WAVE")
    assert listener.hears("Read this. Listen.") == ["Read this.", "Piper"]
    listener.voice.close()
    assert caplog.messages == []


def test_a_box_whose_cues_go_to_the_buzzer_opens_the_mixer_for_the_voice(switch_on, piper_said):
    party = switch_on(config='[sound]\noutput = "buzzer"\nnarration = true')
    a_voice(party.folder / "voice")
    party.add_extras()
    voice = party.devices.displays[-1]
    voice.show(TableView("", "Gather round", screen="new"))
    voice.settle()
    voice._listener.join()
    assert piper_said() == ["Gather round."]
    assert pygame.mixer.get_init()


def test_a_natural_voice_speaks_only_its_own_language(tmp_path):
    listener = Listener(a_voice(tmp_path / "voice", name="de_DE-bard-low"))
    assert listener.hears("Gather round.") == ["Gather round."]
    assert listener.hears("Kommt näher.", language("de")) == ["Piper"]
    listener.voice.close()


def test_an_owner_s_own_command_comes_before_the_natural_voice(tmp_path):
    a_voice(tmp_path / "voice")
    config = parse_config('[sound]\nspeech_command = ["cat"]', tmp_path / "config.toml")
    said = [text for _, text in check_voice(config, tmp_path)]
    assert said[0] == "cat can narrate."
    assert said[1].startswith("bard is not used")


@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_the_first_page_is_narrated_in_the_sentences_that_were_rendered_ahead(party, game):
    party.start(game, (1, 2))
    narrated = set(sentences("\n".join(narration(party.view))))
    page = set(sentences(party.view.widgets[0].body))
    assert page
    assert page <= narrated & set(sentences_of_the_speeches(party.config))


def test_the_cache_drops_what_has_gone_unused_for_longest(tmp_path):
    cache = DiskCache(tmp_path / "said", most_bytes=25)
    for key in (b"old", b"used again"):
        cache.put(key, bytes(10))
    for file in (tmp_path / "said").iterdir():
        os.utime(file, (0, 0))
    cache.get(b"used again")
    cache.put(b"new", bytes(10))
    assert [key for key in (b"old", b"used again", b"new") if not cache.get(key)] == [b"old"]
