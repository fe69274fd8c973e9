"""Curly quotes, which a word processor or a phone puts where a file needs straight ones."""

import re

CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a"
CURE = "Use straight quotes, not curly ones."

# Comments are matched only to be passed over. A string that is never closed runs to its line's end.
PIECE = (
    r"#.*"
    r"|(?P<long>\"\"\"[\s\S]*?(?:\"\"\"|\Z)|'''[\s\S]*?(?:'''|\Z))"
    r"|(?P<quote>[\"'])(?P<text>(?:\\.|(?!(?P=quote)).)*+)(?P<closed>(?P=quote))?"
    rf"|(?P<bare>[{CURLY}])"
)
NO_APOSTROPHE = rf"[{CURLY}](?!\w)"
ENDS_AN_ITEM = rf"[{CURLY}]\s*,\s*(\w+\s*[=:]\s*)?$|[{CURLY}]\s*:\s*$"
BETWEEN_ITEMS = rf"[{CURLY}]\s*,\s*[{CURLY}]"
TRIPLE = rf"[{CURLY}]{{3}}|[{CURLY}]{{1,2}}\"{{1,2}}(?<=[{CURLY}\"]{{3}})|\"\"[{CURLY}]"


def line_with_curly_delimiter(text: str) -> int | None:
    """In text that does not parse, the first line where a curly quote opens or closes a string."""
    for piece in re.finditer(PIECE, text):
        if piece["long"]:
            if triple := re.search(TRIPLE, piece["long"][3:].removesuffix('"""')):
                return _line_at(text, piece.start() + 3 + triple.start())
        elif piece["quote"]:
            suspect = ENDS_AN_ITEM if piece["closed"] else NO_APOSTROPHE
            if re.search(suspect, piece["text"]):
                return _line_at(text, piece.start())
        elif piece["bare"]:
            return _line_at(text, piece.start())
    return None


def line_with_merged_strings(text: str) -> int | None:
    """In TOML that parses, the first line where curly quotes have run two strings into one."""
    if text.isascii():  # as most files are, so start-up compiles none of the patterns
        return None
    depth = end = 0
    for piece in re.finditer(PIECE, text):
        between = text[end : piece.start()]
        depth += between.count("[") - between.count("]")
        end = piece.end()
        if piece["long"] and (triple := re.search(f"[{CURLY}]{{3}}\\s*\n.*=", piece["long"])):
            return _line_at(text, piece.start() + triple.start())
        # Outside a list it is a speech, which may well quote one thing and then another.
        if depth > 0 and piece["quote"] and re.search(BETWEEN_ITEMS, piece["text"]):
            return _line_at(text, piece.start())
    return None


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
