"""`companion chronicle`: one game as one web page, with nothing to fetch."""

import sys
from argparse import Namespace
from functools import cache
from math import ceil
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from companion.api.art import css, to_svg
from companion.api.chronicle import Chart
from companion.api.errors import BadInput
from companion.api.text import _
from companion.app.commands.own_files import refuse_own_files
from companion.app.commands.saved import is_saved_game, saved_record
from companion.app.games import Games
from companion.storage.records import Record, read_record

WIDTH, HEIGHT, MOST_LABELS = 440, 190, 5
PICTURE_SIZE = (480, 300)


def chronicle(options: Namespace) -> int:
    source = None if is_saved_game(options.which) else Path(options.which)
    page = write_up(read_record(source, Games()) if source else saved_record(options)).encode()
    if options.output is None:
        sys.stdout.buffer.write(page)
        return 0
    if source and options.output.exists() and source.samefile(options.output):
        raise BadInput(f"{options.output}: that is the record itself; choose another name")
    refuse_own_files([options.output], options)
    try:
        options.output.write_bytes(page)
    except OSError as error:
        raise BadInput(f"{options.output}: {error.strerror}") from None
    return 0


def write_up(record: Record) -> str:
    story = record.game.chronicle(record.header, record.moves)
    return _template().render(
        game=record.game,
        _=_,
        story=story,
        plot=story.chart and _plot(story.chart),
        picture=story.picture and to_svg(story.picture, *PICTURE_SIZE),
        width=WIDTH,
        height=HEIGHT,
    )


@cache
def _template() -> Template:
    pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    pages.filters["css"] = css
    return pages.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))


def _plot(chart: Chart) -> dict[str, Any]:
    steps = max(1, *(len(values) - 1 for values in chart.series.values()))
    highest = max(max(values) for values in chart.series.values())
    top = max(4, ceil(highest / 4) * 4)

    def x(step: int) -> float:
        return round(WIDTH * step / steps, 1)

    def y(value: float) -> float:
        return round(HEIGHT * (1 - value / top), 1)

    stride = max(1, ceil(len(chart.marks) / MOST_LABELS))
    marks = list(chart.marks.items())[::stride]
    return {
        "lines": {
            name: " ".join(f"{x(n)},{y(v)}" for n, v in enumerate(values))
            for name, values in chart.series.items()
        },
        "levels": [(y(top * n / 4), top * n // 4) for n in range(5)],
        "marks": [(x(step), label) for step, label in marks if step < steps],
        "steps": steps,
    }
