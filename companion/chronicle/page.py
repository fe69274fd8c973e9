"""The web page: one file with nothing to fetch, and the only form that has the full log."""

from base64 import b64encode
from functools import cache
from math import ceil
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template, pass_context
from jinja2.runtime import Context

from companion.api.art import css
from companion.api.chronicle import Chart
from companion.api.text import Translatable, _
from companion.api.theme import Theme
from companion.chronicle.contents import Contents
from companion.chronicle.drawings import Drawings
from companion.typography.fonts import Face, file_of

LARGEST_FONT = 60_000  # bytes; in place of a larger title face, the browser uses its own serif


def write_page(contents: Contents, illustrated: bool) -> bytes:
    story, theme = contents.story, contents.game.theme
    page = _template().render(
        full_log=_("The full log"),
        # Translators: the left end of a chart, before anything has happened.
        start=_("Start"),
        contents=contents,
        story=story,
        tale=contents.tale,
        theme=theme,
        title_font=_title_font(theme),
        plot=story.chart and plot(story.chart),
        drawings=Drawings(theme.plate),
        illustrated=illustrated,
    )
    return page.encode()


def _title_font(theme: Theme) -> str:
    file = Path(file_of(Face(theme.title_font, theme.title_weight)))
    return b64encode(file.read_bytes()).decode() if file.stat().st_size <= LARGEST_FONT else ""


@pass_context
def _in_the_language(context: Context, value: Any) -> Any:
    return context["contents"].say(value) if isinstance(value, Translatable) else value


@cache
def _template() -> Template:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=_in_the_language,
    )
    pages.filters["css"] = css
    return pages.get_template("page.html")


WIDTH, HEIGHT, MOST_LABELS = 440, 190, 5


def plot(chart: Chart) -> dict[str, Any]:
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
        "width": WIDTH,
        "height": HEIGHT,
        "lines": {
            name: " ".join(f"{x(n)},{y(v)}" for n, v in enumerate(values))
            for name, values in chart.series.items()
        },
        "levels": [(y(top * n / 4), top * n // 4) for n in range(5)],
        "marks": [(x(step), label) for step, label in marks if step < steps],
        "steps": steps,
    }
