"""The check that a game comes back the same from its save and from its record."""

import msgspec

from companion.api.game import AnyGame
from companion.api.testing.random_play import playthroughs
from companion.api.testing.table import SimulatedTable
from companion.api.text import ENGLISH
from companion.chronicle.contents import Contents
from companion.chronicle.page import write_page
from companion.engine.journal import Journal
from companion.storage.records import Record, parse_record, public_record, record_lines


def check_replay_agrees(game: type[AnyGame]) -> None:
    """At any step it resumes as it was, and it can be exported, replayed and written up."""
    for playthrough in playthroughs(game):
        _check_the_save(playthrough[-1])  # which holds an entry for each step before it
        first_at_each_step = {table.flow.step: table for table in reversed(playthrough)}
        for table in first_at_each_step.values():
            _check_the_record(table)


def _check_the_save(table: SimulatedTable) -> None:
    match = table._match
    stored = [msgspec.json.encode(entry) for entry in match.journal.entries]
    resumed = Journal(match.game, match.row.header, stored)
    assert resumed.entries == match.journal.entries, (
        f"{table._where}, a move or the flow comes back from its save as something else. "
        "Check `move_type` and `flow_type`, and that each field holds the type that it declares."
    )
    assert resumed.state == table.state, f"{table._where}, the same moves give another state."


def _check_the_record(table: SimulatedTable) -> None:
    game, journal = table._match.game, table._match.journal
    lines = record_lines(public_record(journal))
    record = parse_record(b"\n".join(lines).decode(), {game.name: game}, "its record")
    for made, read in zip(journal.moves, record.moves, strict=False):
        changed = [
            name
            for name in made.__struct_fields__
            if getattr(made, name) != getattr(read, name, None)
        ]
        assert made == read, (
            f"{table._where}, {type(made).__name__} comes back from its record as {read}. "
            f"Check that {', '.join(changed) or 'it'} holds the type that it declares."
        )
    msgspec.json.encode(game.result(record.state))
    write_up(record)


def write_up(record: Record) -> str:
    """The web page without its pictures, which are slow to draw."""
    story = record.game.chronicle(record.header, record.moves)
    return write_page(Contents(record.game, story, ENGLISH, None), illustrated=False).decode()
