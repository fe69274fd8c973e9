"""Names in other alphabets, and with invisible characters, on the screen and on the OLED."""

import shutil
import string
import unicodedata

import pygame
import pytest

from companion.api import Passage, WordList
from companion.engine.view import TableView
from companion.io.displays.oled.sheet import Sheet
from companion.io.displays.pygame import lettering
from companion.io.displays.pygame.stage import Stage
from companion.settings.sections import ScreenSettings
from companion.typography import fonts
from companion.typography.fonts import Face
from companion.typography.runs import IN_EVERY_FACE, Run, can_draw, runs
from tests.every_screen import screen
from tests.party import DWARVES
from tools.gallery import oled_strip

WHITE = (255, 255, 255)
TITLE = Face("Marcellus", 400)
FACES = [
    lettering.BODY,
    lettering.BOLD,
    *(Face(family, bold) for family, bold in fonts.BUNDLED.items() if bold != 600),
]
ALPHABETS = {
    "Latin": [*range(0x21, 0x7F), *range(0xC0, 0x180), *range(0x218, 0x21C)],
    "Greek": range(0x386, 0x3CF),
    "Cyrillic": [*range(0x400, 0x460), 0x490, 0x491],
}
IN_NO_FONT = "\U0010fffd"


def letters(alphabet):
    return [chr(code) for code in ALPHABETS[alphabet] if unicodedata.name(chr(code), "")]


def on_screen(text, face=TITLE):
    image = lettering.rendered(text, face, 30, WHITE)
    return pygame.image.tobytes(image.subsurface(image.get_bounding_rect()), "RGBA")


def on_oled(text, size=11):
    sheet = Sheet((127, 63), "")
    sheet.write(text, size, 10, 10)
    return sheet.image.tobytes()


@pytest.fixture
def no_system_fonts(monkeypatch):
    def forget():
        for cached in (fonts.file_with, runs, lettering._shaped, lettering._shaped_width):
            cached.cache_clear()

    monkeypatch.setattr(fonts, "_from_the_system", lambda kind, letters: ())
    forget()
    yield
    forget()


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_every_face_has_every_letter_on_a_bare_system(no_system_fonts, alphabet):
    for face in (*FACES, Face("PT Sans", 400)):
        assert [each for each in letters(alphabet) if not can_draw(each, face)] == [], face


def test_a_letter_that_no_font_has_is_a_question_mark_and_no_box():
    assert on_screen(f"Bo{IN_NO_FONT}") == on_screen("Bo?")
    assert on_oled(f"Bo{IN_NO_FONT}") == on_oled("Bo?")


def test_what_cannot_be_drawn_is_kept_and_said_at_entry(no_system_fonts, party):
    party.start(DWARVES, (1, 2, 3)).turn_pages()
    party.type("李\n")
    assert party.flow.name == "李"
    assert party.view.notice == "This box has no font for part of that, and draws ? in its place."


def test_a_headline_shows_a_greek_name_and_not_boxes():
    def pictures(name):
        view = TableView(name, "", (Passage(headline=name),))
        screen = Stage(ScreenSettings(size=(480, 320))).photograph(view)
        return screen.tobytes(), oled_strip(view).tobytes()

    for hera, thea in zip(pictures("Ήρα"), pictures("Θέα"), strict=True):
        assert hera != thea


def test_a_letter_comes_from_the_face_then_the_owners_font_then_a_bundled_one():
    own = fonts.file_of(Face("PT Serif", 400))  # which has Cyrillic, and no Greek
    assert list(runs("Bob Жλ", Face("Marcellus", 400, own))) == [
        Run(fonts.file_of(TITLE), "Bob "),
        Run(own, "Ж"),
        Run(fonts.file_of(lettering.BODY), "λ"),
    ]


@pytest.mark.skipif(not shutil.which("fc-match"), reason="needs fontconfig and DejaVu Sans")
def test_a_georgian_letter_comes_from_the_system():
    assert on_screen("ქ") != on_screen(IN_NO_FONT)
    assert on_oled("ქ") != on_oled(IN_NO_FONT)


def test_mixed_alphabets_are_as_wide_as_they_were_measured():
    line = "Ήρα and Жанна fight Zoë"
    image = lettering.rendered(line, TITLE, 30, WHITE)
    assert image.width == lettering.measure(line, TITLE, 30)
    assert image.width - image.get_bounding_rect().width < 5
    sheet = Sheet((255, 63), "")
    sheet.write(line, 11, 0)
    _, _, right, _ = sheet.image.getbbox()
    assert abs(right - sheet.measure(line, 11)) <= 1


@pytest.mark.parametrize("unseen", ["\ufe0f", "\u200d", "\u200b", "\xad", "\0", "\U000e0100"])
def test_an_invisible_character_takes_no_room(unseen):
    assert on_screen(f"Bo{unseen}b") == on_screen("Bob")
    assert on_oled(f"Bo{unseen}b") == on_oled("Bob")


@pytest.mark.parametrize("name", ["\ufe0f", "\u200d\u200d", "\u0301", "\u2060 \ufe0f", "\ud83d"])
def test_a_name_with_no_width_can_be_shown(name):
    view = TableView(name, name, (Passage(name, name, name), WordList(name, (name,), (name,))))
    Stage(ScreenSettings(size=(480, 320))).photograph(view)
    oled_strip(view)


def test_plain_latin_is_never_searched_for(monkeypatch):
    monkeypatch.setattr(fonts, "opened", None)
    assert IN_EVERY_FACE.issuperset(string.ascii_letters + "Zoë · “ß”")
    Stage(ScreenSettings(size=(500, 330))).photograph(screen("towers-cards-some"))


def test_what_is_taken_for_granted_is_in_every_face():
    for face in (*FACES, Face("PT Sans", 400)):
        file = fonts.file_of(face)
        assert [each for each in IN_EVERY_FACE if not fonts.has(file, each)] == [], face


@pytest.mark.parametrize("display", ["pygame", "oled"])
@pytest.mark.parametrize(
    ("file", "complaint"),
    [("gone.ttf", "is missing or cannot be read."), ("notes.ttf", "is not a .ttf or .otf font.")],
)
def test_a_bad_font_is_one_line_and_the_game_goes_on(switch_on, tmp_path, display, file, complaint):
    (tmp_path / "notes.ttf").write_text("Not a font")
    party = switch_on(display=display, config=f'[screen]\nfont = "{tmp_path / file}"')
    assert party.view.notice == f"screen.font: {tmp_path / file} {complaint}"


def test_words_with_tails_stand_on_the_same_line_as_those_without():
    for size in (12, 14, 15, 33):
        line = lettering.rendered("H Hy", lettering.BODY, size, (255, 255, 255))
        width = lettering.measure("H", lettering.BODY, size)
        first = line.subsurface(0, 0, width, line.height).get_bounding_rect()
        second = line.subsurface(width, 0, line.width - width, line.height).get_bounding_rect()
        assert first.top == second.top
