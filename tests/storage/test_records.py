import json
from pathlib import Path

import pytest

from companion.engine.games import Games
from companion.reading.mistakes import BadInput
from companion.storage.records import parse_record, read_record, record_lines

TESTS = Path(__file__).parents[1]
EXAMPLES = sorted(
    [*TESTS.glob("records/*.jsonl"), TESTS / "format1/war.jsonl", TESTS / "format1/band.jsonl"]
)
TOWERS = '{"format": 1, "game": "glass-towers"}\n'
TROLLS = '{"format": 1, "game": "dwarves-and-trolls", "race": "trolls", "players": 2}\n'


def result(record):
    return record.game.result(record.state)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_gives_its_expected_result_and_survives_a_round_trip(path):
    record, expected = (
        read_record(path, Games()),
        json.loads(path.with_suffix(".expected.json").read_bytes()),
    )
    assert {key: result(record)[key] for key in expected} == expected
    again = parse_record(b"\n".join(record_lines(record)).decode(), Games(), "again")
    assert result(again) == result(record)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n" + text.replace("\n", "  \n\n"),
        str.upper,
    ],
)
def test_a_record_reads_the_same_as_people_save_it(tmp_path, resave):
    clean = TESTS / "records/towers-house-rules.jsonl"
    text = resave(clean.read_text()).replace("TRUE", "true").replace("FALSE", "false")
    (tmp_path / "record").write_bytes(text.encode())
    assert result(read_record(tmp_path / "record", Games())) == result(read_record(clean, Games()))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "line 1: the file is empty"),
        ("[]", "line 1: each line must be one JSON object"),
        ("[" * 100_000, "line 1: not valid JSON"),
        ('{"format": true, "game": "glass-towers"}', 'line 1: the header needs "format": 1'),
        ('{"format": 3}', "line 1: format 3 needs a newer Table Companion"),
        (
            '{"format": 1, "game": ["chess"]}',
            'line 1: "game" must be glass-towers or dwarves-and-trolls',
        ),
        (
            TOWERS.replace("}", ', "rules": {"houres": 3}}'),
            "line 1: unknown key 'rules.houres'; the nearest is 'hours'",
        ),
        (
            TOWERS.replace("}", ', "rules": {"hours": 11}}'),
            "line 1: rules.hours: expected `int` <= 10",
        ),
        (
            TOWERS + '\n{"move": "dance"}',
            "line 3: move: 'dance' is not one of deploy, card, reveal",
        ),
        (TOWERS + '{"move": "deploy", "side": "humans"}', "line 2: missing `armies`"),
        (TOWERS + '{"move": "reveal", "Move": "reveal"}', "line 2: .*`move` is given twice"),
        (TOWERS + '{"move": "reveal"}', "line 2: both sides must deploy first"),
        (json.dumps(json.loads(TOWERS), indent=2), "line 1: this JSON is pretty-printed"),
        (TOWERS + '{"move":\n  "reveal"}', "line 2: this JSON is pretty-printed"),
        (TOWERS + '{"move": "reveal\u201d}', "line 2: not valid JSON. Use straight quotes"),
        (f"[\n{TOWERS}]", "line 1: each line must be one JSON object, with no . . list"),
        (f"```json\n{TOWERS}```", "line 1: not valid JSON. Delete the ``` lines"),
        (TOWERS + "// our game", "line 2: a record cannot hold comments"),
        (TOWERS + '{"move": "rev', "line 2: not valid JSON"),
        (TROLLS + '{"move": "roll", "seat": 1, "die": 7}', "line 2: die: expected `int` <= 6"),
        (
            TROLLS + '{"move": "roll", "seat": true, "die": 1}',
            "line 2: seat: expected `int`, got `bool`",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_or_illegal_record_names_its_line(text, complaint):
    with pytest.raises(BadInput, match=f"^game.jsonl, {complaint}"):
        parse_record(text, Games(), "game.jsonl")


def test_a_record_over_10_mb_or_not_in_utf8_is_refused(tmp_path):
    with pytest.raises(BadInput, match="larger than the limit of 10 MB"):
        read_record(Path("/dev/zero"), Games())
    (tmp_path / "record").write_bytes(TROLLS.encode() + "Zoë".encode("cp1252"))
    with pytest.raises(BadInput, match="line 2: not UTF-8"):
        read_record(tmp_path / "record", Games())
