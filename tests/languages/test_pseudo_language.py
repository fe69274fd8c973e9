"""No sentence escapes the catalogues, on any display, phone or chronicle."""

import html
import json
import re
from datetime import date
from pathlib import Path

import blessed
import pytest
from msgspec.structs import replace

from companion.api.locale_folder import language_codes
from companion.api.testing import fit
from companion.api.text import language
from companion.chronicle.contents import Contents
from companion.chronicle.page import write_page
from companion.engine.games import Games
from companion.io.audio.narration import narration
from companion.io.displays.terminal.drawing import Drawing
from companion.storage.records import read_record
from tests.every_screen import FULL, STEMS, every_screen
from tests.languages.pseudo import CODE
from tests.owner.page import OwnersPhone
from tests.party import DWARVES, SHORTEST, TOWERS
from tests.phones.phone_party import Phone, PhoneParty
from tests.screen_sizes import unlettered_stage

pytestmark = pytest.mark.sweep
RECORDS = sorted((Path(__file__).parent.parent / "records").glob("*.jsonl"))
TYPED = " ".join([*STEMS, FULL, "mud lantern oil http owner wm4k9xqh Table mumamemumamemu"])
KEYS_AND_DEVICES = "qwertyuiop asdfghjkl zxcvbnm gpio"
# What a phone's script reads, and does not show.
NOT_SHOWN = {"screen", "language", "theme", "kind", "key", "lamp", "picked", "tone", "chronicle"}
NOT_SHOWN |= {"widgets", "shown_in"}
IN_FINDINGS = f"{TOWERS} {DWARVES} espeak-ng backup.db language {CODE} phones.enabled address true"
IN_FINDINGS += " mock gpiozero"  # the pin library's names
NOT_SHOWN_TO_THE_OWNER = {"name", "key", "kind", "language", "verdict", "part"}


def latin_words(texts, typed=TYPED):
    """But for what was typed, and one letter repeated, as in a terminal's sketches."""
    found = {word for text in texts for word in re.findall(r"[A-Za-z]{2,}", text)}
    return {word for word in found if word.lower() not in typed.lower() and len(set(word)) > 1}


@pytest.fixture(scope="module")
def screens(pseudo_language):
    views = every_screen(CODE).items()
    return {name: view for name, view in views if not name.startswith("long")}


def escapes(screens, said):
    """The other languages' own names are on show in the list of games and in the Menu."""
    typed = " ".join(
        [TYPED, KEYS_AND_DEVICES, *(language(code).about.name for code in language_codes())]
    )
    found = {name: latin_words(said(view), typed) for name, view in screens.items()}
    return {name: words for name, words in found.items() if words}


def test_the_search_finds_a_plain_string(screens):
    view = replace(screens["towers-cards-some"], instruction="Pick a card")
    assert escapes({"hour": view}, narration) == {"hour": {"Pick", "card"}}


def test_on_the_screen(screens):
    stage = unlettered_stage("800x480")

    def said(view):
        stage.show(replace(view, scenery=None))
        stage.paint(0)
        canvases = (tile.canvas for tile in stage.tiles.values() if tile.canvas)
        return [line.text for canvas in canvases for line in canvas.written]

    assert escapes(screens, said) == {}


def test_on_the_oled(screens):
    def said(view):
        return [text for sheet in fit.oled_sheets(view) for text, _box in sheet.written]

    assert escapes(screens, said) == {}


def test_in_a_terminal(screens):
    term = blessed.Terminal(kind="xterm-256color", force_styling=True)

    def said(view):
        return map(term.strip_seqs, Drawing(term, view, 200, 100, page=0).lines)

    assert escapes(screens, said) == {}


def test_in_the_voice(screens):
    assert escapes(screens, narration) == {}


def shown_on_a_phone(data):
    if isinstance(data, dict):
        if "words" in data and "name" in data:  # a picture, whose name is its address
            return [data["words"]]
        data = [value for key, value in data.items() if key not in NOT_SHOWN]
    if isinstance(data, list):
        return [text for each in data for text in shown_on_a_phone(each)]
    return [data] if isinstance(data, str) else []


@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_on_a_phone_through_a_whole_game(pseudo_language, tmp_path, game):
    with PhoneParty(tmp_path) as party:
        party.box.services.settings.choose("language", CODE)
        phone, said = Phone(party).join(), set()

        def look():
            party.wait(0)
            said.update(shown_on_a_phone(phone.page))

        look()
        party.start(game, (1, 2, 3), *SHORTEST[game])
        party.bots_play(game, until=look)
        said.update(json.loads(phone.request("GET", "/words").body).values())
    assert len(said) > 100
    assert latin_words(said) == set()


def test_on_the_owner_s_page(pseudo_language, tmp_path):
    with PhoneParty(tmp_path) as party:
        owner = OwnersPhone(party).scan()
        party.box.services.settings.choose("language", CODE)
        for game in (TOWERS, DWARVES):
            party.start(game, (1, 2), *SHORTEST[game]).bots_play(game)
            party.press("Leave")
        paths = ("words", "overview", "summary", "games", "texts", "health")
        answers = [owner.get(path) for path in paths]
        answers += [
            owner.post(f"games/{answers[3][0]['key']}/delete"),
            owner.post("pin", presses="a"),
        ]
    del answers[1]["links"]
    said = shown_on_the_owner_s_page(answers)
    assert len(said) > 200
    names = " ".join(language(code).about.name for code in language_codes())
    assert latin_words(said, f"{TYPED} {names} {IN_FINDINGS} {tmp_path} table-kit") == set()


def shown_on_the_owner_s_page(data):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key not in NOT_SHOWN_TO_THE_OWNER]
    if isinstance(data, list):
        return [text for each in data for text in shown_on_the_owner_s_page(each)]
    return [data] if isinstance(data, str) else []


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_in_a_chronicle(pseudo_language, file):
    record = read_record(file, Games())
    story = record.game.chronicle(record.header, record.moves)
    page = write_page(
        Contents(record.game, story, pseudo_language, date(2031, 5, 9)), False
    ).decode()
    text = html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", page))
    written = []
    for move in record.moves:
        record.game.reword_move(move, lambda word: written.append(word.text) or word.text)
    assert latin_words([text], " ".join(written)) == set()
