"""What the steps share: the band round the view, a bot's pace, and keeping a line of the story."""

from abc import abstractmethod
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.api import (
    Action,
    Change,
    Choose,
    Chosen,
    Offer,
    Prompt,
    Scheduled,
    Step,
    Text,
    Timer,
    View,
    Viewer,
    WordKind,
    Write,
    Written,
    _,
    pgettext,
    words,
)
from companion.games.dwarves_and_trolls.flow import Flow, SeenRoll, Table, next_step
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.moves import LONGEST_LINE, Fiction, FictionKind
from companion.games.dwarves_and_trolls.text import help
from companion.games.dwarves_and_trolls.text.lore import as_told, fit_to_offer, lore
from companion.games.dwarves_and_trolls.views import light
from companion.games.dwarves_and_trolls.views.notes import details, story_notes
from companion.games.dwarves_and_trolls.views.widgets import backdrop, roster, title

BOT_PAUSE_SECONDS = 2


class MoveOn(Action, frozen=True):
    pass


class BandStep(Step[Table, Any]):
    same_view_for_all: ClassVar[bool] = True

    def act(self, table: Table, seat: int, action: Any) -> Change:
        return Change(next_step(table), undo=_("moving on"))

    def timer(self, table: Table) -> Timer:
        return Timer.of_the_slot(table.state.header.minutes, table.now)

    def help(self, table: Table) -> tuple[Text, ...]:
        if table.flow.cause == "misfortune":
            return help.MISFORTUNE
        if table.state.to_roll:
            return help.conflict(table.state.header.rules) + help.MISFORTUNE
        return help.SCENES + help.MISFORTUNE

    def after_undo(self, table: Table, undone: Flow) -> Flow:
        seen = dict(table.flow.seen_rolls + undone.seen_rolls)
        return replace(table.flow, seen_rolls=tuple(SeenRoll(*each) for each in seen.items()))

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        chance = table.dice.fresh("bot", table.flow.screen, seat)
        action = self.bot_action(table, seat, chance)
        if action is None:
            return None
        pause = self.bot_pause(table, seat)
        return Scheduled(table.flow.started + pause + chance.uniform(0, 2), action)

    def bot_pause(self, table: Table, seat: int) -> float:
        return BOT_PAUSE_SECONDS

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        """The first suggestion, any line of a list, or B."""
        prompt = self.prompt(table, seat)
        if isinstance(prompt.question, Choose):
            return Chosen(chance.randrange(len(prompt.question.items)))
        if prompt.question:
            kind = prompt.question.kinds[0]
            only_says_it = (
                prompt.question.optional and seat in table.people and chance.random() < 0.5
            )
            return Written(kind.key, "" if only_says_it else next(iter(kind.suggestions), ""))
        for offer in prompt.offers:
            if offer.button == "b" and (sets_the_pace(table, seat) or not offer.turns_page):
                return offer.action
        return None


class PageStep(BandStep):
    """Something to read, whose page anyone may turn."""

    def prompt(self, table: Table, seat: int) -> Prompt:
        return Prompt((Offer(pgettext("turn the page", "Next"), MoveOn(), "b", turns_page=True),))


def sets_the_pace(table: Table, seat: int) -> bool:
    """Beside people, a bot follows their pace. Alone, or in a person's seat, it sets its own."""
    return seat in table.people or not table.people


def on_turn(table: Table, seat: int, *offers: Offer) -> Prompt:
    """The offers, for the seat whose step it is."""
    return Prompt(offers) if seat == table.flow.seat else Prompt()


class FictionStep(BandStep):
    """A line is said aloud, and B goes on. The box keeps it only if it is taken or written."""

    kind: ClassVar[FictionKind]
    ideas: ClassVar[str]  # which of the lore's lists the offers come from

    @abstractmethod
    def instruction(self, table: Table) -> Text: ...

    def subject(self, table: Table) -> str:
        return self.ideas

    def note(self, table: Table) -> Text:
        return ""

    def afterwards(self, table: Table) -> Flow:
        return next_step(table)

    def view(self, table: Table, viewer: Viewer) -> View:
        return View(
            title(table),
            self.instruction(table),
            (roster(table), story_notes(table, self.note(table))),
            scenery=backdrop(table),
            light=light.of_the_band(table),
            details=details(table),
            announcement=self.instruction(table),
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        if seat != table.flow.seat:
            return Prompt()
        kind = WordKind(
            self.kind,
            _("Say yours, or take an idea."),
            "",
            _offers(table, self.subject(table)),
        )
        return Prompt(question=Write((kind,), LONGEST_LINE, optional=True))

    def act(self, table: Table, seat: int, action: Written) -> Change:
        undo = "" if self.kind == "misfortune" else _("a line of the story")
        if not action.text:
            return Change(self.afterwards(table), undo=undo)
        move = Fiction(self.kind, seat, words.check_new(action.text, LONGEST_LINE))
        after = replace(table, state=apply(table.state, move))
        return Change(self.afterwards(after), (move,), undo)

    def help(self, table: Table) -> tuple[Text, ...]:
        return help.FICTION + super().help(table)


def _offers(table: Table, subject: str) -> tuple[str, ...]:
    """In an order that is shuffled for each game, and without those that the band has used."""
    race = table.state.header.race
    listed = getattr(lore(race, table.language), subject)
    ideas = fit_to_offer(listed, table.state.header, table.family, table.language)
    shuffled = table.dice.fixed("offers", subject).sample(ideas, len(ideas))
    used = set(map(as_told, table.state.recent_lines))
    unused = [idea for idea in shuffled if as_told(idea) not in used]
    offers = unused if len(unused) >= 3 else shuffled
    first = (table.state.scene.number + 3 * table.flow.seat + table.skips) % max(1, len(offers))
    return (*offers[first:], *offers[:first])
