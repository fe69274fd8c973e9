"""Saves that the format 1 release made, stopped at every kind of step, go on as they did there.

Each line of an `.expected.jsonl` is what that release itself did with the save.
"""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from companion.engine.journal import Journal
from companion.games.dwarves_and_trolls.rules.moves import Roll
from companion.storage import database, tables
from tests.engine.old_saves import as_json, assert_is_at, mostly_swept, only
from tests.party import DWARVES, TOWERS

FIXTURES = Path(__file__).parents[1] / "format1"
FILES = {TOWERS: "towers-steps", DWARVES: "dwarves-steps"}
STEPS = {
    TOWERS: "speech muster turn-away deploy cards reveal tellings bell committee verdict",
    DWARVES: "intro name words pick hindrance scene speak sacrifice roll own-die tumble won failed "
    "cross twist last-words crippled disaster honour",
}


def saves_of(game):
    lines = (FIXTURES / f"{FILES[game]}.expected.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


SAVES = [
    pytest.param(game, save, id=save["stopped at"]) for game in FILES for save in saves_of(game)
]
UNFINISHED = [each for each in SAVES if "next moves" in each.values[1]]
UNDOABLE = [each for each in SAVES if "undo" in each.values[1]]


@pytest.fixture
def resumed(switch_on, tmp_path):
    def resume(game, save):
        (tmp_path / "data").mkdir(exist_ok=True)
        shutil.copy(FIXTURES / f"{FILES[game]}.db", tmp_path / "data/games.db")
        party = switch_on(record=False)
        party.choose("Play something else")
        party.choose(f"Resume game {save['id']}:")
        return party

    return resume


@pytest.mark.parametrize("game", FILES)
def test_the_saves_hold_every_step_and_use_every_field_of_the_flow(game):
    flows = [save["flow"] for save in saves_of(game)]
    assert {flow["step"] for flow in flows} == set(STEPS[game].split())
    assert [name for name in flows[0] if all(flow[name] == flows[0][name] for flow in flows)] == []


@pytest.mark.parametrize("game", FILES)
def test_each_save_opens_whole_at_its_step(party, game):
    db = database.connect(FIXTURES / f"{FILES[game]}.db", "immutable=1")
    for save in saves_of(game):
        row = tables.game(db, save["id"])
        entries = tables.readable(tables.entries(db, row.id))
        journal = Journal(party.config.games[game], row.header, entries)
        assert (row.status, len(journal.entries)) == (save["status"], row.steps)
        assert_is_at(journal.last.flow, save["flow"])
        assert as_json(journal.last.seats) == save["seats"]
        assert only(save["result"], as_json(journal.game.result(journal.state))) == save["result"]
    db.close()


def band_dice(game, band, moves):
    """Each die that was rolled in a conflict, by its place in the story."""
    dice = {}
    for move in moves:
        if isinstance(move, Roll):
            dice[band.scene.number, band.scene.conflicts, move.seat] = move.die
        band = game.apply(band, move)
    return dice


@pytest.mark.parametrize(("game", "save"), mostly_swept(UNFINISHED))
def test_it_resumes_with_the_same_clock_and_can_be_played_on(resumed, game, save):
    party = resumed(game, save)
    is_timed = game == TOWERS and party.flow.practice is None and not party.match.unhurried
    if is_timed and party.flow.step in ("muster", "deploy", "cards", "bell", "committee"):
        assert party.view.clock.digits == save["clock"]
    elif game == DWARVES and save["clock"].endswith("min"):  # it counted up, and now counts down
        played = party.state.header.minutes - party.view.clock.seconds / 60
        assert played == pytest.approx(int(save["clock"].split()[0]), abs=1)
    enough = len(party.journal.entries) + 12
    party.menu()
    party.bots_play(game, until=lambda: len(party.journal.entries) >= enough)
    assert len(party.journal.entries) >= enough or party.match.step.ends_game
    assert not party.box.has_met_a_bug


@pytest.mark.parametrize("step", ["speak", "roll conflict", "roll conflict undone", "sacrifice"])
def test_a_conflict_goes_on_with_the_same_dice(resumed, step):
    save = next(each for each in saves_of(DWARVES) if each["stopped at"] == step)
    party = resumed(DWARVES, save)
    game, band, before = party.match.game, party.state, len(party.journal.moves)
    party.menu()
    party.bots_play(DWARVES, until=lambda: not party.state.to_roll)
    rolled = band_dice(game, band, party.journal.moves[before:])
    expected = band_dice(game, band, msgspec.convert(save["next moves"], list[game.move_type]))
    assert len(rolled) == len(band.to_roll)
    assert rolled.items() <= expected.items()


def test_bots_go_on_with_the_same_dice_for_their_tellings(resumed):
    save = next(each for each in saves_of(TOWERS) if each["stopped at"] == "tellings bots")
    party = resumed(TOWERS, save)
    party.menu()
    party.bots_play(TOWERS, until=lambda: party.state.hours_fought == 2)
    awards = [sorted(clash.hour.awards) for clash in party.state.battles[0].clashes]
    assert awards == [  # as that release rolled them
        ["human-general", "human-sorcerer"],
        ["dragonlord-sorcerer", "human-sorcerer"],
    ]


@pytest.mark.parametrize(("game", "save"), mostly_swept(UNDOABLE))
def test_undo_takes_back_the_same_thing(resumed, game, save):
    party, expected = resumed(game, save), save["undo"]
    party.undo()
    assert party.view.notice.startswith(expected["notice"])
    assert len(party.journal.moves) == expected["moves"]
    flow = expected["flow"]
    if "a change to the" in expected["notice"]:  # Undo now leaves one Tower's number as it is
        flow = flow | {"draft": save["flow"]["draft"]}
    assert_is_at(party.flow, flow)
