"""Whole games, filmed on the virtual clock: what is drawn and said keeps to its budgets."""

import io
import shutil
import subprocess
import wave
from statistics import median

import pytest
from msgspec.structs import replace

from companion.api.locale_folder import language_codes
from companion.api.testing import BUDGETS, budgets, check_words_are_few, glance
from companion.api.text import language
from companion.engine.games import BUILT_IN, game_class
from companion.io.audio.narration import narration
from companion.io.devices import Display
from companion.io.displays.oled.panel import OledPanel
from companion.io.displays.oled.sheet import Sheet
from tests.every_screen import every_screen, screen
from tests.io.screen_faults import over_glare
from tests.party import DWARVES, SHORTEST, TOWERS
from tests.screen_sizes import unlettered_stage

pytestmark = pytest.mark.sweep


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_game_keeps_to_the_kit_s_budgets_in_every_language(name):
    for check in BUDGETS:
        check(game_class(name))
    for code in language_codes():
        check_words_are_few(game_class(name), code)


@pytest.mark.parametrize(("game", "players"), [(TOWERS, 5), (DWARVES, 4)])
def test_over_a_whole_game_the_median_screen_is_read_at_a_glance(party, game, players):
    party.start(game, range(1, players + 1), *SHORTEST[game])
    party.seen.views.clear()
    party.bots_play(game)
    screens = {(view.screen, view.instruction): view for _at, view in party.seen.views[::-1]}
    for size in ("800x480", "1920x1080-flat"):
        stage, counts, in_a_countdown = unlettered_stage(size), [], [0]
        for view in list(screens.values())[::2]:
            stage.show(over_glare(view))
            stage.paint(0)
            counts.append(len(glance.words_on(stage, view)))
            in_a_countdown += counts[-1:] * glance.has_a_countdown(view)
        assert 10 < median(counts) <= budgets.USUAL_WORDS, size
        assert max(in_a_countdown) <= budgets.MOST_IN_A_COUNTDOWN, size


@pytest.mark.parametrize("size", ["800x480", "1920x1080"])
def test_upright_no_screen_of_play_or_of_the_lobby_has_small_type_or_a_small_die(size):
    stage, dice = unlettered_stage(size), []
    for name, view in every_screen().items():
        if name.startswith(("towers", "band", "box")):
            stage.show(over_glare(view))
            stage.paint(0)
            assert glance.smallest_type(stage) >= budgets.LEAST_TYPE, name
            dice += glance.dice_heights(stage)
    assert min(dice) > budgets.LEAST_DIE - 0.005  # for whole pixels


def seconds_to_say(view):
    command = ["espeak-ng", "--stdin", "--stdout", "-v", view.language.about.espeak_voice]
    said = "\n".join(narration(view)).encode()
    sound = subprocess.run(command, input=said, capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(sound)) as speech:
        return len(sound) / speech.getsampwidth() / speech.getframerate()


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
@pytest.mark.parametrize("code", language_codes())
def test_before_a_turn_to_speak_the_voice_takes_four_seconds(code):
    turns = {
        name: seconds_to_say(view)
        for name, english in every_screen().items()
        if english.announcement and not english.moment and not name.startswith("long")
        for view in [replace(english, notice="", language=language(code))]
    }
    most = budgets.MOST_SECONDS * (1 if code == "en" else budgets.IN_TRANSLATION)
    assert {"towers-tellings-standing", "band-place", "band-twist"} <= turns.keys()
    assert {name: seconds for name, seconds in turns.items() if seconds > most} == {}


@pytest.mark.parametrize(
    ("code", "heard"), [("en", "10 to 0, minus 3."), ("fr", "10 à 0, moins 3.")]
)
def test_the_voice_reads_a_score_and_a_minus_as_people_say_them(code, heard):
    view = replace(screen("band-scene"), announcement="10-0, -3", language=language(code))
    assert narration(view) == [heard]


class OledFilm(Display):
    """How long each offer waited to be seen, and those that lapsed unseen."""

    def __init__(self, party, monkeypatch):
        self.now, self.view = party.clock.now, party.shown
        self.unseen, self.offered, self.waits, self.lapsed = {}, set(), [], []
        self.written = []
        write, put = Sheet.write, OledPanel.put

        def spy_on_words(sheet, text, *rest, **options):
            self.written.append(sheet.say(text))
            write(sheet, text, *rest, **options)

        def spy_on_frames(panel, *frame):
            self.see(" ".join(self.written))
            self.written.clear()
            put(panel, *frame)

        monkeypatch.setattr(Sheet, "write", spy_on_words)
        monkeypatch.setattr(OledPanel, "put", spy_on_frames)
        party.devices.displays.insert(0, self)

    def show(self, view):
        offered = {offer for station in view.stations for offer in station.offers}
        for offer in self.unseen.keys() - offered:
            self.lapsed.append((str(offer.label), self.now() - self.unseen.pop(offer)))
        self.unseen |= dict.fromkeys(offered - self.offered, self.now())
        self.view, self.offered = view, offered

    def see(self, written):
        for offer in [each for each in self.unseen if glance.is_named(each, self.view, written)]:
            self.waits.append((str(offer.label), self.now() - self.unseen.pop(offer)))


@pytest.mark.parametrize("width", [128, 256])
@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_in_a_whole_game_the_oled_shows_each_offer_within_four_seconds(
    switch_on, monkeypatch, game, width
):
    driver = '[oled]\ndriver = "ssd1322"\ndc_pin = 2\nreset_pin = "none"' if width == 256 else ""
    monkeypatch.setattr("companion.settings.config.check_settings", lambda *_: None)  # SPI's pins
    party = switch_on(display="oled", config=driver, record=False)
    film = OledFilm(party.start(game, range(1, 6), *SHORTEST[game]), monkeypatch)
    party.bots_play(game)
    assert len(film.waits) > 100
    assert [each for each in film.waits + film.lapsed if each[1] > budgets.MOST_SECONDS] == []


def test_in_an_hour_left_to_the_clock_the_oled_shows_every_offer_while_it_stands(
    switch_on, monkeypatch
):
    party = switch_on(display="oled", record=False).to_war()
    film = OledFilm(party, monkeypatch)
    party.play_cards("abab")
    party.wait(9)
    party.order("Strike")
    party.wait(100)
    seen = {label for label, _seconds in film.waits}
    assert {"Strike the Tower", "Surprise attack", "Lower the shield", "Done", "Award +1"} <= seen
    assert [each for each in film.lapsed if each[1] > 0.5] == []
