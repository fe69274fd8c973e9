"""A chronicle's file, of any kind. Each kind's heavy library is loaded only if it is wanted."""

from companion.chronicle.contents import Contents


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
