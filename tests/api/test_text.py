"""Text stays a message until a display says it, in whichever language."""

import re
from pathlib import Path

import msgspec
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import companion
from companion.api import Text, _, join, ngettext
from companion.api.text import Language

SOURCE = Path(companion.__file__).parent


def test_a_language_chooses_its_own_plurals_and_word_order(tmp_path, monkeypatch):
    polish = Catalog(locale="pl")
    polish.add(("{n} pearl", "{n} pearls"), ("{n} perła", "{n} perły", "{n} pereł"))
    polish.add("{name} has {what}", "{what} ma {name}")
    (tmp_path / "pl").mkdir()
    with (tmp_path / "pl/box.po").open("wb") as file:
        write_po(file, polish)
    monkeypatch.setattr("companion.api.text.FOLDERS", [tmp_path])

    texts = [
        _("{name} has {what}", name="Ola", what=ngettext("{n} pearl", "{n} pearls", count))
        for count in (1, 3, 5)
    ]
    said = Language("pl").say(join(". ", [*texts, "", _("Not translated")]))
    assert said == "1 perła ma Ola. 3 perły ma Ola. 5 pereł ma Ola. Not translated"
    assert str(join(". ", texts)) == "Ola has 1 pearl. Ola has 3 pearls. Ola has 5 pearls"


def test_a_player_s_word_is_never_read_as_a_pattern():
    assert str(_("{name} rolls", name="{0.__class__} %s")) == "{0.__class__} %s rolls"


def test_a_message_comes_back_whole_from_a_save():
    text = join(", ", [_("{who} waits", who=_("the GM")), ngettext("{n} Hour", "{n} Hours", 2)])
    assert msgspec.json.decode(msgspec.json.encode(text), type=Text) == text


def test_every_message_can_be_extracted_and_has_only_named_gaps():
    found = [message for _file, _line, message, *_rest in extract_from_dir(SOURCE)]
    patterns = [each for message in found for each in _forms(message)]
    assert {"Take back {what}?", "Pick a card in secret"} <= set(patterns)
    assert [each for each in patterns if re.search(r"\{(?![a-z_]+\})", each)] == []


def _forms(message):
    return [message] if isinstance(message, str) else [each for each in message if each]
