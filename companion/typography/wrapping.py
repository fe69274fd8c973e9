"""Wrapping by measured width, which `textwrap` cannot do."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate

from companion.typography.direction import standing_alone
from companion.typography.runs import letters_in

# Chinese and Japanese have no spaces. A line may break between any two of their letters, but not
# after a sign that opens or before one that closes.
UNSPACED = r"\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"
OPENS = r"(“«\u3008\u300a\u300c\u300e\u3010\uff08"
CLOSES = (
    r").,:;!?”»…\u3001\u3002\u3009\u300b\u300d\u300f\u3011\u3099\u309a\u30fc"
    r"\ufe00-\ufe0f\uff01\uff09\uff0c\uff0e\uff1a\uff1b\uff1f"
)
LEADS = "เแโใไ"  # Thai vowels that belong to the next letter
NO_BREAK = r"\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
Measure = Callable[[str], float]


def words_of(text: str) -> list[str]:
    """The pieces that a line may break between. No French line then begins with a colon."""
    return text.split() if text.isascii() else [found[0] for found in _pieces(text)]


def wrap(text: str, width: int, measure: Measure) -> tuple[str, ...]:
    paragraphs = (_lines_of(paragraph, width, measure) for paragraph in text.split("\n"))
    return tuple(line for lines in paragraphs for line in standing_alone(lines))


def _lines_of(paragraph: str, width: int, measure: Measure) -> list[str]:
    lines: list[str] = []
    end = 0
    for found in _pieces(paragraph):
        word, gap, end = found[0], " " if found.start() > end else "", found.end()
        if lines and measure(lines[-1] + gap + word) <= width:
            lines[-1] += gap + word
        else:
            lines += _broken(word, width, measure)
    return lines


def _pieces(text: str) -> Iterator[re.Match[str]]:
    if max(text, default="") < "\u3000":  # the other pattern is slow to compile
        return re.finditer(rf"[\S{NO_BREAK}]+", text)
    return re.finditer(
        rf"[{OPENS}]*[{UNSPACED}][{CLOSES}]*|(?:[^\s{UNSPACED}]|[{NO_BREAK}])+", text
    )


def _broken(word: str, width: int, measure: Measure) -> Iterator[str]:
    """Whole, if it fits."""
    while word and measure(word) > width:
        first, *longer = accumulate(letters_in(word))
        fitting = (each for each in longer if measure(each) <= width and each[-1] not in LEADS)
        start = max(fitting, key=len, default=first)
        yield start
        word = word[len(start) :]
    if word:
        yield word
