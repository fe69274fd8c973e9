"""What every form of the chronicle says, and what gives way where room is short."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from companion.api.chronicle import Chapter, Chronicle, Closing, Episode, Sentence, Tale
from companion.api.game import AnyGame
from companion.api.text import Language, Text, _, join

# The shape of each kind of picture, as its height over its width.
COVER, BANNER, UPRIGHT = 0.45, 0.26, 1.2
MOST_INSCRIBED_LINES = 10
MONTHS = (
    _("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July"),
    _("August"), _("September"), _("October"), _("November"), _("December"),
)  # fmt: skip


class Contents:
    def __init__(
        self, game: AnyGame, story: Chronicle, language: Language, played_on: date | None
    ) -> None:
        language = language.with_folder(game.locale_folder())
        self.game, self.story, self.language = game, story, language
        self.say = language.say
        self.tale = story.tale or _tale_from_the_log(game, story)
        self.headline = _capitalised(self.say(self.tale.headline))
        self.above_headline = self.say(game.title if story.tale else _("A chronicle"))
        self.title = language.say_plainly(
            join(": ", [game.title, self.headline if story.tale else ""])
        )
        self.date = self.say(_dated(played_on)) if played_on else ""
        self.credit = self.say(join(" · ", [game.credit, _("Chronicled by Table Companion")]))

    def paragraph(self, sentences: Sequence[Sentence]) -> str:
        return " ".join(_capitalised(self.say(each.text)) for each in sentences)

    @property
    def inscription(self) -> list[str]:
        """Line by line, or run together if the lines are many."""
        lines = [self.say(line) for line in self.tale.closing.inscription]
        return lines if len(lines) <= MOST_INSCRIBED_LINES else [" ".join(lines)]


def greatest(episodes: Sequence[Episode], count: int) -> list[Episode]:
    """Still in their order."""
    return [episodes[at] for at in sorted(ranked(episodes)[:count])]


def ranked(episodes: Sequence[Episode]) -> list[int]:
    """Their indexes, from the greatest down."""
    return _heaviest_first([_weight(each) for each in episodes])


def shortened(episode: Episode, count: int) -> Episode:
    kept = sorted(_heaviest_first([each.weight for each in episode.sentences])[:count])
    return replace(episode, sentences=tuple(episode.sentences[at] for at in kept))


def _weight(episode: Episode) -> float:
    """Its greatest moment counts for most."""
    weights = [each.weight for each in episode.sentences]
    return max(weights, default=0) + sum(weights) / 10


def _heaviest_first(weights: Sequence[float]) -> list[int]:
    return sorted(range(len(weights)), key=lambda at: -weights[at])


def _capitalised(text: str) -> str:
    return text[:1].title() + text[1:]


def _dated(day: date) -> Text:
    return _("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)


def _tale_from_the_log(game: AnyGame, story: Chronicle) -> Tale:
    episodes = tuple(
        Episode("", each.title, _listed(each), (each.summary,)) for each in story.chapters
    )
    ending = story.ending
    closing = Closing(ending.title, (Sentence(ending.summary),), inscription=ending.lines)
    return Tale(game.title, (Sentence(story.opening),), (), episodes, closing)


def _listed(chapter: Chapter) -> tuple[Sentence, ...]:
    """A log's lines need not be sentences, so they are kept apart."""
    return (Sentence(join(" · ", chapter.lines)),) if chapter.lines else ()
