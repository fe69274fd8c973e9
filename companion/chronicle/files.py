"""A chronicle's file, of any kind. Each kind's heavy library is loaded only if it is wanted."""

from contextlib import suppress
from datetime import date, datetime

from companion.api.text import Language
from companion.chronicle.contents import Contents
from companion.storage.records import Record


def contents_of(record: Record, language: Language, started: str = "") -> Contents:
    story = record.game.chronicle(record.header, record.moves)
    return Contents(record.game, story, language, _day(started))


def write_file(contents: Contents, suffix: str = ".html", own_font: str = "") -> bytes:
    """`own_font` is the path in `screen.font`. A suffix that is not known gets the web page."""
    if suffix == ".pdf":
        from companion.chronicle.paper import write_pdf

        return write_pdf(contents, own_font)
    if suffix == ".png":
        from companion.chronicle.card import write_card

        return write_card(contents, own_font)
    from companion.chronicle.page import write_page

    return write_page(contents, illustrated=True)


def _day(started: str) -> date | None:
    """A box that did not know the date saved none."""
    with suppress(ValueError):
        return datetime.fromisoformat(started).date()
    return None
