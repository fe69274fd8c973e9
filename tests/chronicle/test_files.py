"""The PDF and the card, as a reader of each finds them."""

import json
import re
import shutil
import subprocess
from datetime import date
from io import BytesIO
from pathlib import Path

import fontpkg
import pytest
from msgspec.structs import replace
from PIL import Image

from companion.api import Chapter, Chronicle, Game
from companion.api.text import ENGLISH
from companion.app.cli import main
from companion.chronicle.contents import Contents
from companion.chronicle.files import write_file
from companion.chronicle.layout import Layout
from companion.chronicle.lettering import width_of
from companion.chronicle.marks import Words
from companion.engine.games import Games
from companion.games.dwarves_and_trolls.rules import moves as m
from tests.chronicle.stories import a_crowded_story

BAND, TOWERS = Games()["dwarves-and-trolls"], Games()["glass-towers"]
POSTSCRIPT_FONT = Path("/usr/share/fonts/opentype/urw-base35/P052-Roman.otf")
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")


def text_of(pdf):
    read = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True)
    return " ".join(read.stdout.decode().split())


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def pictures_in(pdf):
    return pdf.count(b"/Subtype /Image")


def file_of(suffix, game, story, language, played_on=None, own_font=""):
    return write_file(Contents(game, story, language, played_on), suffix, own_font)


def saying(words):
    return Chronicle(words, (), Chapter("The end", ""))


@needs_poppler
def test_a_pdf_keeps_polish_greek_cyrillic_and_markup_as_text():
    words = "Żółć Ξένια Жанна <b>&amp;(\\"
    pdf = file_of(".pdf", TOWERS, saying(words), ENGLISH, date(2031, 3, 9))
    assert words in text_of(pdf)
    assert "9 March 2031" in text_of(pdf)
    assert (pages_in(pdf), pictures_in(pdf)) == (1, 0)


def test_text_in_a_font_whose_licence_forbids_embedding_is_drawn(tmp_path):
    font = bytearray(fontpkg.path("Fira Sans Condensed", 900).read_bytes())
    entry = font.index(b"OS/2")
    table = int.from_bytes(font[entry + 8 : entry + 12])
    font[table + 8 : table + 10] = (2).to_bytes(2)
    (own := tmp_path / "own.ttf").write_bytes(font)
    pdf = file_of(".pdf", TOWERS, saying("Ξένια"), ENGLISH, own_font=str(own))
    assert pictures_in(pdf) > 0
    assert b"FiraSansCondensed-Black" not in pdf


@pytest.mark.skipif(not POSTSCRIPT_FONT.exists(), reason="fonts-urw-base35 is not installed")
def test_text_in_a_font_with_postscript_outlines_is_drawn():
    pdf = file_of(".pdf", TOWERS, saying("Ξένια"), ENGLISH, own_font=str(POSTSCRIPT_FONT))
    assert pictures_in(pdf) > 0


def test_the_card_draws_with_the_owners_font():
    heavy = str(fontpkg.path("Fira Sans Condensed", 900))
    plain, own = (file_of(".png", TOWERS, saying("Ξ"), ENGLISH, None, it) for it in ("", heavy))
    assert plain != own


@pytest.fixture(scope="module")
def crowded():
    return BAND.chronicle(m.Header("trolls", 8), list(a_crowded_story(scenes=30)))


@pytest.mark.sweep
@needs_poppler
def test_eight_players_who_wrote_all_they_could_fit_on_two_pages(crowded):
    pdf = file_of(".pdf", BAND, crowded, ENGLISH)
    assert pages_in(pdf) == 2
    printed = text_of(pdf).replace(" ", "")
    for person in crowded.tale.closing.roll:
        assert all(str(line).replace(" ", "") in printed for line in (person.name, *person.lines))
    assert "rolled" not in printed


def test_no_line_runs_over_the_edge(crowded):
    layout = Layout(Contents(BAND, crowded, ENGLISH, None), BAND.theme, 960, 34, "")
    blocks = [*layout.head(), layout.episode(crowded.tale.episodes[0]), *layout.closing()]
    for words in (mark for block in blocks for mark in block.marks if isinstance(mark, Words)):
        width = width_of(words.text, words.style)
        left = words.x - width / 2 if words.centred else words.x
        assert 0 <= left <= left + width <= 960, words.text


def test_a_game_with_no_chronicle_of_its_own_still_has_all_three():
    story = Game.chronicle(TOWERS, None, ["one", "two"])
    assert b"2 moves were made." in file_of(".html", TOWERS, story, ENGLISH)
    assert pages_in(file_of(".pdf", TOWERS, story, ENGLISH)) == 1
    assert Image.open(BytesIO(file_of(".png", TOWERS, story, ENGLISH))).width == 1080


@pytest.mark.parametrize(
    ("name", "begins"),
    [("war.PDF", b"%PDF"), ("war.Png", b"\x89PNG"), ("war.jpg", b"<!doc"), ("pdf", b"<!doc")],
)
def test_the_name_chooses_the_kind_of_file(tmp_path, name, begins):
    record = tmp_path / "war.jsonl"
    record.write_text(json.dumps({"format": 1, "game": "glass-towers"}))
    assert main(["chronicle", str(record), "-o", str(tmp_path / name)]) == 0
    assert (tmp_path / name).read_bytes().startswith(begins)


def test_a_name_of_24_letters_is_not_broken(crowded):
    name = "Wolfeschlegelsteinhausen"
    people = tuple(replace(person, name=name) for person in crowded.tale.cast)
    closing = replace(crowded.tale.closing, roll=people)
    story = replace(crowded, tale=replace(crowded.tale, cast=people, closing=closing))
    layout = Layout(Contents(BAND, story, ENGLISH, None), BAND.theme, 500, 10, "")
    marks = [mark for block in (*layout.head(), *layout.closing()) for mark in block.marks]
    assert [mark.text for mark in marks if isinstance(mark, Words)].count(name) == 2 * len(people)


@needs_poppler
def test_the_words_round_an_emoji_stay_text():
    pdf = file_of(".pdf", TOWERS, saying("Glóin 🍺 drinks deep"), ENGLISH)
    assert ("Glóin drinks deep" in text_of(pdf), pictures_in(pdf)) == (True, 2)  # with its mask
