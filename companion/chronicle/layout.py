"""The one layout of the PDF and the card: a column of blocks, sized by its body text."""

from collections.abc import Sequence
from math import ceil

from companion.api.art import Picture
from companion.api.chronicle import Episode, Person
from companion.api.text import Text
from companion.api.theme import Theme
from companion.chronicle.contents import BANNER, UPRIGHT, Contents
from companion.chronicle.lettering import Style, width_of
from companion.chronicle.marks import Art, Block, Frame, overlaid, paragraph, stacked
from companion.typography.fonts import Face
from companion.typography.wrapping import words_of

# In ems
VIGNETTE_WIDTH, FACE_WIDTH, SMALL_FACE_WIDTH = 6.2, 6.4, 4.2
NARROWEST_IN_CAST, NARROWEST_IN_ROLL = 5.8, 20

SMALLEST_NAME = 0.65  # of its usual size
LONGEST_WORD = 30  # letters; a longer one is a phrase, in a script that has no spaces
Lines = Sequence[tuple[Text, Style]]


class Layout:
    def __init__(
        self, contents: Contents, theme: Theme, width: float, em: float, own_font: str
    ) -> None:
        self._contents, self._theme, self._width, self._em = contents, theme, width, em
        serif = Face("PT Serif", 400, own_font)
        title = Face(theme.title_font, theme.title_weight, own_font)
        sans = Face("Fira Sans Condensed", 400, own_font)
        self._body = Style(serif, em, theme.ink)
        self._note = Style(serif, em * 0.95, theme.faint, italic=True, leading=1.35)
        self._label = Style(sans, em * 0.85, theme.faint, leading=1.3)
        self._name = Style(title, em * 1.1, theme.ink, leading=1.2)
        self._heading = Style(title, em * 1.3, theme.accent, leading=1.25)
        self._headline = Style(title, em * 2.1, theme.ink, leading=1.15)

    def head(self) -> list[Block]:
        contents, em = self._contents, self._em
        titles = [
            self._centred(contents.above_headline, self._heading),
            self._centred(contents.headline, self._headline),
            self._centred(contents.date, self._note),
        ]
        opening = self._centred(contents.paragraph(contents.tale.opening), self._body)
        blocks = [stacked(titles, em * 0.4), opening, self._cast(contents.tale.cast), self._rule()]
        return [block for block in blocks if block.height]

    def episode(self, episode: Episode) -> Block:
        size = VIGNETTE_WIDTH * self._em
        picture = self._art(episode.picture, size, UPRIGHT)
        heading = [(episode.label, self._label), (episode.title, self._heading)]
        notes = [(note, self._note) for note in episode.notes]
        prose = [(self._contents.paragraph(episode.sentences), self._body)]
        return self._beside(picture, size, [heading, notes, prose], self._width)

    def closing(self) -> list[Block]:
        closing, em = self._contents.tale.closing, self._em
        top = [
            self._art(closing.picture, self._width, BANNER) if closing.picture else self._rule(),
            self._centred(closing.title, self._heading._replace(size=em * 1.7)),
            self._centred(self._contents.paragraph(closing.sentences), self._body),
        ]
        blocks = [stacked(top, em * 0.7), *self._roll(closing.roll), self._inscription()]
        return [block for block in blocks if block.height]

    def credit(self) -> Block:
        return self._centred(self._contents.credit, self._label._replace(size=self._em * 0.75))

    def _cast(self, cast: Sequence[Person]) -> Block:
        if not cast:
            return Block()
        names = " ".join(self._contents.say(person.name) for person in cast)
        longest = max((width_of(word, self._name) for word in words_of(names)), default=0)
        whole = min(self._width, longest * SMALLEST_NAME + self._em)  # so that no name is broken
        rows = ceil(len(cast) / (self._width // max(NARROWEST_IN_CAST * self._em, whole)))
        across = ceil(len(cast) / rows)
        cell = min(self._width / across, max(11 * self._em, whole))
        blocks = []
        for first in range(0, len(cast), across):
            row = cast[first : first + across]
            left = (self._width - cell * len(row)) / 2
            faces = [self._face(each, cell).moved(left + n * cell, 0) for n, each in enumerate(row)]
            blocks.append(overlaid(faces))
        return stacked(blocks, self._em * 0.8)

    def _face(self, person: Person, cell: float) -> Block:
        room = cell - self._em * 0.5
        size = min(room, FACE_WIDTH * self._em)
        picture = self._art(person.picture, size, UPRIGHT).moved((room - size) / 2, 0)
        small = self._label._replace(size=self._em * 0.75)
        words = [
            self._paragraph(person.name, self._name, room, centred=True),
            self._paragraph(person.caption, small, room, centred=True),
        ]
        return stacked([picture, stacked(words)], self._em * 0.35).moved((cell - room) / 2, 0)

    def _roll(self, roll: Sequence[Person]) -> list[Block]:
        across = max(1, int(self._width // (NARROWEST_IN_ROLL * self._em)))
        cell, size = (self._width + self._em) / across, SMALL_FACE_WIDTH * self._em
        entries = []
        for n, person in enumerate(roll):
            fate = self._label._replace(colour=self._theme.accent)
            heading = [(person.name, self._name), (person.caption, fate)]
            notes = [(line, self._note._replace(size=self._em * 0.9)) for line in person.lines]
            picture = self._art(person.picture, size, UPRIGHT)
            entry = self._beside(picture, size, [heading, notes], cell - self._em)
            entries.append(entry.moved(n % across * cell, 0))
        return [overlaid(entries[at : at + across]) for at in range(0, len(entries), across)]

    def _inscription(self) -> Block:
        if not self._contents.inscription:
            return Block()
        em, colour = self._em, self._theme.accent
        room = self._width - 2.4 * em
        title = self._contents.say(self._contents.tale.closing.inscription_title)
        style = self._body._replace(italic=True)
        lines = [paragraph(line, style, room, centred=True) for line in self._contents.inscription]
        heading = paragraph(title, self._heading, room, centred=True)
        words = stacked([heading, stacked(lines)], em * 0.4)
        height, inset = words.height + 2.2 * em, em * 0.25
        outer = Frame(0, 0, self._width, height, colour, em / 14)
        inner = Frame(inset, inset, self._width - 2 * inset, height - 2 * inset, colour, em / 30)
        return overlaid([Block(height, (outer, inner)), words.moved(1.2 * em, em)])

    def _beside(self, picture: Block, size: float, groups: Sequence[Lines], width: float) -> Block:
        left = size + self._em if picture.height else 0
        words = [
            stacked(self._paragraph(text, style, width - left) for text, style in lines)
            for lines in groups
        ]
        return overlaid([picture, stacked(words, self._em * 0.25).moved(left, 0)])

    def _centred(self, text: Text, style: Style) -> Block:
        return self._paragraph(text, style, self._width, centred=True)

    def _paragraph(self, text: Text, style: Style, width: float, centred: bool = False) -> Block:
        said = self._contents.say(text)
        return paragraph(said, _fitted(said, style, width), width, centred)

    def _art(self, picture: Picture | None, width: float, shape: float) -> Block:
        if picture is None:
            return Block()
        return Block(width * shape, (Art(0, 0, width, width * shape, picture, self._em * 0.4),))

    def _rule(self) -> Block:
        length, thickness = 6 * self._em, self._em / 14
        rule = Frame((self._width - length) / 2, 0, length, 0, self._theme.accent, thickness)
        return Block(thickness, (rule,))


def _fitted(text: str, style: Style, width: float) -> Style:
    """Smaller, up to a point, if a word would otherwise be broken."""
    words = (word for word in words_of(text) if len(word) <= LONGEST_WORD)
    widest = max((width_of(word, style) for word in words), default=0)
    if widest <= width - 1:
        return style
    return style._replace(size=style.size * max(SMALLEST_NAME, (width - 1) / widest))
