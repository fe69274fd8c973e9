"""A game told afterwards, and a game measured: what `replay`, `chronicle` and `simulate` show."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from companion.api.art import Layer, Motion, Picture, Pose
from companion.api.text import Text


class Chapter(Struct, frozen=True):
    """A part of the full log."""

    title: Text
    summary: Text
    lines: tuple[Text, ...] = ()


class Chart(Struct, frozen=True):
    title: Text
    across: Text  # what one step along the bottom is
    series: dict[Text, tuple[int, ...]]
    marks: dict[int, Text]  # labels for some of the steps


class Cropped(Picture, frozen=True):
    """A strip of a picture that was drawn for a screen, without the room left there for text."""

    picture: Picture
    top: float  # as shares of the whole picture's height
    bottom: float

    def layers(self, width: int, height: int) -> Sequence[Layer]:
        whole = round(height / (self.bottom - self.top))
        return [self._raised(each, whole * self.top) for each in self.picture.layers(width, whole)]

    def _raised(self, layer: Layer, by: float) -> Layer:
        motion = layer.motion or Motion((Pose(),), 0)
        poses = tuple(pose._replace(y=pose.y - by) for pose in motion.poses)
        return Layer(layer.shapes, replace(motion, poses=poses))


class Sentence(Struct, frozen=True):
    """It is given a capital, so it may begin with a gap. It must make sense without the others."""

    text: Text
    weight: int = 0  # where room is short, the heaviest are kept


class Episode(Struct, frozen=True):
    """One paragraph of a tale: a battle, a scene, a round."""

    label: Text  # a few words above the title: "Scene 4"
    title: Text
    sentences: tuple[Sentence, ...]
    notes: tuple[Text, ...] = ()  # set apart, such as the players' own lines; a card has the first
    picture: Picture | None = None  # drawn small, and a little taller than it is wide


class Person(Struct, frozen=True):
    name: Text
    caption: Text = ""
    picture: Picture | None = None
    lines: tuple[Text, ...] = ()  # shown in a roll, and not in the cast


class Closing(Struct, frozen=True):
    title: Text
    sentences: tuple[Sentence, ...] = ()
    picture: Picture | None = None  # a wide banner
    roll: tuple[Person, ...] = ()
    inscription_title: Text = ""
    inscription: tuple[Text, ...] = ()  # lines to be framed, such as a law or an oath


class Tale(Struct, frozen=True):
    """The game as a story, for players to take home."""

    headline: Text
    opening: tuple[Sentence, ...]
    cast: tuple[Person, ...]
    episodes: tuple[Episode, ...]
    closing: Closing


class Chronicle(Struct, frozen=True):
    """`replay` prints the chapters and the ending. With no tale, the files are made of them."""

    opening: Text
    chapters: tuple[Chapter, ...]
    ending: Chapter
    chart: Chart | None = None
    picture: Picture | None = None  # the cover
    tale: Tale | None = None


class Simulation(Struct, frozen=True):
    """One row of a simulation. `play` gives how a game ended, and its length."""

    label: str
    keys: dict[str, str | int]  # the same, for `--json`
    play: Callable[[Random], tuple[str, int]]
    endings: tuple[str, ...]
    unit: str
    rivals: bool = False  # the first two endings are wins for two sides
