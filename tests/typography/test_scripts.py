"""Names and lines in every script: their order, their joining, and how each output draws them."""

import shutil
from functools import partial

import pytest
from PIL import ImageChops, ImageFilter, ImageOps, ImageStat
from playwright.sync_api import sync_playwright

from companion.api import ENGLISH, _, join, words
from companion.typography import shaping
from companion.typography.fonts import file_with, is_in_colour
from companion.typography.runs import can_draw, runs
from companion.typography.wrapping import wrap
from tools import scripts
from tools.scripts import FACE, SAMPLES

pytestmark = pytest.mark.skipif(
    not all(can_draw(name, FACE) for name, _line in SAMPLES.values()),
    reason="needs fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji",
)


def as_seen(line):
    """From the left."""
    return "".join(run.text[::-1] if run.is_right_to_left else run.text for run in runs(line, FACE))


def glyphs(text):
    (run,) = runs(text, FACE)
    return [glyph.number for glyph in shaping.shaped(run).glyphs]


def test_a_hebrew_line_with_commas_and_a_number_runs_from_the_right():
    assert as_seen("אב, גד 12, הו.") == ".וה ,12 דג ,בא"


def test_a_name_does_not_turn_round_the_sentence_or_the_list_that_holds_it():
    message = _("{name}: add 1 of 2", name="אב")
    assert as_seen(ENGLISH.say(message)) == "בא: add 1 of 2"
    assert as_seen(ENGLISH.say(join(", ", ["אב", "גד"]))) == "בא, דג"
    assert str(message) == "אב: add 1 of 2"


def test_each_line_of_a_wrapped_paragraph_runs_as_it_did_in_the_whole():
    def lines(text):
        return list(map(as_seen, wrap(ENGLISH.say(text), 7, lambda line: len(as_seen(line)))))

    assert lines("אבג דהו Bob זח!") == ["והד גבא", "!חז Bob"]
    assert lines(_("At {place} ok", place="אבג דהו!")) == ["At גבא", "!והד ok"]


def test_arabic_letters_join_and_brackets_are_mirrored():
    alone = [glyph for letter in reversed("سمير") for glyph in glyphs(letter)]
    assert len(glyphs("سمير")) == 4 and not set(glyphs("سمير")) & set(alone)
    closing = next(run for run in runs("א(ב)", FACE) if run.text == ")")
    opening = closing._replace(text="(", is_right_to_left=False)
    assert shaping.shaped(closing) == shaping.shaped(opening)


def test_a_devanagari_vowel_goes_before_its_letter_and_a_conjunct_is_one():
    ka = glyphs("का")[0]
    assert glyphs("कि")[1] == ka
    assert len(glyphs("क्षा")) == 2


def test_an_emoji_of_several_parts_is_one_picture_and_leaves_its_neighbours_in_their_type():
    before, emoji, after = runs("Glóin 👩🏽‍🚒 Zoë", FACE)
    assert is_in_colour(emoji.file) and len(shaping.shaped(emoji).glyphs) == 1
    assert before.file == after.file == file_with("G", FACE) and not before.needs_shaping


def test_each_emoji_is_a_run_so_that_the_oled_weighs_its_lightness_alone():
    assert [run.text for run in runs("💣🔥", FACE)] == ["💣", "🔥"]


def test_a_line_breaks_between_chinese_letters_and_never_inside_one():
    by_length = partial(wrap, measure=len)
    assert by_length("山那边。就是家", 3) == ("山那", "边。就", "是家")
    assert by_length("ที่นี่มี", 4) == ("ที่", "นี่", "มี")


def test_a_phones_apostrophe_makes_no_new_word():
    assert words.visible("Giant\u2019s toe") == words.visible("giant's toe")


@pytest.fixture(scope="module")
def page():
    if not (shutil.which("chromium") and shutil.which("pdftoppm")):
        pytest.skip("needs Chromium and poppler")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": scripts.WIDTH, "height": scripts.HEIGHT})


def unlikeness(one, other):
    """Of their ink, at one size and a little blurred: 0 for the same, and 1 for none in common."""
    inks = [ImageOps.invert(each.convert("L")) for each in (one, other)]
    blur = ImageFilter.GaussianBlur(2)
    first, second = (ink.crop(ink.getbbox()).resize((256, 24)).filter(blur) for ink in inks)
    apart = ImageStat.Stat(ImageChops.difference(first, second)).sum[0]
    return apart / (ImageStat.Stat(first).sum[0] + ImageStat.Stat(second).sum[0])


@pytest.mark.sweep
@pytest.mark.parametrize("script", SAMPLES)
def test_each_output_draws_what_chromium_does(page, script):
    for text in SAMPLES[script]:
        wanted = scripts.in_chromium(page, text)
        for output in (scripts.on_the_screen, scripts.on_the_card, scripts.in_the_pdf):
            assert unlikeness(output(text), wanted) < 0.2, (output, text)  # unshaped Arabic is 0.4
