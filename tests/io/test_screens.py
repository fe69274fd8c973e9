"""Every kind of screen, at every size: nothing is cut off, overlaps, or is hard to read."""

from itertools import combinations

import blessed
import pytest

from companion.app.games import GAMES
from companion.contracts.theme import PLAIN
from companion.io import prose
from companion.io.sdl.stage import Stage
from companion.io.terminal.drawing import Drawing
from tests.gallery import SCREENS, oled_sheets
from tests.screens import every_screen


def contrast(one, other):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in (v / 255 for v in colour)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def faults_on(stage):
    tiles = list(stage.tiles.values())
    for one, other in combinations(tiles, 2):
        if one.tile.rect.colliderect(other.tile.rect):
            yield f"{one.tile.name} overlaps {other.tile.name}"
    for canvas in (each.canvas for each in tiles):
        yield from (f"does not fit: {text}" for text in canvas.overflowed)
        for line in canvas.written:
            if not canvas.rect.contains(line.rect) or not line.box.inflate(2, 2).contains(
                line.rect
            ):
                yield f"cut off: {line.text}"
            if contrast(line.colour, line.behind) < 4.5:
                yield f"faint: {line.text}"
        for one, other in combinations(canvas.written, 2):
            if one.rect.inflate(-2, -2).colliderect(other.rect):
                yield f"{one.text} overlaps {other.text}"


@pytest.mark.parametrize("size", SCREENS)
def test_on_a_screen_all_text_is_whole_clear_and_legible(size):
    stage, faults = Stage(SCREENS[size]), []
    for name, view in every_screen().items():
        stage.show(view)
        stage.paint(0)
        faults += [f"{name}: {fault}" for fault in faults_on(stage)]
    assert faults == []


@pytest.mark.parametrize("size", [(127, 63), (255, 63)])
def test_on_the_oled_all_text_is_whole_and_clear(size):
    faults = []
    for name, view in every_screen().items():
        for sheet in oled_sheets(view, size):
            for text, (left, top, right, bottom) in sheet.written:
                if min(left, top) < 0 or right > size[0] or bottom > size[1]:
                    faults.append(f"{name}: cut off: {text}")
            for (text, one), (other_text, other) in combinations(sheet.written, 2):
                if all(one[n] < other[n + 2] and other[n] < one[n + 2] for n in (0, 1)):
                    faults.append(f"{name}: {text} overlaps {other_text}")
    assert faults == []


def test_the_oled_alone_says_whose_turn_it_is_and_what_each_button_does():
    for name in ("towers-cards-some", "towers-tellings-shielded", "band-scene", "band-failed"):
        view = every_screen()[name]
        said = " ".join(text for sheet in oled_sheets(view) for text, _ in sheet.written)
        labels = [control.label for station in view.stations for control in station.controls]
        assert [
            word for text in (view.prompt, *labels) for word in text.split() if word not in said
        ] == []


def test_two_hundred_traits_and_eight_long_names_all_come_round_on_the_smallest_screen():
    view, stage, shown = every_screen()["long-200-traits"], Stage(SCREENS["480x320"]), ""
    stage.show(view)
    for page in range(80):
        stage.paint(4 * page)
        assert list(faults_on(stage)) == []
        for tile in ("Words", "Roster"):
            shown += "".join(line.text for line in stage.tiles[tile].canvas.written)
    _, roster, traits, _ = view.panels
    wanted = [*traits.words, *(member.name for member in roster.members)]
    assert [each for each in wanted if each.replace(" ", "") not in shown.replace(" ", "")] == []


def test_an_ordinary_terminal_has_room_for_the_prompt_and_every_button():
    term = blessed.Terminal(kind="xterm-256color", force_styling=True)
    for name, view in every_screen().items():
        lines = Drawing(term, view, 79, 24, 0).lines
        text = " ".join(term.strip_seqs(" ".join(lines)).split())
        assert [line for line in lines if term.length(line) > 79] == [], name
        buttons = [
            line for station in view.stations for line in prose.control_lines(station.controls)
        ]
        assert [each for each in (*view.prompt.split(), *buttons) if each not in text] == [], name


@pytest.mark.parametrize("theme", [PLAIN, *(game.billing.theme for game in GAMES.values())])
def test_every_text_colour_stands_out_from_both_grounds(theme):
    inks = (theme.ink, theme.faint, theme.accent, theme.alarm, *theme.sides)
    assert (
        min(contrast(ink, ground) for ink in inks for ground in (theme.ground, theme.plate)) >= 4.5
    )
